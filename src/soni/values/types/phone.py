"""`phone`: +14155550132 where the country is known, from a + or from the locale, and otherwise the digits typed."""

import re
from contextlib import suppress

from soni.values.ambiguity import only_one
from soni.values.base import Conventions, Mention, SlotType
from soni.values.text.plain import plain
from soni.values.writing import load_locale

_NUMBER = re.compile(
    r"(?<![\w$£€:/])(?:\(?\+ ?|plus )?\(?\d++(?:"
    r"(?!(?<=\d{4}) \d\d? [a-z])(?:\)? ?[-./] ?\(?|\) ?| ?\(| )\d++(?![a-z:]| [ap]m\b)){0,14}+(?![a-z])"
)
_DATE = re.compile(r"(?:19|20)\d\d([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:19|20)\d\d")
_FEWEST_DIGITS, _MOST_DIGITS = 7, 15
# Shorter runs of digits are too common to be worth offering even as a mistaken number.
_FEWEST_IN_AN_ATTEMPT = 3


class PhoneType(SlotType):
    name = "phone"
    distinctive = True

    def find(self, text: str, conventions: Conventions) -> list[Mention]:
        message, mentions = plain(text), []
        for match in _NUMBER.finditer(message.text):
            digits = sum(character.isdigit() for character in match[0])
            if digits >= _FEWEST_IN_AN_ATTEMPT and not _DATE.fullmatch(match[0]):
                stray_bracket = match[0].startswith("(") and ")" not in match[0]
                start, end = message.span(match.start() + stray_bracket, match.end())
                mentions.append(Mention(start, end, text[start:end], not _FEWEST_DIGITS <= digits <= _MOST_DIGITS))
        return mentions

    def parse(self, raw: object, conventions: Conventions) -> str:
        if isinstance(raw, int) and 0 < raw < 10**_MOST_DIGITS:
            raw = str(raw)
        mentions = self.find(raw, conventions) if isinstance(raw, str) else []
        found = (_normal_form(plain(mention.text).text, conventions) for mention in mentions if not mention.bare)
        return only_one(found, "not_a_phone", lambda number: self.write(number, conventions))

    def write(self, value: object, conventions: Conventions) -> str:
        import phonenumbers

        with suppress(phonenumbers.NumberParseException):
            number = phonenumbers.parse(str(value))
            return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.INTERNATIONAL)
        return str(value)

    def samples(self, conventions: Conventions) -> list[str]:
        # Both are in ranges that are kept for fiction.
        return ["+1 202 555 0143", "+44 20 7946 0958"]


def _normal_form(written: str, conventions: Conventions) -> str | None:
    import phonenumbers

    digits = re.sub(r"\D", "", written)
    international = "+" in written or written.startswith(("plus", "00"))
    with suppress(phonenumbers.NumberParseException):
        if international:
            number = phonenumbers.parse(f"+{digits.removeprefix('00')}")
            fits = phonenumbers.is_possible_number(number)
        else:
            number = phonenumbers.parse(digits, load_locale(conventions.locale).territory)
            fits = phonenumbers.is_valid_number(number)
        normal = phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
        if fits and len(normal) > _FEWEST_DIGITS:
            return normal
    return None if international or len(digits) > _MOST_DIGITS else digits
