"""A piece of a YAML file that knows its line, and records what is wrong with it instead of raising."""

import difflib
import math
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from soni.errors import Mistake

_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_BOOLEANS = {spelling: word == "true" for word in ("true", "false") for spelling in (word, word.title(), word.upper())}
# Leading zeros and a plus sign mark a code or a phone number, which stay text.
_INTEGER = re.compile(r"-?(0|[1-9][0-9]{0,99})")
_FLOAT = re.compile(r"-?((0|[1-9][0-9]*)(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]{1,3})?")
_MOST_NAMES_LISTED = 20


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """The remedy for an unknown name: the nearest known one, or else all of them."""
    names = {name.lower(): name for name in known}
    if nearest := difflib.get_close_matches(word.lower(), names, n=1):
        return f'Did you mean "{names[nearest[0]]}"?'
    if otherwise or not 0 < len(names) <= _MOST_NAMES_LISTED:
        return otherwise or "Define it, or take it out."
    return f"Use one of: {', '.join(names.values())}."


@dataclass(frozen=True)
class Node:
    """Each reader gives a harmless stand-in for a wrong value, so that one pass finds every mistake."""

    content: "str | list[Node] | dict[str, Node]"
    file: str
    line: int
    #: The key that it stands under, for messages.
    name: str
    mistakes: list[Mistake] = field(repr=False, compare=False)
    quoted: bool = False

    def reject(self, cause: str, remedy: str) -> None:
        self.mistakes.append(Mistake(self.file, self.line, cause, remedy))

    @property
    def is_null(self) -> bool:
        return isinstance(self.content, str) and not self.quoted and self.content in _NULLS

    def data(self) -> object:
        """The plain Python value."""
        if isinstance(self.content, list):
            return [item.data() for item in self.content]
        if isinstance(self.content, dict):
            return {key: item.data() for key, item in self.content.items()}
        if self.quoted:
            return self.content
        if self.is_null:
            return None
        if _INTEGER.fullmatch(self.content):
            return int(self.content)
        if _FLOAT.fullmatch(self.content):
            return float(self.content)
        return _BOOLEANS.get(self.content, self.content)

    def mapping(
        self, allowed: Collection[str] | None = None, misplaced: Mapping[str, str] | None = None
    ) -> dict[str, "Node"]:
        """`misplaced` has the remedy for each key that belongs somewhere else."""
        if not isinstance(self.content, dict):
            if not self.is_null:
                self.reject(f'"{self.name}" must be a mapping', 'Write its entries as "key: value", indented under it.')
            return {}
        if allowed is None:
            return self.content
        for key, item in self.content.items():
            if key not in allowed:
                cut_at_comma = "If it is part of a text with a comma, put that text in quotes." if item.is_null else ""
                remedy = (misplaced or {}).get(key) or suggest(key, allowed, cut_at_comma)
                item.reject(f'unknown key "{key}" in "{self.name}"', remedy)
        return {key: item for key, item in self.content.items() if key in allowed}

    def items(self) -> list["Node"]:
        """A list's items. One item needs no list around it."""
        if isinstance(self.content, list):
            return self.content
        return [] if self.is_null else [self]

    def text(self) -> str:
        if not isinstance(self.content, str):
            remedy = 'Put it in quotes if it starts with "{" or "[", or has a colon in it.'
            self.reject(f'"{self.name}" must be text', remedy)
            return ""
        if self.is_null or not self.content.strip():
            self.reject(f'"{self.name}" is empty', 'Give it a value, in quotes if it starts with "#".')
            return ""
        return self.content.strip()

    def flag(self) -> bool:
        value = self.data()
        if not isinstance(value, bool):
            self.reject(f'"{self.name}" must be true or false, not "{value}"', "Write true or false, without quotes.")
        return value is True

    def number(self, least: float, most: float = math.inf, *, whole: bool = False) -> float:
        value = self.data()
        kind = int if whole else int | float
        if isinstance(value, kind) and not isinstance(value, bool) and least <= value <= most and value < math.inf:
            return value
        limits = f"of at least {least:g}" if most == math.inf else f"from {least:g} to {most:g}"
        self.reject(f'"{self.name}" cannot be "{value}"', f"Write a {'whole ' * whole}number {limits}.")
        return least

    def one_of(self, known: Collection[str], what: str = "") -> str | None:
        word = self.text()
        if word in known:
            return word
        if word:
            self.reject(f'unknown {what or self.name} "{word}"', suggest(word, known))
        return None

    def some_of(self, known: Collection[str], what: str = "") -> dict[str, "Node"]:
        """The known names of a list, each with its item."""
        names: dict[str, Node] = {}
        for item in self.items():
            if "," in (text := item.text()) and text not in known:
                listed = ", ".join(text.replace(",", " ").split())
                item.reject(f'"{text}" is one text, not a list', f'Write "{self.name}: [{listed}]".')
            elif name := item.one_of(known, what):
                names[name] = item
        return names
