"""`integer` and `number`."""

import re
from decimal import Decimal

from soni.values.base import Conventions
from soni.values.text.counts import scan_numbers
from soni.values.text.numerals import to_decimal
from soni.values.text.parties import party_size
from soni.values.text.phrases import without_overlaps
from soni.values.text.plain import Plain
from soni.values.types.ordered import Reading, ScannedType, limit_schemas

_COUNT_WORDS = re.compile(
    r"\b(?:(?P<two>a (?:couple|pair)|couple(?= of))|(?P<one>(?:just|only) (?:for )?(?:me|myself)|by myself|on my own"
    r"|a single)(?!,? (?:and|plus|with|&|\+))|(?P<bare_two>both|twice)"
    r"|(?P<bare_one>alone|solo|once|^(?:me|myself)(?=\W*$))"
    r"|(?P<bare_zero>none|nil|^(?:nobody|no[ -]one|(?:there (?:is|are)(?:n't| not)|not) any"
    r"|no (?:children|people|(?!thanks|worries|probs|problems|ideas|clues|changes)[a-z]{3,}s))(?=\W*$)))\b"
)
_SCORE = re.compile(r"(?<![\d/.,])(\d\d?)/(?:5|10)(?![\d/])")
_FRACTION = re.compile(r"(?<![\d/])([1-7])/([2348])(?![\d/])|\b(?:(?:a )?half|a quarter)\b(?! (?:past|to)\b)")
_COUNTS = {"two": 2, "one": 1, "bare_two": 2, "bare_one": 1, "bare_zero": 0}


class IntegerType(ScannedType[int]):
    name = "integer"
    option_schemas = limit_schemas(["integer"])
    unreadable = "not_an_integer"
    examples = ("2", "three", "15")

    def scan(self, message: Plain, conventions: Conventions) -> list[Reading[int]]:
        if party := party_size(message, conventions):
            return [Reading(party[0], party[1], (party[2],), bare=True)]
        readings = [
            Reading(found.start, found.end, tuple(int(n) for n in found.values if n == int(n)), found.bare)
            for found in scan_numbers(message, conventions)
        ]
        readings += [Reading(*score.span(), (int(score[1]),), bare=True) for score in _SCORE.finditer(message.text)]
        for match in _COUNT_WORDS.finditer(message.text):
            kind = str(match.lastgroup)
            readings.append(Reading(*match.span(), (_COUNTS[kind],), bare=kind.startswith("bare")))
        return without_overlaps(readings, len(message.text))

    def convert(self, raw: object, conventions: Conventions) -> int | None:
        number = Decimal(raw) if isinstance(raw, float) and raw.is_integer() else raw
        whole = to_decimal(number)
        return int(whole) if whole is not None and whole == int(whole) else None


class NumberType(ScannedType[float]):
    name = "number"
    option_schemas = limit_schemas(["number"])
    unreadable = "not_a_number"
    examples = ("2.5", "4", "120")

    def scan(self, message: Plain, conventions: Conventions) -> list[Reading[float]]:
        readings = [
            Reading(found.start, found.end, tuple(map(float, found.values)), found.bare)
            for found in scan_numbers(message, conventions)
        ]
        for match in _FRACTION.finditer(message.text):
            value = int(match[1]) / int(match[2]) if match[1] else 0.25 if "quarter" in match[0] else 0.5
            readings.append(Reading(*match.span(), (value,), bare=True))
        return without_overlaps(readings, len(message.text))

    def convert(self, raw: object, conventions: Conventions) -> float | None:
        number = to_decimal(raw)
        return None if number is None else raw if isinstance(raw, float) else float(number)
