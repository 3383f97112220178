"""Days: near ones, weekdays, days of the calendar, and days counted from another."""

from dataclasses import replace
from datetime import UTC, date, timedelta

from soni.values.text import calendar
from soni.values.text.chart import rule
from soni.values.text.meanings import Day, Meaning, Measure, Part
from soni.values.text.rules.numbers import ONE
from soni.values.text.site import Site
from soni.values.text.tokens import Token
from soni.values.text.units import as_timedelta, is_time, is_within_a_day, months_and_days
from soni.values.writing import load_locale

VAGUE = Day(refusal="date_too_vague")
STEPS = {"this": 0, "coming": 1, "next": 1, "last": -1}
Years = tuple[int, ...]


def days(values: tuple[date, ...]) -> Day:
    return Day(values, refusal=None if values else "no_such_date")


@rule("date")
def same_date(site: Site, date: Day) -> Day:
    return date


@rule("near_date")
def near_day(site: Site, near: int) -> Day | None:
    if site.is_only("morning_or_tomorrow") and site.follows("before_a_morning"):
        return None
    return days(calendar.moved(site.today, 0, near))


@rule("date")
def today(site: Site) -> Day:
    return Day((site.today,), bare=True)


@rule("month")
def month(site: Site, month_name: int) -> int | None:
    if site.holds("modal_month") and not site.follows("partitive"):
        after_a_day = (before := site.before()) is not None and before.is_figure
        if site.precedes("verb_after_a_modal") or (site.precedes("subject_after_a_modal") and not after_a_day):
            return None
        if site.follows("before_a_modal") and not site.first.typed.istitle():
            return None
    return month_name


@rule("month")
def short_month(site: Site, short_month: int) -> int | None:
    """ "Mar" is a month only beside its day."""
    beside = (site.before(2), site.before(), site.after())
    return short_month if any(token and token.is_figure for token in beside) else None


@rule("weekday")
def short_weekday(site: Site, short_weekday: int) -> int | None:
    """ "So" and "mer" are weekdays only alone, after "next", or before a date."""
    gap = 2 if (after := site.after()) and after.text == "," else 1
    figure = site.after(gap)
    has_a_date = figure is not None and figure.is_figure and site._replace(stop=site.stop + gap).ends_phrase
    return short_weekday if site.is_whole or has_a_date or (site.follows("which") and site.ends_phrase) else None


@rule("day")
def day_in_figures(site: Site, integer: Token) -> Token | None:
    return integer if len(integer.text) <= 2 and not site.holds("one_or_article") else None


@rule("day")
def day_by_rank(site: Site, ordinal: Token) -> Token | None:
    return None if site.holds("ordinal_but_no_day") else ordinal


@rule("year")
def year_in_figures(site: Site, integer: Token) -> Years | None:
    """Beyond the usual years, four digits need the comma of "July 4, 1776": they are as likely a time or a price."""
    usual = "1900" <= integer.text < "2200" or ((before := site.before()) is not None and before.text == ",")
    if len(integer.text) != 4 or not usual or site.precedes("after_a_year") or not "1" <= integer.text < "9":
        return None
    return calendar.written_years(site.today, integer.text)


@rule("year")
def year_of_two_digits(site: Site, integer: Token) -> Years | None:
    return calendar.written_years(site.today, integer.text) if len(integer.text) == 2 else None


@rule("year")
def year_in_words(site: Site, century: Token, integer: Token) -> Years | None:
    """ "Nineteen eighty-four", "twenty oh five"."""
    is_two_digits = len(integer.text) == 2 or (len(integer.text) == 1 and site.tokens[site.stop - 2].is_word)
    if not (century.is_spelt and century.text in ("19", "20") and is_two_digits):
        return None
    return calendar.written_years(site.today, century.text + integer.text.zfill(2))


@rule("year")
def year_from_now(site: Site, which: str) -> Years:
    return (site.today.year + STEPS[which],)


@rule("weekday_date")
def weekday(site: Site, weekday: int, which: str | None = None) -> Day:
    if which == "next":
        return Day((calendar.in_week(site.today, weekday, 1),))
    if which == "last":
        return Day(calendar.weekday_beside(site.today, weekday, -1))
    everyday = site.first.typed.lower() in site.language.cues["everyday_weekday"]
    values = calendar.by_weekday(site.today, weekday, today_counts=which == "this")
    return Day(values, bare=everyday and not site.follows("before_a_day"), lacks=None if which else "week")


@rule("date")
def weekday_after_next(site: Site, weekday: int) -> Day:
    return Day((calendar.in_week(site.today, weekday, 2),))


@rule("date")
def weekday_before_last(site: Site, weekday: int) -> Day:
    return Day(calendar.weekday_beside(site.today, weekday, -2))


def _in_year(site: Site, month: int, day: int, years: Years | None) -> Day:
    if years is None:
        return replace(days(calendar.by_month_and_day(site.today, month, day)), lacks="year")
    return days(tuple(found for year in years for found in calendar.existing(year, month, day)))


def _in_either_order(site: Site, first: str, second: str, year: str | None = None) -> Day:
    years = calendar.written_years(site.today, year) if year else None
    orders = {
        "dmy": _in_year(site, int(second), int(first), years),
        "mdy": _in_year(site, int(first), int(second), years),
    }
    possible = [order for order in orders.values() if order.values]
    if len(possible) < 2 or int(first) == int(second):
        return possible[0] if possible else days(())
    if order := site.conventions.date_order or _usual_order(site):
        return orders[order]
    return Day((*(order.values[0] for order in possible), *(order.values[-1] for order in possible)), ask=True)


def _usual_order(site: Site) -> str | None:
    """In the United States, speakers of any language use both."""
    order = site.language.date_order
    return order if order and load_locale(site.conventions.locale).territory != "US" else None


@rule("calendar_date")
def date_in_figures(site: Site, date_figures: tuple[str, str, str]) -> Day | None:
    first, second, third = date_figures
    if len(first) == 4 and len(third) <= 2:
        return days(calendar.existing(int(first), int(second), int(third)))
    return _in_either_order(site, first, second, third) if len(first) <= 2 and len(third) in (2, 4) else None


@rule("calendar_date")
def date_without_year(site: Site, slashed: tuple[str, str]) -> Day | None:
    day = _in_either_order(site, *slashed)
    if not day.values or slashed == ("24", "7") or max(map(len, slashed)) > 2:
        return None
    return replace(day, bare=not site.ends_phrase)


@rule("lone_date")
def date_in_loose_figures(site: Site, first: Token, second: Token, third: Token | None = None) -> Day | None:
    """ "15 03 2027", "3-4": dates only as a whole message."""
    if not site.is_whole or site.holds("month_name"):  # "Sept" is also 7.
        return None
    if third:
        return date_in_figures(site, (first.text, second.text, third.text))
    is_marked = "-" in site.words or "/" in site.words or (site.language.date_order and len(second.text) == 2)
    return date_with_a_point(site, (first.text, second.text)) if is_marked else None


@rule("lone_date")
def date_with_a_point(site: Site, dotted: tuple[str, str]) -> Day | None:
    day = date_without_year(site, dotted) if site.is_whole else None
    return day and replace(day, bare=True)


@rule("calendar_date")
def cued_date(
    site: Site, dotted: tuple[str, str] | None = None, first: Token | None = None, second: Token | None = None
) -> Day | None:
    """ "On 4.22", "on 4-22". After a weekday, only what cannot be a time: "Friday 7.30" is one."""
    figures = (first.text, second.text) if first and second else dotted
    after_its_weekday = dotted is not None and len(dotted[1]) == 1 and site.follows("day_name")
    is_cued = site.follows("on_a_day") or site.holds("day_article") or after_its_weekday
    is_cued = is_cued and not (site.precedes("month_name") or site.is_cue(second, "month_name"))
    return date_without_year(site, figures) if figures and is_cued and site.ends_phrase else None


@rule("calendar_date")
def date_with_points(
    site: Site,
    dotted: tuple[str, str] | None = None,
    first: Token | None = None,
    second: Token | None = None,
    year: Years | None = None,
) -> Day | None:
    """ "3.4.", "3. 4. 2027" and "dritter Vierter": two ranks, of which the day's is always first."""
    day, month = map(int, (first.text, second.text) if first and second else dotted or ())
    after = site.after()
    is_closed = year or site.last.is_ordinal or (after and after.glued and after.text == ".")
    is_an_hour = site.follows("before_a_time") and not (year or site.follows("before_a_day"))
    if not is_closed or is_an_hour or site.precedes("month_name", 2) or not (1 <= day <= 31 and 1 <= month <= 12):
        return None
    return _in_year(site, month, day, year)


@rule("calendar_date")
def day_of_month(site: Site, day: Token) -> Day | None:
    """A day with no month: "the 17th", or "17" where a day was asked for."""
    names_no_day = site.precedes("not_after_a_day") or (
        site.precedes("partitive") and site.precedes("not_a_month_after_of", 2)
    )
    if not 1 <= int(day) <= 31 or names_no_day or site.last.text == ".":
        return None
    found = Day(calendar.by_day(site.today, int(day)), lacks="month")
    if not day.is_ordinal and site.holds("day_article"):
        return found if site.ends_phrase else replace(found, bare=True)
    if not day.is_ordinal and site.last is day:
        return replace(found, bare=True) if site.ends_phrase and not site.follows("not_before_a_day") else None
    if not day.is_spelt or int(day) > 3 or site.follows("day_name"):
        return found
    # "First" and "second" are mostly not days.
    if not site.ends_phrase or not (site.holds("definite") or site.is_whole):
        return None
    return replace(found, bare=not site.follows("before_a_day"))


@rule("calendar_date")
def day_and_month(site: Site, day: Token, month: int, year: Years | None = None) -> Day | None:
    if day is site.first and not day.is_ordinal and _is_parted_from_its_month(site):
        return None
    before = site.before()
    has_its_day = before is not None and before.is_figure and not site.follows("before_a_count", 2)
    if has_its_day and day is site.last and not day.is_ordinal and ("," in site.words or not site.ends_phrase):
        return None  # "18 March, 3 rooms"
    return _in_year(site, month, int(day), year)


def _is_parted_from_its_month(site: Site) -> bool:
    """The 2 of "for 2 in June" or "2, June" is no day."""
    second = site.tokens[site.start + 1]
    return second.text == "," or (
        second.is_word and second.text in site.language.stop_words and not site.is_cue(second, "partitive")
    )


@rule("calendar_date")
def day_month_and_short_year(site: Site, day: Token, month: int, integer: Token) -> Day | None:
    """Two loose digits are a year only where they can be nothing else."""
    is_marked = site.is_whole or (site.is_cue(site.tokens[site.stop - 2], "partitive") and site.ends_phrase)
    if len(integer.text) != 2 or not (integer.glued or (is_marked and integer.text >= "20")):
        return None
    if integer.glued and site.tokens[site.stop - 2].text == "-" and not site.tokens[site.start + 1].glued:
        return None  # "March 15-18"
    return day_and_month(site, day, month, calendar.written_years(site.today, integer.text))


@rule("calendar_date")
def holiday(site: Site, holiday_name: tuple[int, ...], year: Years | None = None, which: str | None = None) -> Day:
    years = year or range(site.today.year - 1, site.today.year + 2)
    found = tuple(day for each in years for day in calendar.holiday_in(each, holiday_name))
    found = found if year else calendar.around(site.today, list(found))
    if which:
        return Day(found[-1:] if which == "last" else found[:1])
    # "Christmas" alone is as often a season.
    return Day(found, bare=site.stop - site.start == 1 and not site.follows("before_a_day"))


@rule("calendar_date")
def local_holiday(
    site: Site, local_holiday_name: tuple[str, tuple[int, ...]], year: Years | None = None, which: str | None = None
) -> Day:
    territory, when = local_holiday_name
    return holiday(site, when, year, which) if load_locale(site.conventions.locale).territory == territory else VAGUE


def counted(anchor: Day, measure: Meaning[Measure], sign: int) -> Day | None:
    """`None` where the measure is not one that moves a date."""
    if measure.values and (not is_time(measure.values[0]) or is_within_a_day(measure.values[0])):
        return None
    if not (measure.values and anchor.values and (steps := months_and_days(measure.values[0]))):
        return VAGUE
    moved = tuple(day for start in anchor.values for day in calendar.moved(start, sign * steps[0], sign * steps[1]))
    return replace(days(moved), ask=anchor.ask)


def _from_now(site: Site, measure: Meaning[Measure], sign: int) -> Day | None:
    if measure.values and is_within_a_day(measure.values[0]):
        length, now = as_timedelta(measure.values[0]), site.conventions.now
        if length is None or length > timedelta(days=366):
            return None
        return Day(((now.astimezone(UTC) + sign * length).astimezone(now.tzinfo).date(),), bare=True)
    if measure.values and measure.values[0][-1].unit == "night" and sign > 0:
        return None  # "Check in 3 nights"
    return counted(Day((site.today,)), measure, sign)


@rule("counted_date")
def counted_from_today(site: Site, measure: Meaning[Measure]) -> Day | None:
    return _from_now(site, measure, 1)


@rule("counted_date")
def counted_back(site: Site, measure: Meaning[Measure]) -> Day | None:
    is_a_stay = site.follows("before_a_length") and site.holds("back")  # "For 3 days, back on Friday"
    return None if is_a_stay else _from_now(site, measure, -1)


@rule("counted_date")
def counted_from_date(site: Site, measure: Meaning[Measure], date: Day, way: int = 1) -> Day | None:
    if date.bare and date.lacks:
        return None  # "2 days from 9" may go on "till 5".
    found = counted(date, measure, way)
    if found and measure.values and date.values and site.holds("starts_a_length"):
        unit = measure.values[0][-1].unit
        if unit == "night" or (site.follows("before_a_length") and unit == "day" and date.values[0] != site.today):
            return None
        return _unless_a_length(site, found, date)
    return found


def _unless_a_length(site: Site, found: Day, start: Day) -> Day:
    """ "For a week from Friday" may begin on Friday, or a week later."""
    if not site.follows("before_a_length") or start.bare:
        return found
    return Day((start.values[0], *found.values[:1]), ask=True)


@rule("counted_date")
def counted_back_from_date(site: Site, measure: Meaning[Measure], date: Day) -> Day | None:
    return counted(date, measure, -1)


@rule("counted_date")
def weeks_from_date(site: Site, measure: Meaning[Measure], date: Day) -> Day | None:
    """ "A week on Friday", "two weeks today"."""
    if not (measure.values and date.values) or measure.values[0][-1].unit not in ("week", "fortnight"):
        return None
    found = counted(date, measure, 1)
    return found and _unless_a_length(site, found, date)


@rule("date")
def week_from_date(site: Site, date: Day, unit: str) -> Day | None:
    """ "Friday week"."""
    return counted(date, Meaning(((Part(ONE.values[0], unit),),)), 1) if unit in ("week", "fortnight") else None


@rule("date")
def day_beside(site: Site, way: int, date: Day) -> Day | None:
    if (date.bare and date.lacks) or site.holds("starts_a_length"):
        return None
    return VAGUE if site.follows("any") else counted(date, Meaning(((Part(ONE.values[0], "day"),),)), way)


@rule("date")
def weekday_beside(
    site: Site, weekday: int, way: int, date: Day, ordinal: Token | None = None, integer: Token | None = None
) -> Day | None:
    if date.bare and date.lacks:
        return None  # "Monday after 5"
    return _weekdays_from(date, weekday, way, ordinal or integer)


def _weekdays_from(anchor: Day, weekday: int, sign: int, count: Token | None) -> Day:
    steps = sign * (int(count) if count else 1)
    found = [day for start in anchor.values for day in calendar.weekday_beside(start, weekday, steps)]
    return Day(tuple(found), ask=anchor.ask) if found and steps else VAGUE


@rule("date")
def weekday_ahead(site: Site, weekday: int, ordinal: Token | None = None, integer: Token | None = None) -> Day:
    return _weekdays_from(Day((site.today,)), weekday, 1, ordinal or integer)


@rule("date")
def weekday_ago(site: Site, weekday: int, integer: Token) -> Day:
    return _weekdays_from(Day((site.today,)), weekday, -1, integer)


@rule("date")
def weekday_of_counted(site: Site, weekday: int, counted_date: Day) -> Day | None:
    """ "Tuesday in four weeks" is in the week of that day."""
    if counted_date.bare:
        return None
    return replace(counted_date, values=tuple(calendar.in_week(day, weekday) for day in counted_date.values))


def _corrects(site: Site) -> bool:
    """In "not Friday, the 15th" there are two days."""
    return "," in site.words and any(site.follows("denial", distance) for distance in (1, 2))


@rule("calendar_date")
def weekday_with_date(site: Site, weekday_date: Day, date: Day) -> Day | None:
    """A date beside its weekday, which is asked about where the two disagree."""
    if _corrects(site) or not date.values:
        return None if date.values else date
    weekday, today, (first, *others) = weekday_date.values[0].weekday(), site.today, date.values
    if date.ask:
        fitting = tuple(day for day in date.values if day.weekday() == weekday)
        return Day(fitting[:1]) if len({(day.month, day.day) for day in fitting}) == 1 else date
    if first.weekday() == weekday:
        return Day((first,))
    is_an_hour = date.bare and date.lacks == "month" and first.day <= 12 and not site.holds("definite")
    if is_an_hour or (weekday_date.bare and not date.lacks):
        return None
    for past in others:
        if past.weekday() == weekday and (date.lacks == "month" or abs(today - past) < abs(today - first)):
            # Only a slot for the past takes a day that is long gone without a question.
            return Day((past,)) if abs(today - past) < abs(today - first) else Day((first, past), ask=True)
    return Day((first, first + timedelta(days=(weekday - first.weekday() + 3) % 7 - 3)), ask=True)


@rule("calendar_date")
def date_said_twice(site: Site, near_date: Day, date: Day) -> Day | None:
    """ "Tomorrow, the 11th"."""
    if set(near_date.values) & set(date.values):
        return near_date
    return None if date.bare or _corrects(site) else Day((*near_date.values, *date.values[:1]), ask=True)


@rule("date")
def date_and_its_month(site: Site, month: int, date: Day) -> Day | None:
    """ "June, 5 June". A number beside it would make the month another date's."""
    has_a_day = any(token and token.is_figure for token in (site.before(), site.after()))
    is_repeated = date.values and date.values[0].month == month and date.lacks != "month" and not date.ask
    return date if is_repeated and not (has_a_day or site.follows("partitive")) else None


@rule("date")
def date_within(site: Site, measure: Meaning[Measure]) -> Day | None:
    return counted(VAGUE, measure, 1)


@rule("date")
def unclear_date(site: Site, date: Day, other: Day | None = None) -> Day | None:
    return None if (date.bare and date.values) or (other and other.bare) else VAGUE


@rule("date")
def date_after_a_unit(site: Site, date: Day) -> Day | None:
    """A unit with a number is a length of its own: "for 3 days from Friday"."""
    return None if (before := site.before()) and before.is_figure else unclear_date(site, date)


@rule("date")
def date_and_stray_number(site: Site, date: Day, integer: Token) -> Day | None:
    """A number after a date may be its year, unless it is small enough for an hour or a count."""
    could_be_a_year = len(integer.text) == 4 or (len(integer.text) == 2 and integer.text > "12")
    return VAGUE if could_be_a_year and date.lacks and not date.bare and site.ends_phrase else None


@rule("date")
def stray_number_and_date(site: Site, date: Day) -> Day | None:
    """Either number of "5 March 7" may be the day."""
    two_ways = site.is_cue(site.tokens[site.start + 1], "month_name") and not site.last.is_ordinal
    if site.precedes("month_name"):
        return None  # "5 May - 8 May"
    is_cued = site.follows("before_a_count") or site.follows("before_a_time")
    return VAGUE if two_ways and date.lacks and not is_cued else None
