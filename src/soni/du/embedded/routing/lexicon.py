"""Word overlap between a message and a catalog's texts, for the terms that the encoder blurs or has never seen."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

import numpy as np
from numpy.typing import NDArray

from soni.du.embedded.encoder import Floats

Indices = NDArray[np.intp]

_WORD = re.compile(r"[^\W_]+")


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def _terms(text: str) -> set[int]:
    """Hashes of the words and of the pairs of words."""
    words = words_of(text)
    return {zlib.crc32(term.encode()) for term in (*words, *map(" ".join, pairwise(["^", *words, "$"])))}


@dataclass(frozen=True)
class Lexicon:
    """An inverted index of unit vectors in which rare terms weigh more."""

    #: One entry for each term of each text, sorted by term.
    terms: Indices
    rows: Indices
    weights: Floats
    rarity: Floats

    @classmethod
    def fit(cls, texts: Sequence[str]) -> Self:
        entries = sorted((term, row) for row, text in enumerate(texts) for term in _terms(text))
        terms, rows = np.array(entries, dtype=np.intp).T.copy()
        _, which, counts = np.unique(terms, return_inverse=True, return_counts=True)
        rarity = np.sqrt(np.log((len(texts) + 1) / counts[which])).astype(np.float32)
        weights = rarity / np.sqrt(np.bincount(rows, rarity**2))[rows]
        return cls(terms, rows, weights.astype(np.float32), rarity)

    def cosines(self, text: str, size: int) -> Floats:
        """With each of the `size` texts."""
        terms = np.fromiter(_terms(text), dtype=np.intp)
        starts = self.terms.searchsorted(terms)
        counts = self.terms.searchsorted(terms, side="right") - starts
        entries = np.repeat(starts - counts.cumsum() + counts, counts) + np.arange(counts.sum())
        known = self.rarity[starts[counts > 0]]
        length = np.sqrt(known @ known + (len(terms) - len(known)) * np.log(size + 1) / 2)
        products = np.bincount(self.rows[entries], self.weights[entries] * self.rarity[entries], minlength=size)
        cosines: Floats = (products / length).astype(np.float32)
        return cosines

    def gram(self, rows: Indices) -> Floats:
        """The cosines among the texts in `rows`, which is sorted."""
        kept = np.isin(self.rows, rows)
        places, weights = rows.searchsorted(self.rows[kept]), self.weights[kept]
        _, starts, counts = np.unique(self.terms[kept], return_index=True, return_counts=True)
        gram = np.zeros((len(rows), len(rows)), dtype=np.float32)
        for start, end in zip(starts[counts > 1], (starts + counts)[counts > 1], strict=True):
            gram[places[start:end, None], places[start:end]] += weights[start:end, None] * weights[start:end]
        np.fill_diagonal(gram, 1)
        return gram
