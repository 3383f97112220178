"""Draws a reliability diagram as SVG."""

import math
from collections.abc import Sequence

from soni.analytics.evaluate.calibration import Band
from soni.analytics.report.markup import Markup, tag

_LEFT, _TOP, _SIDE = 56, 12, 300
_Z = 1.96


def reliability_diagram(bands: Sequence[Band]) -> Markup:
    parts = [_line(0, 0, 1, 1, "ideal")]
    for tick in (n / 5 for n in range(6)):
        parts += [
            _line(tick, 0, tick, 1, "grid"),
            _line(0, tick, 1, tick, "grid"),
            tag("text", f"{tick:.1f}", x=_x(tick), y=_y(0) + 18, text_anchor="middle"),
            tag("text", f"{tick:.0%}", x=_x(0) - 6, y=_y(tick) + 4, text_anchor="end"),
        ]
    parts += [
        tag("text", "Confidence", x=_x(0.5), y=_y(0) + 38, text_anchor="middle"),
        tag("text", "Right", transform=f"translate(12 {_y(0.5)}) rotate(-90)", text_anchor="middle"),
    ]
    for band in bands:
        low, high = _wilson(band)
        title = tag("title", f"{band.count:,} requests at {band.confidence:.2f}: {band.accuracy:.0%} right")
        parts += [
            _line(band.confidence, low, band.confidence, high, "spread"),
            tag("circle", title, cx=_x(band.confidence), cy=_y(band.accuracy), r=5),
        ]
    return tag("svg", *parts, viewBox="0 0 372 356", role="img", aria_label="Reliability diagram")


def _wilson(band: Band) -> tuple[float, float]:
    """The 95% interval of the band's accuracy."""
    share, padding = band.accuracy, _Z**2 / band.count
    reach = math.sqrt(padding * share * (1 - share) + padding**2 / 4)
    return (share + padding / 2 - reach) / (1 + padding), (share + padding / 2 + reach) / (1 + padding)


def _line(x1: float, y1: float, x2: float, y2: float, kind: str) -> Markup:
    return tag("line", x1=_x(x1), y1=_y(y1), x2=_x(x2), y2=_y(y2), class_=kind)


def _x(share: float) -> float:
    return round(_LEFT + share * _SIDE, 1)


def _y(share: float) -> float:
    return round(_TOP + (1 - share) * _SIDE, 1)
