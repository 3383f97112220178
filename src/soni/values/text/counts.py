"""Plain numbers in a plain text: those that are not part of a date, a time, a code or a figure of speech."""

import re
from collections.abc import Iterator
from decimal import Decimal

from soni.values.base import Conventions
from soni.values.text.dates import scan_days
from soni.values.text.numerals import NUMERAL, is_pronoun, read_numeral
from soni.values.text.plain import Plain
from soni.values.text.times import scan_times
from soni.values.types.ordered import Reading

_NUMBER = re.compile(
    rf"(?P<minus>(?<![\w-])-(?=[$£€]?[\d.])|\b(?:minus|negative) )?(?P<sign>[$£€])?(?<!\d[:/])"
    rf"(?:(?<![a-z])|(?<=\bx))(?P<numeral>{NUMERAL})(?![:/]?\d|(?:st|nd|rd|th)\b|[a-z]++\d)"
)
_OUT_OF = re.compile(r"\d (?:stars )?out of $")
_DIGIT = re.compile(r"\d|dozen|grand|couple")
_MONEY = re.compile(r" ?(?:[$£€]|(?:dollars?|bucks|euros?|quid|usd|eur|gbp)\b)")
_MAY_BE_A_COUNT = re.compile(r"(?:[a-z]+,? )?\d\d?(?: in the [a-z]+| at night)?")


def scan_numbers(message: Plain, conventions: Conventions) -> Iterator[Reading[Decimal]]:
    """A number is bare where its neighbours make it something else, such as a price or an hour."""
    text = message.text
    if not _DIGIT.search(text):
        return
    owned = _owned_by_moments(message, conventions)
    for match in _NUMBER.finditer(text):
        start, end = match.start("minus" if match["minus"] else "numeral"), match.end()
        owner = max(owned[match.start("numeral") : end])
        is_top_mark = _OUT_OF.search(message.before(start))
        if owner == _SURELY or is_top_mark or is_pronoun(message, start, end):
            continue
        number = read_numeral(match["numeral"], conventions)
        bare = bool(owner or match["sign"] or _MONEY.match(text, end))
        values = () if number is None else (-number if match["minus"] else number,)
        yield Reading(start, end, values, bare)


_PERHAPS, _SURELY = 1, 2


def _owned_by_moments(message: Plain, conventions: Conventions) -> bytearray:
    """For each character, whether a date or a time has it. "For 2 in the evening" may still count people."""
    owned = bytearray(len(message.text))
    spans = [(day.start, day.end, _SURELY) for day in scan_days(message, conventions) if not day.bare]
    for moment in scan_times(message, conventions):
        if not moment.bare:
            perhaps = _MAY_BE_A_COUNT.fullmatch(message.text, moment.start, moment.end)
            spans.append((moment.start, moment.end, _PERHAPS if perhaps else _SURELY))
    for start, end, owner in spans:
        counted = message.text.startswith("in ", start) or message.text.endswith(("ago", "now"), start, end)
        owned[start:end] = bytes([_PERHAPS if counted else owner]) * (end - start)
    return owned
