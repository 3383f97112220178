"""Samples as the arrays that the network reads and the labels that it learns."""

import pickle
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from soni.du.embedded.encoder import Encoded, load_encoder
from soni.du.embedded.slots import features
from soni.du.embedded.slots.features import Situation, Target
from soni.du.embedded.slots.head import MOST_COUNTED, OPERATIONS, Gist
from soni.du.embedded.slots.profiles import Profiler, stems
from soni.du.embedded.slots.words import Words, split, stem

from .samples import CONVENTIONS, Sample, unmark

OUTSIDE, BEGINS, CONTINUES = range(3)
_LONGEST = 44


@dataclass
class Row:
    folded: list[str]
    vectors: np.ndarray
    shapes: np.ndarray
    slots: np.ndarray
    flags: np.ndarray
    pairs: np.ndarray
    tags: np.ndarray
    #: -100, which the loss ignores, outside the items of `many` slots.
    operations: np.ndarray
    gists: np.ndarray
    many: np.ndarray
    #: Slots that the message plainly says nothing of.
    idle: np.ndarray
    #: The slots' names, by which rows of one flow are known.
    topic: frozenset[str]


class CachedEncoder:
    """Encoding is most of the work of a run, so a file keeps it for the next one."""

    def __init__(self, path: Path | None) -> None:
        self.encoder, self.path = load_encoder(), path
        self.known: dict[str, Encoded] = pickle.loads(path.read_bytes()) if path and path.exists() else {}

    def encode(self, text: str) -> Encoded:
        key = text.lower() if text.isascii() else text
        if key not in self.known:
            encoded = self.encoder.encode(text)
            self.known[key] = replace(encoded, tokens=encoded.tokens.astype(np.float16))
        return replace(self.known[key], text=text, tokens=self.known[key].tokens.astype(np.float32))

    def save(self) -> None:
        if self.path:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.write_bytes(pickle.dumps(self.known))


def make_rows(samples: list[Sample], encoder: CachedEncoder) -> list[Row]:
    """Leaves out a sample whose labels cannot be placed on its words."""
    profiler = Profiler(encoder.encode, capacity=200_000)
    return [row for sample in samples if (row := _row(sample, encoder, profiler))]


def carrier_words(rows: list[Row], size: int) -> list[str]:
    """The words that stand outside values in the most flows."""
    topics = defaultdict(set)
    inside, outside = Counter(), Counter()
    for row in rows:
        for word, tagged in zip(row.folded, row.tags.any(axis=0), strict=True):
            (inside if tagged else outside)[word] += 1
            if not tagged:
                topics[word].add(row.topic)
    words = [word for word in topics if not word.isdigit() and outside[word] > inside[word] / 4]
    return sorted(words, key=lambda word: (-len(topics[word]), word))[:size]


def _row(sample: Sample, encoder: CachedEncoder, profiler: Profiler) -> Row | None:
    text, spans = unmark(sample.marked)
    words = split(encoder.encode(text))
    if not 0 < len(words) <= _LONGEST:
        return None
    situation = Situation(CONVENTIONS, sample.asked, sample.current, sample.confirming, sample.examples)
    targets = features.make_targets(words, sample.slots, situation, profiler)
    tags = np.zeros((len(targets), len(words)), dtype=np.int64)
    operations = np.full_like(tags, -100)
    gists = np.array([sample.gists.get(target.slot.name, Gist.NOTHING) for target in targets])
    taken = {index for start, end, _, _ in spans for index in range(*words.covering(start, end))}
    for index, target in enumerate(targets):
        places = [(*_snap(words, target, a, b), op) for a, b, name, op in spans if name == target.slot.name]
        if wanted := sample.unplaced.get(target.slot.name):
            found = [place for place in _places(words, target, wanted) if taken.isdisjoint(range(*place))]
            if len(found) == 1:
                places = [(*found[0], "set")]
            elif not found and target.kind == "integer" and 0 < int(wanted) <= MOST_COUNTED:
                gists[index] = Gist.ONE + int(wanted) - 1
            else:
                return None
        if (len(places) > 1 and not target.slot.many) or any(first >= last for first, last, _ in places):
            return None
        for first, last, operation in places:
            tags[index, first], tags[index, first + 1 : last] = BEGINS, CONTINUES
            if target.slot.many:
                operations[index, first:last] = OPERATIONS.index(operation)
    return Row(
        words.folded,
        words.vectors.astype(np.float16),
        words.shapes(),
        features.slot_vectors(targets).astype(np.float16),
        features.slot_flags(targets, situation),
        features.pair_features(words, targets, situation).astype(np.float16),
        tags,
        operations,
        gists,
        np.array([target.slot.many for target in targets]),
        np.array([_is_idle(target) for target in targets]) & ~tags.any(axis=1) & (gists == Gist.NOTHING),
        frozenset(slot.name for slot in sample.slots),
    )


def _is_idle(target: Target) -> bool:
    return target.kind not in ("text", "person", "city", "enum", "boolean") and not target.mentions and not target.asked


def _snap(words: Words, target: Target, start: int, end: int) -> tuple[int, int]:
    """A typed value's words are those of its mention, since that is what is handed on."""
    first, last = words.covering(start, end)
    touched = [(min(b, last) - max(a, first), a - b, a, b) for a, b, _ in target.mentions if a < last and first < b]
    return max(touched)[2:] if touched else (first, last)


def _places(words: Words, target: Target, wanted: str) -> list[tuple[int, int]]:
    kind = target.slot.type
    exact = [(a, b) for a, b, m in target.mentions if str(features.parsed(kind, m.text, CONVENTIONS)) == wanted]
    if exact or target.kind != "enum":
        return exact
    labels = [choice.label for choice in kind.choices]
    telling = stems(wanted) - stems(" ".join(label for label in labels if label != wanted))
    if spelt := [index for index, word in enumerate(words.folded) if stem(word) in telling]:
        return [(spelt[0], spelt[0] + 1)]
    likeness = words.vectors @ np.array([phrase.vector for phrase in target.profile.known]).T
    best = int(likeness[:, labels.index(wanted)].argmax())
    return [(best, best + 1)] if labels[likeness[best].argmax()] == wanted and likeness[best].max() > 0.4 else []
