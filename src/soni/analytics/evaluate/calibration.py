"""How often readings of each confidence were right."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from soni.dm.engine.trust import tenth


@dataclass(frozen=True)
class Band:
    low: float
    high: float
    count: int
    confidence: float
    accuracy: float


def reliability(readings: Iterable[tuple[float, bool]]) -> list[Band]:
    """From confidences and whether each was right, a band for each tenth that has any."""
    tenths: defaultdict[int, list[tuple[float, bool]]] = defaultdict(list)
    for confidence, right in readings:
        tenths[tenth(confidence)].append((confidence, right))
    return [
        Band(n / 10, (n + 1) / 10, len(found), fmean(c for c, _ in found), fmean(right for _, right in found))
        for n, found in sorted(tenths.items())
    ]


def calibration_error(bands: Sequence[Band]) -> float | None:
    total = sum(band.count for band in bands)
    return sum(band.count * abs(band.confidence - band.accuracy) for band in bands) / total if total else None
