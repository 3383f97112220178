"""Python values as a person would write them, in the assistant's locale. Babel is imported on first use."""

from collections.abc import Mapping
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from enum import Enum
from functools import cache
from typing import TYPE_CHECKING

from soni.values.base import Conventions

if TYPE_CHECKING:
    from babel import Locale

# A weekday helps to check "next Friday", and is noise in a date of birth.
_WEEKDAY_WITHIN = timedelta(days=180)
# Beyond this many digits Babel's rounding overflows the decimal context.
_MOST_DIGITS = 20
_SECONDS_IN = {"day": 86400, "hour": 3600, "minute": 60, "second": 1}
# Babel's no-break spaces defeat searches, and cost an SMS its cheap encoding.
_PLAIN_SPACES = str.maketrans("\u00a0\u202f", "  ")


@cache
def load_locale(name: str) -> "Locale":
    """Babel's data for a locale. Raises `ValueError`."""
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(name.strip().replace("-", "_"))
    except (UnknownLocaleError, ValueError) as error:
        raise ValueError(f"{name!r} is not a known locale; write one such as en_US, en_GB or de_DE") from error


def check_locale(name: str) -> str:
    """A locale's usual name: `en-gb` gives `en_GB`. Raises `ValueError`."""
    return str(load_locale(name))


def write_value(value: object, conventions: Conventions) -> str:
    """Any value of a flow, for a reply. Integers are not grouped, since they may be ids or years."""
    match value:
        case None:
            return ""
        case Enum():
            return write_value(value.value, conventions)
        case bool():
            return conventions.language.writing["yes" if value else "no"]
        case float() | Decimal():
            return _write_number(value, conventions)
        case date() | time():
            return _write_moment(value, conventions).translate(_PLAIN_SPACES)
        case timedelta():
            return _write_duration(value, conventions).translate(_PLAIN_SPACES)
        case Mapping():
            return _write_mapping(value, conventions)
        case list() | tuple() | set() | frozenset():
            items = [written for item in value if (written := write_value(item, conventions))]
            return _write_list(items if isinstance(value, list | tuple) else sorted(items), conventions)
    return str(value)


def write_money(amount: Decimal, currency: str | None, conventions: Conventions) -> str:
    """An amount with its currency's sign, and with cents only where it has some."""
    from babel.numbers import format_currency

    whole = amount == amount.to_integral_value()
    if currency is None:
        return _write_number(Decimal(int(amount)) if whole else amount, conventions)
    locale = load_locale(conventions.locale)
    pattern = locale.currency_formats["standard"].pattern
    written = format_currency(
        amount, currency, pattern.replace(".00", "") if whole else pattern, locale, currency_digits=not whole
    )
    return written.translate(_PLAIN_SPACES)


def write_day_and_month(day: date, conventions: Conventions) -> str:
    from babel.dates import format_skeleton

    moment = datetime.combine(day, time())
    return format_skeleton("MMMMd", moment, locale=load_locale(conventions.locale)).translate(_PLAIN_SPACES)


def _write_number(value: float | Decimal, conventions: Conventions) -> str:
    from babel.numbers import format_decimal

    # Fifteen digits drop a float's noise: 0.1 + 0.2 is written 0.3.
    number = Decimal(f"{value:.15g}") if isinstance(value, float) else value
    if not number.is_finite() or abs(number.adjusted()) > _MOST_DIGITS:
        return str(value)
    places = min(max(0, -int(number.as_tuple().exponent)), _MOST_DIGITS - max(0, number.adjusted()))
    if places and isinstance(value, Decimal):  # as a rule, an amount of money
        places = max(places, 2)
    locale = load_locale(conventions.locale)
    whole = locale.decimal_formats[None].pattern.partition(".")[0]
    return format_decimal(number, f"{whole}.{'0' * places}" if places else whole, locale).translate(_PLAIN_SPACES)


def _write_moment(value: date | time, conventions: Conventions) -> str:
    from babel.dates import format_date, format_time

    locale = load_locale(conventions.locale)
    if isinstance(value, datetime):
        local = value.astimezone(conventions.now.tzinfo) if value.tzinfo else value
        both = (
            conventions.language.writing["date_at_time"]
            if locale.language == conventions.language.code
            else "{date}, {time}"
        )
        return both.format(date=_write_moment(local.date(), conventions), time=_write_moment(local.time(), conventions))
    if isinstance(value, time):
        return format_time(value, "medium" if value.second else "short", locale=locale)
    near = abs(value - conventions.now.date()) <= _WEEKDAY_WITHIN
    return format_date(value, "full" if near else "long", locale)


def _write_duration(value: timedelta, conventions: Conventions) -> str:
    from babel.units import format_unit

    locale = load_locale(conventions.locale)
    left, parts = round(abs(value.total_seconds())), []
    for unit, seconds in _SECONDS_IN.items():
        if unit == "day" and left % seconds and left < 3 * seconds:  # "36 hours"
            continue
        count, left = divmod(left, seconds)
        if count:
            parts.append(format_unit(count, f"duration-{unit}", locale=locale))
    sign = "-" if parts and value < timedelta() else ""
    return sign + (" ".join(parts) or format_unit(0, "duration-minute", locale=locale))


def _write_mapping(value: Mapping[object, object], conventions: Conventions) -> str:
    if "label" in value:
        return write_value(value["label"], conventions)
    return ", ".join(f"{key}: {write_value(item, conventions)}" for key, item in value.items())


def _write_list(items: list[str], conventions: Conventions) -> str:
    from babel.lists import format_list

    locale = load_locale(conventions.locale)
    is_the_packs = locale.language == conventions.language.code
    return format_list(
        items, locale=load_locale(conventions.language.writing["list_locale"]) if is_the_packs else locale
    )
