"""A text as words, each with one vector and its shape."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from soni.du.embedded.encoder import Encoded, Floats

_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0dff])"
_WORD = re.compile(rf"{_LETTER}+|\d+|['’](?:s|m|d|t|ll|re|ve)\b|\S", re.IGNORECASE)
_SUFFIX = re.compile(r"(?<=\w{3})(?:ing|ure|ed|es|al|e|s)$")
_LONGEST_NAME = 6
SHAPES = 11


@dataclass(frozen=True, eq=False)
class Words:
    """`text[starts[i]:ends[i]]` is word `i`. A run of letters, a run of digits and any other mark are each a word."""

    text: str
    starts: list[int]
    ends: list[int]
    folded: list[str]
    #: (words, width), each of length 1.
    vectors: Floats

    def __len__(self) -> int:
        return len(self.folded)

    def covering(self, start: int, end: int) -> tuple[int, int]:
        """The half-open range of the words that touch these characters."""
        return bisect_right(self.ends, start), bisect_left(self.starts, end)

    @cached_property
    def mid_name(self) -> list[int]:
        """The capitalised words that follow another, where the typist keeps capitals for names."""
        titled = [
            self.text[start].isupper() and word != "i" for start, word in zip(self.starts, self.folded, strict=True)
        ]
        if self.text.isupper() or (len(self) > _LONGEST_NAME and sum(titled) > 0.7 * len(self)):
            return []
        return [index for index in range(1, len(self)) if titled[index] and titled[index - 1]]

    def shapes(self) -> Floats:
        """What the encoder, which folds case and ignores spacing, cannot see."""
        uncased = self.text.islower() or self.text.isupper()
        rows = []
        for index, (start, end) in enumerate(zip(self.starts, self.ends, strict=True)):
            word = self.text[start:end]
            rows.append(
                (
                    word[0].isupper() and not uncased,
                    word.isupper() and len(word) > 1 and not uncased,
                    uncased,
                    word.isdigit(),
                    word.isdigit() and len(word) > 2,
                    word.isdigit() and len(word) > 4,
                    not word[-1].isalnum(),
                    not word.isascii(),
                    index == 0 or self.folded[index - 1] in ".!?",
                    index > 0 and self.ends[index - 1] == start,
                    len(self) <= 3,
                )
            )
        return np.array(rows, dtype=np.float32).reshape(-1, SHAPES)


def split(encoded: Encoded, within: tuple[int, int] | None = None) -> Words:
    matches = list(_WORD.finditer(encoded.text, *(within or (0, len(encoded.text)))))
    starts, ends = [match.start() for match in matches], [match.end() for match in matches]
    first = np.searchsorted(encoded.offsets[:, 1], starts, side="right")
    last = np.searchsorted(encoded.offsets[:, 0], ends, side="left")
    vectors = np.zeros((len(matches), len(encoded.vector)), dtype=np.float32)
    for vector, low, high in zip(vectors, first.tolist(), last.tolist(), strict=True):
        if high > low:  # The tokenizer drops some characters.
            vector[:] = encoded.tokens[low] if high == low + 1 else encoded.tokens[low:high].sum(axis=0)
    vectors /= np.sqrt(np.einsum("ij,ij->i", vectors, vectors))[:, None] + 1e-6
    return Words(encoded.text, starts, ends, [_fold(match.group()) for match in matches], vectors)


def fold(text: str) -> list[str]:
    """A text's words, spelt as in `Words.folded`."""
    return [_fold(word) for word in _WORD.findall(text)]


def stem(word: str) -> str:
    """Enough of a word for "arrive", "arriving" and "arrival" to meet."""
    return _SUFFIX.sub("", word)[:7]


def _fold(word: str) -> str:
    return word.casefold().replace("’", "'")
