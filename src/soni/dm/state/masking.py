"""Keeps sensitive values out of everything but the conversation's own state and replies."""

import re
from collections.abc import Iterable, Mapping

from soni.flows.slots import Slot
from soni.values.base import Conventions

MASK = "****"
# A shorter secret is only masked as a word of its own, or "4" would blot out every number.
_LONG_ENOUGH = 4


class Secrets:
    """Every spelling of a sensitive value that one turn has come across."""

    def __init__(self) -> None:
        self._spellings: set[str] = set()

    def add_words(self, words: object) -> None:
        if isinstance(words, Mapping | list | tuple):
            for item in words.values() if isinstance(words, Mapping) else words:
                self.add_words(item)
        elif words is not None and not isinstance(words, bool) and (text := str(words).strip()):
            # An error shows a value by its repr.
            self._spellings |= {text, repr(text)[1:-1] if isinstance(words, str) else repr(words)}

    def add_value(self, slot: Slot, value: object, conventions: Conventions) -> None:
        self.add_words(value)
        if value is not None:
            self.add_words(slot.write(value, conventions))

    def mask(self, text: str) -> str:
        for secret in sorted(self._spellings, key=len, reverse=True):
            pattern = re.escape(secret) if len(secret) >= _LONG_ENOUGH else rf"(?<!\w){re.escape(secret)}(?!\w)"
            text = re.sub(pattern, MASK, text, flags=re.IGNORECASE)
        return text


def mask_spans(text: str, spans: Iterable[tuple[int, int]]) -> str:
    pieces, position = [], 0
    for start, end in sorted(spans):
        if start >= position:
            pieces += [text[position:start], MASK]
        position = max(position, end)
    return "".join([*pieces, text[position:]])
