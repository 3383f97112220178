"""`Phrases`: a text from which the language's describing phrases are taken out, one table at a time."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from soni.lang.pack import Language
from soni.values.text.tokens import tokenize

_LONGEST_PHRASE = 5


class Phrase(NamedTuple):
    """The words from `start` up to `stop`."""

    meaning: Any
    start: int
    stop: int


@cache
def meanings(table: str, language: Language) -> dict[tuple[str, ...], Any]:
    return {
        tuple(token.text for token in tokenize(phrase, language)): meaning
        for meaning, phrases in language.descriptions[table].items()
        for phrase in phrases.split(", ")
    }


def scale_named(word: str, language: Language) -> str:
    """A noun is a scale of its own, unless it is another's name."""
    noun = language.singular(word)
    return str(meanings("scale", language).get((noun,), noun))


class Phrases:
    def __init__(self, text: str, language: Language) -> None:
        self._text, self.language, self.tokens = text, language, tokenize(text, language)
        self.words = [token.text for token in self.tokens]
        self.taken: set[int] = set()

    def at(self, start: int, table: str) -> Phrase | None:
        """The longest phrase that begins here."""
        known = meanings(table, self.language)
        for stop in range(min(start + _LONGEST_PHRASE, len(self.words)), start, -1) if start >= 0 else ():
            if (words := tuple(self.words[start:stop])) in known and self.taken.isdisjoint(range(start, stop)):
                return Phrase(known[words], start, stop)
        return None

    def find(self, table: str) -> Iterator[Phrase]:
        start = 0
        while start < len(self.words):
            if phrase := self.at(start, table):
                yield phrase
            start = phrase.stop if phrase else start + 1

    def word(self, index: int) -> str:
        return self.words[index] if 0 <= index < len(self.words) else ""

    def take(self, start: int, stop: int) -> None:
        self.taken.update(range(start, stop))

    def between(self, start: int, end: int) -> range:
        """The words between two places in the text."""
        inside = [index for index, token in enumerate(self.tokens) if start <= token.start < end]
        return range(inside[0], inside[-1] + 1) if inside else range(0)

    def rest(self, start: int = 0) -> str:
        """The text with spaces for what has been taken, and for the words before `start`."""
        letters = list(self._text)
        for token in (self.tokens[index] for index in {*self.taken, *range(start)}):
            letters[token.start : token.end] = " " * (token.end - token.start)
        return "".join(letters)
