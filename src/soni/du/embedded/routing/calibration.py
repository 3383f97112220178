"""Turns evidence into probabilities, with weights learnt on catalogs of many sizes from other domains."""

import math
from dataclasses import dataclass

import numpy as np

from soni.du.embedded.encoder import Floats
from soni.du.embedded.probabilities import logistic, softmax
from soni.du.embedded.routing.index import Evidence
from soni.du.embedded.routing.settings import RoutingSettings


def ranking_inputs(evidence: Evidence) -> Floats:
    """(shortlist, inputs). What a lead in merit is worth depends on the catalog and the message."""
    merits = evidence.merits
    conditions = np.array([1, *evidence.traits.mean(axis=0), *evidence.context[:2] / 4, merits[0]], dtype=np.float32)
    # The logarithm lets a modest merit win outright over none at all.
    return np.column_stack([merits[:, None] * conditions, np.log(merits.clip(0) + 0.1)])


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
class Perceptron:
    """One hidden layer, which may be empty, and a linear path beside it. Its last input is a constant 1."""

    hidden: Floats
    output: Floats
    linear: Floats

    def log_odds(self, inputs: Floats) -> float:
        return float(np.tanh(inputs @ self.hidden) @ self.output + inputs @ self.linear)


@dataclass(frozen=True)
class Calibration:
    ranking: Floats
    #: Whether a message is in scope, where targets have few texts and where they have many.
    sparse: Perceptron
    ample: Perceptron
    underspecified: Perceptron

    def weigh(self, evidence: Evidence, settings: RoutingSettings, *, rivals: bool) -> Belief:
        """`rivals` says whether the first two targets are of one kind. An FAQ on a flow's subject is no rival to it."""
        inputs = np.append(message_inputs(evidence), np.float32(1))
        size, sizes = math.log(evidence.texts), np.log(settings.texts)
        ample = float(np.interp(evidence.usual_texts, (settings.sparse_texts, settings.ample_texts), (0, 1)))
        scope = sharpening = 0.0
        for say, model, own in ((1 - ample, self.sparse, settings.sparse), (ample, self.ample, settings.ample)):
            if say:
                scope += say * (own.slope * model.log_odds(inputs) + own.shift + own.words * evidence.shared_words)
                sharpening += say * float(np.interp(size, sizes, own.sharpening))
        logits = ranking_inputs(evidence) @ self.ranking
        sharp = softmax(logits * sharpening)
        race = min(1.0, (1 - float(sharp.max())) / settings.open_race)
        underspecified = logistic(self.underspecified.log_odds(inputs)) * race if rivals else 0.0
        flat_part = max(underspecified, float(np.interp(size, sizes, settings.surprise)))
        shares = sharp + (softmax(logits * settings.flattening) - sharp) * flat_part
        return Belief(logistic(scope), underspecified, shares)
