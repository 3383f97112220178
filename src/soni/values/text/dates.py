"""Dates in a plain text. Each form of words is a pattern with a function that says which days it may mean."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import cache, lru_cache
from itertools import pairwise

from soni.values.base import Conventions
from soni.values.text import calendar as days
from soni.values.text import day_meanings as meanings
from soni.values.text.phrases import without_overlaps
from soni.values.text.plain import Plain
from soni.values.text.spelling import MONTHS, WEEKDAYS
from soni.values.types.ordered import Reading

_WEEKDAY = f"(?P<weekday>{'|'.join(WEEKDAYS)})"
_MONTH = rf"(?P<month>{'|'.join(MONTHS)})(?![a-z])"
_ALONE = r"(?<![\w$£€])(?<!\d[:.,/])"
_DAY = r"(?P<day>\d\d?)(?!\d|[:.]\d\d(?!\d)| ?(?:[ap]\.?m|o.?clock)\b)"
_NTH = r"(?: ?(?:th|nd|rd)|st)\b"
_YEAR = (
    r"(?:\.?,? ?(?:of |in )?(?<!\d)(?P<year>(?:19|20)\d\d|(?:19|20) \d\d(?![:.]\d)|'\d\d)\b"
    r"(?! ?(?:h|hrs|hours|dollars|euros|pounds)\b)"
    r"|,? (?:of )?(?P<which_year>this|next|last) year\b)?"
)
_ON_WEEKDAY = rf"(?:\b(?:(?:this|next) )?{_WEEKDAY}\.?,? )?"
_WHICH = r"(?:this coming|this past|this|the coming|coming|upcoming|(?:the )?(?:next|following)|last|past|previous)"
_COUNT = r"(?P<count>\d{1,5}|an?|a couple(?: of)?) (?:more )?(?P<unit>day|week|fortnight|month|year)s?'?"

_RANGE = re.compile(r" ?(?:-|to|till?|until|through|thru|and|or) ?")
_LATER = re.compile(r"^ ?(?:-|to) ?$|\b(?:till?|until|through|thru|return\w*|back|out)\b")
_MONTH_NAME = re.compile(_MONTH)
_DAY_ALONE = re.compile(rf"(?:the )?(\d\d?)(?:{_NTH})?")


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
_FORMS: list[tuple[str, str, Callable[[meanings.DayWords], Reading[date] | None]]] = [
    (
        "figures",
        rf"{_ALONE}(?P<year>\d{{4}})([-/.])(?P<month>\d\d?)\2(?P<day>\d\d?)(?!\d|[/.]\d)",
        meanings.read_year_first,
    ),
    ("figures", rf"{_FIGURES}(?P=mark)(?P<year>\d{{4}}|\d\d)\b(?![-/.]\d)", meanings.read_in_figures),
    ("digit", r"^(?P<first>\d\d?) (?P<second>\d\d?) (?P<year>\d{4})\.?$", meanings.read_in_figures),
    ("month", rf"^{_DAY}(?:{_NTH})? {_MONTH} (?P<year>[2-9]\d)$", meanings.read_with_month),
    (
        "month",
        rf"{_PLACE} (?:{_WEEKDAY} (?:of|in)|(?:day )?of(?<!\d.. of)) {_SOME_MONTH}",
        meanings.read_place_in_month,
    ),
    ("month", rf"{_ALONE}(?P<day>\d\d?)([-/.]?){_MONTH}\2(?P<year>\d{{4}}|\d\d)\b", meanings.read_with_month),
    ("month", rf"{_DAY_OF}{_MONTH}{_YEAR}", meanings.read_with_month),
    ("month", rf"{_ON_WEEKDAY}\b{_MONTH}\.?,? ?(?:the )?{_DAY}{_NTH}{_YEAR}", meanings.read_with_month),
    ("month", rf"{_DAY_FIRST}(?:st|nd|rd|th|\.)?[ -]?{_MONTH}{_YEAR}", meanings.read_with_month),
    ("month", rf"{_ON_WEEKDAY}\b{_MONTH}\.?[ -]?(?:the )?{_DAY}\b{_YEAR}", meanings.read_with_month),
    ("month", rf"{_DAY_OF}(?P<which>{_WHICH}|the) month\b", meanings.read_of_relative_month),
    ("month", rf"\b(?P<which>{_WHICH}) month,? (?:on )?(?:the )?{_DAY}{_NTH}", meanings.read_of_relative_month),
    (
        "count",
        rf"\b{_COUNT} (?:(?P<way>from|after|before) |(?<=week ))(?:now|(?P<near>today|tomorrow))\b",
        meanings.read_counted,
    ),
    ("count", rf"\b{_COUNT}(?<=week) (?:from|on) (?:this )?{_WEEKDAY}\b", meanings.read_counted),
    (
        "count",
        rf"\b(?:{_WEEKDAY},? (?=in \w+ week))?in (?:about )?{_COUNT}(?: time| from now| from today)?\b",
        meanings.read_counted,
    ),
    ("count", rf"\b(?:{_WEEKDAY}|(?P<near>today|tomorrow)) (?P<unit>week|fortnight)\b", meanings.read_counted),
    ("count", rf"\b{_COUNT} (?P<way>ago|back)\b", meanings.read_counted),
    (
        "weekday",
        rf"\b(?:(?:this|next) )?{_WEEKDAY}\.?,? (?P<the>the )?{_DAY}(?P<nth>{_NTH})",
        meanings.read_day_of_month,
    ),
    (
        "weekday",
        rf"\b{_WEEKDAY},? (?:(?:of |in )?(?P<which>{_WHICH}) week|(?:the week )?after next)\b",
        meanings.read_of_week,
    ),
    (
        "weekday",
        rf"\b(?:(?P<which>{_WHICH}) week(?:'s)?|week after next),? (?:on )?{_WEEKDAY}\b",
        meanings.read_of_week,
    ),
    ("figures", rf"{_FIGURES.replace('[-/.]', '/')}\b(?![/.:]\d)", meanings.read_short_figures),
    ("weekday", rf"\b(?:(?P<which>{_WHICH}) )?{_WEEKDAY}\b", meanings.read_weekday),
    ("near", _NEAR_WORDS, meanings.read_near),
    ("feast", _FEAST + _YEAR, meanings.read_feast),
    ("figures", rf"^{_FIGURES}\.?$", meanings.read_short_figures),
    ("digit", rf"(?P<the>\bthe )?{_ALONE}{_DAY}(?P<nth>{_NTH})?\b(?![:/.,]\d)", meanings.read_day_of_month),
    ("count", rf"\b(?P<which>{_WHICH}|the) weekend\b", meanings.read_weekend),
    ("count", rf"\b(?:{_WHICH} (?:week|month|year)|a few (?:days|weeks))\b", meanings.read_vague),
    ("month", rf"(?:^(?!may )|\b(?:in|early|mid|late|next)[ -]){_MONTH}{_YEAR}", meanings.read_vague),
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
                yield read(meanings.DayWords(match, message, conventions))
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
