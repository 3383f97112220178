"""Finds the several requests of one message."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from soni.du.embedded.routing.lexicon import words_of
from soni.du.embedded.routing.result import Guess, Request

# Grammar only proposes where to cut. Whether each side is a request is the router's to say.
_ADDING = r"also|then|plus|as well as|after that|afterwards|additionally|by the way|btw|secondly"
_JOINT = re.compile(rf"(?:[.?!,](?=\s)|[\n;&+]|\b(?:and|but|{_ADDING})\b)[\s.?!,;]*", re.IGNORECASE)
_ADDS = re.compile(rf"\b(?:{_ADDING}|two things)\b|\b(?:too|as well)\W*$", re.IGNORECASE)
_AND = re.compile(r"\band\b|[&+]", re.IGNORECASE)
_MOST_CLAUSES = 6


@dataclass(frozen=True)
class _Bar:
    """What two clauses need in order to count as two requests."""

    #: The least probability of each one's guess.
    alone: float
    #: The least probability of each guess in the whole message. "I don't know why" can be a request only by itself.
    together: float
    #: How alike the two targets may be. The story behind a request often sounds like a related one.
    likeness: float


_ADDED, _JOINED, _JUXTAPOSED = _Bar(0.5, 0, 1), _Bar(0.6, 0.01, 0.65), _Bar(0.85, 0.03, 0.2)


class Splitter:
    def __init__(self, guess: Callable[[str], Guess | None], likeness: Callable[[Guess, Guess], float]) -> None:
        self._guess, self._likeness = guess, likeness

    def split(self, text: str, whole: Sequence[Guess]) -> tuple[Request, ...]:
        """Empty unless there are several. A clause that asks for nothing new stays with the request before it."""
        clauses = _clauses(text)
        # Each clause costs an encoder pass, so the whole message has to hint at a second subject.
        if len(clauses) < 2 or len(whole) < 2 or (whole[1].probability < _JOINED.together and not _ADDS.search(text)):
            return ()
        found: list[Request] = []
        for start, end in clauses:
            asked = self._guess(text[start:end])
            if asked and asked.probability < _ADDED.alone:
                asked = None
            if not found:
                found += [Request(asked, (0, end))] if asked else []
            elif asked and self._is_further(asked, found, _bar(text[:end], text[found[-1].span[1] : start]), whole):
                found.append(Request(asked, (start, end)))
            else:
                found[-1] = Request(found[-1].guess, (found[-1].span[0], end))
        if len(found) < 2:
            return ()
        return (*found[:-1], Request(found[-1].guess, (found[-1].span[0], len(text))))

    def _is_further(self, asked: Guess, found: list[Request], bar: _Bar, whole: Sequence[Guess]) -> bool:
        together = {(guess.kind, guess.name): guess.probability for guess in whole}
        earlier = [request.guess for request in found]
        return all(
            guess.probability >= bar.alone and together.get((guess.kind, guess.name), 0) >= bar.together
            for guess in (asked, earlier[-1])
        ) and all(
            (asked.kind, asked.name) != (guess.kind, guess.name) and self._likeness(asked, guess) <= bar.likeness
            for guess in earlier
        )


def _clauses(text: str) -> list[tuple[int, int]]:
    """The stretches between joints. A lone word joins the next clause, and the last one takes what is left over."""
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


def _bar(so_far: str, joint: str) -> _Bar:
    if _ADDS.search(so_far):
        return _ADDED
    return _JOINED if _AND.search(joint) else _JUXTAPOSED
