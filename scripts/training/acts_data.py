"""The act head's training samples: model-written phrases joined by recipe, and people's turns from public data."""

import gzip
import json
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from training.acts_phrases import TEXT, Phrases, gibberish, lexicon, read_lists, roughen

from soni.du.download import hub_file
from soni.du.embedded.acts import Move, Situation
from soni.du.embedded.encoder import DEFAULT_ENCODER

_WHERE = dict(zip("isbcop", Situation, strict=True))
_QUESTION = re.compile(r"(what|where|which|who|when|how|why|is|are|do|does|can|could|may|will|would|any|tell)\b", re.I)
_AGREES = re.compile(r"(yes|yeah|yep|yup|sure|ok|okay)\b", re.I)
_CONTRAST = re.compile(r"\b(but|first|before|however|though|actually|wait)\b", re.I)


@dataclass(frozen=True)
class Sample:
    text: str
    #: Any of these is right.
    moves: tuple[Move, ...]
    situation: Situation
    topic: str = ""


def written_samples(seed: int, people: dict[str, list[str]]) -> Iterator[Sample]:
    """Follow each line of recipes.txt. `people` adds lists of public turns for the recipes to draw on."""
    phrases = Phrases(people)
    for line in (TEXT / "recipes.txt").read_text(encoding="utf-8").splitlines():
        if not line or line.startswith("//"):
            continue
        head, pattern = line.split(": ", 1)
        names, where, count = head.split()
        moves = tuple(Move[name.upper()] for name in names.split(","))
        for n in range(int(count)):
            yield _follow(pattern, moves, where, phrases, random.Random(f"{seed} {pattern} {n}"))


def _follow(pattern: str, moves: tuple[Move, ...], where: str, phrases: Phrases, rng: random.Random) -> Sample:
    text = phrases.expand(pattern, rng).replace("GIBBERISH", gibberish(rng))
    text = re.sub("NAME", lambda _: phrases.new_name(rng), text)
    if "WORDS" in text:
        text = text.replace("WORDS", " ".join(rng.sample(phrases.lists["word"], rng.choice([1, 1, 2, 2, 3, 5]))))
    situation = _situation(where, rng)
    # Words in [brackets] are also in the open question.
    echoes = " ".join(re.findall(r"\[(.*?)\]", text))
    text = re.sub(r"[\[\]]", "", text)
    if text[-1].isalnum():
        asks = _QUESTION.match(re.split(r"[,.!] ", text)[-1]) and not text.lower().startswith("do ")
        text += rng.choice(["?", "?", ""] if asks and Move.YES not in moves else ["", "", "", "", ".", ".", "!"])
    told = situation is not Situation.IDLE and (echoes or rng.random() < 0.8)
    topic = f"{phrases.expand('<prompt>', rng)} {echoes}" if told else ""
    return Sample(roughen(text, rng), moves, situation, topic)


def _situation(letters: str, rng: random.Random) -> Situation:
    """Whatever is said when a slot is asked for is also said when an optional one is."""
    situation = _WHERE[rng.choice(letters)]
    return Situation.OPTIONAL if situation is Situation.SLOT and rng.random() < 0.15 else situation


def sgd_turns(path: Path) -> dict[str, list[tuple[str, str]]]:
    """Users' turns by kind, each with the line that it answers."""
    kinds: dict[str, dict[str, str]] = defaultdict(dict)
    with gzip.open(path) as rows:
        for row in rows:
            turns = json.loads(row)["turns"]
            for before, turn in zip([{"frames": [], "utterance": ""}, *turns], turns, strict=False):
                if turn["speaker"] == "USER" and (kind := _kind(turn["utterance"], _acts(turn), _acts(before))):
                    kinds[kind][turn["utterance"]] = before["utterance"]
    return {kind: list(turns.items()) for kind, turns in kinds.items()}


def _acts(turn: dict[str, Any]) -> str:
    return " ".join(sorted({action["act"] for frame in turn["frames"] for action in frame["actions"]}))


def _kind(text: str, acts: str, before: str) -> str | None:
    if "CONFIRM" in before:
        if acts == "AFFIRM REQUEST" and _QUESTION.match(text):
            return None  # labelled a yes, though nothing in it agrees
        kind = {"AFFIRM": "yes", "AFFIRM REQUEST": "yes_asking", "INFORM NEGATE": "fix"}.get(acts)
        return None if kind != "fix" and _CONTRAST.search(text) else kind
    if acts == "AFFIRM_INTENT" and _AGREES.match(text) and not _CONTRAST.search(text):
        return "willing"
    if acts == "REQUEST_ALTS":
        return "alternatives"
    if acts == "SELECT" and not _CONTRAST.search(text):
        return "content"
    if acts == "INFORM":
        return "answer" if "REQUEST" in before and not _AGREES.match(text) else None
    if acts in ("INFORM_INTENT", "INFORM INFORM_INTENT", "REQUEST"):
        if acts == "REQUEST":
            return "question" if _QUESTION.match(text) else "enquiry"
        return None if _AGREES.match(text) else "request"
    return {"NEGATE_INTENT": "no", "THANK_YOU": "thanks", "GOODBYE THANK_YOU": "bye", "NEGATE THANK_YOU": "done"}.get(
        acts
    )


_SGD_KINDS = {
    "yes": ((Move.YES,), "cccb", 5000),
    "willing": ((Move.YES, Move.YES_WITH_REQUEST), "c", 900),
    "content": ((Move.YES,), "ccb", 1500),
    "yes_asking": ((Move.YES,), "c", 5000),
    "fix": ((Move.CORRECTION, Move.MODIFICATION), "cccso", 2500),
    "answer": ((Move.ANSWER,), "ssssso", 4000),
    "request": ((Move.REQUEST,), "iiscbo", 3000),
    "question": ((Move.QUESTION,), "cccsbo", 1500),
    "no": ((Move.NO,), "cb", 400),
    "thanks": ((Move.THANKS,), "i", 300),
    "bye": ((Move.GOODBYE, Move.THANKS), "i", 300),
    "done": ((Move.GOODBYE, Move.NO), "i", 300),
}


def public_samples(turns: dict[str, list[tuple[str, str]]], restaurants: Path, seed: int) -> Iterator[Sample]:
    rng = random.Random(seed)
    for kind, (moves, where, count) in _SGD_KINDS.items():
        for text, before in rng.sample(turns[kind], min(count, len(turns[kind]))):
            situation = _situation(where, rng)
            topic = before if situation is not Situation.IDLE and rng.random() < 0.6 else ""
            yield Sample(roughen(text, rng) if rng.random() < 0.4 else text, moves, situation, topic)
    with gzip.open(restaurants) as rows:
        calls = [json.loads(row) for row in rows]
    answers = [call["userInput"]["text"] for call in calls if call.get("labels") and call.get("context")]
    moves = (Move.ANSWER, Move.YES_WITH_VALUE, Move.REQUEST, Move.MODIFICATION)
    for text in rng.sample(answers, 1200):
        yield Sample(text, moves, Situation.SLOT)


def all_samples(data: Path, seed: int) -> list[Sample]:
    turns = sgd_turns(data / "sgd/train.jsonl.gz")
    people = {
        f"sgd_{kind}": [text for text, _ in turns[kind] if len(text) < 60 and not re.search(r"[{}<>\[\]~]", text)]
        for kind in ("yes", "answer", "request", "question", "enquiry", "alternatives")
    }
    # A request in the form of a question would, after a yes, be only a request for information.
    people["sgd_request"] = [text for text in people["sgd_request"] if not re.match("(?i)is|are|wh|how|do|any", text)]
    people["word"] = _unremarkable_words()
    samples = [*written_samples(seed, people), *public_samples(turns, data / "restaurants8k/train.jsonl.gz", seed)]
    held_out = {_letters(text) for texts in read_lists("heldout.txt").values() for text in texts}

    def is_held_out(sample: Sample) -> bool:
        return sample.situation is Situation.CONFIRMING and _letters(sample.text) in held_out

    return [sample for sample in samples if sample.text.strip() and not is_held_out(sample)]


def _unremarkable_words() -> list[str]:
    """Whole words of the encoder's vocabulary that no list of agreement or refusal uses."""
    used = set(lexicon())
    vocabulary = json.loads(hub_file(DEFAULT_ENCODER, "tokenizer.json").read_text(encoding="utf-8"))["model"]["vocab"]
    return [word for word in vocabulary if re.fullmatch("[a-z]{3,}", word) and word not in used][:12000]


def _letters(text: str) -> str:
    """A run of "!" stays, or a held-out "Yes!!!!" would take every plain "yes" out of training."""
    return re.sub(r"[\s,.']|(?<!!)!(?!!)", "", text.lower())
