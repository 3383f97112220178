"""The subjects that the router's catalogs are made up from: tasks, each with messages that ask for it."""

from collections import defaultdict
from dataclasses import dataclass, field
from json import loads
from pathlib import Path
from random import Random

from soni.du.embedded.network.labels import Move
from soni.du.models import Example

from .corpora import read_lines
from .written import Written

TEXTS = Path(__file__).with_name("routing_data")
_MOST_MESSAGES = 110
_NO_TASK = {
    "thank", "greet", "end_call", "repeat", "dont_know", "affirm", "deny", "acknowledge", "thankyou", "rejection",
    "closinggreeting", "openinggreeting", "confirmation", "contentonly", "outofdomain",
}  # fmt: skip
# MultiDoGO labels these much as it does their neighbours.
_BLURRED = {"orderbreakfastintent", "ordersideintent", "orderburgerintent", "getinformationintent", "changeorder"}


@dataclass(frozen=True)
class Task:
    description: str
    messages: list[Example]
    #: NLU++ describes a message by several labels. A task is not told from one whose labels include its own.
    labels: frozenset[str] = frozenset()
    #: An author's own examples, which are never sent as messages.
    examples: tuple[Example, ...] = ()

    def overlaps(self, other: "Task") -> bool:
        return bool(self.labels) and (self.labels <= other.labels or other.labels <= self.labels)


@dataclass(frozen=True)
class Subject:
    tasks: list[Task]
    #: Messages on the subject that ask for none of its tasks.
    near: list[str] = field(default_factory=list)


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


def listed() -> list[Subject]:
    return [
        Subject([Task(description, [*map(Example, texts)]) for description, *texts in lines])
        for lines in read_sections("intents.txt").values()
    ]


def schema_guided(data: Path, rng: Random) -> tuple[Subject, list[str]]:
    """The train split's intents with the turns that ask for them, and turns that only answer a question."""
    schema = loads((data / "sgd/train-schema.json").read_bytes())
    descriptions = {intent["name"]: intent["description"] for service in schema for intent in service["intents"]}
    openers: dict[str, list[Example]] = defaultdict(list)
    answers = []
    for dialogue in read_lines(data / "sgd/train.jsonl.gz"):
        for turn in dialogue["turns"][::2]:
            frame, *others = turn["frames"]
            acts, text = {action["act"] for action in frame["actions"]}, turn["utterance"]
            spans = tuple((slot["start"], slot["exclusive_end"], slot["slot"]) for slot in frame["slots"])
            if not others and acts - {"INFORM"} == {"INFORM_INTENT"}:
                openers[frame["state"]["active_intent"]].append(Example(text, spans))
            elif acts <= {"INFORM", "NEGATE", "AFFIRM"} and len(text.split()) <= 7:
                answers.append(text)
    tasks = [Task(descriptions[name], rng.sample(found, 30)) for name, found in openers.items() if len(found) >= 60]
    return Subject(tasks), rng.sample(answers, 250)


def nlupp(data: Path) -> list[Subject]:
    found: dict[str, dict[frozenset[str], list[Example]]] = defaultdict(lambda: defaultdict(list))
    for row in read_lines(data / "nlupp/train.jsonl.gz"):
        labels = frozenset(row.get("intents", ())) - {"request_info", "existing"}
        if labels and not labels & _NO_TASK:
            found[row["domain"]][labels].append(Example(row["text"]))
    return [
        Subject(
            [
                Task(" ".join(label.split("_")[0] for label in sorted(labels)), messages, labels)
                for labels, messages in groups.items()
            ]
        )
        for groups in found.values()
    ]


def multidogo(data: Path, rng: Random) -> Subject:
    """Its intents have no description, so a short message stands for one."""
    found = defaultdict(list)
    for row in read_lines(data / "multidogo/train.jsonl.gz"):
        if len(row["intents"]) == 1 and 1 < len(row["text"].split()) < 25:
            found[row["intents"][0]].append(row["text"])
    tasks = []
    for name, texts in found.items():
        if name not in _NO_TASK | _BLURRED and len(texts) >= 6:
            chosen = rng.sample(texts, min(len(texts), len(texts) // 8 + 25, _MOST_MESSAGES))
            description = sorted(chosen, key=len)[len(chosen) // 4]
            tasks.append(Task(description, [Example(text) for text in chosen if text != description]))
    return Subject(tasks, rng.sample(found["outofdomain"], 300) + rng.sample(found["contentonly"], 100))


def assistant(written: Written) -> Subject:
    asked: dict[str | None, list[Example]] = defaultdict(list)
    for sample in written.samples:
        wanted = {part.target for part in sample.parts if part.move in (Move.DO, Move.ASK)}
        if len(wanted) == 1 and sample.situation.state == "idle" and Move.NODO not in sample.moves:
            asked[wanted.pop()].append(Example(sample.text))
    flows = [Task(flow.description, asked[name], examples=flow.examples) for name, flow in written.flows.items()]
    faqs = [Task(faq.questions[0], asked[faq.id], examples=(*map(Example, faq.questions[1:]),)) for faq in written.faqs]
    return Subject(flows + faqs, [message.text for message in asked[None]])
