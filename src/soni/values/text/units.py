"""The sizes of units, and arithmetic on measures."""

from datetime import timedelta
from decimal import Decimal

from soni.values.text.meanings import Measure

_DAY = 86400
#: By what is measured, each unit's size in the smallest.
_SIZES: dict[str, dict[str, float]] = {
    "duration": {
        **{"second": 1, "minute": 60, "hour": 3600, "day": _DAY, "night": _DAY, "workday": _DAY, "week": 7 * _DAY},
        **{"fortnight": 14 * _DAY, "month": 30 * _DAY, "year": 365 * _DAY, "decade": 3650 * _DAY},
    },
    "mass": {
        **{"milligram": 1, "gram": 10**3, "kilogram": 10**6, "tonne": 10**9},
        **{"ounce": 28349.523125, "pound": 453592.37, "stone": 6350293.18},
    },
    "length": {
        **{"millimeter": 1, "centimeter": 10, "meter": 10**3, "kilometer": 10**6},
        **{"inch": 25.4, "foot": 304.8, "yard": 914.4, "mile": 1609344},
    },
    "volume": {"milliliter": 1, "liter": 10**3},
    "data": {"megabyte": 1, "gigabyte": 10**3, "terabyte": 10**6},
}
DIMENSION = {unit: dimension for dimension, sizes in _SIZES.items() for unit in sizes}
SIZE = {unit: Decimal(str(size)) for sizes in _SIZES.values() for unit, size in sizes.items()}
MONTHS_IN = {"month": 1, "year": 12, "decade": 120}
#: What a lone number after a unit counts: "1 hour 30", "5 foot 10".
SUBUNIT = {"hour": "minute", "minute": "second", "foot": "inch", "stone": "pound", "meter": "centimeter"}
_LONGEST = 1000 * 365 * _DAY


def is_time(measure: Measure) -> bool:
    return DIMENSION[measure[0].unit] == "duration"


def convert(measure: Measure, unit: str) -> Decimal | None:
    """`None` where no rate is exact, as from months to days, or from weeks to working days."""
    total = Decimal()
    for amount, given in measure:
        if DIMENSION[given] != DIMENSION[unit] or (given in MONTHS_IN) != (unit in MONTHS_IN):
            return None
        if "workday" in (given, unit) and not {given, unit} <= {"workday", "day"}:
            return None
        total += amount * MONTHS_IN[given] / MONTHS_IN[unit] if unit in MONTHS_IN else amount * SIZE[given] / SIZE[unit]
    return total


def as_timedelta(measure: Measure) -> timedelta | None:
    """A month counts as 30 days and a year as 365. `None` for what is no length of time, or is negative."""
    seconds = sum(amount * SIZE[unit] for amount, unit in measure)
    return timedelta(seconds=round(seconds)) if is_time(measure) and 0 <= seconds <= _LONGEST else None


def months_and_days(measure: Measure) -> tuple[int, int] | None:
    """A length as the calendar counts it; `None` if it is not whole, or is in working days."""
    if not is_time(measure) or any(part.unit == "workday" for part in measure):
        return None
    months = sum(amount * MONTHS_IN[unit] for amount, unit in measure if unit in MONTHS_IN)
    days = sum(amount * SIZE[unit] / _DAY for amount, unit in measure if unit not in MONTHS_IN)
    return (int(months), int(days)) if months == int(months) and days == int(days) else None


def is_within_a_day(measure: Measure) -> bool:
    """Whether a length is in the clock's units."""
    return is_time(measure) and all(SIZE[part.unit] < _DAY for part in measure)
