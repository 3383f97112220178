"""From the head's scores for one slot to the values that it might have."""

import math
import re
from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Literal, cast

import numpy as np

from soni.du.embedded.encoder import Floats
from soni.du.embedded.slots.features import Target, parsed
from soni.du.embedded.slots.head import OPERATIONS, Gist
from soni.du.embedded.slots.paraphrases import nearest_choice
from soni.du.embedded.slots.words import Words
from soni.values.base import Conventions, Refusal

Operation = Literal["set", "add", "remove"]

_LONGEST_VALUE = 32
_LONGEST_RULING_OUT = 14
_TRUST_IN_LABELS = 2.0
_SPANS_KEPT = 6
_LEAST_ODDS = 0.01
_CERTAIN_ODDS = 200.0
_TRUST_IN_CAPITALS = 3.0
_REACH = 40
_ALONE = re.compile(r"(?<!not )(?<!remove )(?<!drop )\b(?:just|only) (?:the |some )?$", re.IGNORECASE)
_SURNAME_FIRST = re.compile(r"([A-Z][\w'’-]+), [A-Z][\w'’-]+")
_SWAPPING = re.compile(r"\b(?:swap|replace)\b", re.IGNORECASE)
_COUNT = re.compile(r"\b\d{1,3} $")
_ADDING_BEFORE = re.compile(r"\b(?:add|also|throw in|extra)\b[^.;!?]*$", re.IGNORECASE)
_ADDING_AFTER = re.compile(
    r"[^.;!?]*?\b(?:too(?=\W*$|,| please)|as well|also|on top|with (?:it|that))\b", re.IGNORECASE
)


@dataclass(frozen=True)
class Candidate:
    slot: str
    value: object
    #: Against the slot having no value.
    odds: float
    #: Characters; `None` for a value that is only implied.
    span: tuple[int, int] | None = None
    operation: Operation = "set"
    #: The probability that the words mean `value`, given that they are this slot's.
    fit: float = 1.0

    def overlaps(self, other: "Candidate") -> bool:
        return bool(self.span and other.span and self.span[0] < other.span[1] and other.span[0] < self.span[1])


def single_candidates(words: Words, target: Target, tags: Floats, conventions: Conventions) -> list[Candidate]:
    """The likeliest spans, of which one at most is right. Those that come to the same value pool their odds."""
    if rest := _ruling_out(words, target, conventions):
        return [rest]
    pooled: dict[object, Candidate] = {}
    for first, last, odds in _best_spans(_with_priors(words, target, tags)):
        if found := _candidate(words, target, first, last, odds, conventions):
            same = pooled.get(found.value)
            pooled[found.value] = replace(same, odds=same.odds + odds) if same else found
    if answer := _bare_answer(words, target, conventions):
        pooled[answer.value] = max(answer, pooled.get(answer.value, answer), key=lambda found: found.odds)
    return list(pooled.values())


def item_candidates(
    words: Words, target: Target, tags: Floats, operations: Floats, conventions: Conventions
) -> list[Candidate]:
    """The items for a `many` slot, in order."""
    tags = _with_priors(words, target, tags)
    inside = np.logaddexp(tags[:, 0], tags[:, 1])
    runs: list[list[int]] = []
    for index in np.flatnonzero(inside > 0).tolist():
        if runs and runs[-1][1] == index and tags[index, 1] > tags[index, 0]:
            runs[-1][1] += 1
        else:
            runs.append([index, index + 1])
    items: list[Candidate] = []
    for run_first, run_last in runs:
        within = [(a, b) for a, b, _ in target.mentions if run_first <= a and b <= run_last]
        for first, last in within if len(within) > 1 else [(run_first, run_last)]:
            found = _candidate(words, target, first, last, _odds(inside[first:last].min()), conventions)
            if found and not (items and found.overlaps(items[-1])):
                operation = cast(Operation, OPERATIONS[operations[first:last].sum(axis=0).argmax()])
                items.append(replace(found, operation=_spelt_operation(words.text, found, operation)))
    if not items and (answer := _bare_answer(words, target, conventions)):
        items = [answer]
    items = _with_stances(words.text, items, target)
    # "All of them" is one span with a mention for each item.
    meanings: dict[tuple[int, int] | None, list[object]] = defaultdict(list)
    for _, _, mention in target.mentions:
        meanings[mention.start, mention.end].append(mention.text)
    return [replace(item, value=value) for item in items for value in meanings.get(item.span) or [item.value]]


def _with_stances(text: str, items: list[Candidate], target: Target) -> list[Candidate]:
    """An item that its type finds ruled out is removed, one that takes its place is added, and a count stays on."""
    ruled_out = {(mention.start, mention.end) for _, _, mention in target.mentions if mention.ruled_out}
    swaps = bool(ruled_out and _SWAPPING.search(text))
    settled = []
    for item in items:
        start, end = item.span or (0, 0)
        if item.span in ruled_out or swaps:
            item = replace(item, operation="remove" if item.span in ruled_out else "add")
        elif target.kind == "text" and (count := _COUNT.search(text, max(0, start - _REACH), start)):
            item = replace(item, value=text[count.start() : end], span=(count.start(), end))
        settled.append(item)
    return settled


def _spelt_operation(text: str, item: Candidate, guessed: Operation) -> Operation:
    """Where the grammar says whether an item joins the list or replaces it, that outranks the head's guess."""
    start, end = item.span or (0, 0)
    before, after = text[max(start - _REACH, 0) : start], text[end : end + _REACH]
    if _ALONE.search(before):
        return "set"
    return "add" if guessed == "set" and (_ADDING_BEFORE.search(before) or _ADDING_AFTER.match(after)) else guessed


def implied_candidates(target: Target, gists: Floats) -> list[Candidate]:
    """A yes or no that the message implies ("with insurance"), or a count ("me and my wife")."""
    values: dict[int, object] = {}
    if target.kind == "boolean":
        values = {Gist.TRUE: True, Gist.FALSE: False}
    elif target.kind == "integer":
        values = {gist: gist - Gist.ONE + 1 for gist in range(Gist.ONE, len(gists))}
    chances: list[float] = gists.tolist()
    against = chances[Gist.NOTHING] + chances[Gist.NAMED] + 1e-9
    found = [Candidate(target.slot.name, value, chances[gist] / against) for gist, value in values.items()]
    return [candidate for candidate in found if candidate.odds > _LEAST_ODDS]


def _with_priors(words: Words, target: Target, tags: Floats) -> Floats:
    """Two things that hold in every domain, and that the head forgets in one that it has not seen."""
    tags = tags.copy()
    if target.asked and target.kind == "enum":
        # A label from the list that was just asked about is an answer.
        tags[list({first for first, _, mention in target.mentions if not mention.bare}), 0] += _TRUST_IN_LABELS
    elif target.kind == "text" and words.mid_name:
        # A run of capitalised words is one name.
        tags[words.mid_name] += (0.0, _TRUST_IN_CAPITALS)
    return tags


def _best_spans(tags: Floats) -> list[tuple[int, int, float]]:
    begins = np.flatnonzero(tags[:, 0] > -7)
    if not len(begins):
        return []
    spans = []
    for first in begins[np.argsort(-tags[begins, 0])[:_SPANS_KEPT]].tolist():
        score = float(tags[first, 0])
        for last, gain in enumerate([0.0, *tags[first + 1 : first + _LONGEST_VALUE, 1].tolist()], first + 1):
            score += gain
            if score > math.log(_LEAST_ODDS):
                spans.append((score, first, last))
    spans.sort(reverse=True)
    return [(a, b, _odds(score)) for score, a, b in spans[:_SPANS_KEPT] if score > spans[0][0] - 12]


def _odds(log_odds: float) -> float:
    # Past a point, more evidence adds little, and products of odds must stay finite.
    return math.exp(min(log_odds, 50 + math.log1p(max(log_odds - 50, 0))))


def _ruling_out(words: Words, target: Target, conventions: Conventions) -> Candidate | None:
    """An answer such as "not the Visa", which the type reads as none of the items that it names."""
    if not (target.asked and target.kind == "enum" and target.mentions) or len(words) > _LONGEST_RULING_OUT:
        return None
    span = words.starts[0], words.ends[-1]
    said = words.text[slice(*span)]
    try:
        meant = [target.slot.type.parse(said, conventions)]
    except Refusal as refusal:
        meant = [choice.value for choice in refusal.choices]
    named = [parsed(target.slot.type, mention.text, conventions) for _, _, mention in target.mentions]
    if not meant or None in named or any(value in named for value in meant):
        return None
    return Candidate(target.slot.name, said, _CERTAIN_ODDS, span)


def _bare_answer(words: Words, target: Target, conventions: Conventions) -> Candidate | None:
    """A message that is nothing but a value of the type asked for needs no judgement."""
    for first, last, _ in target.mentions if target.asked else ():
        if not any(word.isalnum() for word in words.folded[:first] + words.folded[last:]):
            return _candidate(words, target, first, last, _CERTAIN_ODDS, conventions)
    return None


def _candidate(
    words: Words, target: Target, first: int, last: int, odds: float, conventions: Conventions
) -> Candidate | None:
    name, kind = target.slot.name, target.slot.type
    touched = [(min(b, last) - max(a, first), a - b, m) for a, b, m in target.mentions if a < last and first < b]
    if touched:
        mention = max(touched, key=lambda entry: entry[:2])[2]
        span = mention.start, mention.end
        # Words that mean several items go on as they are, for the type to ask which.
        several = sum((m.start, m.end) == span for _, _, m in touched) > 1
        return Candidate(name, words.text[slice(*span)] if several else mention.text, odds, span)
    start, end = _whole_words(words.text, words.starts[first], words.ends[last - 1])
    inverted = _SURNAME_FIRST.fullmatch(words.text) if target.kind == "person" else None
    if (
        inverted
        and inverted[1].lower() not in conventions.language.stop_words | conventions.language.cues["after_a_phrase"]
    ):
        start, end = inverted.span()
    said = words.text[start:end]
    if not any(character.isalnum() for character in said):
        return None
    if kind.reading == "phrase" or parsed(kind, said, conventions) is not None:
        return Candidate(name, said, odds, (start, end))
    if target.kind == "enum" and (meant := nearest_choice(said, words.vectors[first:last], target)):
        return Candidate(name, meant[0], odds, (start, end), fit=meant[1])
    # The user will be told why these words do not fit, but only if they were meant as this slot's.
    return Candidate(name, said, odds, (start, end)) if target.asked or (target.kind == "enum" and odds > 20) else None


def _whole_words(text: str, start: int, end: int) -> tuple[int, int]:
    """Never cut "221B" or "R2D2" between a letter and a digit, nor leave a comma hanging."""
    while start > 0 and text[start - 1].isalnum() and text[start].isalnum():
        start -= 1
    while end < len(text) and text[end].isalnum() and text[end - 1].isalnum():
        end += 1
    while end > start + 1 and text[end - 1] in ",;:- ":
        end -= 1
    return start, end
