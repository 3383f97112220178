"""Finds the several requests of one message."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from soni.du.embedded.routing.lexicon import words_of
from soni.du.embedded.routing.result import Guess, Request

# Grammar only proposes where to cut. Whether each side is a request is the router's to say.
_ADDING = r"also|then|plus|as well as|after that|afterwards|additionally|by the way|btw|secondly|next,"
_JOINT = re.compile(rf"(?:[.?!,;](?=\s)|[\n;&+]|\b(?:and|but|{_ADDING})(?!\w))[\s.?!,;]*", re.IGNORECASE)
_ADDS = re.compile(rf"\b(?:{_ADDING}|too|as well|both|first|two things)(?!\w)", re.IGNORECASE)
_AND = re.compile(r"\band\b|[&+]", re.IGNORECASE)
_MOST_CLAUSES = 6


@dataclass(frozen=True)
class _Bar:
    #: How sure each clause's guess must be.
    probability: float
    #: How alike two targets may be. People often tell the story behind a request, which sounds like a related one.
    likeness: float


_ADDED, _JOINED, _JUXTAPOSED = _Bar(0.5, 1.0), _Bar(0.7, 0.45), _Bar(0.85, 0.15)


def clauses_of(text: str) -> list[tuple[int, int]]:
    """The stretches between joints. A word or none is no clause, and the last clause takes what is left over."""
    spans: list[tuple[int, int]] = []
    start = 0
    for joint in _JOINT.finditer(text):
        if len(spans) == _MOST_CLAUSES - 1:
            break
        words = len(words_of(text[start : joint.start()]))
        if words > 1:
            spans.append((start, len(text[: joint.start()].rstrip())))
        if words != 1:
            start = joint.end()
    if len(words_of(text[start:])) > 1:
        spans.append((start, len(text)))
    return spans


def find_requests(
    text: str, guess: Callable[[str], Guess | None], likeness: Callable[[Guess, Guess], float]
) -> tuple[Request, ...]:
    """Empty unless there are several. A clause that asks for nothing new stays with the request before it."""
    clauses = clauses_of(text)
    if len(clauses) < 2:
        return ()
    found: list[Request] = []
    for start, end in clauses:
        asked = guess(text[start:end])
        if not found:
            if asked and asked.probability >= _ADDED.probability:
                found.append(Request(asked, (0, end)))
            continue
        last = found[-1]
        bar = _bar(text[last.span[0] : end], text[last.span[1] : start])
        if (
            asked
            and min(asked.probability, last.guess.probability) >= bar.probability
            and all(_differ(asked, other.guess) and likeness(asked, other.guess) < bar.likeness for other in found)
        ):
            found.append(Request(asked, (start, end)))
        else:
            found[-1] = Request(last.guess, (last.span[0], end))
    if len(found) < 2:
        return ()
    return (*found[:-1], Request(found[-1].guess, (found[-1].span[0], len(text))))


def _bar(clauses: str, joint: str) -> _Bar:
    if _ADDS.search(clauses):
        return _ADDED
    return _JOINED if _AND.search(joint) else _JUXTAPOSED


def _differ(one: Guess, other: Guess) -> bool:
    return (one.kind, one.name) != (other.kind, other.name)
