"""One training message, and the ways in which people's typing differs from clean text."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from random import Random

from soni.du.models import Example, SlotInfo
from soni.values.base import Conventions

# The day on which Schema-Guided Dialogue takes place.
CONVENTIONS = Conventions(datetime(2019, 3, 1, 8, tzinfo=UTC), date_order="mdy")
_MARK = re.compile("\x01(.*?)\x02(.*?)\x02(.*?)\x03", re.DOTALL)
_SHORT_FORMS = {
    "you": "u",
    "please": "pls",
    "to": "2",
    "for": "4",
    "and": "n",
    "want to": "wanna",
    "going to": "goin to",
    "I'm": "im",
    "it's": "its",
    "don't": "dont",
    "with": "w/",
    "from": "frm",
    "people": "ppl",
}


@dataclass
class Sample:
    #: The message, with its values wrapped by `mark`.
    marked: str
    slots: Sequence[SlotInfo]
    asked: str | None = None
    current: Mapping[str, object] = field(default_factory=dict)
    confirming: bool = False
    examples: Sequence[Example] = ()
    #: What it says of slots without giving words for them.
    gists: dict[str, int] = field(default_factory=dict)
    #: Numbers and choices whose place in the message the data does not give.
    unplaced: dict[str, str] = field(default_factory=dict)


def mark(slot: str, value: str, operation: str = "set") -> str:
    return f"\x01{slot}\x02{operation}\x02{value}\x03"


def unmark(marked: str) -> tuple[str, list[tuple[int, int, str, str]]]:
    """The plain text, and each value's start, end, slot and operation."""
    text, spans, position = "", [], 0
    for match in _MARK.finditer(marked):
        text += marked[position : match.start()]
        spans.append((len(text), len(text) + len(match[3]), match[1], match[2]))
        text, position = text + match[3], match.end()
    return text + marked[position:], spans


def as_example(marked: str) -> Example:
    text, spans = unmark(marked)
    return Example(text, tuple(span[:3] for span in spans))


def retype(marked: str, rng: Random, *, lower: float, typo: float) -> str:
    """The same message from a more careless typist. Values keep their spelling, but not their case."""
    chance = rng.random()
    recase = str.lower if chance < lower else str.upper if chance < lower + 0.015 else str
    careless, unpunctuated = rng.random() < typo, rng.random() < lower / 2
    pieces = _MARK.split(marked)
    out = ""
    for index in range(0, len(pieces), 4):
        around = _mistype(pieces[index], rng) if careless else pieces[index]
        out += recase(re.sub(r"[,.!](?= |$)", "", around) if unpunctuated else around)
        if value := pieces[index + 1 : index + 4]:
            out += mark(value[0], recase(value[2]), value[1])
    return out


def misspell(word: str, rng: Random) -> str:
    at = rng.randrange(1, len(word) - 1)
    head, here, after, tail = word[:at], word[at], word[at + 1], word[at + 2 :]
    return head + rng.choice([after, after + here, here + here + after, rng.choice("aeiosnrt") + after]) + tail


def _mistype(text: str, rng: Random) -> str:
    for long, short in _SHORT_FORMS.items():
        if rng.random() < (0.05 if short.isdigit() else 0.4):
            text = re.sub(rf"\b{long}\b", short, text)
    return re.sub(r"[A-Za-z]{4,}", lambda word: misspell(word[0], rng) if rng.random() < 0.15 else word[0], text)
