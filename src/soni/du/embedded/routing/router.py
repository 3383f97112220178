"""Ranks a catalog's flows and FAQs for a message."""

from collections.abc import Container, Sequence
from typing import Self

import numpy as np

from soni.du.embedded.encoder import Encoded, Encoder, load_encoder
from soni.du.embedded.routing.cache import fitted_index
from soni.du.embedded.routing.lexicon import words_of
from soni.du.embedded.routing.requests import Splitter
from soni.du.embedded.routing.result import Guess, Routing
from soni.du.embedded.routing.shipped import load_shipped
from soni.du.embedded.routing.spelling import Speller
from soni.du.embedded.routing.targets import Target, targets_of
from soni.du.models import Ambiguity, Catalog

_EXACT = 0.99
# An unavailable flow gives way unless it is this many times likelier than every available target.
_UNAVAILABLE_ODDS = 3.0
# A longer message is read as one request and with its typos, which bounds the extra encoder passes.
_MOST_TOKENS_TO_REREAD = 80
_NOTHING = Routing((), 1.0, Ambiguity.UNCERTAIN)


class Router:
    """It does not change once fitted, so threads can share it."""

    def __init__(self, targets: Sequence[Target], encoder: Encoder, *, encodes_again: bool = False) -> None:
        """With `encodes_again`, messages arrive encoded by another encoder than this one."""
        self._targets, self._encoder, self._encodes_again = targets, encoder, encodes_again
        self._numbers = {(target.kind, target.name): number for number, target in enumerate(targets)}
        self._by_kind = [np.flatnonzero([target.kind == kind for target in targets]) for kind in ("flow", "faq")]
        self._written: dict[str, set[int]] = {}
        for number, target in enumerate(targets):
            for text in target.written:
                self._written.setdefault(_wording(text), set()).add(number)
        shipped = load_shipped()
        self._calibration = shipped.calibration
        self._speller = Speller([*self._written, *shipped.strays])
        self._index = fitted_index(targets, encoder) if targets else None

    @classmethod
    def fit(cls, catalog: Catalog, encoder: Encoder) -> Self:
        """`encoder` is the one that messages will arrive encoded by. The catalog may name another for routing."""
        own = load_encoder(catalog.encoder, catalog.folder) if catalog.encoder else encoder
        return cls(targets_of(catalog), own, encodes_again=own.fingerprint != encoder.fingerprint)

    def route(self, encoded: Encoded, available: Container[str] | None = None) -> Routing:
        """`available` holds the flows that the user may start now; without it, all of them."""
        whole = self._route_one(self._encoder.encode(encoded.text) if self._encodes_again else encoded, available)
        if whole.exact or whole.none > 0.9 or len(encoded.ids) > _MOST_TOKENS_TO_REREAD:
            return whole

        def guess(clause: str) -> Guess | None:
            return next(iter(self._route_one(self._encoder.encode(clause), available).guesses), None)

        requests = Splitter(guess, self._likeness).split(encoded.text, whole.guesses)
        several = sum(request.guess.kind == "flow" for request in requests) > 1
        ambiguity = Ambiguity.COMPLEX if several else Ambiguity.CLEAR
        return Routing(whole.guesses, whole.none, ambiguity, requests) if requests else whole

    def _route_one(self, encoded: Encoded, available: Container[str] | None) -> Routing:
        if self._index is None or not len(encoded.ids):
            return _NOTHING
        owners = self._written.get(_wording(encoded.text), set())
        may_mend = not owners and len(encoded.ids) <= _MOST_TOKENS_TO_REREAD
        if may_mend and (mended := self._speller.mend(encoded)) != encoded.text:
            encoded = self._encoder.encode(mended)
        evidence = self._index.examine(encoded, self._by_kind)
        kinds = [self._targets[number].kind for number in evidence.shortlist[:2]]
        belief = self._calibration.weigh(evidence, rivals=kinds.count(kinds[0]) == 2)
        in_scope, underspecified = belief.in_scope, belief.underspecified
        odds = dict(zip(evidence.shortlist.tolist(), belief.shares.tolist(), strict=True))
        if owners:
            odds = {number: share * (1 - _EXACT) for number, share in odds.items()}
            odds |= {number: odds.get(number, 0) + _EXACT / len(owners) for number in sorted(owners)}
            in_scope, underspecified = max(in_scope, _EXACT), 0.0
        if available is not None:
            odds = self._prefer(available, odds)
        scale = in_scope / sum(odds.values())
        guesses = tuple(
            Guess(self._targets[number].kind, self._targets[number].name, odds[number] * scale)
            for number in sorted(odds, key=odds.__getitem__, reverse=True)
        )
        return Routing(guesses, 1 - in_scope, self._rate(guesses, in_scope, underspecified), exact=bool(owners))

    def _prefer(self, available: Container[str], odds: dict[int, float]) -> dict[int, float]:
        closed = {n for n in odds if self._targets[n].kind == "flow" and self._targets[n].name not in available}
        best_open = max((share for number, share in odds.items() if number not in closed), default=0)
        if max(odds.values()) > _UNAVAILABLE_ODDS * best_open:
            return odds
        return {number: share / 30 if number in closed else share for number, share in odds.items()}

    def _rate(self, guesses: Sequence[Guess], in_scope: float, underspecified: float) -> Ambiguity:
        first, second = [*(guess.probability for guess in guesses), 0.0][:2]
        if underspecified >= 0.3 and in_scope >= 0.6 and second >= 0.08:
            return Ambiguity.AMBIGUOUS
        if first < 0.7:
            return Ambiguity.AMBIGUOUS if in_scope >= 0.8 and second >= 0.2 else Ambiguity.UNCERTAIN
        # The more targets there are, the likelier a stray message is to resemble one.
        needed = 0.7 + 0.2 * min(len(self._targets) / 150, 1)
        return Ambiguity.CLEAR if in_scope >= needed else Ambiguity.UNCERTAIN

    def _likeness(self, one: Guess, other: Guess) -> float:
        assert self._index is not None
        first, second = (self._index.centres[self._numbers[guess.kind, guess.name]] for guess in (one, other))
        return float(first @ second)


def _wording(text: str) -> str:
    return " ".join(words_of(text)) or text.strip()
