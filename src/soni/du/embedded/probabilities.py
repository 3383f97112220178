"""From scores to probabilities."""

import math

import numpy as np

from soni.du.embedded.encoder import Floats


def logistic(score: float) -> float:
    return (1 + math.tanh(score / 2)) / 2


def softmax(scores: Floats) -> Floats:
    """Along the last axis."""
    odds: Floats = np.exp(scores - scores.max(axis=-1, keepdims=True))
    odds /= odds.sum(axis=-1, keepdims=True)
    return odds
