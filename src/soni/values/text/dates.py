"""The dates in a message. A day that lacks its week, month or year takes it from its neighbour in a range."""

from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise, product

from soni.values.base import Conventions
from soni.values.text import calendar
from soni.values.text.meanings import Day, Reading
from soni.values.text.scan import Scan, scan
from soni.values.text.site import Site

_LONGEST_JOIN = 4


def find_dates(message: Scan) -> list[Reading[date]]:
    for site, day in message.whole("lone_date"):
        return [Reading(site, day)]
    readings = []
    for site, day in message.each("date"):
        if day.ask and site.follows("before_a_length"):  # It is the word that makes "for a week from Friday" unclear.
            site = site._replace(start=site.start - 1)
        readings.append(Reading[date](site, day))
    for index, (earlier, later) in enumerate(pairwise(list(readings))):
        between = earlier.site.between(later.site)
        ranges = is_range(earlier.site, between)
        side = int(ranges or between.holds("later_date"))
        if ranges or between.is_only("joins_a_pair"):
            readings[index] = _in_month_of(readings[index], later, -side)
        if ranges or between.is_only("joins_a_pair") or not later.meaning.bare:
            readings[index + 1] = _in_month_of(later, earlier, side)
        if ranges:
            readings[index + 1] = _after(readings[index + 1], readings[index])
    return readings


def without_month(message: Scan) -> tuple[int, int | None] | None:
    """The number and the weekday of the message's one date, if it is like "the 17th" or "Monday 17"."""
    if len(found := find_dates(message)) != 1 or not found[0].meaning.values:
        return None
    if _lacks(found[0]) == "month":
        return found[0].meaning.values[0].day, None
    site = found[0].site
    weekdays = (each for each in message.anywhere("weekday_date") if each[1].lacks == "week")
    for (first, weekday), (second, day) in product(weekdays, message.anywhere("calendar_date")):
        is_whole = first.through(second) == site and set(first.between(second).words) <= {","}
        if is_whole and day.lacks == "month" and day.values:
            return day.values[0].day, weekday.values[0].weekday()
    return None


def without_week(message: Scan) -> Day | None:
    """The message's one date, if it is like "Friday"."""
    days = [reading.meaning for reading in find_dates(message)]
    return days[0] if len(days) == 1 and isinstance(days[0], Day) and days[0].lacks == "week" else None


def day_after(start: date, words: str, conventions: Conventions) -> date | None:
    """The end of what begins at `start`: a weekday or a day of the month is the first such after it."""
    message = scan(words, conventions)
    if number := without_month(message):
        end = calendar.by_day(start + timedelta(days=1), number[0])[0]
        return end if number[1] in (None, end.weekday()) else None
    if len(found := find_dates(message)) != 1 or not found[0].meaning.values or found[0].meaning.ask:
        return None
    end = found[0].meaning.values[0]
    return calendar.by_weekday(start, end.weekday())[0] if _lacks(found[0]) == "week" else end if end > start else None


def is_range(start: Site, between: Site) -> bool:
    """A time of day may stand in it, as in "from Monday at 9 to Friday", but no clause."""
    if between.is_only("joins_a_range"):
        return True
    is_short = 0 < between.stop - between.start <= _LONGEST_JOIN and set(between.words).isdisjoint(".!?;")
    if not is_short or not between.is_cue(between.last, "joins_a_range"):
        return False
    return between.holds("until") or start.follows("opens_a_range")


def _lacks(reading: Reading[date]) -> str | None:
    return reading.meaning.lacks if isinstance(reading.meaning, Day) and reading.meaning.values else None


def _in_month_of(reading: Reading[date], other: Reading[date], side: int) -> Reading[date]:
    """In "3 April to the 10th", the 10th is in April. `side` says that it must be after the other date, or before."""
    if _lacks(reading) != "month" or not other.meaning.values or not other.site.holds("month_name"):
        return reading
    day, anchors = reading.meaning.values[0].day, other.meaning.values
    months = [calendar.add_months(anchor, side if (day - anchor.day) * side < 0 else 0) for anchor in anchors]
    values = tuple(found for month in months for found in calendar.existing(month.year, month.month, day))
    name = reading.site.language.word_for("month_name", months[0].month)
    text = f"{day} {name}" + (f" {months[0].year}" if len(anchors) == 1 else "")
    return replace(reading, meaning=Day(values, refusal="no_such_date"), text=text)


def _after(reading: Reading[date], start: Reading[date]) -> Reading[date]:
    """On a Wednesday, the Friday of "Monday to Friday" is next week's."""
    if _lacks(reading) not in ("week", "month") or len(start.meaning.values) == 0 or start.meaning.ask:
        return reading
    first, end = start.meaning.values[0], reading.meaning.values[0]
    if end > first or start.meaning.bare:
        return reading
    if _lacks(reading) == "week":
        end = calendar.by_weekday(first, end.weekday())[0]
    else:
        end = calendar.by_day(first + timedelta(days=1), end.day)[0]
    return replace(reading, meaning=Day((end,)), text=end.isoformat())
