"""A catalog's fitted texts, and the evidence that they give about a message."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from typing import Self

import numpy as np
from numpy.typing import NDArray

from soni.du.embedded.encoder import Encoded, Floats
from soni.du.embedded.routing.lexicon import Indices, Lexicon
from soni.du.embedded.routing.ridge import Block, fit_blocks, kernel, predict
from soni.du.embedded.routing.space import Space, pool, unit
from soni.du.embedded.routing.targets import Target

_SHORTLIST = 5
_COVERAGE_WEIGHT, _WORST_WORD_WEIGHT = 0.45, 0.12
# Word matching reads this many tokens of a message and of an example, which bounds its cost.
_MESSAGE_TOKENS, _EXAMPLE_TOKENS = 96, 48
_INT8_SCALE = 400
# The share of the targets, from the one with the fewest texts, that count as thin.
_THIN = 0.05
# A stray is dropped when a target would claim it: the author may well offer what it asks for.
_CLAIM_COSINE, _TWIN_COSINE = 0.45, 0.55


@dataclass(frozen=True)
class Evidence:
    #: The targets that were looked at closely, best first.
    shortlist: Indices
    #: What they are ranked by.
    merits: Floats
    #: (shortlist, measures): how well the message fits each.
    fits: Floats
    #: (shortlist, 2): how many texts each has, and how alike they are.
    traits: Floats
    #: What holds for the message or the catalog as a whole.
    context: Floats
    #: How many texts the catalog would have if every target had as few as its thin ones.
    texts: int


@dataclass(frozen=True)
class Index:
    space: Space
    lexicon: Lexicon
    #: The targets' texts, target by target, then the strays: messages that ask for none of them.
    points: Floats
    #: Where each target's points start. The last is where the strays do.
    starts: Indices
    centres: Floats
    traits: Floats
    blocks: list[Block]
    #: The targets' token vectors, in 8 bits, and where each target's start.
    words: NDArray[np.int8]
    word_starts: Indices

    @classmethod
    def fit(cls, targets: Sequence[Target], strays: Mapping[str, Floats], encode: Callable[[str], Encoded]) -> Self:
        """`strays` maps each text to its pooled vectors."""
        digests = [_digest([encode(text) for text in target.texts]) for target in targets]
        space = Space.fit([pooled for pooled, _ in digests], np.stack(list(strays.values())))
        texts = [text for target in targets for text in target.texts]
        sizes = [len(target.texts) for target in targets]
        starts = np.cumsum([0, *sizes])
        labels = np.repeat(np.arange(len(targets)), sizes)
        own = space.place(np.concatenate([pooled for pooled, _ in digests]))
        centres = unit(np.add.reduceat(own, starts[:-1]))

        owners = {value: number for number, target in enumerate(targets) for value in target.values}
        strays = {**strays, **{value: pool(encode(value)) for value in owners}}
        others = space.place(np.stack(list(strays.values())))
        nearest = np.maximum.reduceat(others @ own.T, starts[:-1], axis=1)
        claims = (nearest > _TWIN_COSINE) | (others @ centres.T > _CLAIM_COSINE)
        # A value resembles the example that it came from, and that is what has to be unlearnt.
        claims &= np.array([owners.get(text, -1) for text in strays])[:, None] != np.arange(len(targets))
        free = np.asarray(~claims.any(axis=1))
        points = np.concatenate([own, others[free]])
        lexicon = Lexicon.fit([*texts, *compress(strays, free)])
        words = [_to_int8(unit(tokens - space.origin[0])) for _, tokens in digests]
        return cls(
            space,
            lexicon,
            points,
            starts,
            centres,
            np.array([_traits(part) for part in np.split(own, starts[1:-1])], dtype=np.float32),
            fit_blocks(points, lexicon, np.pad(labels, (0, free.sum()), constant_values=len(targets)), centres),
            np.concatenate(words),
            np.cumsum([0, *map(len, words)]),
        )

    def examine(self, encoded: Encoded, groups: Sequence[Indices] = ()) -> Evidence:
        """The shortlist has the likeliest targets, and the likeliest one of each of `groups`."""
        point = self.space.place(pool(encoded))
        cosines, overlaps = self.points @ point, self.lexicon.cosines(encoded.text, len(self.points))
        scores = predict(self.blocks, kernel(cosines, overlaps))
        best = [*np.argsort(-scores)[:_SHORTLIST], *(group[scores[group].argmax()] for group in groups if len(group))]
        shortlist = np.array(list(dict.fromkeys(best)))

        firsts, end = self.starts[:-1], self.starts[-1]
        coverage, worst_word = self._coverage(encoded, shortlist)
        merits = scores[shortlist] + _COVERAGE_WEIGHT * coverage + _WORST_WORD_WEIGHT * worst_word
        fits = [
            scores[shortlist],
            np.maximum.reduceat(cosines[:end], firsts)[shortlist],
            np.maximum.reduceat(overlaps[:end], firsts)[shortlist],
            self.centres[shortlist] @ point,
            coverage,
            worst_word,
        ]
        context = [np.log(len(firsts)), np.log(min(len(encoded.ids), 24)), cosines[end:].max(initial=0), scores.sum()]
        order = np.argsort(-merits)
        return Evidence(
            shortlist[order],
            merits[order],
            np.stack(fits, axis=1)[order],
            self.traits[shortlist[order]],
            np.array(context, dtype=np.float32),
            self._even_texts,
        )

    @cached_property
    def _even_texts(self) -> int:
        """Targets with many texts draw the thin ones' messages, so they are no reason to be surer."""
        sizes = np.sort(np.diff(self.starts))
        return len(sizes) * int(sizes[int(_THIN * (len(sizes) - 1))])

    def _coverage(self, encoded: Encoded, shortlist: Indices) -> tuple[Floats, Floats]:
        """How well each target's words match the message's: on average, and for the telling word that fares worst."""
        tokens = encoded.tokens[:_MESSAGE_TOKENS] - self.space.origin[0]
        lengths = np.sqrt(np.einsum("ij,ij->i", tokens, tokens)) + np.float32(1e-9)
        parts = [self.words[self.word_starts[target] : self.word_starts[target + 1]] for target in shortlist]
        products = np.concatenate(parts).astype(np.float32) @ tokens.T
        matches = np.maximum.reduceat(products, np.cumsum([0, *map(len, parts[:-1])])) / (lengths * _INT8_SCALE)
        weights = lengths**2
        return matches @ (weights / weights.sum()), 1 - ((1 - matches) * (weights / weights.max())).max(axis=1)


def _digest(texts: Sequence[Encoded]) -> tuple[Floats, Floats]:
    """Each text pooled, and all their tokens."""
    tokens = [encoded.tokens[:_EXAMPLE_TOKENS] if len(encoded.ids) else encoded.vector[None] for encoded in texts]
    return np.stack([pool(encoded) for encoded in texts]), np.concatenate(tokens)


def _traits(points: Floats) -> tuple[float, float]:
    siblings = points @ points.T
    np.fill_diagonal(siblings, 0)
    return len(points) ** -0.5, siblings.max(axis=1).mean()


def _to_int8(vectors: Floats) -> NDArray[np.int8]:
    rounded: NDArray[np.int8] = np.rint(vectors * _INT8_SCALE).clip(-127, 127).astype(np.int8)
    return rounded
