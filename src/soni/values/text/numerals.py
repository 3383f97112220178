"""Numbers in a plain text: 1,250.50, 1.250,50, 2k, 3 and a half, a dozen."""

import re
from decimal import Decimal

from soni.values.base import Conventions
from soni.values.text.phrases import ends_phrase
from soni.values.text.plain import Plain
from soni.values.writing import load_locale

#: Numbers from here up are refused, which keeps all arithmetic on them exact and quick.
TOO_LARGE = 10**20
_SCALES = {"k": 10**3, "grand": 10**3, "thousand": 10**3, "hundred": 100, "dozen": 12}
_SCALES |= {"million": 10**6, "mil": 10**6, "billion": 10**9}
_SCALE = "|".join(_SCALES)
_IN_WORDS = {"half a dozen": 6, "a dozen": 12, "half a grand": 500, "a grand": 1000, "half 1000000": 500_000}
_IN_WORDS |= {f"a couple {scale}": 2 * _SCALES[scale] for scale in ("hundred", "thousand", "grand")}

#: A number with no sign. Its digits are taken whole and never given back, so a failed match costs one pass.
NUMERAL = (
    r"(?:(?<![\d.,])(?>(?:(?:^|(?<=[$£€]))\d{1,3} \d{3}|\d{1,3}(?: 000| \d{3}(?=[,.]\d| \d{3}| ?€)))"
    r"(?: \d{3}){0,4}(?:[.,]\d\d?)?(?!\d))"
    r"|(?<!\d)(?<!\d[.,'])(?>\d+(?:[.,']\d+)*)|(?<![\w.])\.\d++)"
    rf"(?: and a half| {{1,2}}1/2)?(?: ?(?:{_SCALE})\b){{0,2}}"
    r"(?:(?:(?<=hundred)|(?<=thousand)) (?:and )?\d{1,3}\b(?![:.,/]\d))?"
    rf"|\b(?:{'|'.join(_IN_WORDS)})\b"
)
_PARTS = re.compile(r"([\d.,' ]*?\d)( and a half| +1/2)?((?: ?(?!and)[a-z]++)*)(?:(?<=[a-z]) (?:and )?(\d+))?")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:([.,' ])\d{2,3}(?=\1))*[.,' ]\d{3}")
# "One" is a pronoun after these words, and part of an idiom before those.
_PRONOUN_AFTER = re.compile(
    r"\b(?:(?<!just )(?<!only )the|(?<!make )that|this|which|other|another|any|no|some|each|every"
    r"|last|next|same|new|\d+(?:st|nd|rd|th)|(?:the|an?) (?!for |with |of |only )[a-z]+) $"
)
_IDIOM = re.compile(r"[ -](?:moment|sec|second|way|more (?:thing|question|time)|of (?:the|those|these|them|my|your))\b")


def read_numeral(numeral: str, conventions: Conventions) -> Decimal | None:
    """The value of a match of `NUMERAL`; `None` if it is too large, or its separators make no sense."""
    if numeral in _IN_WORDS:
        return Decimal(_IN_WORDS[numeral])
    parts = _PARTS.fullmatch(numeral) if len(numeral) < 60 else None
    number = _read_digits(parts[1], conventions) if parts else None
    if parts is None or number is None:
        return None
    if parts[2]:
        number += Decimal("0.5")
    for scale in parts[3].split():
        number *= _SCALES[scale]
    number += int(parts[4] or 0)
    if parts[3] and number == number.to_integral_value():
        number = Decimal(int(number))
    return number if number < TOO_LARGE else None


def _read_digits(digits: str, conventions: Conventions) -> Decimal | None:
    if digits.isdigit():
        return Decimal(digits)
    marks = [mark for mark in digits if not mark.isdigit()]
    if len(set(marks)) == 1 and _GROUPED.fullmatch(digits) and (marks != ["."] or _has_decimal_comma(conventions)):
        return Decimal(digits.replace(marks[0], ""))
    whole, mark, fraction = digits.rpartition(marks[-1])
    if mark not in ".," or mark in whole or (len(marks) > 1 and not _GROUPED.fullmatch(whole)):
        return None
    return Decimal(f"{re.sub(r'[^0-9]', '', whole) or 0}.{fraction}")


def _has_decimal_comma(conventions: Conventions) -> bool:
    return bool(load_locale(conventions.locale).number_symbols["latn"]["decimal"] == ",")


def is_pronoun(message: Plain, start: int, end: int) -> bool:
    """Whether a number is the "one" of "the blue one" or "one moment"."""
    if message.text[start:end] != "1" or message.typed(start, end).isdigit():
        return False
    if _IDIOM.match(message.text, end):
        return True
    # "That one works" ends its phrase; "make that one ticket" goes on to a noun.
    return bool(_PRONOUN_AFTER.search(message.before(start))) and ends_phrase(message.text, end)


def to_decimal(raw: object) -> Decimal | None:
    """A Python number as a `Decimal`; `None` for anything else, and for what is too large or not finite."""
    if not isinstance(raw, int | float | Decimal):
        return None
    number = Decimal(f"{raw:.15g}") if isinstance(raw, float) else Decimal(raw)
    return number if number.is_finite() and -TOO_LARGE < number < TOO_LARGE else None
