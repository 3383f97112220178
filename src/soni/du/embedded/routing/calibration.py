"""Turns evidence into probabilities, with weights learnt on catalogs of many sizes from other domains."""

import math
from dataclasses import dataclass

import numpy as np

from soni.du.embedded.encoder import Floats
from soni.du.embedded.routing.index import Evidence

# What each measure of fit adds to a target's merit: the ridge score, and the two word matches.
_BLEND = np.array([1, 0, 0, 0, 0.45, 0.12], dtype=np.float32)
# The training text varies its wording more than people do, which leaves the learnt weights too doubtful of real
# messages, and the more so the more texts a catalog has. These settings were chosen on public dev splits.
_SCOPE_SHIFT, _SHARPENING, _PLAIN_TEXTS = 1.0, 0.13, 80


def ranking_inputs(evidence: Evidence) -> Floats:
    """(shortlist, inputs). What a lead in merit is worth depends on the catalog and the message."""
    merit = evidence.fits @ _BLEND
    conditions = np.array([1, *evidence.traits.mean(axis=0), *evidence.context[:2] / 4, merit.max()], dtype=np.float32)
    # A target with fewer texts than its rivals scores lower for the same fit.
    return np.column_stack([merit[:, None] * conditions, evidence.traits[:, 0]])


def scope_inputs(evidence: Evidence) -> Floats:
    """What tells a request for any target from none: the fit of the first two, and the context."""
    second = evidence.fits[1] if len(evidence.fits) > 1 else np.zeros_like(evidence.fits[0])
    return np.concatenate([evidence.fits[0], second[:2], evidence.traits[0], evidence.context])


@dataclass(frozen=True)
class Calibration:
    ranking: Floats
    #: A network with one hidden layer and a linear path beside it. Each last row or entry is a bias.
    hidden: Floats
    output: Floats
    linear: Floats

    def shares(self, evidence: Evidence) -> Floats:
        """For each target of the shortlist, the probability that it is meant if any is."""
        sharpening = max(1.0, _SHARPENING * math.log(evidence.texts / _PLAIN_TEXTS) + 1)
        logits = ranking_inputs(evidence) @ self.ranking * sharpening
        odds: Floats = np.exp(logits - logits.max())
        odds /= odds.sum()
        return odds

    def in_scope(self, evidence: Evidence) -> float:
        """The probability that any target is meant."""
        inputs = np.append(scope_inputs(evidence), 1)
        logit = np.tanh(inputs @ self.hidden) @ self.output + inputs @ self.linear + _SCOPE_SHIFT
        return float(1 + np.tanh(logit / 2)) / 2
