"""`phone`: +14155550132 where the country is known, from a + or from the locale, and otherwise the digits typed.

An extension follows it, as " x12".
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from soni.lang.pack import Language
from soni.values.ambiguity import only_one
from soni.values.base import Conventions, Mention, SlotType
from soni.values.text.dictation import find_digit_runs, spell_out
from soni.values.text.plain import plain
from soni.values.writing import load_locale

_DATE = re.compile(r"(?:19|20)\d\d([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:19|20)\d\d")
_FEWEST_DIGITS, _MOST_DIGITS = 7, 15
# Shorter runs of digits are too common to be worth offering even as a mistaken number.
_FEWEST_IN_AN_ATTEMPT = 3


class PhoneType(SlotType):
    name = "phone"
    distinctive = True

    def find(self, text: str, conventions: Conventions) -> list[Mention]:
        return [mention for mention, _ in _numbers(text, conventions)]

    def parse(self, raw: object, conventions: Conventions) -> str:
        if isinstance(raw, int) and 0 < raw < 10**_MOST_DIGITS:
            raw = str(raw)
        found: list[str] = []
        for _, readings in _numbers(raw, conventions) if isinstance(raw, str) else ():
            normal = [number for each in readings if (number := _normal_form(each, conventions))]
            # Of two ways to hear it, one that is a real number stands.
            found += [number for number in normal if number.startswith("+")] or normal
        return only_one(found, "not_a_phone", lambda number: self.write(number, conventions))

    def write(self, value: object, conventions: Conventions) -> str:
        import phonenumbers

        with suppress(phonenumbers.NumberParseException):
            number = phonenumbers.parse(str(value))
            return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.INTERNATIONAL)
        return str(value)

    def samples(self, conventions: Conventions) -> list[str]:
        return list(conventions.language.samples[self.name])


def _numbers(text: str, conventions: Conventions) -> list[tuple[Mention, list[str]]]:
    """Each place that looks like a phone number, with the ways in which it can be written down."""
    language = conventions.language
    dictated = [(start, end, spell_out(words, language)) for start, end, words in find_digit_runs(text, language)]
    dictated = [each for each in dictated if each[2] and len(each[2][0]) >= _FEWEST_IN_AN_ATTEMPT]
    taken = {index for start, end, _ in dictated for index in range(start, end)}
    typed = [each for each in _typed(text, conventions) if taken.isdisjoint(range(each[0], each[1]))]
    found = []
    for start, end, readings in sorted(dictated + typed):
        lead = text[max(0, start - 8) : start]
        sign = lead.split()[-1].lower() if lead.strip() else ""
        if language.dictation["marks"].get(sign, sign) == "+":
            start, readings = start - len(lead) + lead.lower().rindex(sign), [f"+{each}" for each in readings]
        whole = [
            each for each in readings if _FEWEST_DIGITS <= sum(map(str.isdigit, each.partition("x")[0])) <= _MOST_DIGITS
        ]
        found.append((Mention(start, end, text[start:end], not whole), whole))
    return found


@cache
def _pattern(language: Language) -> re.Pattern[str]:
    """Groups of digits, which stop before a count with its noun, a time or a date."""
    extension = "|".join(sorted(language.cues["extension"], key=len, reverse=True))
    ends_a_group = rf"(?!(?!(?:{extension})\.? ?\d)[a-z]|:| [ap]m\b)"
    return re.compile(
        rf"(?P<number>(?<![\w$£€:/])(?:\(?\+ ?)?\(?\d++{ends_a_group}"
        rf"(?:(?!(?<=\d{{4}}) \d\d? [a-z]| \d\d?/\d\d?/\d{{4}})"
        rf"(?:\)? ?[-./] ?\(?|\) ?\(?| ?\(| )\d++{ends_a_group}){{0,14}}+)"
        rf"(?:,? ?(?:{extension})\.? ?(?P<extension>\d{{1,6}})\b)?"
    )


def _typed(text: str, conventions: Conventions) -> Iterator[tuple[int, int, list[str]]]:
    message = plain(text, conventions.language)
    for match in _pattern(conventions.language).finditer(message.text):
        number = match["number"]
        if sum(map(str.isdigit, number)) >= _FEWEST_IN_AN_ATTEMPT and not _DATE.fullmatch(number):
            stray_bracket = number.startswith("(") and ")" not in number
            written = f"{number} x{match['extension']}" if match["extension"] else number
            yield *message.span(match.start() + stray_bracket, match.end()), [written]


def _normal_form(written: str, conventions: Conventions) -> str | None:
    import phonenumbers

    written, mark, extension = written.partition(" x")
    digits = re.sub(r"\D", "", written)
    international = "+" in written or written.startswith("00")
    with suppress(phonenumbers.NumberParseException):
        if international:
            number = phonenumbers.parse(f"+{digits.removeprefix('00')}")
            fits = phonenumbers.is_possible_number(number)
        else:
            number = phonenumbers.parse(digits, load_locale(conventions.locale).territory)
            fits = phonenumbers.is_valid_number(number)
        normal = phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
        if fits and len(normal) > _FEWEST_DIGITS:
            return normal + mark + extension
    return None if international or len(digits) > _MOST_DIGITS else digits + mark + extension
