"""Rewrites a message into words that the encoder knows, for the act head alone."""

import re
import unicodedata
from collections.abc import Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from soni.du.embedded.encoder import Encoded

_PICTOGRAPH = re.compile("[\u2190-\u2bff\U0001f000-\U0001faff]")
_WORD = re.compile(r"\b[A-Za-z]{3,20}\b(?!['’@])")
_DRAWN_OUT = re.compile(r"(.)\1{2,}")
_MID_SENTENCE = re.compile(r"[\w,] *$")
# A longer message has enough sound words to carry its meaning.
_MOST_TOKENS = 14


def spell_out_emoji(text: str) -> str:
    """The encoder has no tokens for emoji, but it knows the words of their Unicode names."""
    return text if text.isascii() else _PICTOGRAPH.sub(_name, text)


def _name(match: re.Match[str]) -> str:
    name = unicodedata.name(match[0], "").lower()
    return "" if name.startswith("emoji modifier") else f" :{name}: "


class Speller:
    """Mends a word that the encoder had to break up, if it is one slip away from a word that the head relies on."""

    def __init__(self, lexicon: Sequence[str]) -> None:
        """`lexicon` has the commonest words first, which win a tie."""
        self._lexicon, self.known = list(lexicon), frozenset(lexicon)

    def mend(self, encoded: Encoded, shortest: int) -> str:
        if len(encoded.ids) > _MOST_TOKENS:
            return encoded.text
        whole = {(start, end) for start, end in encoded.offsets.tolist()}

        def mended(match: re.Match[str]) -> str:
            word = match[0].lower()
            if match.span() in whole or word in self.known or len(word) < shortest:
                return match[0]
            if match[0].istitle() and _MID_SENTENCE.search(encoded.text, 0, match.start()):
                return match[0]  # A name.
            nearest = process.extractOne(
                _DRAWN_OUT.sub(r"\1\1", word), self._lexicon, scorer=OSA.distance, score_cutoff=1
            )
            # In a word of three letters, only a swap leaves little doubt.
            return nearest[0] if nearest and (len(word) > 3 or sorted(word) == sorted(nearest[0])) else match[0]

        return _WORD.sub(mended, encoded.text)
