"""Finds the values that one message gives to one flow's slots."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from soni.du.embedded.encoder import Encoded, Encoder, load_encoder
from soni.du.embedded.slots.candidates import Candidate, implied_candidates, item_candidates, single_candidates
from soni.du.embedded.slots.features import Situation, Target, make_targets
from soni.du.embedded.slots.head import Gist, Head, Scores
from soni.du.embedded.slots.joint import choose
from soni.du.embedded.slots.months import settle_months
from soni.du.embedded.slots.profiles import Profiler
from soni.du.embedded.slots.words import Words, split, stem
from soni.du.models import Example, SlotInfo, SlotValue
from soni.values.base import Conventions

SHIPPED_HEAD = Path(__file__).parents[1] / "weights" / "slots.onnx"
# Some of the labels that the head learnt from are wrong, so it is never surer than this.
_SUREST = 0.99


@dataclass(frozen=True)
class Found:
    #: In the order in which they were said. One that repeats its slot's present value is among them.
    values: list[SlotValue] = field(default_factory=list)
    #: The probability that these are all of the message's values and that each is right.
    confidence: float = 1.0
    #: A slot that is named, or whose value is denied, with no new value given.
    named: str | None = None
    named_confidence: float = 0.0
    #: The share of the words that are neither values, nor the slots' own words, nor everyday ones.
    unexplained: float = 0.0


class SlotReader:
    """Any number of threads may share one. `SONI_SLOT_HEAD` names a head to use in place of the shipped one."""

    def __init__(self, encoder: Encoder) -> None:
        # The head knows the default encoder's vectors alone.
        self._reencodes = not encoder.is_default
        self._encoder = load_encoder() if self._reencodes else encoder
        self._head = Head(Path(os.environ.get("SONI_SLOT_HEAD") or SHIPPED_HEAD))
        self._profiler = Profiler(self._encoder.encode)

    def read(
        self,
        encoded: Encoded,
        slots: Mapping[str, SlotInfo],
        conventions: Conventions,
        *,
        asked: str | None = None,
        current: Mapping[str, object] | None = None,
        confirming: bool = False,
        examples: Sequence[Example] = (),
        within: tuple[int, int] | None = None,
    ) -> Found:
        """`examples` are the flow's. `within` is the range of characters to read; spans still count from the start."""
        words = split(self._encoder.encode(encoded.text) if self._reencodes else encoded, within)
        if not words:
            return Found()
        if asked and asked in slots and slots[asked].type.reading == "whole":
            start, end = words.starts[0], words.ends[-1]
            return Found([SlotValue(name=asked, value=words.text[start:end], span=(start, end))])
        if not slots:
            return Found(unexplained=self._unexplained(words, [], []))
        situation = Situation(conventions, asked if asked in slots else None, current or {}, confirming, examples)
        targets = make_targets(words, list(slots.values()), situation, self._profiler)
        scores = self._head.score(words, targets, situation)
        values, confidence = _values(words, targets, scores, conventions)
        settle_months(values, targets, situation)
        given = {value.name for value in values}
        naming = {t.slot.name: float(gists[Gist.NAMED]) for t, gists in zip(targets, scores.gists, strict=True)}
        named = max(naming.keys() - given, key=lambda name: (naming[name], name), default=None)
        unexplained = self._unexplained(words, targets, values)
        if named is None or naming[named] < 0.5:
            return Found(values, confidence, unexplained=unexplained)
        return Found(
            values,
            confidence,
            named,
            _SUREST * naming[named] ** 2 / max(sum(naming.values()), naming[named]),
            unexplained,
        )

    def _unexplained(self, words: Words, targets: Sequence[Target], values: Sequence[SlotValue]) -> float:
        taken = {index for value in values if value.span for index in range(*words.covering(*value.span))}
        topic = {word for target in targets for word in target.profile.about.stems}
        spoken = [(index, word) for index, word in enumerate(words.folded) if word.isalnum()]
        left = sum(
            index not in taken and word not in self._head.vocabulary and stem(word) not in topic
            for index, word in spoken
        )
        return left / len(spoken) if spoken else 0.0


def _values(
    words: Words, targets: Sequence[Target], scores: Scores, conventions: Conventions
) -> tuple[list[SlotValue], float]:
    singles: list[Candidate] = []
    items: list[Candidate] = []
    for target, tags, operations, gists in zip(targets, scores.tags, scores.operations, scores.gists, strict=True):
        if target.slot.type.reading == "whole":
            continue
        if target.slot.many:
            items += item_candidates(words, target, tags, operations, conventions)
            continue
        singles += implied_candidates(target, gists)
        if target.kind != "boolean":
            singles += single_candidates(words, target, tags, conventions)
    chosen, confidence = choose(singles)
    taken = {index for found, _ in chosen if found.span for index in range(*found.span)}
    held = set()
    for item in sorted(items, key=lambda found: -found.odds):
        if item.span and ((item.slot, item.span) in held or taken.isdisjoint(range(*item.span))):
            held.add((item.slot, item.span))
            taken.update(range(*item.span))
            chosen.append((item, item.fit * item.odds / (1 + item.odds)))
            confidence = min(confidence, chosen[-1][1])
    chosen.sort(key=lambda entry: entry[0].span or (len(words.text), 0))
    values = [
        SlotValue(name=c.slot, value=c.value, confidence=_SUREST * share, operation=c.operation, span=c.span)
        for c, share in chosen
    ]
    return values, _SUREST * confidence
