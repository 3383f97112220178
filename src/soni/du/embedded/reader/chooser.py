"""The probability that a proposal is right: a logistic model for each kind of proposal, over named features."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from soni.du.embedded.probabilities import logistic

_LEAST = 0.001
BIAS = "bias"


def terms(probability: float) -> tuple[float, float]:
    """Every feature is a probability. With a weight for each of these, the model can bend either end of its scale."""
    return math.log(max(probability, _LEAST)), -math.log(max(1 - probability, _LEAST))


@dataclass(frozen=True)
class Chooser:
    weights: Mapping[str, Mapping[str, list[float]]]

    def probability(self, kind: str, claim: object, features: Mapping[str, float]) -> float:
        """`claim` is what the proposal says. Only training looks at it, to tell whether it was right."""
        weights = self.weights[kind]
        score = weights[BIAS][0]
        for name, value in features.items():
            # A bundle that was fitted without a feature ignores it.
            (low, high), (below, above) = weights.get(name, (0, 0)), terms(value)
            score += low * below + high * above
        return logistic(score)
