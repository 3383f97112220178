"""The days that a partial date may mean. Each function gives the coming one first, then the past one."""

from calendar import monthrange
from contextlib import suppress
from datetime import date, timedelta

# The longest wait for a 29 February.
_YEARS_AHEAD = 9


def existing(year: int, month: int, day: int) -> tuple[date, ...]:
    """That date, or nothing where there is no such day."""
    with suppress(ValueError):
        return (date(year, month, day),)
    return ()


def add_months(day: date, months: int) -> date:
    """The same day of another month, or that month's last day."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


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
    return _around(today, [found for month in months for found in existing(month.year, month.month, day)])


def by_month_and_day(today: date, month: int, day: int) -> tuple[date, ...]:
    reach = _YEARS_AHEAD if (month, day) == (2, 29) else 1
    years = range(today.year - reach, today.year + reach + 1)
    return _around(today, [found for year in years for found in existing(year, month, day)])


def by_written_year(today: date, year: str, month: int, day: int) -> tuple[date, ...]:
    """A year of two digits is this century's up to twenty years ahead, and otherwise the last one's."""
    if len(year) > 2:
        return existing(int(year), month, day)
    latest = today.year + 20
    likeliest = latest - (latest - int(year)) % 100
    return existing(likeliest, month, day) + existing(likeliest - 100, month, day)


def _around(today: date, days: list[date]) -> tuple[date, ...]:
    return (*[day for day in days if day >= today][:1], *[day for day in days if day < today][-1:])
