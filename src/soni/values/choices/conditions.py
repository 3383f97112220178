"""What a message requires of an item: "under 20", "in the morning", "on Friday", "the 15 pound one"."""

import operator
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from math import isclose

from soni.values.base import Conventions
from soni.values.choices.amounts import NUMBER, Amount, find_amounts
from soni.values.choices.phrases import Phrase, Phrases
from soni.values.choices.scales import Scales
from soni.values.text.units import DIMENSION, SIZE

_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq}
_DENIAL_REACH, _MOST_BOUNDS = 4, 4
#: An hour with no am or pm is taken to be between this one and twelve hours later.
_DAY_STARTS = 7


@dataclass(frozen=True)
class Condition:
    """`items` meet it. One that is `denied` is met by the others."""

    items: frozenset[int]
    denied: bool


def take_denial(phrases: Phrases, start: int) -> bool:
    """Whether the clause denies what begins here."""
    for index in range(start - 1, max(start - _DENIAL_REACH, 0) - 1, -1):
        for first in (index - 1, index):
            if (denial := phrases.at(first, "denial")) and denial.stop == index + 1:
                # "No, the cheapest" often lacks its comma.
                if first == 0 and phrases.words[0] in phrases.language.cues["no"] and start > 1:
                    return False
                phrases.take(first, denial.stop)
                return True
        if phrases.words[index] in ",.;!?" or phrases.at(index, "after_a_denial") or index in phrases.taken:
            break
    return False


class ConditionReader:
    """Takes the words of each condition out of `phrases`."""

    def __init__(self, phrases: Phrases, scales: Scales, conventions: Conventions, subject: str | None) -> None:
        """`subject` is the scale that the message names, if it does."""
        self._phrases, self._scales, self._subject = phrases, scales, subject
        self._monday = conventions.now.toordinal() - conventions.now.weekday()
        self._amounts: dict[int, list[tuple[Amount, int]]] = {}
        # With its bound, "after Thursday" is no date, so the words after each bound are also read alone.
        for start in (0, *(bound.stop for bound in islice(phrases.find("bound"), _MOST_BOUNDS))):
            for amount in () if start in self._amounts else find_amounts(phrases.rest(start), conventions):
                if (words := phrases.between(amount.start, amount.end)) and start in (0, words.start):
                    self._amounts.setdefault(words.start, []).append((amount, words.stop))

    def read(self, *, is_rough: bool) -> list[Condition]:
        """In a question, or in "the 11 am one", an hour is rough: it stands for any time within it."""
        return [*self._bounds(), *self._parts(), *self._hours(is_rough), *self._values()]

    def _bounds(self) -> Iterator[Condition]:
        phrases = self._phrases
        for (quality, sign), start, stop in phrases.find("comparative"):
            if (than := phrases.at(stop, "than")) or (than := phrases.at(stop + 1, "than")):
                sign *= -1 if quality == "speed" and not self._scales.has("mbps") else 1
                yield from self._bound(Phrase((quality, "<" if sign < 0 else ">"), start, than.stop))
        for bound in phrases.find("bound"):
            yield from self._bound(bound)
        for start, amounts in self._amounts.items():
            ends = (end for _, stop in amounts for at in (stop, stop - 1) if (end := phrases.at(at, "bound_after")))
            if (end := next(ends, None)) and (found := self._value_at(start, end.meaning[0])):
                yield self._condition(self._comparing(found[0], end.meaning[1]), start, end.stop)

    def _bound(self, bound: Phrase) -> Iterator[Condition]:
        (quality, comparison), phrases = bound.meaning, self._phrases
        skips = bound.stop not in self._amounts and (
            phrases.word(bound.stop) in phrases.language.stop_words or phrases.at(bound.stop, "bound")
        )
        if not (found := self._value_at(bound.stop + bool(skips), quality)):
            return
        amount, stop = found
        article = stop + 1 not in self._amounts and phrases.word(stop + 1) in phrases.language.cues["hour_article"]
        if comparison != "between":
            yield self._condition(self._comparing(amount, comparison), bound.start, stop)
        elif upper := self._value_at(stop + 1 + article, quality):
            lower = Amount(0, 0, upper[0].scale, amount.values)
            items = self._comparing(lower, ">=") & self._comparing(upper[0], "<=")
            yield self._condition(items, bound.start, upper[1])

    def _value_at(self, start: int, quality: str) -> tuple[Amount, int] | None:
        """The reading of the words here that the list has a scale for, and where they stop."""
        amounts, scales = self._amounts.get(start, []) if start not in self._phrases.taken else [], self._scales
        for amount, stop in amounts:
            is_stated = not amount.bare or amount.scale in ("day", "duration")
            if is_stated and amount.scale not in ("weekday", "day_of_month") and (scale := scales.named(amount.scale)):
                return Amount(0, 0, scale, amount.values), stop
        wanted = "time" if quality == "when" else self._subject or scales.for_quality(quality)
        if not wanted or not scales.has(wanted) or wanted in DIMENSION.values():  # A bare number has no unit.
            return None
        bare = (each for each in amounts if each[0].scale == ("time" if wanted in ("time", "end") else NUMBER))
        return next(((Amount(0, 0, wanted, amount.values), stop) for amount, stop in bare), None)

    def _comparing(self, amount: Amount, comparison: str) -> frozenset[int]:
        scale = "end" if amount.scale == "time" and self._subject == "end" else amount.scale
        values = self._scales.values(scale)
        limits = sorted(amount.values, key=lambda hour: not _DAY_STARTS <= hour < _DAY_STARTS + 12)
        if comparison == "~":
            gaps = {item: min(abs(value - limit) for limit in limits) for item, value in values.items()}
            return frozenset(item for item, gap in gaps.items() if gap == min(gaps.values()))
        if scale == "time" and comparison != "=" and self._scales.windows:
            return next(filter(None, self._windows(limits[0], comparison)), frozenset())
        if (scale, comparison) == ("time", ">") and self._scales.has("end"):
            comparison = ">="  # All of "4 to 6" is after 4.
        # Twelve months are a little shorter than a year.
        is_rough = (scale, comparison) == ("duration", "=") and min(limits) > SIZE["month"]
        compare = partial(isclose, rel_tol=0.02) if is_rough else _COMPARISONS[comparison]
        met = [frozenset(item for item, value in values.items() if compare(value, limit)) for limit in limits]
        return met[0] or next((items for items in met if 0 < len(items) < len(values)), frozenset())

    def _windows(self, hour: float, comparison: str) -> Iterator[frozenset[int]]:
        """Those that are wholly on that side of the hour, then those that are partly."""
        windows, is_after = self._scales.windows.items(), comparison.startswith(">")
        yield frozenset(item for item, (start, end) in windows if (start >= hour if is_after else end <= hour))
        yield frozenset(item for item, (start, end) in windows if start < hour < end)

    def _parts(self) -> Iterator[Condition]:
        middles = {item: (start + end) / 2 for item, (start, end) in self._scales.windows.items()}
        hours, weekdays = middles or self._scales.values("time"), self._scales.values("weekday")
        for (first, last, earliest, latest), start, stop in self._phrases.find("day_part") if hours else ():
            sure, possible = (
                frozenset(item for item, hour in hours.items() if (hour - low) % 24 < high - low)
                for low, high in ((first, last), (earliest, latest))
            )
            yield self._condition(sure or possible, start, stop)
        for days, start, stop in self._phrases.find("week_part") if weekdays else ():
            yield self._condition(frozenset(item for item, day in weekdays.items() if day in days), start, stop)

        for weeks, start, stop in self._phrases.find("week") if self._scales.has("day") else ():
            dates = self._scales.values("day").items()
            yield self._condition(
                frozenset(item for item, day in dates if (day - self._monday) // 7 == weeks), start, stop
            )

    def _hours(self, is_rough: bool) -> Iterator[Condition]:
        """Times that are not written as the labels write them: "the 8.30", or "the 11 am one" for 11:15."""
        hours = self._scales.values("time")
        for start, amounts in self._amounts.items():
            is_named = any(
                amount.scale not in ("time", NUMBER) and self._scales.has(amount.scale) for amount, _ in amounts
            )
            for amount, stop in amounts if start not in self._phrases.taken and not is_named else ():
                if amount.scale != "time":
                    continue
                exact = frozenset(item for item, hour in hours.items() if hour in amount.values)
                within = frozenset(item for item, hour in hours.items() if int(hour) in amount.values)
                is_pointed = not amount.bare or self._phrases.word(start - 1) in self._phrases.language.cues["definite"]
                is_pointed |= bool(exact) and all(hour % 1 for hour in amount.values)  # Minutes are no accident.
                if is_pointed and (amount.bare if exact else is_rough and within):
                    yield self._condition(exact or within, start, stop)

    def _values(self) -> Iterator[Condition]:
        """Two values on one scale are alternatives."""
        by_scale: dict[tuple[str, bool], frozenset[int]] = {}
        for start, amounts in self._amounts.items():
            for amount, stop in amounts:
                # The 6 of "seats 6" is how many must fit.
                must_fit = amount.scale == "capacity" or (amount.bare and amount.scale == "seat")
                if (
                    (amount.bare and not must_fit)
                    or start in self._phrases.taken
                    or not (scale := self._scales.named(amount.scale))
                ):
                    continue
                wanted = Amount(0, 0, scale, amount.values)
                items = self._comparing(wanted, ">=" if must_fit else "=")
                if items or scale != "day_of_month":  # "The 2nd" may be a place in the list.
                    denied = self._condition(items, start, stop).denied
                    by_scale[scale, denied] = by_scale.get((scale, denied), frozenset()) | items
        return (Condition(items, denied) for (_, denied), items in by_scale.items())

    def _condition(self, items: frozenset[int], start: int, stop: int) -> Condition:
        self._phrases.take(start, stop)
        return Condition(items, take_denial(self._phrases, start))
