"""Times of day in a plain text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, time, timedelta
from functools import lru_cache
from itertools import pairwise

from soni.values.base import Conventions
from soni.values.text.dates import scan_days
from soni.values.text.durations import scan_lengths
from soni.values.text.numerals import is_pronoun
from soni.values.text.phrases import ends_phrase, without_overlaps
from soni.values.text.plain import Plain
from soni.values.types.ordered import Reading

_DAY, _HALF_DAY = 24 * 60, 12 * 60
_PERIOD = "morning|afternoon|evening|night"
_TIME = re.compile(
    rf"(?:\b(?<!good )(?P<lead>{_PERIOD}),? )?(?<![\w$£€#/])(?<!\d[:.,])"
    r"(?:(?:(?:an? )?(?P<part>half|quarter)|(?P<count>\d\d?)(?P<unit> ?min(?:ute)?s?)?)[ -]"
    r"(?P<way>past|after|to|till?|before)[ -]|(?P<british>half) )?"
    r"(?:(?:12 ?)?(?P<named>noon|midday|midnight)"
    r"|(?P<hour>\d\d?)(?:(?P<mark>[:.h]|: | oh |-| )(?P<minute>\d\d|(?<=oh )\d)"
    r"(?::(?P<second>\d\d))?(?![\d/])"
    r"(?!st|nd|rd|th| (?:people|persons|guests|adults))|(?P<joined>\d\d))?)"
    r"(?P<clock> ?o\W? ?clock| ?-?ish|h|(?<=[12]\d)hrs?| ?(?:hrs|hours)(?<=\d\d\d\d hrs)| hours(?<=\d\d\d\d hours))?"
    r"(?: ?(?P<half>[ap])(?:\. ?m\b\.?|m\b| m\b|(?<=\d[ap])\b))?"
    rf"(?:,? (?:(?:in the|in|at(?= night)) |(?=morning|afternoon|evening))(?:early |late )?"
    rf"(?P<period>{_PERIOD}|eve|[ap]m)(?! \d\d?:))?(?!\w|[:.,/]\d)"
)
_IN_A_WHILE_SIGN = re.compile(r"min|hour|hr|\d ?[hm]")
_IN = re.compile(r"\bin (?:about |around |like )?$")
_SIGN = re.compile(r"\d|noon|midday|midnight")
_NEARBY_PERIOD = re.compile(
    r"\b(?:to|(?<!good )(?<!\d[ -])(?<!per )(?<!\ba ))(night)\b|(?<!good )\b(morning|afternoon|evening)\b"
)
_CUE = re.compile(r"(?:\b(?:at|around|by|until|till|before|after)|@)(?: about| around| like)? ?$")
_OPENS_RANGE = re.compile(r"\b(?:from|between) $")
_RANGE = re.compile(r" ?(?:-|to|till?|until|and|or) ?")
_MONTH_BEFORE = re.compile(r"(?:uary|march|april|may|june|july|august|ember|october|\bthe) $")
_MONTH_AFTER = re.compile(r" (?:of )?(?:\w+uary|march|april|june|july|august|\w+ember|october)\b")
_NOW = re.compile(r"\b(?:(?:right )?now|right away|asap)\b")
_PERIOD_REACH = 32


@lru_cache(maxsize=8)
def scan_times(message: Plain, conventions: Conventions) -> Sequence[Reading[time]]:
    readings = without_overlaps(_readings(message, conventions), len(message.text))
    if any(reading.bare for reading in readings):
        in_days = {at for day in scan_days(message, conventions) if not day.bare for at in range(day.start, day.end)}
        readings = [reading for reading in readings if not (reading.bare and reading.start in in_days)]
    for index, (earlier, later) in enumerate(pairwise(list(readings))):
        # In "between 5 and 7 pm", the 5 is in the afternoon too.
        if len(earlier.values) > len(later.values) == 1 and _RANGE.fullmatch(message.text, earlier.end, later.start):
            value = max((value for value in earlier.values if value <= later.values[0]), default=max(earlier.values))
            readings[index] = replace(earlier, values=(value,), bare=False, text=value.isoformat())
    return readings


def _readings(message: Plain, conventions: Conventions) -> Iterator[Reading[time] | None]:
    text = message.text
    if _IN_A_WHILE_SIGN.search(text):
        yield from _from_now(message, conventions)
    position = 0 if _SIGN.search(text) else len(text)
    while match := _TIME.search(text, position):
        if (end := _shorter_end(match, message)) is not None:
            match = _TIME.search(text, match.start(), end) or match
        yield _read(match, message)
        position = match.end()
    for match in _NOW.finditer(text):
        yield Reading(*match.span(), (conventions.now.time().replace(second=0, microsecond=0),), bare=True)


def _from_now(message: Plain, conventions: Conventions) -> Iterator[Reading[time]]:
    for length in scan_lengths(message, conventions):
        cue = _IN.search(message.before(length.start))
        if cue and length.values and timedelta() < length.values[0] < timedelta(days=1):
            moment = (conventions.now.astimezone(UTC) + length.values[0]).astimezone(conventions.now.tzinfo)
            value = moment.time().replace(second=0, microsecond=0)
            yield Reading(length.start - len(cue[0]), length.end, (value,), length.bare)


def _shorter_end(match: re.Match[str], message: Plain) -> int | None:
    """Where the first number ends, if the match runs over two things: "from 5 to 7", "March 5 10 am"."""
    if match["count"] and not match["unit"] and not _counts_minutes(match, message):
        return match.end("count")
    if match["mark"] in (" ", "-") and not _has_minutes(match, message):
        return match.end("hour")
    return None


def _counts_minutes(match: re.Match[str], message: Plain) -> bool:
    count, before = int(match["count"]), message.before(match.start())
    if count not in (5, 10, 20, 25) or match["minute"] or _OPENS_RANGE.search(before):
        return False
    if match["way"] == "past":
        return True
    in_words = not message.typed(*match.span("count")).isdigit()
    runs_backwards = count > int(match["hour"] or 12) and (not before or bool(_CUE.search(before)))
    return (in_words or runs_backwards) and ends_phrase(message.text, match.end())


def _has_minutes(match: re.Match[str], message: Plain) -> bool:
    minute, before = int(match["minute"]), message.before(match.start())
    if minute > 59 or _MONTH_BEFORE.search(before) or _MONTH_AFTER.match(message.text, match.end("minute")):
        return False
    if match["mark"] == "-":
        return not message.typed(*match.span("hour")).isdigit()
    return not (before.endswith("for ") and match["half"] and minute <= 12)


def _read(match: re.Match[str], message: Plain) -> Reading[time] | None:
    text, (start, end) = message.text, match.span()
    alone = ends_phrase(text, end)
    certain = any(match[group] for group in ("named", "half", "period", "way", "clock")) or match["mark"] in (":", "h")
    if is_pronoun(message, start, end):
        return None
    cued = bool(_CUE.search(message.before(start)))
    period = match["period"] or match["lead"]
    nearby = None if period or match["half"] else _nearby_period(text, start, end)
    minutes = _minutes(match, period or nearby)
    if not certain and not (minutes and (alone or cued or match["lead"])):
        return None
    values = tuple(time(*divmod(minute, 60), int(match["second"] or 0)) for minute in minutes)
    in_words = match["minute"] and match["mark"] != "." and not message.typed(*match.span("hour")).isdigit()
    is_a_day = _MONTH_AFTER.match(text, end) and not match["minute"]
    bare = not (certain or (alone and not is_a_day and (cued or match["lead"] or match["british"] or in_words)))
    own_text = values[0].isoformat() if nearby and values else None
    return Reading(start, end, values, bare, refusal="no_such_time", text=own_text)


def _nearby_period(text: str, start: int, end: int) -> str | None:
    """The "evening" of "tomorrow evening at 7", or the "night" of "at 8 tonight"."""
    found = {"".join(groups) for groups in _NEARBY_PERIOD.findall(text, max(0, start - _PERIOD_REACH), end + 20)}
    return found.pop() if len(found) == 1 else None


def _minutes(match: re.Match[str], period: str | None) -> list[int]:
    """The minutes after midnight that a match may mean, the 24-hour reading first."""
    hour = int(match["hour"] or (0 if match["named"] == "midnight" else 12))
    minute = int(match["minute"] or match["joined"] or 0)
    if hour > 24 or minute > 59 or int(match["second"] or 0) > 59 or (hour == 24 and minute):
        return []
    offset = int(match["count"] or {"half": 30, "quarter": 15}.get(match["part"] or match["british"], 0))
    minute += offset if match["way"] in (None, "past", "after") else -offset
    half = match["half"] or {"am": "a", "pm": "p"}.get(period or "")
    if match["named"] or not 1 <= hour <= 12:
        return [] if half == "a" and hour > 12 else [(hour * 60 + minute) % _DAY]
    if half:
        return [(hour % 12 * 60 + minute + (_HALF_DAY if half == "p" else 0)) % _DAY]
    on_the_dial = (hour * 60 + minute) % _HALF_DAY
    if period and (match["hour"][0] != "0" or match["period"]):
        return [on_the_dial + (_HALF_DAY if _is_after_noon(on_the_dial, period) else 0)]
    if match["hour"][0] == "0":
        return [hour * 60 + minute]
    # "Quarter to one" is 12:45, as "12:45" is.
    first = on_the_dial + (_HALF_DAY if on_the_dial < 60 else 0)
    return [first, (first + _HALF_DAY) % _DAY]


def _is_after_noon(on_the_dial: int, period: str) -> bool:
    if period == "afternoon":
        return on_the_dial < 11 * 60
    return period != "morning" and on_the_dial >= (5 * 60 if period == "night" else 60)
