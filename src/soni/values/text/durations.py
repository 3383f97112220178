"""Lengths of time in a plain text. A month counts as 30 days and a year as 365."""

import re
from datetime import timedelta
from decimal import Decimal

from soni.values.base import Conventions
from soni.values.text.numerals import NUMERAL, read_numeral
from soni.values.text.plain import Plain
from soni.values.types.ordered import Reading

_HOUR, _DAY = 3600, 86400
_UNITS = {
    1: "seconds second secs sec s",
    60: "minutes minute mins min m",
    _HOUR: "hours hour hrs hr h",
    _DAY: "days day nights night d",
    7 * _DAY: "weeks week w",
    14 * _DAY: "fortnights fortnight",
    30 * _DAY: "months month mths",
    365 * _DAY: "years year yrs yr",
}
_SECONDS = {word: seconds for seconds, words in _UNITS.items() for word in words.split()}
_FRACTIONS = {"half": "0.5", "1/2": "0.5", "3 quarters": "0.75", "3/4": "0.75", "quarter": "0.25", "1/4": "0.25"}
_SIGN = re.compile(r"sec|min|hour|hr|day|night|week|month|mths|year|yr|\d ?[smhdw]\b|\dh\d")
_PART = re.compile(
    rf"(?:\b(?:an? )?(?P<fraction>{'|'.join(_FRACTIONS)})(?: of)?(?: an?)?[ -]"
    rf"|\b(?P<couple>(?:a )?couple(?: of)? )|\b(?P<one>an?) |(?<![$£€:/])(?P<count>{NUMERAL})[ -]?)"
    r"(?:(?:more|full|whole|extra|single) )?"
    rf"(?P<unit>{'|'.join(_SECONDS)})(?![a-z'])"
    r"(?:(?P<half> and a half\b)|(?P<quarter> and a quarter\b))?"
)
_JOINER = re.compile(r",? ?(?:and )?")
_LOOSE_MINUTES = re.compile(r" ?(?:and )?([0-5]?\d)\b(?! ?[a-z]|[:.,/]\d)| ?([0-5]\d)(?= please)")
_LONGEST = 1000 * 365 * _DAY


def scan_lengths(message: Plain, conventions: Conventions) -> list[Reading[timedelta]]:
    """The lengths that have a unit, with the parts of "1 hour and 20 minutes" added up."""
    text = message.text
    runs: list[list[re.Match[str]]] = []
    for part in _PART.finditer(text) if _SIGN.search(text) else ():
        if len(part["unit"]) == 1 and not part["count"]:
            continue
        last = runs[-1][-1] if runs else None
        if (
            last
            and _SECONDS[last["unit"]] > _SECONDS[part["unit"]]
            and _JOINER.fullmatch(text, last.end(), part.start())
        ):
            runs[-1].append(part)
        else:
            runs.append([part])
    return [_add_up(run, message, conventions) for run in runs]


def _add_up(run: list[re.Match[str]], message: Plain, conventions: Conventions) -> Reading[timedelta]:
    start, end = run[0].start(), run[-1].end()
    total = sum((_count(part, conventions) * _SECONDS[part["unit"]] for part in run), Decimal())
    if _SECONDS[run[-1]["unit"]] == _HOUR and (minutes := _LOOSE_MINUTES.match(message.text, end)):
        total, end = total + 60 * int(minutes[1] or minutes[2]), minutes.end()
    if f" {message.before(start)}".endswith(" -"):
        return Reading(start - 1, end)
    if total > _LONGEST:
        return Reading(start, end)
    # "A second" and "one minute" mostly ask for patience.
    figure_of_speech = total in (1, 60) and not message.typed(start, end)[0].isdigit()
    return Reading(start, end, (timedelta(seconds=round(total)),), bare=figure_of_speech)


def _count(part: re.Match[str], conventions: Conventions) -> Decimal:
    if part["count"]:
        count = read_numeral(part["count"], conventions)
        if count is None:
            return Decimal("Infinity")
    else:
        count = Decimal(_FRACTIONS[part["fraction"]] if part["fraction"] else 2 if part["couple"] else 1)
    return count + Decimal("0.5" if part["half"] else "0.25" if part["quarter"] else 0)
