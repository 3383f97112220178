"""What an author's words say of a slot, encoded once."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from soni.du.embedded.encoder import Encoded, Floats
from soni.du.embedded.slots.words import fold, split, stem
from soni.du.models import Example, SlotInfo

_PLACEHOLDER = re.compile(r"\{[^{}]*\}")
_NAME_BREAK = re.compile(r"[_\W]+|(?<=[a-z])(?=[A-Z])")
# Each choice costs one pass of the encoder. A longer list is matched by its spelling alone.
_MOST_CHOICES = 12
_MOST_EXAMPLE_VALUES = 6
# These say nothing about which slot is meant, however often a description or a label uses them.
_GRAMMAR = frozenset(fold("a an the of for is are be do does you your i my it 's and or that which what in on at with"))


@dataclass(frozen=True, eq=False)
class Phrase:
    """A short text: its vector, and the stems and vectors of the words that carry its meaning."""

    vector: Floats
    stems: frozenset[str]
    word_vectors: Floats


@dataclass(frozen=True, eq=False)
class Profile:
    name: Phrase
    about: Phrase
    question: Phrase | None
    #: The slot's choices, in order; else the values that the author's examples mark.
    known: tuple[Phrase, ...]
    known_stems: frozenset[str]
    known_word_vectors: Floats
    #: The words just before and just after its values in the author's examples.
    before: frozenset[str]
    after: frozenset[str]


class Profiler:
    """Makes profiles, and remembers the latest ones by their wording: a bound type is a new object on each turn."""

    def __init__(self, encode: Callable[[str], Encoded], capacity: int = 2048) -> None:
        self._encode = encode
        self._phrase = lru_cache(capacity)(self._make_phrase)
        self._profile = lru_cache(capacity // 4)(self._make_profile)

    def profile(self, slot: SlotInfo, examples: Sequence[Example]) -> Profile:
        choices = () if slot.type.name == "boolean" else slot.type.choices or ()
        labels = tuple(", ".join((choice.label, *choice.synonyms)) for choice in choices)
        marked = tuple((e.text, start, end) for e in examples for start, end, name in e.spans if name == slot.name)
        return self._profile(slot.name, slot.description, slot.ask, labels, marked)

    def _make_profile(
        self, name: str, description: str, ask: str, labels: tuple[str, ...], marked: tuple[tuple[str, int, int], ...]
    ) -> Profile:
        spoken = spoken_name(name)
        about = self._phrase(f"{spoken}: {description}" if description else spoken)
        values = list(dict.fromkeys(text[start:end] for text, start, end in marked))
        texts = labels or values[:_MOST_EXAMPLE_VALUES]
        known = tuple(map(self._phrase, texts)) if len(texts) <= _MOST_CHOICES else ()
        return Profile(
            name=self._phrase(spoken),
            about=about,
            question=self._phrase(_PLACEHOLDER.sub("", ask)) if ask else None,
            known=known,
            known_stems=stems(" ".join(labels or values)),
            known_word_vectors=np.concatenate([about.word_vectors[:0], *(phrase.word_vectors for phrase in known)]),
            before=frozenset(word for text, start, _ in marked for word in fold(text[:start])[-1:]),
            after=frozenset(word for text, _, end in marked for word in fold(text[end:])[:1] if word.isalpha()),
        )

    def _make_phrase(self, text: str) -> Phrase:
        encoded = self._encode(text)
        words = split(encoded)
        kept = [index for index, word in enumerate(words.folded) if _has_meaning(word)]
        return Phrase(encoded.vector, stems(text), words.vectors[kept])


def spoken_name(name: str) -> str:
    return _NAME_BREAK.sub(" ", name).strip().lower()


def stems(text: str) -> frozenset[str]:
    return frozenset(stem(word) for word in fold(text) if _has_meaning(word))


def _has_meaning(word: str) -> bool:
    return word.isalnum() and word not in _GRAMMAR
