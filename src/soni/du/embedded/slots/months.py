"""The month of a day that is given by its number alone: "make it the 17th", "from June 3 until the 8th"."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date

from soni.du.embedded.slots.features import Situation, Target, parsed
from soni.du.models import SlotValue
from soni.values.registry import SLOT_TYPES

_DAY_ALONE = re.compile(
    r"(?:on )?(?:the )?(?:\d\d?(?:st|nd|rd|th)?|(?:(?:twenty|thirty)[- ])?(?:first|second|third|[a-z]+th))",
    re.IGNORECASE,
)
_ANY_DATE = SLOT_TYPES["date"]({})


def settle_months(values: Sequence[SlotValue], targets: Sequence[Target], situation: Situation) -> None:
    """Such a day takes the month of its slot's present value, else that of the flow's date before it."""
    given = {value.name: value for value in values}
    earlier = None
    for target in targets:
        if target.kind != "date" or target.slot.many:
            continue
        held = _held(situation.current, target.slot.name)
        if value := given.get(target.slot.name):
            day = parsed(_ANY_DATE, value.value, situation.conventions)
            if isinstance(day, date) and (anchor := held or earlier) and _DAY_ALONE.fullmatch(value.value):
                today = situation.conventions.now.date()
                with suppress(ValueError):  # That month may be too short.
                    moved = anchor.replace(day=day.day)
                    if moved != day and (moved >= today or (held and held < today)):
                        day = value.value = moved
            held = day if isinstance(day, date) else held
        earlier = held or earlier


def _held(current: Mapping[str, object], name: str) -> date | None:
    value = current.get(name)
    return value if isinstance(value, date) else None
