"""What a flow's marked examples teach of its slots: kernel ridge regression from each token to the slot it is in."""

import re
from dataclasses import dataclass
from typing import Self

import numpy as np

from soni.du.embedded.encoder import Encoded, Encoder, Floats, unit
from soni.du.models import Example

_WORD = re.compile(r"[^\W_]+")
_MOST_EXAMPLES, _MOST_TOKENS = 120, 1500
_SHARPNESS, _NOISE = 3.0, 0.05
#: The shares of a token's likeness that come from its meaning, its wording and its case, and from those of the
#: tokens before and after it.
_SHARES = np.sqrt([0.26, 0.31, 0.2, 0.11, 0.07, 0.025, 0.025], dtype=np.float32)
#: How likely a value is to begin or end at a word, and to run straight into another, beside going on as before.
_EDGE, _SWITCH = 0.4, 0.125
#: With few examples, the network has the main say, and its words agree with each other already.
_EXAMPLES_FOR_HALF = 15


@dataclass(frozen=True)
class Lesson:
    examples: int
    slots: tuple[str, ...]
    points: Floats
    #: (points, no slot and each slot)
    weights: Floats

    @classmethod
    def fit(cls, examples: tuple[Example, ...], encoder: Encoder) -> Self | None:
        marked = [example for example in examples if example.spans][:_MOST_EXAMPLES]
        if not marked:
            return None
        slots = tuple(dict.fromkeys(name for example in marked for _, _, name in example.spans))
        places, labels = [], []
        for example in marked:
            encoded = encoder.encode(example.text)
            places.append(_place(encoded))
            labels.append(np.zeros(len(encoded.ids), np.intp))
            for start, end, name in example.spans:
                labels[-1][encoded.tokens_in(start, end)] = 1 + slots.index(name)
        points, wanted = np.concatenate(places)[:_MOST_TOKENS], np.concatenate(labels)[:_MOST_TOKENS]
        gram = _kernel(points, points) + _NOISE * np.eye(len(points), dtype=np.float32)
        weights = np.linalg.solve(gram, np.eye(len(slots) + 1, dtype=np.float32)[wanted])
        return cls(len(marked), slots, points, weights.astype(np.float32))

    def scores(self, message: Encoded, slots: list[str]) -> Floats:
        """(tokens, no slot and each of `slots`), near 1 where the examples agree. They say nothing against a slot
        that they never mark."""
        scores = _kernel(_place(message), self.points) @ self.weights
        chosen: Floats = scores[:, [0, *(1 + self.slots.index(name) if name in self.slots else 0 for name in slots)]]
        return chosen


def smoothed(shares: Floats, examples: int) -> Floats:
    """Each word's slot given its neighbours', by the forward-backward algorithm. A lesson judges words one by one."""
    steps = np.full((shares.shape[1],) * 2, _SWITCH)
    steps[0] = steps[:, 0] = _EDGE
    np.fill_diagonal(steps, 1)
    steps **= examples / (examples + _EXAMPLES_FOR_HALF)
    before, after = np.ones(shares.shape), np.ones(shares.shape)
    for reach, own in ((before, shares), (after[::-1], shares[::-1])):
        for word in range(1, len(shares)):
            odds = (reach[word - 1] * own[word - 1]) @ steps
            reach[word] = odds / odds.sum()
    joint = before * shares * after
    result: Floats = (joint / joint.sum(axis=1, keepdims=True)).astype(np.float32)
    return result


def _place(message: Encoded) -> Floats:
    text, capitals = message.text, np.zeros(len(message.ids), np.intp)
    for word in _WORD.finditer(text):
        capitals[message.tokens_in(*word.span())] = word.start() > 0 and word[0][0].isupper()
    wording = np.pad(unit(message.middle), ((1, 1), (0, 0)))
    case = np.pad(np.eye(2, dtype=np.float32)[capitals], ((1, 1), (0, 0)), constant_values=np.sqrt(1 / 2))
    views = unit(message.tokens), wording[1:-1], wording[:-2], wording[2:], case[1:-1], case[:-2], case[2:]
    return np.concatenate([share * view for share, view in zip(_SHARES, views, strict=True)], axis=1)


def _kernel(points: Floats, others: Floats) -> Floats:
    similarities: Floats = np.exp(_SHARPNESS * (points @ others.T - 1))
    return similarities
