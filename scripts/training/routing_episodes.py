"""Makes up catalogs of many sizes, each with messages whose right answers are known."""

import gzip
import json
import random
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

from soni.du.embedded.routing.lexicon import words_of
from soni.du.models import Catalog, Example, FlowInfo

TEXTS = Path(__file__).with_name("routing_data")
SIZES = [1, 1, 2, 2, 3, 3, 3, 4, 5, 6, 8, 10, 12, 12, 20, 35, 60, 150]
SHOTS = [0, 0, 0, 1, 2, 3, 3, 5, 5, 8, 9]


@dataclass(frozen=True)
class Intent:
    description: str
    messages: list[Example]


@dataclass(frozen=True)
class Query:
    text: str
    #: The flows that it may mean, all equally. Empty for none.
    flows: tuple[str, ...]
    kind: str


def read_sections(name: str) -> dict[str, list[list[str]]]:
    """A text file's sections, each as lines of |-separated parts."""
    sections: dict[str, list[list[str]]] = {}
    for line in (TEXTS / name).read_text(encoding="utf-8").splitlines():
        if line.startswith("="):
            section = sections[line[1:].strip()] = []
        elif line and not line.startswith("#"):
            section.append([part.strip() for part in line.split("|")])
    return sections


def read_messages(name: str) -> dict[str, list[str]]:
    return {title: [text for line in lines for text in line] for title, lines in read_sections(name).items()}


def read_sgd(folder: Path, rng: random.Random) -> tuple[list[Intent], list[str]]:
    """The train split's intents with the turns that ask for them, and turns that only answer a question."""
    schema = json.loads((folder / "train-schema.json").read_text(encoding="utf-8"))
    descriptions = {intent["name"]: intent["description"] for service in schema for intent in service["intents"]}
    openers: dict[str, list[Example]] = defaultdict(list)
    answers = []
    with gzip.open(folder / "train.jsonl.gz") as lines:
        turns = (turn for line in lines for turn in json.loads(line)["turns"] if turn["speaker"] == "USER")
        for turn in turns:
            frame, *others = turn["frames"]
            acts, text = {action["act"] for action in frame["actions"]}, turn["utterance"]
            spans = tuple((slot["start"], slot["exclusive_end"], slot["slot"]) for slot in frame["slots"])
            if not others and acts - {"INFORM"} == {"INFORM_INTENT"}:
                openers[frame["state"]["active_intent"]].append(Example(text, spans))
            elif acts <= {"INFORM", "NEGATE", "AFFIRM"} and len(text.split()) <= 7:
                answers.append(text)
    intents = [Intent(descriptions[name], rng.sample(found, 60)) for name, found in openers.items() if len(found) >= 60]
    return intents, rng.sample(answers, 500)


class Episodes:
    def __init__(self, sgd: Path, seed: int) -> None:
        self.rng = random.Random(seed)
        self.written = [
            [Intent(description, [Example(text) for text in texts]) for description, *texts in lines]
            for lines in read_sections("intents.txt").values()
        ]
        self.sgd, self.sgd_answers = read_sgd(sgd, self.rng)
        self.strays = read_messages("strays.txt")
        self.common = self.strays.pop("common requests")
        self.vague = read_messages("vague.txt")["vague"]
        self.underspecified = [
            ({intent.description for intent in domain if any(p in intent.description for p in parts.split(";"))}, texts)
            for domain, lines in zip(self.written, read_sections("underspecified.txt").values(), strict=True)
            for parts, *texts in lines
        ]
        spread = Counter(word for domain in self.written for word in self._vocabulary(domain))
        self.everyday = {word for word, domains in spread.items() if domains > len(self.written) / 2}

    def draw(self) -> tuple[Catalog, list[str], list[Query]]:
        """A catalog, the strays to fit it with, and messages that are in neither."""
        rng = self.rng
        domains = rng.sample(self.written, len(self.written))
        size = rng.choice(SIZES)
        real = size <= len(self.sgd) and rng.random() < 0.35
        pool = (
            self.sgd if real else [intent for domain in domains[: size // 10 + rng.randint(1, 2)] for intent in domain]
        )
        pool = rng.sample(pool, len(pool))
        flows, queries = self._flows(pool[:size], rng.choice([*SHOTS, 12, 20] if real else SHOTS))

        strays = [text for texts in self.strays.values() for text in texts]
        rng.shuffle(strays)
        unseen, strays = strays[:30], strays[30:]
        far = [message.text for domain in domains[-2:] for intent in domain for message in intent.messages]
        near = [message.text for intent in pool[size:] for message in intent.messages]
        outside = {"stray": (unseen, 14), "answer": (self.sgd_answers, 8), "far": (far, 10), "near": (near, 3)}
        if not real:
            outside["common"] = (self.common, 3)
        for kind, (texts, count) in outside.items():
            queries += [Query(text, (), kind) for text in rng.sample(texts, min(count, len(texts)))]
        return Catalog(flows), strays, queries + self._vague(flows)

    def _flows(self, intents: list[Intent], shots: int) -> tuple[dict[str, FlowInfo], list[Query]]:
        rng = self.rng
        uneven, marked, terse = rng.random() < 0.3, rng.random() < 0.7, rng.random() < 0.2
        flows, queries = {}, []
        for number, intent in enumerate(intents):
            messages = rng.sample(intent.messages, len(intent.messages))
            count = rng.choice(SHOTS) if uneven else shots
            examples = tuple(example if marked else Example(example.text) for example in messages[:count])
            keywords = [word for word in words_of(intent.description) if len(word) > 3]
            description = " ".join(keywords[:3]) if terse and keywords else intent.description
            names = (f"flow{number}", f"twin{number}") if rng.random() < 0.01 else (f"flow{number}",)
            flows |= {name: FlowInfo(name, description, examples) for name in names}
            queries += [Query(message.text, names, "request") for message in messages[count:][:12]]
        return flows, rng.sample(queries, min(len(queries), 40 + len(flows)))

    def _vague(self, flows: dict[str, FlowInfo]) -> list[Query]:
        """Messages that name only what several flows share, or nothing at all."""
        owners = defaultdict(list)
        for flow in flows.values():
            for word in set(words_of(flow.description)[1:]) - self.everyday:
                owners[word].append(flow.name)
        shared = sorted((word, tuple(names)) for word, names in owners.items() if 2 <= len(names) <= 4)
        queries = []
        for template in self.rng.sample(self.vague, 6):
            if "{}" not in template:
                queries.append(Query(template, (), "vague"))
            elif shared:
                word, names = self.rng.choice(shared)
                queries.append(Query(template.format(word), names, "shared"))
        for descriptions, texts in self.underspecified:
            names = tuple(flow.name for flow in flows.values() if flow.description in descriptions)
            if len(names) > 1 and self.rng.random() < 15 / len(flows):
                queries += [Query(text, names, "shared") for text in self.rng.sample(texts, 2)]
        return queries

    @staticmethod
    def _vocabulary(domain: list[Intent]) -> set[str]:
        return {word for intent in domain for message in intent.messages for word in words_of(message.text)}
