"""Rough amounts: "2 or 3" and "10-12" are one expression, which is asked about."""

from collections.abc import Sequence

from soni.values.text.meanings import Meaning, Reading, Value
from soni.values.text.site import Site

_MOST_JOINED = 6


def with_ranges_joined(readings: Sequence[Reading[Value]]) -> list[Reading[Value]]:
    joined: list[Reading[Value]] = []
    for reading in readings:
        last = joined[-1] if joined else None
        if last is None or not _is_rough(last.site, reading.site):
            joined.append(reading)
            continue
        # In "2 or 3 weeks" and "5-6 thousand", the first number has the second one's unit or scale.
        alike = last.meaning.ask or last.site.stop - last.site.start >= reading.site.stop - reading.site.start
        values = (*last.meaning.values, *reading.meaning.values)
        is_clear = alike and last.meaning.values and reading.meaning.values and len(values) <= _MOST_JOINED
        meaning = Meaning(values if is_clear else (), last.meaning.bare and reading.meaning.bare, ask=True)
        joined[-1] = Reading(last.site.through(reading.site), meaning)
    return joined


def _is_rough(first: Site, second: Site) -> bool:
    """ "2 to 3" is rough. "From 2 to 3" has two values, and so has "50 to 12345678"."""
    between = first.between(second)
    if first.follows("opens_a_range") or first.follows("before_a_change"):
        return False
    if between.is_only("joins_alternatives"):
        return True
    low, high = first.last.text, second.first.text
    if not (between.is_only("joins_a_range") and low.isdigit() and high.isdigit() and len(low + high) < 20):
        return False
    return int(low) < int(high) <= 3 * int(low)
