"""Ranks a catalog's flows and FAQs for a message."""

import re
from collections.abc import Container
from typing import Self

import numpy as np

from soni.du.embedded.encoder import Encoded, Encoder
from soni.du.embedded.routing.result import Guess, Kind, Routing
from soni.du.models import Ambiguity, Catalog


def _wording(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))


class Router:
    def __init__(self, targets: dict[tuple[Kind, str], list[str]], encoder: Encoder) -> None:
        self._targets = list(targets)
        rows = [(text, label) for label, texts in enumerate(targets.values()) for text in texts]
        self._exact = {_wording(text): label for text, label in rows}
        self._vectors = np.array([encoder.encode(text).vector for text, _ in rows]).reshape(-1, encoder.width)
        self._labels = np.eye(len(targets))[[label for _, label in rows]]
        kernel = np.exp(2 * (self._vectors @ self._vectors.T - 1))
        self._weights = np.linalg.solve(kernel + 0.05 * np.eye(len(rows)), self._labels)

    @classmethod
    def fit(cls, catalog: Catalog, encoder: Encoder) -> Self:
        targets: dict[tuple[Kind, str], list[str]] = {
            ("flow", name): [flow.description, *(example.text for example in flow.examples)]
            for name, flow in catalog.flows.items()
        }
        targets |= {("faq", faq.id): list(faq.questions) for faq in catalog.faqs}
        return cls(targets, encoder)

    def route(self, encoded: Encoded, available: Container[str] | None = None) -> Routing:
        """`available` holds the flows that the user may start now; without it, all of them."""
        if not self._targets:
            return Routing((), 1.0, Ambiguity.UNCERTAIN)
        cosines = self._vectors @ encoded.vector
        nearest = (cosines[:, None] * self._labels).max(axis=0)
        logits = 14 * np.exp(2 * (cosines - 1)) @ self._weights + 8 * nearest
        exact = self._exact.get(_wording(encoded.text))
        if exact is not None:
            logits[exact] += 8
        if available is not None:
            logits -= [kind == "flow" and name not in available for kind, name in self._targets]
        odds = np.exp(logits - 7)
        total = odds.sum() + 1
        guesses = tuple(Guess(*self._targets[label], float(odds[label] / total)) for label in np.argsort(-odds))
        ambiguity = Ambiguity.CLEAR if guesses[0].probability >= 0.6 else Ambiguity.UNCERTAIN
        return Routing(guesses, float(1 / total), ambiguity, exact=exact is not None)
