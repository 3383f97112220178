"""Items that a message lists among known ones, but that are not on offer: "olives, anchovies and ham"."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from soni.lang.pack import Language
from soni.values.choices.picking import Pick
from soni.values.choices.words import Word, words_of

_LONGEST_NAME = 2


def find_unlisted(text: str, picks: Sequence[Pick], language: Language) -> Iterator[tuple[int, int]]:
    """Where each one stands: a short run of telling words, parted from a wanted item by a comma or an "and"."""
    wanted = {index for found in picks if not found.ruled_out for index in range(found.start, found.end)}
    named = {index for found in picks for index in range(found.start, found.end)}
    parts = [list(words) for parting, words in groupby(words_of(text, language), _parts_items) if not parting]
    for index, part in enumerate(parts):
        last = parts[index - 1][-1:] if index else []
        beside = [*last, *(parts[index + 1][:1] if index + 1 < len(parts) else [])]
        if part[0].is_typed_as("courtesy"):
            continue
        if not any(word.start in wanted for word in beside) or any(word.start in named for word in part):
            continue
        own = [word for word in part if not (word.is_a("beside_an_item") or word.is_typed_as("courtesy"))]
        telling = [word for word in own if not word.is_everyday]
        is_denied = any(word.is_a("list_denial") or word.is_a("list_close_denial") for word in part)
        # Only the first part may have a verb: "I'd like anchovies and ham", but "ham, and make it quick".
        is_a_name = not index or all(word in telling or word.is_mark for word in own)
        has_a_number = any(word.is_number for word in part)
        if 0 < len(telling) <= _LONGEST_NAME and is_a_name and not (is_denied or has_a_number):
            yield telling[0].start, telling[-1].end


def _parts_items(word: Word) -> bool:
    return word.is_a("list_separator")
