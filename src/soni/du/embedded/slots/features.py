"""The numbers that the head reads. Training and reading both make them here."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from soni.du.embedded.encoder import Floats
from soni.du.embedded.slots.profiles import Profile, Profiler, stems
from soni.du.embedded.slots.words import Words, stem
from soni.du.models import Example, SlotInfo
from soni.values.base import Conventions, Mention, Refusal, SlotType

KINDS = ("text", "person", "city", "email", "phone", "pattern", "enum", "boolean", "integer", "number", "money", "date",
         "time", "duration")  # fmt: skip
FLAGS = len(KINDS) + 12
PAIRS = 17
VIEWS = 5
_MOST_COMPARED = 8
_LONGEST_BARE_ANSWER = 6


@dataclass(frozen=True)
class Situation:
    """Where the conversation stands, as far as it bears on values."""

    conventions: Conventions
    asked: str | None
    current: Mapping[str, object]
    confirming: bool
    examples: Sequence[Example]


@dataclass(frozen=True, eq=False)
class Target:
    """One slot to be looked for in one message."""

    slot: SlotInfo
    kind: str
    profile: Profile
    #: What its type found, each with its half-open range of words.
    mentions: list[tuple[int, int, Mention]]
    asked: bool


def kind_of(slot_type: SlotType) -> str:
    """The head knows the built-in types. It takes any other for the one that is read in the same way."""
    if slot_type.name in KINDS:
        return slot_type.name
    if slot_type.choices is not None:
        return "enum"
    return "text" if slot_type.reading == "phrase" else "pattern"


def make_targets(words: Words, slots: Sequence[SlotInfo], situation: Situation, profiler: Profiler) -> list[Target]:
    targets = []
    for slot in slots:
        kind, asked = kind_of(slot.type), slot.name == situation.asked
        mentions = [] if kind == "boolean" else _mentions(words, slot.type, asked, situation.conventions)
        targets.append(Target(slot, kind, profiler.profile(slot, situation.examples), mentions, asked))
    return targets


def parsed(slot_type: SlotType, text: str, conventions: Conventions) -> object:
    """The value of these words, or `None` where they are refused."""
    try:
        return slot_type.parse(text, conventions)
    except Refusal:
        return None


def _mentions(words: Words, kind: SlotType, asked: bool, conventions: Conventions) -> list[tuple[int, int, Mention]]:
    if kind.reading != "parsed":
        return []
    offset = words.starts[0]
    text = words.text[offset : words.ends[-1]]
    found = kind.find(text, conventions)
    if asked and not found and len(words) <= _LONGEST_BARE_ANSWER and parsed(kind, text, conventions) is not None:
        found = [Mention(0, len(text), text, bare=True)]
    moved = [replace(m, start=m.start + offset, end=m.end + offset) for m in found]
    return [(*words.covering(m.start, m.end), m) for m in moved]


def slot_vectors(targets: Sequence[Target]) -> Floats:
    """(slots, VIEWS, width): the name, the description, how each differs from its kind's others, and the question.

    That difference ("departure" less "arrival") is much the same in every domain, so it carries over to new ones.
    """
    own = np.array([(target.profile.name.vector, target.profile.about.vector) for target in targets])
    vectors = np.zeros((len(targets), VIEWS, own.shape[2]), dtype=np.float32)
    vectors[:, :2] = own
    for index, target in enumerate(targets):
        if peers := [other for other, t in enumerate(targets) if t.kind == target.kind and other != index]:
            difference = own[index] - own[peers].sum(axis=0) / len(peers)
            vectors[index, 2:4] = difference / (np.linalg.norm(difference, axis=1, keepdims=True) + 1e-6)
        if target.profile.question:
            vectors[index, 4] = target.profile.question.vector
    return vectors


def slot_flags(targets: Sequence[Target], situation: Situation) -> Floats:
    flags = np.zeros((len(targets), FLAGS), dtype=np.float32)
    asked_kind = next((target.kind for target in targets if target.asked), None)
    for row, target in zip(flags, targets, strict=True):
        peers = [t for t in targets if t.kind == target.kind]
        row[KINDS.index(target.kind)] = 1
        row[len(KINDS) :] = (
            target.asked,
            situation.asked is not None,
            asked_kind == target.kind and not target.asked,
            situation.current.get(target.slot.name) not in (None, []),
            situation.confirming,
            target.slot.many,
            bool(target.slot.description),
            bool(target.slot.ask),
            bool(target.profile.known),
            len(peers) > 1,
            len(peers) > 1 and peers[0] is target,
            bool(target.mentions),
        )
    return flags


def pair_features(words: Words, targets: Sequence[Target], situation: Situation) -> Floats:
    """(slots, words, PAIRS): how each word stands to each slot."""
    pairs = np.zeros((len(targets), PAIRS, len(words)), dtype=np.float32)
    stemmed = [stem(word) for word in words.folded]
    uses = Counter(word for target in targets for word in target.profile.about.stems)
    for rows, target in zip(pairs, targets, strict=True):
        profile = target.profile
        for first, last, mention in target.mentions:
            rows[int(mention.bare), first:last] = 1
            rows[2, first : first + 1] = 1
        _mark_present_value(rows[3], stemmed, target, situation)
        question = profile.question.stems if profile.question else ()
        for index, word in enumerate(stemmed):
            if word in profile.about.stems:
                rows[4:7, index] = 1, word in profile.name.stems, uses[word] == 1
            if word in question:
                rows[7, index] = 1
            if word in profile.known_stems:
                rows[8, index] = 1
        if profile.before or profile.after:
            rows[9] = [word in profile.before for word in words.folded]
            rows[10] = [word in profile.after for word in words.folded]
        rows[11] = _nearness(words, profile.about.word_vectors)
        rows[12] = _nearness(words, profile.known_word_vectors)
        rows[15] = _nearness(words, profile.name.word_vectors)
    pairs[:, 13] = 2 * (pairs[:, 11] - pairs[:, 11].mean(axis=0))
    for rows, target in zip(pairs, targets, strict=True):
        if peers := [index for index, t in enumerate(targets) if t.kind == target.kind and t is not target]:
            rows[16] = 2 * (rows[15] - pairs[peers, 15].max(axis=0))
        if others := [index for index, t in enumerate(targets) if t.kind != target.kind and t.mentions]:
            rows[14] = pairs[others, 0].max(axis=0)
    return np.ascontiguousarray(pairs.transpose(0, 2, 1))


def _nearness(words: Words, vectors: Floats) -> Floats | float:
    return 2 * (words.vectors @ vectors.T).max(axis=1) if len(vectors) else 0.0


def _mark_present_value(row: Floats, stemmed: list[str], target: Target, situation: Situation) -> None:
    present = situation.current.get(target.slot.name)
    if present is None:
        return
    values = present if isinstance(present, list) else [present]
    if target.slot.type.reading == "phrase":
        spelt = stems(" ".join(map(str, values)))
        row[:] = [word in spelt for word in stemmed]
    for first, last, mention in target.mentions[:_MOST_COMPARED]:
        if parsed(target.slot.type, mention.text, situation.conventions) in values:
            row[first:last] = 1
