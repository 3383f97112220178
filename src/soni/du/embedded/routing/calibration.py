"""Turns evidence into probabilities, with weights learnt on catalogs of many sizes from other domains."""

import math
from dataclasses import dataclass

import numpy as np

from soni.du.embedded.encoder import Floats
from soni.du.embedded.routing.index import Evidence

# The training text varies its wording more than people do, which leaves the learnt weights too doubtful of real
# messages, and the more so the more texts a catalog has. These settings were chosen on public dev splits.
_SCOPE_SLOPE, _SCOPE_SHIFT = 1.4, 0.75
# How much sharper a catalog of so many texts is read, and the doubt that even its surest guesses keep.
_TEXTS, _SHARPENING, _SURPRISE = np.log([200, 800, 1600]), (1.0, 1.68, 1.85), (0.0, 0.028, 0.028)
# What is left of a lead when the message does not say enough to choose.
_FLATTENING = 0.3
# Where the others have less than this between them, a terse message is only terse.
_OPEN_RACE = 0.1


def ranking_inputs(evidence: Evidence) -> Floats:
    """(shortlist, inputs). What a lead in merit is worth depends on the catalog and the message."""
    merits = evidence.merits
    conditions = np.array([1, *evidence.traits.mean(axis=0), *evidence.context[:2] / 4, merits[0]], dtype=np.float32)
    # The logarithm lets a modest merit win outright over none at all. The last input is there because a target with
    # fewer texts than its rivals scores lower for the same fit.
    return np.column_stack([merits[:, None] * conditions, np.log(merits.clip(0) + 0.1), evidence.traits[:, 0]])


def message_inputs(evidence: Evidence) -> Floats:
    """How the first two targets fit, and the context."""
    second = evidence.fits[1] if len(evidence.fits) > 1 else np.zeros_like(evidence.fits[0])
    return np.concatenate([evidence.fits[0], second, evidence.traits[0], evidence.context])


@dataclass(frozen=True)
class Belief:
    #: The probability that the message asks for any target.
    in_scope: float
    #: If it does, the probability that it says too little to choose among several.
    underspecified: float
    #: If it does, the probability of each target of the shortlist.
    shares: Floats


@dataclass(frozen=True)
class Calibration:
    ranking: Floats
    #: A network with one hidden layer and a linear path beside it. Its last input is a constant 1.
    hidden: Floats
    output: Floats
    linear: Floats

    def weigh(self, evidence: Evidence, *, rivals: bool) -> Belief:
        """`rivals` says whether the first two targets are of one kind. An FAQ on a flow's subject is no rival to it."""
        inputs = np.append(message_inputs(evidence), 1)
        scope, doubt = np.tanh(inputs @ self.hidden) @ self.output + inputs @ self.linear
        logits = ranking_inputs(evidence) @ self.ranking
        size = math.log(evidence.texts)
        sharp = _softmax(logits * np.float32(np.interp(size, _TEXTS, _SHARPENING)))
        underspecified = _sigmoid(doubt) * min(1.0, (1 - float(sharp.max())) / _OPEN_RACE) if rivals else 0.0
        flat_part = np.float32(max(underspecified, float(np.interp(size, _TEXTS, _SURPRISE))))
        shares = sharp + (_softmax(logits * _FLATTENING) - sharp) * flat_part
        return Belief(_sigmoid(_SCOPE_SLOPE * scope + _SCOPE_SHIFT), underspecified, shares)


def _sigmoid(logit: float) -> float:
    return (1 + math.tanh(logit / 2)) / 2


def _softmax(logits: Floats) -> Floats:
    odds: Floats = np.exp(logits - logits.max())
    odds /= odds.sum()
    return odds
