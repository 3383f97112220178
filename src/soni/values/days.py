"""Dates in a plain text. Each form of words is a pattern with a function that says which days it may mean."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cache, lru_cache
from itertools import pairwise

from soni.values import day_arithmetic as days
from soni.values.base import Conventions
from soni.values.numerals import is_pronoun
from soni.values.phrases import ends_phrase, without_overlaps
from soni.values.plain import Plain
from soni.values.scanned import Reading
from soni.values.spelling import MONTHS, WEEKDAYS

_WEEKDAY = f"(?P<weekday>{'|'.join(WEEKDAYS)})"
_MONTH = rf"(?P<month>{'|'.join(MONTHS)})(?![a-z])"
_ALONE = r"(?<![\w$£€])(?<!\d[:.,/])"
_DAY = r"(?P<day>\d\d?)(?!\d|[:.]\d\d(?!\d)| ?(?:[ap]\.?m|o.?clock)\b)"
_NTH = r"(?: ?(?:th|nd|rd)|st)\b"
_YEAR = (
    r"(?:\.?,? ?(?:of |in )?(?<!\d)(?P<year>(?:19|20)\d\d|(?:19|20) \d\d(?![:.]\d)|'\d\d)\b(?! ?(?:h|hrs|hours)\b)"
    r"|,? (?:of )?(?P<which_year>this|next|last) year\b)?"
)
_ON_WEEKDAY = rf"(?:\b(?:(?:this|next) )?{_WEEKDAY}\.?,? )?"
_WHICH = r"(?:this coming|this past|this|the coming|coming|upcoming|(?:the )?(?:next|following)|last|past|previous)"
_SHIFT = {"next": 1, "following": 1, "last": -1, "past": -1, "previous": -1}
_COUNT = r"(?P<count>\d{1,5}|an?|a couple(?: of)?) (?P<unit>day|week|fortnight|month|year)s?'?"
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
_RANGE = re.compile(r" ?(?:-|to|till?|until|through|thru|and|or) ?")
_LATER = re.compile(r"^ ?(?:-|to) ?$|\b(?:till?|until|through|thru|return\w*|back|out)\b")
_MONTH_NAME = re.compile(_MONTH)
_DAY_ALONE = re.compile(rf"(?:the )?(\d\d?)(?:{_NTH})?")


@dataclass(frozen=True)
class _Found:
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


def _year_first(found: _Found) -> Reading[date]:
    return found.means(*days.existing(int(found["year"]), int(found["month"]), int(found["day"])))


def _in_figures(found: _Found) -> Reading[date] | None:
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


def _short_figures(found: _Found) -> Reading[date] | None:
    """Without a year, 1/2 may be a fraction, and 3.4 or 3-4 nearly always is something else."""
    reading = _in_figures(found)
    if reading is None or (found["mark"] == "/" and ends_phrase(found.message.text, reading.end)):
        return reading
    return replace(reading, bare=True)


def _with_month(found: _Found) -> Reading[date] | None:
    if found["month"] == "may" and not found["year"]:
        ends_in_may = found.match.end("month") == found.match.end() and " of " not in found.match[0]
        if ends_in_may and _MODAL_GOES_ON.match(found.message.text, found.match.end()):
            return None
        if _MODAL_SUBJECT.search(found.before) and found.match[0].startswith("may"):
            return None
    return found.on_weekday(found.in_year(MONTHS.index(found["month"]) + 1, int(found["day"])))


def _named_month(found: _Found) -> date:
    """The first day of "next month" or "June"."""
    first = found.today.replace(day=1)
    if not found["month"]:
        return days.add_months(first, found.shift("which"))
    month = MONTHS.index(found["month"]) + 1
    return first if month == first.month and not (found["year"] or found["which_year"]) else found.in_year(month, 1)[0]


def _of_relative_month(found: _Found) -> Reading[date]:
    if found["which"] == "the":
        return found.on_weekday(days.by_day(found.today, int(found["day"])))
    month = _named_month(found)
    return found.on_weekday(days.existing(month.year, month.month, int(found["day"])))


def _place_in_month(found: _Found) -> Reading[date]:
    first = _named_month(found)
    month = [first + timedelta(days=offset) for offset in range(days.month_end(first).day)]
    fitting = [day for day in month if found["weekday"] in ("", WEEKDAYS[day.weekday()])]
    place = found["place"]
    index = int(place[0]) - 1 if place[0].isdigit() else len(fitting) - 1 if place in ("last", "end") else 0
    return found.means(*fitting[index : index + 1])


def _counted(found: _Found) -> Reading[date] | None:
    count = int(found["count"]) if found["count"].isdigit() else 2 if "couple" in found["count"] else 1
    if found["way"] in ("ago", "back", "before"):
        count = -count
    start = found.today + timedelta(days=_NEAR.get(found["near"], 0))
    if found["weekday"]:
        start = days.by_weekday(found.today, WEEKDAYS.index(found["weekday"]), today_counts=True)[0]
    if found["unit"] in ("month", "year"):
        return found.means(days.add_months(start, count * (12 if found["unit"] == "year" else 1)))
    return found.means(start + timedelta(days=count * {"day": 1, "week": 7, "fortnight": 14}[found["unit"]]))


def _of_week(found: _Found) -> Reading[date]:
    weeks = 2 if "after next" in found.match[0] else found.shift("which")
    return found.means(days.in_week(found.today, WEEKDAYS.index(found["weekday"]), weeks))


def _weekday(found: _Found) -> Reading[date]:
    weekday = WEEKDAYS.index(found["weekday"])
    if found.shift("which") > 0:
        return _of_week(found)
    if found.shift("which") < 0:
        return found.means(days.by_weekday(found.today, weekday, today_counts=True)[1])
    everyday_word = found.typed("weekday") in ("sat", "sun", "wed", "mon")
    bare = everyday_word and not found["which"] and not _DAY_CUE.search(found.before)
    return found.means(*days.by_weekday(found.today, weekday, today_counts=found["which"] == "this"), bare=bare)


def _near(found: _Found) -> Reading[date]:
    offset = -1 if found.match[0] == "last night" else 1 if found.match[0][0] == "2" else _NEAR.get(found["near"], 0)
    offset += {"after": 1, "before": -1}.get(found["way"], 0)
    return found.means(found.today + timedelta(days=offset), bare=bool(found["now"]))


def _feast(found: _Found) -> Reading[date] | None:
    named_as_a_day = found["eve"] or found["called"] or _DAY_CUE.search(found.before)
    month, day = _FEASTS.get(found["feast"] + found["eve"], _FEASTS[found["feast"]])
    return found.means(*found.in_year(month, day), bare=not named_as_a_day)


def _day_of_month(found: _Found) -> Reading[date] | None:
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


def _weekend(found: _Found) -> Reading[date]:
    weekend = [days.in_week(found.today, weekday, found.shift("which")) for weekday in (5, 6)]
    return found.means(*weekend, bare=True, ask=True)


def _vague(found: _Found) -> Reading[date]:
    return Reading(*found.match.span(), bare=True, refusal="date_too_vague")


_SOME_MONTH = rf"(?:(?P<which>{_WHICH}|the) month\b|{_MONTH}{_YEAR})"
_FIGURES = rf"{_ON_WEEKDAY}{_ALONE}(?<!\d-)(?P<first>\d\d?)(?P<mark>[-/.])(?P<second>\d\d?)"
_DAY_FIRST = rf"{_ON_WEEKDAY}(?:\bthe )?{_ALONE}{_DAY}"
_DAY_OF = rf"{_DAY_FIRST}(?:{_NTH},? (?:of )?| of )"
_PLACE = rf"\b(?:the )?(?P<place>[1-5]{_NTH}|last|end|start|beginning)"
_NEAR_WORDS = (
    r"\b(?:(?:(?:the )?day (?P<way>after|before) |later )?(?P<near>today|tonight|tomorrow|yesterday)"
    r"|this (?:morning|afternoon|evening)|last night|2mor+o?w?|(?P<now>(?:right )?now|right away|asap))\b"
)
_FEAST = r"\b(?P<feast>christmas|boxing|new year|valentine|halloween)(?:'?s)?(?:(?P<eve> eve)|(?P<called> day))?\b"

#: What a text must hold for the forms of each kind to be tried.
_SIGNS = {
    "figures": re.compile(r"\d[-/.]\d"),
    "month": re.compile("|".join((*MONTHS, "month"))),
    "count": re.compile(r" (?:day|week|fortnight|month|year)"),
    "weekday": re.compile("|".join(WEEKDAYS)),
    "near": re.compile("today|tomorrow|yesterday|night|this|now|asap|away|2m"),
    "feast": re.compile("christmas|boxing day|new year|valentine|halloween"),
    "digit": re.compile(r"\d"),
}
#: Of two forms that overlap, the earlier one wins.
_FORMS: list[tuple[str, str, Callable[[_Found], Reading[date] | None]]] = [
    ("figures", rf"{_ALONE}(?P<year>\d{{4}})([-/.])(?P<month>\d\d?)\2(?P<day>\d\d?)(?!\d|[/.]\d)", _year_first),
    ("figures", rf"{_FIGURES}(?P=mark)(?P<year>\d{{4}}|\d\d)\b(?![-/.]\d)", _in_figures),
    ("digit", r"^(?P<first>\d\d?) (?P<second>\d\d?) (?P<year>\d{4})\.?$", _in_figures),
    ("month", rf"^{_DAY}(?:{_NTH})? {_MONTH} (?P<year>[2-9]\d)$", _with_month),
    ("month", rf"{_PLACE} (?:{_WEEKDAY} (?:of|in)|(?:day )?of(?<!\d.. of)) {_SOME_MONTH}", _place_in_month),
    ("month", rf"{_ALONE}(?P<day>\d\d?)([-/.]?){_MONTH}\2(?P<year>\d{{4}}|\d\d)\b", _with_month),
    ("month", rf"{_DAY_OF}{_MONTH}{_YEAR}", _with_month),
    ("month", rf"{_ON_WEEKDAY}\b{_MONTH}\.?,? ?(?:the )?{_DAY}{_NTH}{_YEAR}", _with_month),
    ("month", rf"{_DAY_FIRST}(?:st|nd|rd|th|\.)?[ -]?{_MONTH}{_YEAR}", _with_month),
    ("month", rf"{_ON_WEEKDAY}\b{_MONTH}\.?[ -]?(?:the )?{_DAY}\b{_YEAR}", _with_month),
    ("month", rf"{_DAY_OF}(?P<which>{_WHICH}|the) month\b", _of_relative_month),
    ("month", rf"\b(?P<which>{_WHICH}) month,? (?:on )?(?:the )?{_DAY}{_NTH}", _of_relative_month),
    ("count", rf"\b{_COUNT} (?P<way>from|after|before) (?:now|(?P<near>today|tomorrow))\b", _counted),
    ("count", rf"\b{_COUNT}(?<=week) (?:from|on) (?:this )?{_WEEKDAY}\b", _counted),
    ("count", rf"\b(?:{_WEEKDAY},? (?=in \w+ week))?in {_COUNT}(?: time| from now| from today)?\b", _counted),
    ("count", rf"\b(?:{_WEEKDAY}|(?P<near>today|tomorrow)) (?P<unit>week|fortnight)\b", _counted),
    ("count", rf"\b{_COUNT} (?P<way>ago|back)\b", _counted),
    ("weekday", rf"\b(?:(?:this|next) )?{_WEEKDAY}\.?,? (?P<the>the )?{_DAY}(?P<nth>{_NTH})", _day_of_month),
    ("weekday", rf"\b{_WEEKDAY},? (?:(?:of |in )?(?P<which>{_WHICH}) week|(?:the week )?after next)\b", _of_week),
    ("weekday", rf"\b(?:(?P<which>{_WHICH}) week(?:'s)?|week after next),? (?:on )?{_WEEKDAY}\b", _of_week),
    ("figures", rf"{_FIGURES.replace('[-/.]', '/')}\b(?![/.:]\d)", _short_figures),
    ("weekday", rf"\b(?:(?P<which>{_WHICH}) )?{_WEEKDAY}\b", _weekday),
    ("near", _NEAR_WORDS, _near),
    ("feast", _FEAST + _YEAR, _feast),
    ("figures", rf"^{_FIGURES}\.?$", _short_figures),
    ("digit", rf"(?P<the>\bthe )?{_ALONE}{_DAY}(?P<nth>{_NTH})?\b(?![:/.,]\d)", _day_of_month),
    ("count", rf"\b(?P<which>{_WHICH}|the) weekend\b", _weekend),
    ("count", rf"\b(?:{_WHICH} (?:week|month|year)|a few (?:days|weeks))\b", _vague),
    ("month", rf"(?:^(?!may )|\b(?:in|early|mid|late|next)[ -]){_MONTH}{_YEAR}", _vague),
]


@lru_cache(maxsize=8)
def scan_days(message: Plain, conventions: Conventions) -> Sequence[Reading[date]]:
    kinds = {kind for kind, sign in _SIGNS.items() if sign.search(message.text)}
    if not kinds:
        return []
    readings = without_overlaps(_readings(message, kinds, conventions), len(message.text))
    for index, (earlier, later) in enumerate(pairwise(list(readings))):
        between = message.text[earlier.end : later.start]
        if _RANGE.fullmatch(between):
            readings[index] = _in_month_of(readings[index], later, message, -1 if _LATER.search(between) else 0)
        if _RANGE.fullmatch(between) or not later.bare:
            readings[index + 1] = _in_month_of(later, earlier, message, 1 if _LATER.search(between) else 0)
    return readings


def _readings(message: Plain, kinds: set[str], conventions: Conventions) -> Iterator[Reading[date] | None]:
    for kind, pattern, read in _FORMS:
        for match in _compiled(pattern).finditer(message.text) if kind in kinds else ():
            try:
                yield read(_Found(match, message, conventions))
            except (OverflowError, ValueError):  # beyond the calendar's last year
                yield Reading(*match.span(), refusal="no_such_date")


_compiled = cache(re.compile)


def _in_month_of(reading: Reading[date], other: Reading[date], message: Plain, side: int) -> Reading[date]:
    """In "3 April to the 10th", the 10th is in April. `side` says that it must be after the other date, or before."""
    alone = _DAY_ALONE.fullmatch(message.text, reading.start, reading.end)
    if not alone or not other.values or not _MONTH_NAME.search(message.text, other.start, other.end):
        return reading
    day, anchor = int(alone[1]), other.values[0]
    if not date.min.year < anchor.year < date.max.year:
        return reading
    month = days.add_months(anchor, side if (day - anchor.day) * side < 0 else 0)
    text = f"{day} {MONTHS[month.month - 1]}" + (f" {month.year}" if len(other.values) == 1 else "")
    years = [value.year + month.year - anchor.year for value in other.values]
    values = tuple(found for year in years for found in days.existing(year, month.month, day))
    return replace(reading, values=values, bare=False, text=text)
