"""The tables that no pack need write: names from the Unicode CLDR, through Babel, and international signs."""

import re
from collections.abc import Iterable, Mapping

from babel import Locale
from babel.numbers import get_currency_name
from babel.units import format_unit

from soni.lang.en import money
from soni.lang.grammar import Table

DOLLARS = frozenset(money.DOLLARS.split())

_UNITS = {
    "duration": "second minute hour day week month year decade",
    "mass": "milligram gram kilogram tonne ounce pound",
    "length": "millimeter centimeter meter kilometer inch foot yard mile",
    "volume": "milliliter liter",
    "digital": "megabyte gigabyte terabyte",
}
_SIGNS: dict[str, Table] = {
    "unit": {
        **{"second": "sec", "minute": "min, mins", "hour": "hr, hrs", "milligram": "mg", "gram": "gr"},
        **{"kilogram": "kg, kilo, kilos", "millimeter": "mm", "centimeter": "cm", "kilometer": "km"},
        **{"milliliter": "ml", "megabyte": "mb", "gigabyte": "gb, giga, gigas", "terabyte": "tb"},
    },
    "unit_letter": {"second": "s", "minute": "m", "hour": "h", "gram": "g", "meter": "m", "liter": "l"},
    "scale": {1000: "k"},
    "money_scale": {10**6: "m"},
    "meridiem": {"am": "^am, a. m", "pm": "pm, p. m"},
    "zone": {"UTC": "utc, gmt, ^z", "Europe/Paris": "cet, cest"},
    "HOURS": {None: "h, hr, hrs"},
}


def shared_tables(code: str) -> list[Mapping[str, Table]]:
    locale = Locale(code)
    months, days = locale.months["format"], locale.days["format"]
    units = {
        unit: ", ".join(_unit_name(count, f"{kind}-{unit}", locale) for count in (1, 2))
        for kind, names in _UNITS.items()
        for unit in names.split()
    }
    names: dict[str, Table] = {
        "month_name": {number: name.lower() for number, name in months["wide"].items()},
        "short_month": _short(months["abbreviated"], months["wide"].values()),
        "weekday": {number: name.lower() for number, name in days["wide"].items()},
        "short_weekday": _short(days["abbreviated"], days["wide"].values()),
        "unit": dict(units.items()),
        "span": {span: units[span].partition(",")[0] for span in ("week", "month", "year")},
        "day_word": {None: units["day"].partition(",")[0]},
        **{role: {None: units[role.lower()]} for role in ("YEAR", "MONTH")},
        "HOURS": {None: units["hour"]},
        "MINUTES": {None: f"{units['minute']}, min, mins"},
        "currency": _currency_names(locale),
    }
    return [
        names,
        _SIGNS,
        {"currency": money.currencies(leading=False), "currency_sign": money.currencies(leading=True)},
    ]


def _unit_name(count: int, unit: str, locale: Locale) -> str:
    return " ".join(format_unit(count, unit, locale=locale).lower().split()[1:])


def _short(names: Mapping[int, str], whole: Iterable[str]) -> Table:
    taken = set(whole)
    return {number: name.lower().rstrip(".") for number, name in names.items() if name not in taken}


def _currency_names(locale: Locale) -> Table:
    """Those of one word are too often something else, such as "sol" or "real": a pack adds the ones that it wants."""
    return {
        frozenset((code,)): f"{get_currency_name(code, 1, locale)}, {get_currency_name(code, 2, locale)}".lower()
        for code, name in locale.currencies.items()
        if re.fullmatch(r"[^\W\d]+[ -][^\W\d]+", name)
    }
