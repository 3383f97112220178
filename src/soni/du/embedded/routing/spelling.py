"""Mends typos of the words that a catalog uses, which the encoder would read as unrelated pieces."""

import re
from collections import Counter
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from soni.du.embedded.encoder import Encoded
from soni.du.embedded.routing.lexicon import words_of

_WORD = re.compile(r"\b[A-Za-z]{4,24}\b")
_MOST_LOOKUPS = 8


class Speller:
    def __init__(self, texts: Iterable[str]) -> None:
        counts = Counter(word for text in texts for word in words_of(text))
        self._known = counts.keys()
        # Typists rarely miss the first letter. Among equally close words, the commonest is found first.
        self._by_initial: dict[str, list[str]] = {}
        for word, _ in counts.most_common():
            if len(word) >= 4 and word.isalpha():
                self._by_initial.setdefault(word[0], []).append(word)

    def mend(self, encoded: Encoded) -> str:
        """A word that is a single token is a real one, and is left alone."""
        text, ends = encoded.text, dict(encoded.offsets.tolist())
        suspects = [
            word
            for word in _WORD.finditer(text)
            if ends.get(word.start(), word.end()) < word.end() and word[0].lower() not in self._known
        ]
        for word in reversed(suspects[:_MOST_LOOKUPS]):
            if meant := self._closest(word[0].lower()):
                text = text[: word.start()] + meant + text[word.end() :]
        return text

    def _closest(self, word: str) -> str | None:
        edits = 1 if len(word) < 9 else 2
        match = process.extractOne(word, self._by_initial.get(word[0], []), scorer=OSA.distance, score_cutoff=edits)
        return match[0] if match else None
