"""Weeks, weekends, months and years, and the days that are picked from them."""

from collections.abc import Callable, Sequence
from datetime import date

from soni.values.text import calendar
from soni.values.text.chart import rule
from soni.values.text.meanings import Day, Meaning, Period
from soni.values.text.rules.dates import STEPS, VAGUE, Years, days
from soni.values.text.site import Site
from soni.values.text.tokens import Token


def _from_now(site: Site, span: str, steps: int) -> Meaning[Period]:
    return Meaning((calendar.period_of(site.today, span, steps),))


@rule("period")
def period_from_now(site: Site, which: str, span: str) -> Meaning[Period]:
    return _from_now(site, span, 0 if (which, span) == ("coming", "weekend") else STEPS[which])


@rule("period")
def present_period(site: Site, span: str) -> Meaning[Period]:
    """It is bare: "the 5th of the month" may as well be next month's."""
    return Meaning(_from_now(site, span, 0).values + _from_now(site, span, 1).values, bare=True)


@rule("period")
def period_after_next(site: Site, span: str) -> Meaning[Period]:
    return _from_now(site, span, 2)


@rule("period")
def period_before_last(site: Site, span: str) -> Meaning[Period]:
    return _from_now(site, span, -2)


@rule("period")
def named_month(site: Site, month: int, year: Years | None = None, which: str | None = None) -> Meaning[Period]:
    today = site.today
    coming = today.year + (month < today.month)
    if which in ("next", "last"):
        year = (today.year + (month <= today.month),) if which == "next" else (coming - 1,)
    return Meaning(tuple(calendar.period_of(date(each, month, 1), "month") for each in year or (coming, coming - 1)))


@rule("period")
def named_year(site: Site, year: Years) -> Meaning[Period]:
    return Meaning(tuple(calendar.period_of(date(each, 1, 1), "year") for each in year))


@rule("period")
def period_beside(site: Site, span: str, date: Day, way: int = 0) -> Meaning[Period] | None:
    """ "The week after Easter"; with no `way`, "the week of Easter"."""
    if date.ask or (date.bare and date.lacks) or site.holds("starts_a_length"):
        return None
    # The weekend after a Tuesday is in that Tuesday's week.
    steps = [0 if span == "weekend" and way > 0 and day.weekday() < 5 else way for day in date.values]
    return Meaning(tuple(calendar.period_of(day, span, step) for day, step in zip(date.values, steps, strict=True)))


@rule("period")
def week_of_period(site: Site) -> Meaning[Period]:
    """People disagree on which week of a month is its first."""
    return Meaning()


def _picked(site: Site, period: Meaning[Period], pick: Callable[[list[date]], Sequence[date]]) -> Day:
    """The one day that is picked from each reading of a period."""
    found = [pick(calendar.days_of(each)) for each in period.values]
    if not found or any(len(each) > 1 for each in found):
        return VAGUE
    values = [day for each in found for day in each]
    return days(calendar.around(site.today, values) if period.bare else tuple(values))


@rule("calendar_date")
def day_in_period(site: Site, day: Token, period: Meaning[Period]) -> Day | None:
    if not day.is_ordinal and not (site.holds("partitive") or site.tokens[site.start + 1] is day or site.last is day):
        return None  # "2 next week"
    if site.holds("month_name") and not site.holds("which"):
        return None
    if site.holds("month_name") and site.is_cue(site.last, "which") and period.values:
        # On 10 March, "le 15 mars prochain" is in five days.
        first = period.values[0].first
        found = calendar.by_month_and_day(site.today, first.month, int(day))
        return days(found[-1:] if first < site.today else found[:1])
    return _picked(site, period, lambda among: [each for each in among if each.day == int(day)])


@rule("date")
def weekday_in_period(site: Site, weekday: int, period: Meaning[Period]) -> Day:
    found = _picked(site, period, lambda among: [each for each in among if each.weekday() == weekday])
    # Friday is often counted with its weekend.
    is_weekend = len(period.values) == 1 and (period.values[0].last - period.values[0].first).days == 1
    return Day((calendar.in_week(period.values[0].first, weekday),)) if is_weekend and weekday == 4 else found


@rule("date")
def ranked_weekday(site: Site, weekday: int, period: Meaning[Period], ordinal: Token | None = None) -> Day | None:
    if period.values and (period.values[0].last - period.values[0].first).days < 7:
        return None
    place = slice(int(ordinal) - 1, int(ordinal)) if ordinal else slice(-1, None)
    return _picked(site, period, lambda among: [each for each in among if each.weekday() == weekday][place])


@rule("date")
def edge_of_period(site: Site, edge: int, period: Meaning[Period]) -> Day:
    """A week's ends are a matter of opinion."""
    return _picked(site, period, lambda among: [among[edge]] if len(among) > 7 else among)


@rule("date")
def end_of_span(site: Site, edge: int, span: str) -> Day:
    return edge_of_period(site, edge, present_period(site, span))


@rule("date")
def vague_date(site: Site, period: Meaning[Period]) -> Day | None:
    if site.is_only("modal_month") and not (site.is_whole or site.follows("before_a_month")):
        return None
    if period.values and len(among := calendar.days_of(period.values[0])) == 2:
        return Day(tuple(among), bare=True, ask=True)
    return Day(bare=True, refusal=VAGUE.refusal)
