"""Words that are kept as the user spelt them: `text`, `person`, `city` and `message`."""

import re
from collections.abc import Mapping
from typing import ClassVar, Literal

from soni.values.base import Conventions, Refusal, SlotType
from soni.values.writing import write_value

_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "«": "»", "(": ")", "[": "]", "`": "`", "*": "*"}
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f\u200b\ufeff\ud800-\udfff]")
# The full stop of "D.C." or "Acme Inc." belongs to the name.
_ABBREVIATION = re.compile(r"(?:\b[a-z]\.[a-z]|\b(?:jr|sr|inc|ltd|co))\.$", re.IGNORECASE)
_NO_NAME = re.compile(
    r"no[ -]one|no(?:body|where|thing)|(?:any|some)(?:one|body|where)|today|tonight|tomorrow|yesterday"
)
_MOST_LAYERS = 8


def _trim(phrase: str) -> str:
    """A phrase without the punctuation and quotes of the sentence around it."""
    for _ in range(_MOST_LAYERS):
        trimmed = phrase.lstrip(" ,;:!?¿¡…–—").rstrip(" ,;:!?…–—-").removeprefix(". ").removeprefix("- ")
        if not _ABBREVIATION.search(trimmed[-6:]):
            trimmed = trimmed.rstrip(".")
        trimmed = _unquote(trimmed)
        if trimmed == phrase:
            break
        phrase = trimmed
    return phrase


def _unquote(phrase: str) -> str:
    for opening, closing in _QUOTES.items():
        inner = phrase[1:-1]
        if phrase[:1] == opening and phrase[-1:] == closing and (closing in "'’" or closing not in inner):
            return inner
        # An apostrophe may stand alone ("Dunkin'"); other quotes and brackets come in pairs.
        if closing not in "'’*" and sum(phrase.count(mark) for mark in {opening, closing}) == 1:
            phrase = phrase.removeprefix(opening).removesuffix(closing)
    return phrase


class TextType(SlotType):
    name = "text"
    reading: ClassVar[Literal["parsed", "phrase", "whole"]] = "phrase"
    examples: ClassVar[tuple[str, ...]] = ("Blue Harbour", "Maple House")

    def parse(self, raw: object, conventions: Conventions) -> str:
        phrase = _trim(" ".join(_UNPRINTABLE.sub(" ", _as_text(raw, conventions)).split()))
        if not self._is_enough(phrase):
            raise Refusal("value_empty")
        return phrase

    def _is_enough(self, phrase: str) -> bool:
        return any(character.isalnum() or not character.isascii() for character in phrase)

    def write(self, value: object, conventions: Conventions) -> str:
        return write_value(value, conventions)

    def samples(self, conventions: Conventions) -> list[str]:
        return list(self.examples)


class _NameType(TextType):
    def _is_enough(self, phrase: str) -> bool:
        return any(character.isalpha() for character in phrase) and not _NO_NAME.fullmatch(phrase.casefold())


class PersonType(_NameType):
    name = "person"
    examples = ("Maria Lopez", "Tom Baker")


class CityType(_NameType):
    name = "city"
    examples = ("Lisbon", "Chicago", "Madrid")


class MessageType(TextType):
    name = "message"
    reading = "whole"
    examples = ("The box arrived open, and one of the cups was broken.",)

    def parse(self, raw: object, conventions: Conventions) -> str:
        message = _as_text(raw, conventions)
        if not message.strip():
            raise Refusal("value_empty")
        return message


def _as_text(raw: object, conventions: Conventions) -> str:
    if isinstance(raw, Mapping | list | tuple | set | bytes) or (isinstance(raw, int) and raw.bit_length() > 256):
        raise Refusal("value_empty")
    return str(raw) if isinstance(raw, float) else write_value(raw, conventions)
