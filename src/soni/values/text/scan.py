"""`Scan`: a message cut into expressions. Every slot type reads the same cut, so no word serves two values.

The cut is the one that uses the most words in the fewest expressions. The grammar also makes expressions of a value
beside a word that changes it in a way that no rule understands. Those have no values, and since they use more words
than the value alone, they stand in its place and are refused.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from soni.values.base import Conventions
from soni.values.text import rules  # noqa: F401  # Importing them registers them.
from soni.values.text.chart import Parser, parser_for
from soni.values.text.meanings import Meaning
from soni.values.text.site import Site
from soni.values.text.tokens import Token, tokenize

#: A message is read up to this many figures and words of the grammar. The rest is one expression, which is refused.
MOST_VALUE_WORDS = 100
_EXPRESSIONS = (
    "<number>",
    "<percent>",
    "<count>",
    "<party>",
    "<measure>",
    "<money>",
    "<cents>",
    "<date>",
    "<time>",
    "<shift>",
)
_PUNCTUATION = ",.-(/"
_MARKS = _PUNCTUATION + "'\""


class Scan:
    def __init__(self, text: str, conventions: Conventions) -> None:
        parser = parser_for(conventions.language)
        self.conventions = conventions
        self.tokens = _with_codes_whole(tokenize(text, conventions.language), parser, conventions)
        stop_words = conventions.language.stop_words
        telling = [
            index
            for index, token in enumerate(self.tokens)
            if token.is_figure
            or (token.text in parser.vocabulary and token.text not in stop_words and token.text not in _MARKS)
        ]
        stop = telling[MOST_VALUE_WORDS] if len(telling) > MOST_VALUE_WORDS else len(self.tokens)
        self._chart = parser.parse(self.tokens, stop, conventions)
        self.unread = self.site(stop, len(self.tokens)) if stop < len(self.tokens) else None
        self.expressions = self._cut(stop)

    def site(self, start: int, stop: int) -> Site:
        return Site(self.tokens, start, stop, self.conventions)

    def has(self, site: Site, symbol: str) -> bool:
        return bool(self._chart[site.start].get(f"<{symbol}>", {}).get(site.stop))

    def meanings(self, site: Site, symbol: str) -> list[Any]:
        """What exactly these tokens can be as a symbol. What is understood hides what is not."""
        found = self._chart[site.start].get(f"<{symbol}>", {}).get(site.stop, [])
        return [meaning for meaning in found if meaning.values] or found

    def meaning(self, site: Site, symbol: str) -> Any:
        """The one meaning of these tokens, which asks if the grammar reads them in two ways; or `None`."""
        found = self.meanings(site, symbol)
        found = [meaning for meaning in found if not meaning.bare] or found
        if len({meaning.values[:1] for meaning in found}) > 1:
            return replace(found[0], values=tuple(meaning.values[0] for meaning in found), ask=True)
        return found[0] if found else None

    def each(self, symbol: str) -> Iterator[tuple[Site, Any]]:
        """The expressions that can be a symbol, with their meanings."""
        for site in self.expressions:
            if meaning := self.meaning(site, symbol):
                yield site, meaning

    def anywhere(self, symbol: str) -> Iterator[tuple[Site, Any]]:
        """Every place that can be a symbol, whatever the cut."""
        for start, cell in enumerate(self._chart):
            for stop, values in cell.get(f"<{symbol}>", {}).items():
                yield from ((self.site(start, stop), value) for value in values)

    def whole(self, symbol: str) -> Iterator[tuple[Site, Any]]:
        """The whole message as a symbol, if it can be one."""
        for stop in self._chart[0].get(f"<{symbol}>", ()):
            if (site := self.site(0, stop)).is_whole:
                yield site, self.meaning(site, symbol)

    def _cut(self, stop: int) -> list[Site]:
        scores, ends = [0.0] * (stop + 1), [0] * stop
        for start in reversed(range(stop)):
            scores[start] = scores[start + 1]
            for end, understood in sorted(self._ends(start).items()):
                words = sum(
                    self.tokens[at].text not in _PUNCTUATION or "<minus>" in self._chart[at] for at in range(start, end)
                )
                # Of two cuts that are as good, the one whose later expression is longer stays: "2 | March 15".
                doubt = 0.5 * (not understood) + 0.25 * (end - start == 1 and self.tokens[start].is_ordinal)
                if (score := 10 * words - 1 - doubt + scores[end]) > scores[start]:
                    scores[start], ends[start] = score, end
        sites, start = [], 0
        while start < stop:
            if ends[start]:
                sites.append(self.site(start, ends[start]))
            start = ends[start] or start + 1
        return sites

    def _ends(self, start: int) -> dict[int, bool]:
        """Where the expressions that begin here end, and whether one that ends there is understood."""
        ends: dict[int, bool] = {}
        cell = self._chart[start]
        for symbol in _EXPRESSIONS:
            found: Sequence[Meaning[object]]
            for end, found in cell[symbol].items() if symbol in cell else ():
                ends[end] = ends.get(end, False) or any(meaning.values for meaning in found)
        return ends


def scan(text: str, conventions: Conventions) -> Scan:
    # Every slot's type reads the same message in turn. Long texts are not kept alive.
    if len(text) > 10_000:
        return Scan(text, conventions)
    return _remembered(text, conventions, conventions.now.tzinfo)


@lru_cache(maxsize=32)
def _remembered(text: str, conventions: Conventions, _zone: object) -> Scan:
    """The zone is in the key because one moment is equal in all zones."""
    return Scan(text, conventions)


def _with_codes_whole(tokens: list[Token], parser: Parser, conventions: Conventions) -> list[Token]:
    """Makes a word of each figure in a code, such as AB123 or 4F7K. Those of "x2", "1h30" and "05APR27" stay."""
    times_sign = conventions.language.cues["times_sign"]
    chunks: list[list[Token]] = []
    for token in tokens:
        if chunks and token.glued and token.text[0].isalnum() and chunks[-1][-1].text[0].isalnum():
            chunks[-1].append(token)
        else:
            chunks.append([token])

    def is_code(chunk: list[Token]) -> bool:
        if chunk[0].text.count("-") == 2:
            return False  # 2027-03-15T10:30
        if chunk[0].is_word and len(chunk[0].text) == 1 and chunk[0].text not in times_sign:
            return True
        return any(
            token.is_word and not (token.text in parser.vocabulary or token.text in times_sign) for token in chunk[:-1]
        )

    return [
        replace(token, text=f"n{token.text}", is_figure=False, is_ordinal=False) if code else token
        for chunk in chunks
        for code in [len(chunk) > 1 and is_code(chunk)]
        for token in chunk
    ]
