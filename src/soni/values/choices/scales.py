"""`Scales`: what a list's labels say in numbers, so that its items can be compared."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import lru_cache

from soni.lazy import cached_property
from soni.values.base import Choice, Conventions
from soni.values.choices.amounts import NUMBER, Amount, find_amounts
from soni.values.choices.phrases import Phrases, scale_named

#: A longer list is told apart only by the words of its labels.
MOST_COMPARED = 500
LABEL_PARTS = re.compile(r",\s|\s[-–—/]\s|[|·•;()]")
_YEARS = range(1900, 2100)
_CLOCK_AND_CALENDAR = ("time", "end", "day", "weekday", "day_of_month", "moment", "year")
#: Stands for every noun that most labels count.
_COUNTED = "*"
_WEEKDAY_ONLY = "?"
_CAPACITY = ("capacity", "seat", "bed")
_SIZE = ("size", "data", *_CAPACITY, "volume", "sq", "mass", "length", _COUNTED, "duration", NUMBER)
_QUALITIES: Mapping[str, Sequence[str]] = {
    "price": ("price",),
    "when": ("moment", "day", "time"),
    "age": ("moment", "day", "year"),
    "size": (*_SIZE, "price"),
    "span": ("duration", "length"),
    "speed": ("mbps", "duration", "moment", "day"),
    "distance": ("length", "duration", "moment", "day"),
    "weight": ("mass",),
    "rating": ("star",),
    "height": ("price", *_SIZE),
    "amount": ("price", *_SIZE),
    "any": ("price", "time", *_SIZE),
    "capacity": _CAPACITY,
}


class Scales:
    def __init__(self, choices: Sequence[Choice], conventions: Conventions) -> None:
        today = replace(conventions, now=conventions.now.replace(hour=12, minute=0, second=0, microsecond=0))
        read = [_read(choice.label, choice.details, today) for choice in choices]
        self._items = [dict(values) for values, _ in read]
        _order_weekdays(self._items)
        counts = Counter(scale for values in self._items for scale in values if scale is not None)
        for values in self._items:
            if (level := values.pop(None, None)) is not None:
                lacking = [scale for scale in counts if scale not in (*values, "price", *_CLOCK_AND_CALENDAR)]
                values.update(dict.fromkeys(lacking, level))
                counts.update(lacking)
        self._scales = [scale for scale, count in counts.items() if 2 * count >= len(choices)]
        currencies = [codes for _, codes in read if codes]
        if currencies and not frozenset.intersection(*currencies):
            self._scales = [scale for scale in self._scales if scale != "price"]
        self._told, self._today = choices[0].details if choices else (), today

    @cached_property
    def prices(self) -> set[str]:
        """The told fields that hold money, such as a price by the hour."""
        return {
            scale_named(name, self._today.language)
            for name, text in self._told
            if any(amount.scale == "price" for amount in find_amounts(text, self._today))
        }

    @cached_property
    def windows(self) -> dict[int, tuple[float, float]]:
        """Each item's start and end, if they are stretches of a day that follow on from each other, unlike journeys."""
        starts, ends = self.values("time"), self.values("end")
        follow_on = 2 * sum(end in starts.values() for end in ends.values()) >= len(starts) == len(ends)
        return {item: (start, start + (ends[item] - start) % 24) for item, start in starts.items() if follow_on}

    def has(self, scale: str) -> bool:
        return scale in self._scales

    def of(self, item: int, scale: str) -> float | None:
        return self._items[item].get(scale)

    def values(self, scale: str) -> dict[int, float]:
        return {item: values[scale] for item, values in enumerate(self._items) if scale in values}

    def named(self, scale: str) -> str | None:
        """The scale that a noun means in this list."""
        return self.for_quality(scale) if scale == "capacity" else scale if self.has(scale) else None

    def for_quality(self, quality: str) -> str | None:
        """The first of its scales on which the items differ."""
        counted = [s for s in self._scales if s not in ("price", "duration", NUMBER, *_CLOCK_AND_CALENDAR)]
        scales = [each for scale in _QUALITIES[quality] for each in (counted if scale == _COUNTED else [scale])]
        present = list(filter(self.has, scales))
        return next(
            (scale for scale in present if len(set(self.values(scale).values())) > 1), next(iter(present), None)
        )


def _order_weekdays(items: list[dict[str | None, float]]) -> None:
    """Labels that name only weekdays, in their order, run on from the first, whichever day today is."""
    if sum(values.pop(_WEEKDAY_ONLY, 0) for values in items) == len(items):
        days = [(values["weekday"] - items[0]["weekday"]) % 7 for values in items]
        for values, day in zip(items, days, strict=True) if days == sorted(days) else ():
            values["moment"] = items[0]["day"] + day + values.get("time", 0) / 24


def _is_a_time_too(amount: Amount, others: Sequence[Amount]) -> bool:
    return any((other.scale, other.start, other.end) == ("time", amount.start, amount.end) for other in others)


@lru_cache(maxsize=2048)
def _read(
    label: str, details: tuple[tuple[str, str], ...], conventions: Conventions
) -> tuple[Mapping[str | None, float], frozenset[str] | None]:
    """An item's place on each scale, and the currencies that its price may be in."""
    values: dict[str | None, float] = {}
    currencies, language = None, conventions.language
    parts = [find_amounts(part, conventions) for part in LABEL_PARTS.split(label)]
    # The length of "8h15, 1h50 de trajet" is the second. Alone, "8h" may be one too.
    either = [each for part in parts for each in part if each.scale == "duration" and _is_a_time_too(each, part)]
    amounts = [amount for part in parts for amount in part if amount not in either]
    for name, text in details:
        stated = sorted(find_amounts(text, conventions), key=lambda amount: (amount.bare, amount.scale != NUMBER))
        amounts += [amount for amount in stated if not amount.bare]
        amounts += [replace(amount, scale=scale_named(name, language), bare=False) for amount in stated[:1]]
    for amount in sorted(amounts, key=lambda amount: amount.bare):
        scale, value = amount.scale, amount.values[0]
        if amount.bare and scale in ("time", "duration"):
            continue
        if scale == "time" and "time" in values:
            scale, value = "end", min(amount.values, key=lambda end: (end - values["time"]) % 24)
        if scale == NUMBER and value in _YEARS:
            scale = "year"
        currencies = currencies or amount.currencies
        values.setdefault(scale, value)
    for (kind, level), _, _ in Phrases(label, language).find("level"):
        values.setdefault(kind, level)
    if "day" in values:
        if "weekday" in values:
            values[_WEEKDAY_ONLY] = 1
        day = date.fromordinal(int(values["day"]))
        values = {"weekday": day.weekday(), "day_of_month": day.day, **values}
        values["moment"] = values["day"] + values.get("time", 0) / 24
    if "end" in values and "time" in values:
        values.setdefault("duration", (values["end"] - values["time"]) % 24 * 3600)
    for amount in either:
        values.setdefault("duration", amount.values[0])
    return values, currencies
