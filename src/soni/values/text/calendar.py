"""Calendar arithmetic. Of the days that a partial date may mean, the coming one is first, then the past one."""

from calendar import monthrange
from contextlib import suppress
from datetime import date, timedelta

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta

from soni.values.text.meanings import Period

# The longest wait for a 29 February.
_YEARS_AHEAD = 9
# Well inside what `date` holds, so that a step from any day in them is safe.
_YEARS = range(1000, 9000)


def existing(year: int, month: int, day: int) -> tuple[date, ...]:
    """That date, or nothing where there is no such day."""
    with suppress(ValueError, OverflowError):
        return (date(year, month, day),) if year in _YEARS else ()
    return ()


def add_months(day: date, months: int) -> date:
    """The same day of another month, or that month's last day."""
    return day + relativedelta(months=months)


def month_end(day: date) -> date:
    return day.replace(day=monthrange(day.year, day.month)[1])


def in_week(day: date, weekday: int, weeks_on: int = 0) -> date:
    """A weekday of the week of `day`, or of a later one. Weeks begin on Monday."""
    return day + timedelta(days=weekday - day.weekday(), weeks=weeks_on)


def by_weekday(today: date, weekday: int, *, today_counts: bool = False) -> tuple[date, ...]:
    ahead = (weekday - today.weekday()) % 7
    coming = today + timedelta(days=ahead or (0 if today_counts else 7))
    return coming, coming - timedelta(days=7)


def by_day(today: date, day: int) -> tuple[date, ...]:
    months = [add_months(today, offset) for offset in range(-2, 3)]
    return around(today, [found for month in months for found in existing(month.year, month.month, day)])


def by_month_and_day(today: date, month: int, day: int) -> tuple[date, ...]:
    reach = _YEARS_AHEAD if (month, day) == (2, 29) else 1
    years = range(today.year - reach, today.year + reach + 1)
    return around(today, [found for year in years for found in existing(year, month, day)])


def written_years(today: date, digits: str) -> tuple[int, ...]:
    """A year of two digits is this century's up to twenty years ahead, and otherwise the last one's."""
    if len(digits) > 2:
        return (int(digits),)
    latest = today.year + 20
    likeliest = latest - (latest - int(digits)) % 100
    return likeliest, likeliest - 100


def around(today: date, days: list[date]) -> tuple[date, ...]:
    return (*[day for day in days if day >= today][:1], *[day for day in days if day < today][-1:])


def moved(day: date, months: int, days: int) -> tuple[date, ...]:
    """A day so much later, or nothing where that is near or beyond the calendar's ends."""
    with suppress(ValueError, OverflowError):
        later = add_months(day, months) + timedelta(days=days)
        return existing(later.year, later.month, later.day)
    return ()


def weekday_beside(day: date, weekday: int, count: int) -> tuple[date, ...]:
    """So many of a weekday after a day, or before it where `count` is negative."""
    sign = 1 if count > 0 else -1
    return moved(day, 0, sign * ((sign * (weekday - day.weekday()) - 1) % 7 + 1 + 7 * (abs(count) - 1)))


def days_of(period: Period) -> list[date]:
    return [period.first + timedelta(days=offset) for offset in range((period.last - period.first).days + 1)]


def period_of(day: date, span: str, steps: int = 0) -> Period:
    """The week, weekend, month or year of a day, or one so many later."""
    if span == "year":
        return Period(date(day.year + steps, 1, 1), date(day.year + steps, 12, 31))
    if span == "month":
        first = add_months(day.replace(day=1), steps)
        return Period(first, month_end(first))
    return Period(in_week(day, 5 if span == "weekend" else 0, steps), in_week(day, 6, steps))


def holiday_in(year: int, rule: tuple[int, ...]) -> tuple[date, ...]:
    """`rule` is days from Easter; a month and a day; or a month, a weekday and its place among the month's."""
    if len(rule) == 1:
        return (easter(year) + timedelta(days=rule[0]),)
    if len(rule) == 2:
        return existing(year, *rule)
    month, weekday, place = rule
    return ([day for day in days_of(period_of(date(year, month, 1), "month")) if day.weekday() == weekday][place],)
