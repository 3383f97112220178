"""Matches a message with a target's texts word by word, by the words' meanings."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from soni.du.embedded.encoder import Encoded, Floats, unit
from soni.du.embedded.routing.lexicon import Indices

# It reads this many tokens of a message and of an example, which bounds its cost.
_MESSAGE_TOKENS, _EXAMPLE_TOKENS = 96, 48
_INT8_SCALE = 400


@dataclass(frozen=True)
class Alignment:
    origin: Floats
    #: The texts' token vectors in 8 bits, each token's share of its text, and where each text's tokens start.
    tokens: NDArray[np.int8]
    shares: Floats
    starts: Indices

    @classmethod
    def fit(cls, texts: Sequence[Floats], origin: Floats) -> Self:
        """Each text is as `leading_tokens` gives it."""
        starts = np.cumsum([0, *map(len, texts)])
        tokens = np.concatenate(texts)
        tokens -= origin
        weights = np.einsum("ij,ij->i", tokens, tokens) + np.float32(1e-9)
        shares = weights / np.add.reduceat(weights, starts[:-1]).repeat(np.diff(starts))
        tokens = unit(tokens)
        tokens *= _INT8_SCALE
        return cls(origin, np.rint(tokens, out=tokens).clip(-127, 127, out=tokens).astype(np.int8), shares, starts)

    def match(self, encoded: Encoded, firsts: Indices, ends: Indices) -> tuple[Floats, float]:
        """With the targets whose texts run from `firsts` to `ends`: three rows of measures, and their joint coverage.

        The rows say how well a target's texts cover the message's words, how well they cover the telling word that
        fares worst, and how well the message covers the words of one text.
        """
        tokens = encoded.tokens[:_MESSAGE_TOKENS] - self.origin
        weights = np.einsum("ij,ij->i", tokens, tokens) + np.float32(1e-9)
        columns = (tokens / (np.sqrt(weights)[:, None] * _INT8_SCALE)).T
        best, recall = [], []
        for first, end in zip(firsts.tolist(), ends.tolist(), strict=True):
            own = slice(self.starts[first], self.starts[end])
            cosines = (self.tokens[own].astype(np.float32) @ columns).T.copy()
            best.append(cosines.max(axis=1))
            found = cosines.max(axis=0) * self.shares[own]
            recall.append(np.add.reduceat(found, self.starts[first:end] - own.start).max())
        matches, shares = np.array(best), weights / weights.sum()
        worst_word = 1 - ((1 - matches) * (weights / weights.max())).max(axis=1)
        return np.array([matches @ shares, worst_word, recall]), float(matches.max(axis=0) @ shares)


def leading_tokens(encoded: Encoded) -> Floats:
    return encoded.tokens[:_EXAMPLE_TOKENS] if len(encoded.ids) else encoded.vector[None]
