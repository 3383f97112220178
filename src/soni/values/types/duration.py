"""`duration`. A number with no unit takes the one that the limits allow, or is asked about."""

import re
from collections.abc import Iterator
from datetime import timedelta

from soni.values.base import Conventions
from soni.values.text.durations import scan_lengths
from soni.values.text.numerals import is_pronoun
from soni.values.text.phrases import ends_phrase, without_overlaps
from soni.values.text.plain import Plain
from soni.values.types.ordered import Reading, ScannedType, limit_schemas

_AMOUNT = r"(\d{1,7}(?:\.\d{1,6})?)"
_ISO = re.compile(rf"P(?=.*\d)(?:{_AMOUNT}W)?(?:{_AMOUNT}D)?(?:T(?:{_AMOUNT}H)?(?:{_AMOUNT}M)?(?:{_AMOUNT}S)?)?")
_NO_UNIT = re.compile(
    r"(?<![\w$£€:/.,])(?:(?P<hours>\d\d?):(?P<minutes>[0-5]\d)(?::(?P<seconds>[0-5]\d))?|\d{1,4}(?:\.\d\d?)?)"
    r"\b(?![:/.,]\d)"
)
# A minute, an hour and a day, in seconds.
_LIKELY_UNITS = (60, 3600, 86400)


class DurationType(ScannedType[timedelta]):
    name = "duration"
    option_schemas = limit_schemas(["string"], " A length with its unit, such as `30 minutes`.")
    unreadable = "not_a_duration"
    examples = ("30 minutes", "an hour and a half", "3 days")

    def scan(self, message: Plain, conventions: Conventions) -> list[Reading[timedelta]]:
        return without_overlaps([*scan_lengths(message, conventions), *_without_units(message)], len(message.text))

    def convert(self, raw: object, conventions: Conventions) -> timedelta | None:
        if isinstance(raw, str) and (iso := _ISO.fullmatch(raw)):
            weeks, days, hours, minutes, seconds = (float(amount or 0) for amount in iso.groups())
            return timedelta(weeks=weeks, days=days, hours=hours, minutes=minutes, seconds=seconds)
        return raw if isinstance(raw, timedelta) else None


def _without_units(message: Plain) -> Iterator[Reading[timedelta]]:
    for match in _NO_UNIT.finditer(message.text):
        if not ends_phrase(message.text, match.end()) or is_pronoun(message, *match.span()):
            continue
        if match["hours"]:
            length = timedelta(**{unit: int(amount) for unit, amount in match.groupdict("0").items()})
            yield Reading(*match.span(), (length,), bare=True)
        else:
            lengths = tuple(timedelta(seconds=round(float(match[0]) * unit)) for unit in _LIKELY_UNITS)
            yield Reading(*match.span(), lengths, bare=True, ask=True)
