"""A message in one spelling, for the parsers' patterns: lower case, single spaces, and numbers in ASCII digits."""

import re
import unicodedata
from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache

from text_to_num import Token, find_numbers  # type: ignore[import-untyped]

from soni.values.text.spelling import standard_spelling

_PIECE = re.compile(r"[^\W\d_¼½¾]{1,64}|\d+|\s+|.", re.DOTALL)
_INVISIBLE = re.compile("[\u0300-\u036f\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe0f\ufeff]")
_MARKS = str.maketrans("’‘`´“”–—−‑⁄", "''''\"\"----/")
_SCALES = frozenset(("hundred", "thousand", "million", "billion"))
_NUMBER_WORDS = _SCALES | frozenset(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety first second third fourth fifth sixth "
    "seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth "
    "nineteenth twentieth thirtieth".split()
)
_INSIDE_NUMBERS = _NUMBER_WORDS | {" ", "-", "and", "point", "oh"}
_LONGEST_NUMBER = 60

#: A piece of plain text, and where it starts and ends in the message.
_Piece = tuple[str, int, int]


@dataclass(frozen=True, eq=False)
class Plain:
    """`text` is the plain form of `source`."""

    source: str
    text: str
    _offsets: list[int]
    _pieces: list[_Piece]

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where a part of the plain text stands in the message."""
        first, last = bisect_right(self._offsets, start) - 1, bisect_right(self._offsets, end - 1) - 1
        return self._pieces[first][1], self._pieces[last][2]

    def typed(self, start: int, end: int) -> str:
        """A part of the plain text as the user typed it."""
        start, end = self.span(start, end)
        return self.source[start:end]

    def before(self, position: int) -> str:
        """The few words that end at a position. Their length is bounded, so that scans stay linear."""
        return self.text[max(0, position - 32) : position]


def plain(source: str) -> Plain:
    # Every slot's type reads the same message in turn. Long texts are not kept alive.
    return _remembered(source) if len(source) <= 10_000 else _make_plain(source)


def _make_plain(source: str) -> Plain:
    pieces = [(_respell(match[0]), *match.span()) for match in _PIECE.finditer(source)]
    if not source.isascii():
        pieces = [piece for piece in pieces if piece[0]]
    if any(piece[0] in _NUMBER_WORDS for piece in pieces):
        pieces = _with_digits(pieces)
    offsets, length = [], 0
    for piece in pieces:
        offsets.append(length)
        length += len(piece[0])
    return Plain(source, "".join([piece[0] for piece in pieces]), offsets, pieces)


_remembered = lru_cache(maxsize=16)(_make_plain)


def _respell(piece: str) -> str:
    if piece.isspace():
        return " "
    if not piece.isascii():
        if piece.isdecimal():
            return "".join(str(unicodedata.decimal(digit)) for digit in piece)
        piece = unicodedata.normalize("NFKD", piece.translate(_MARKS).replace("½", " 1/2"))
        piece = _INVISIBLE.sub("", piece).casefold().encode(errors="replace").decode()
        if piece.isdecimal() or piece.isspace():  # a superscript or a lone accent, which would join its neighbours
            return "?"
    return standard_spelling(piece.lower()) if 1 < len(piece) < 12 and piece.isalpha() else piece.lower()


class _Word(Token):  # type: ignore[misc]  # text2num ships no types
    def __init__(self, word: str) -> None:
        self._word = word

    def text(self) -> str:
        return self._word


def _with_digits(pieces: list[_Piece]) -> list[_Piece]:
    result: list[_Piece] = []
    index = 0
    while index < len(pieces):
        word = pieces[index][0]
        previous = result[-2][0] if len(result) > 1 and result[-1][0] == " " else ""
        follows_a_count = previous.isdigit() or previous in ("half", "couple")
        # The words of "2 thousand" and "a second" are units, which the patterns read.
        is_unit = (word in _SCALES and follows_a_count) or (word == "second" and previous in ("a", "1"))
        if word not in _NUMBER_WORDS or is_unit:
            result.append(pieces[index])
            index += 1
            continue
        start = pieces[index][1]
        if word in _SCALES and previous == "a":
            start = result[-2][1]
            del result[-2:]
        digits, index = _read_number(pieces, index)
        result.append((digits, start, pieces[index - 1][2]))
    return result


def _read_number(pieces: list[_Piece], start: int) -> tuple[str, int]:
    """The digits of the number whose words begin at `start`, and the index of the piece after it."""
    places = []
    for index in range(start, min(len(pieces), start + _LONGEST_NUMBER)):
        if pieces[index][0] not in _INSIDE_NUMBERS:
            break
        if pieces[index][0].isalpha():
            places.append(index)
    words = ["zero" if pieces[index][0] == "oh" else pieces[index][0] for index in places]
    found = find_numbers([_Word(word) for word in words], "en", 0)
    if not found or found[0].start:
        return words[0], start + 1
    return found[0].text, places[found[0].end - 1] + 1
