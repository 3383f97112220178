"""`Secrets`: keeps sensitive values out of everything but the conversation's own state and replies."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from urllib.parse import quote, quote_plus

from soni.flows.slots import Slot
from soni.values.base import Conventions

MASK = "****"
# A shorter secret is only masked where it stands alone, or "4" would blot out every number.
_LONG_ENOUGH = 4
_LONGEST_QUOTE = 60


class Secrets:
    """Every spelling of a sensitive value that one turn has come across."""

    def __init__(self) -> None:
        self._spellings: set[str] = set()
        #: Those that were a slot's value, and not just tried for one.
        self._values: set[str] = set()

    def add_words(self, words: object) -> None:
        for text in _texts(words):
            # An error shows a value by its repr, or as it went into a request.
            raw = text.encode(errors="replace")
            quoted = (repr(text), repr(raw)[1:], json.dumps(text), json.dumps(text, ensure_ascii=False))
            self._spellings |= {text, quote(raw), quote_plus(raw), *(spelling[1:-1] for spelling in quoted)}

    def add_attempt(self, slot: Slot, words: object) -> None:
        """Where a value has a form of its own, a plain word is none unless it parses."""
        self.add_words([text for text in _texts(words) if not (slot.type.distinctive and text.isalpha())])

    def add_value(self, slot: Slot, value: object, conventions: Conventions) -> None:
        if value is not None:
            self.add_held([value, slot.write(value, conventions)])

    def add_held(self, values: object) -> None:
        self._values.update(_texts(values))
        self.add_words(values)

    def still_in(self, held: object) -> list[str]:
        """The sensitive values that these values contain, under whatever name."""
        text = "\n".join(_texts(held)) if self._values else ""
        return sorted(value for value in self._values if re.search(_pattern(value), text))

    def quote(self, words: str) -> str:
        """A user's words as a reply repeats them: masked, on one line and cut short."""
        line = " ".join("".join(filter(str.isprintable, " ".join(self.mask(words).split()))).split()).strip(" ,.;")
        return line if len(line) <= _LONGEST_QUOTE else line[: _LONGEST_QUOTE - 1].rstrip() + "…"

    def mask(self, text: str) -> str:
        for secret in sorted(self._spellings, key=len, reverse=True):
            text = re.sub(_pattern(secret), MASK, text, flags=re.IGNORECASE)
        return text


def mask_spans(text: str, spans: Iterable[tuple[int, int]]) -> str:
    pieces, position = [], 0
    for start, end in sorted(spans):
        if start >= position:
            pieces += [text[position:start], MASK]
        position = max(position, end)
    return "".join([*pieces, text[position:]])


def _pattern(secret: str) -> str:
    escaped = re.escape(secret)
    return escaped if len(secret) >= _LONG_ENOUGH else rf"(?<!\w)(?<!\d[.,:]){escaped}(?!\w|[.,:]\d)"


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _texts(item)
    elif value is not None and not isinstance(value, bool) and (text := str(value).strip()):
        yield from (text,) if isinstance(value, str) else {text, repr(value)}
