"""Words that are kept as the user spelt them: `text`, `person`, `city` and `message`."""

import re
from collections.abc import Mapping
from typing import ClassVar, Literal

from soni.lang.pack import Language
from soni.values.base import Conventions, Refusal, SlotType
from soni.values.text.dictation import with_names_joined
from soni.values.writing import write_value

_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "«": "»", "(": ")", "[": "]", "`": "`", "*": "*"}
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f\u200b\ufeff\ud800-\udfff]")
_LAST_WORD = re.compile(r"\b(?:[a-z]\.[a-z]|([a-z]+))\.$")
_MOST_LAYERS = 8


def _trim(phrase: str, language: Language) -> str:
    """A phrase without the punctuation and quotes of the sentence around it."""
    for _ in range(_MOST_LAYERS):
        trimmed = phrase.lstrip(" ,;:!?¿¡…–—").rstrip(" ,;:!?…–—-").removeprefix(". ").removeprefix("- ")
        # The full stop of "D.C." or "Acme Inc." belongs to the name.
        last = _LAST_WORD.search(trimmed[-6:].lower())
        if not last or (last[1] and last[1] not in language.cues["abbreviation"]):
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

    def parse(self, raw: object, conventions: Conventions) -> str:
        phrase = _trim(" ".join(_UNPRINTABLE.sub(" ", _as_text(raw, conventions)).split()), conventions.language)
        if not self._is_enough(phrase, conventions.language):
            raise Refusal("value_empty")
        return phrase

    def _is_enough(self, phrase: str, language: Language) -> bool:
        return any(character.isalnum() or not character.isascii() for character in phrase)

    def write(self, value: object, conventions: Conventions) -> str:
        return write_value(value, conventions)

    def samples(self, conventions: Conventions) -> list[str]:
        return list(conventions.language.samples[self.name])


class _NameType(TextType):
    def parse(self, raw: object, conventions: Conventions) -> str:
        return with_names_joined(super().parse(raw, conventions), conventions.language)

    def _is_enough(self, phrase: str, language: Language) -> bool:
        return (
            any(character.isalpha() for character in phrase)
            and phrase.casefold().replace(" ", "-") not in language.cues["no_name"]
        )


class PersonType(_NameType):
    name = "person"


class CityType(_NameType):
    name = "city"


class MessageType(TextType):
    name = "message"
    reading = "whole"

    def parse(self, raw: object, conventions: Conventions) -> str:
        message = _as_text(raw, conventions)
        if not message.strip():
            raise Refusal("value_empty")
        return message


def _as_text(raw: object, conventions: Conventions) -> str:
    if isinstance(raw, Mapping | list | tuple | set | bytes) or (isinstance(raw, int) and raw.bit_length() > 256):
        raise Refusal("value_empty")
    return str(raw) if isinstance(raw, float) else write_value(raw, conventions)
