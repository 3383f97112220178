"""Sums and differences of numbers, money, dates, times and durations."""

from contextlib import suppress
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

from soni.values.base import Conventions, Refusal
from soni.values.registry import SLOT_TYPES

_ANY_DAY = date(2000, 1, 1)


def add(left: object, right: object, conventions: Conventions, *, minus: bool) -> object:
    """`None` if either is empty. Raises `TypeError` or `ArithmeticError`."""
    if left is None or right is None:
        return None
    a, b = term(left, conventions), term(right, conventions)
    if type(a) is date and isinstance(b, int):
        b = timedelta(days=b)
    elif {type(a), type(b)} == {date, datetime}:
        a, b = (day.date() if isinstance(day, datetime) else day for day in (a, b))
    if isinstance(a, time):
        moment = datetime.combine(_ANY_DAY, a)
        if isinstance(b, time) and minus:
            return moment - datetime.combine(_ANY_DAY, b)
        moment = moment - b if minus else moment + b
        # If it ran on round the clock, two hours after 23:00 would be before closing time.
        return moment.time() if moment.date() == _ANY_DAY else time.max if moment.date() > _ANY_DAY else time.min
    return a - b if minus else a + b


def term(value: object, conventions: Conventions) -> Any:
    """The value as it is added. Raises `TypeError`."""
    if isinstance(value, float):
        return Decimal(str(value))  # so that 0.1 + 0.2 is 0.3
    if isinstance(value, int | Decimal | date | time | timedelta) and not isinstance(value, bool):
        return value
    if isinstance(value, str) and not value.strip().isdigit():
        for kind in ("time", "date") if ":" in value else ("duration", "date", "time"):
            with suppress(Refusal):
                return SLOT_TYPES[kind]({}).parse(value, conventions)
    raise TypeError
