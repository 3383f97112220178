"""Which days each form of words in `soni.values.text.dates` may mean."""

import re
from dataclasses import dataclass, replace
from datetime import date, timedelta

from soni.values.base import Conventions
from soni.values.text import calendar as days
from soni.values.text.numerals import is_pronoun
from soni.values.text.phrases import ends_phrase
from soni.values.text.plain import Plain
from soni.values.text.spelling import MONTHS, WEEKDAYS
from soni.values.types.ordered import Reading

_SHIFT = {"next": 1, "following": 1, "last": -1, "past": -1, "previous": -1}
_NEAR = {"today": 0, "tonight": 0, "tomorrow": 1, "yesterday": -1}
_FEASTS = {
    "christmas eve": (12, 24),
    "christmas": (12, 25),
    "boxing": (12, 26),
    "new year eve": (12, 31),
    "new year": (1, 1),
    "valentine": (2, 14),
    "halloween": (10, 31),
}
_NOT_A_DAY = re.compile(
    r"[ -](?:1|street|st|avenue|ave|road|rd|floor|class|option|choice|item|time|birthday|anniversary|grade|place"
    r"|row|of (?:all|them|those|these))\b"
)
_MODAL_GOES_ON = re.compile(r" (?:i|we|be|have|not|also|need|want|come|join|work)\b")
_MODAL_SUBJECT = re.compile(r"\b(?:i|we|you|they|he|she|it) $")
_DAY_CUE = re.compile(r"\b(?:on|by|until|till|before|after|from|for) $")


@dataclass(frozen=True)
class DayWords:
    """A match of one of the forms. A group that the form lacks reads as empty."""

    match: re.Match[str]
    message: Plain
    conventions: Conventions

    def __getitem__(self, group: str) -> str:
        return (self.match[group] or "") if group in self.match.re.groupindex else ""

    @property
    def today(self) -> date:
        return self.conventions.now.date()

    @property
    def before(self) -> str:
        return self.message.before(self.match.start())

    def shift(self, group: str) -> int:
        return _SHIFT.get(self[group].rpartition(" ")[2], 0)

    def typed(self, group: str) -> str:
        return self.message.typed(*self.match.span(group)).lower()

    def means(self, *values: date, bare: bool = False, ask: bool = False) -> Reading[date]:
        return Reading(*self.match.span(), values, bare, ask, refusal="no_such_date")

    def on_weekday(self, values: tuple[date, ...]) -> Reading[date]:
        """A date beside its weekday, which is asked about where the two disagree."""
        if not self["weekday"] or not values:
            return self.means(*values)
        weekday = WEEKDAYS.index(self["weekday"])
        if values[0].weekday() == weekday:
            return self.means(values[0])
        if values[-1].weekday() == weekday and abs(self.today - values[-1]) < abs(self.today - values[0]):
            return self.means(values[-1])
        nearest = values[0] + timedelta(days=(weekday - values[0].weekday() + 3) % 7 - 3)
        return self.means(values[0], nearest, ask=True)

    def in_year(self, month: int, day: int) -> tuple[date, ...]:
        if self["year"]:
            return days.by_written_year(self.today, re.sub(r"\D", "", self["year"]), month, day)
        if self["which_year"]:
            return days.existing(self.today.year + self.shift("which_year"), month, day)
        return days.by_month_and_day(self.today, month, day)


def read_year_first(found: DayWords) -> Reading[date]:
    return found.means(*days.existing(int(found["year"]), int(found["month"]), int(found["day"])))


def read_in_figures(found: DayWords) -> Reading[date] | None:
    first, second = int(found["first"]), int(found["second"])
    orders = {"dmy": found.in_year(second, first), "mdy": found.in_year(first, second)}
    possible = [values for values in orders.values() if values]
    if found.match[0] == "24/7" or not (possible or found["year"]):
        return None
    if len(possible) < 2 or first == second:
        return found.on_weekday(possible[0] if possible else ())
    if found.conventions.date_order:
        return found.on_weekday(orders[found.conventions.date_order])
    on_the_day = [values for values in possible if WEEKDAYS[values[0].weekday()] == found["weekday"]]
    if len(on_the_day) == 1:
        return found.means(on_the_day[0][0])
    return found.means(*(values[0] for values in possible), *(values[-1] for values in possible), ask=True)


def read_short_figures(found: DayWords) -> Reading[date] | None:
    """Without a year, 1/2 may be a fraction, and 3.4 or 3-4 nearly always is something else."""
    reading = read_in_figures(found)
    ends_a_number = found.match[0] == "1/2" and found.before.rstrip()[-1:].isdigit()
    if reading is None or (found["mark"] == "/" and not ends_a_number and ends_phrase(found.message.text, reading.end)):
        return reading
    return replace(reading, bare=True)


def read_with_month(found: DayWords) -> Reading[date] | None:
    if found["month"] == "may" and not found["year"]:
        ends_in_may = found.match.end("month") == found.match.end() and " of " not in found.match[0]
        if ends_in_may and _MODAL_GOES_ON.match(found.message.text, found.match.end()):
            return None
        if _MODAL_SUBJECT.search(found.before) and found.match[0].startswith("may"):
            return None
    return found.on_weekday(found.in_year(MONTHS.index(found["month"]) + 1, int(found["day"])))


def _named_month(found: DayWords) -> date:
    """The first day of "next month" or "June"."""
    first = found.today.replace(day=1)
    if not found["month"]:
        return days.add_months(first, found.shift("which"))
    month = MONTHS.index(found["month"]) + 1
    return first if month == first.month and not (found["year"] or found["which_year"]) else found.in_year(month, 1)[0]


def read_of_relative_month(found: DayWords) -> Reading[date]:
    if found["which"] == "the":
        return found.on_weekday(days.by_day(found.today, int(found["day"])))
    month = _named_month(found)
    return found.on_weekday(days.existing(month.year, month.month, int(found["day"])))


def read_place_in_month(found: DayWords) -> Reading[date]:
    first = _named_month(found)
    month = [first + timedelta(days=offset) for offset in range(days.month_end(first).day)]
    fitting = [day for day in month if found["weekday"] in ("", WEEKDAYS[day.weekday()])]
    place = found["place"]
    index = int(place[0]) - 1 if place[0].isdigit() else len(fitting) - 1 if place in ("last", "end") else 0
    return found.means(*fitting[index : index + 1])


def read_counted(found: DayWords) -> Reading[date] | None:
    count = int(found["count"]) if found["count"].isdigit() else 2 if "couple" in found["count"] else 1
    if found["way"] in ("ago", "back", "before"):
        count = -count
    start = found.today + timedelta(days=_NEAR.get(found["near"], 0))
    if found["weekday"]:
        start = days.by_weekday(found.today, WEEKDAYS.index(found["weekday"]), today_counts=True)[0]
    if found["unit"] in ("month", "year"):
        return found.means(days.add_months(start, count * (12 if found["unit"] == "year" else 1)))
    return found.means(start + timedelta(days=count * {"day": 1, "week": 7, "fortnight": 14}[found["unit"]]))


def read_of_week(found: DayWords) -> Reading[date]:
    weeks = 2 if "after next" in found.match[0] else found.shift("which")
    return found.means(days.in_week(found.today, WEEKDAYS.index(found["weekday"]), weeks))


def read_weekday(found: DayWords) -> Reading[date]:
    weekday = WEEKDAYS.index(found["weekday"])
    if found.shift("which") > 0:
        return read_of_week(found)
    if found.shift("which") < 0:
        return found.means(days.by_weekday(found.today, weekday, today_counts=True)[1])
    everyday_word = found.typed("weekday") in ("sat", "sun", "wed", "mon")
    bare = everyday_word and not found["which"] and not _DAY_CUE.search(found.before)
    return found.means(*days.by_weekday(found.today, weekday, today_counts=found["which"] == "this"), bare=bare)


def read_near(found: DayWords) -> Reading[date]:
    offset = -1 if found.match[0] == "last night" else 1 if found.match[0][0] == "2" else _NEAR.get(found["near"], 0)
    offset += {"after": 1, "before": -1}.get(found["way"], 0)
    return found.means(found.today + timedelta(days=offset), bare=bool(found["now"]))


def read_feast(found: DayWords) -> Reading[date] | None:
    named_as_a_day = found["eve"] or found["called"] or _DAY_CUE.search(found.before)
    month, day = _FEASTS.get(found["feast"] + found["eve"], _FEASTS[found["feast"]])
    return found.means(*found.in_year(month, day), bare=not named_as_a_day)


def read_day_of_month(found: DayWords) -> Reading[date] | None:
    text, end, day = found.message.text, found.match.end(), int(found["day"])
    if not 1 <= day <= 31 or _NOT_A_DAY.match(text, end):
        return None
    reading = found.on_weekday(days.by_day(found.today, day))
    if not found["nth"]:
        alone = ends_phrase(text, end) and not is_pronoun(found.message, *found.match.span("day"))
        return replace(reading, bare=True) if alone and not found.before.endswith(" at ") else None
    if found["weekday"] or found.typed("day")[0].isdigit() or day > 3:
        return reading
    # "First" and "second" are mostly not days.
    if not ends_phrase(text, end) or not (found["the"] or len(text) < 6):
        return None
    return replace(reading, bare=not _DAY_CUE.search(found.before))


def read_weekend(found: DayWords) -> Reading[date]:
    weekend = [days.in_week(found.today, weekday, found.shift("which")) for weekday in (5, 6)]
    return found.means(*weekend, bare=True, ask=True)


def read_vague(found: DayWords) -> Reading[date]:
    return Reading(*found.match.span(), bare=True, refusal="date_too_vague")
