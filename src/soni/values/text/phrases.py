"""Where a number's phrase ends, and which of several overlapping readings stands."""

import re
from collections.abc import Iterable

from soni.values.text.spelling import MONTHS, WEEKDAYS
from soni.values.types.ordered import Reading, Value

_GOES_ON_WITH = (
    "a about actually after again also an and any anyway are around as at be because before but by can cause could do "
    "does exactly fine for from good great i if in instead is it its just looks lol max maybe my next no not now of "
    "ok okay on only or our over please pls plz possible preferably probably right seems sharp should since so "
    "sorry sounds suits than thank thanks that the then there this though through thru thx till til to today tomorrow "
    "tonight too until was we what when which will with work works would yes yesterday you"
)
_NEXT_WORD = re.compile(r"%|[ -]?([a-z]+)")
_NO_NOUNS = frozenset((*_GOES_ON_WITH.split(), *WEEKDAYS, *MONTHS))


def ends_phrase(text: str, position: int) -> bool:
    """Whether the number that ends here stands alone ("at 4 please"), or has a noun ("at 4 Elm Road")."""
    following = _NEXT_WORD.match(text, position)
    return following is None or following[1] in _NO_NOUNS


def without_overlaps(readings: Iterable[Reading[Value] | None], length: int) -> list[Reading[Value]]:
    """The readings in the order of the text. Of two that overlap, the one that is given first stays."""
    taken, kept = bytearray(length), []
    for reading in readings:
        if reading is not None and taken.find(1, reading.start, reading.end) < 0:
            taken[reading.start : reading.end] = b"\1" * (reading.end - reading.start)
            kept.append(reading)
    return sorted(kept, key=lambda reading: reading.start)
