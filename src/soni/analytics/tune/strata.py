"""Counts wrong starts where only some outcomes are known.

A log has an outcome for nearly every request that was asked about, and for few of those that were not. So requests
are put in strata, by tenth of confidence and by whether they were asked about, and the known outcomes of a stratum
stand for its unknown ones.
"""

import math
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from soni.analytics.log.requests import StartRequest
from soni.analytics.tune.bounds import most_wrong
from soni.dm.engine.trust import tenth


@dataclass
class Stratum:
    right: int = 0
    wrong: int = 0
    unknown: int = 0

    @property
    def weight(self) -> float:
        """How many requests each known outcome stands for."""
        known = self.right + self.wrong
        return 1 + self.unknown / known if known else math.inf


class Strata:
    """The requests that would start."""

    def __init__(self, starts: Iterable[StartRequest] = ()) -> None:
        self._strata: defaultdict[tuple[int, bool], Stratum] = defaultdict(Stratum)
        for request in starts:
            self.add(request)

    def __iter__(self) -> Iterator[Stratum]:
        return iter(self._strata.values())

    def add(self, request: StartRequest) -> None:
        stratum = self._strata[tenth(request.reading.confidence), request.started]
        stratum.right += request.right is True
        stratum.wrong += request.right is False
        stratum.unknown += request.right is None

    def count_wrong(self, heaviest: float = sys.float_info.max) -> float:
        """Where a stratum has too few outcomes to stand for the rest, all of the rest count as wrong."""
        return sum(s.wrong * s.weight if s.weight <= heaviest else s.wrong + s.unknown for s in self)

    def keep_limit(self, messages: int, limit: float, risk: float) -> bool:
        """The sample is taken to be as thin everywhere as in its thinnest stratum. With no gaps, the test is exact."""

        def allowance(heaviest: float) -> float:
            return most_wrong(int(messages / heaviest), limit, risk) * heaviest

        def room(heaviest: float) -> float:
            return allowance(heaviest) - sum(stratum.unknown for stratum in self if stratum.weight > heaviest)

        # Chosen by how many outcomes are known, and not by what they are, which would be a second try at the test.
        heaviest = max({1.0, *(stratum.weight for stratum in self if stratum.weight < math.inf)}, key=room)
        return self.count_wrong(heaviest) <= allowance(heaviest)
