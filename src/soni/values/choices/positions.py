"""Places in a list, as people name them: "2", "the second one", "number 3", "the last but one"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from soni.values.choices.labels import Labels
from soni.values.choices.words import Word
from soni.values.text.spelling import MONTHS

_POINTERS = frozenset(("option", "choice", "item"))
_NUMBERED = frozenset(("number", "no", "nr", "num"))
_JOINERS = frozenset(("and", "or", "nor", "neither", "plus", "not", "but", "except"))
_NAMED_PLACES = {"last": -1, "final": -1, "bottom": -1, "latter": -1, "penultimate": -2, "top": 0, "former": 0}
_NOT_ITEMS = frozenset(
    (*MONTHS, "time", "thing", "name", "day", "night", "week", "month", "year", "minute", "thought", "class", "floor")
)
_BEFORE_A_QUANTITY = frozenset(
    ("all", "for", "at", "on", "in", "by", "about", "have", "are", "am", "i'm", "we're", "of")
)
_AFTER_A_PLACE = frozenset(
    "please pls thank thx then is was will would sound work look seem should instead it i too as actually".split()
)


@dataclass(frozen=True)
class Position:
    """Words `first` to `last` name these `places`, which count from the end where negative."""

    first: int
    last: int
    places: tuple[int, ...]


def find_positions(words: Sequence[Word], labels: Labels) -> Iterator[Position]:
    keys = ["", "", *(word.key for word in words), "", "", ""]
    # In a message of nothing but positions and courtesies, "first" needs no "the".
    terse = all(word.is_everyday or word.is_number or word.key in _NAMED_PLACES for word in words)
    index = 0
    while index < len(words):
        before, after = keys[index : index + 2], keys[index + 3 : index + 6]
        word, position = words[index], None
        if word.is_ordinal or word.key in _NAMED_PLACES or word.key == "middle":
            position = _ranked(words, index, before, after, labels, terse)
        elif word.key.isdigit() and len(word.key) <= 3 and _is_numbered(word, before, after, labels):
            position = Position(index, index, (int(word.key) - 1 if int(word.key) else labels.count,))
        if position:
            yield position
        index = (position.last if position else index) + 1


def _ranked(
    words: Sequence[Word], index: int, before: list[str], after: list[str], labels: Labels, terse: bool
) -> Position | None:
    word = words[index]
    place, length = _place(word, after, labels.count)
    following = words[index + length] if index + length < len(words) else None
    pointed = following is not None and (following.typed.lower() == "one" or following.key in _POINTERS)
    in_a_label = word.key in labels.ordinals if word.is_ordinal else labels.holds(word.key)
    if place is None or (in_a_label and not pointed):
        return None
    if pointed:
        return Position(index, index + length, (place,))
    if (
        after[0] in _NOT_ITEMS
        or (after[0] == "of" and after[1] in (*MONTHS, "all"))
        or before[1] in (*MONTHS, "a", "at")
    ):
        return None
    opens_a_sentence = after[0] in (",", "i", "i'd", "let", "can") and after[1] not in ("please", "") and not index
    introduced = before[1] in ("the", "my", "that", *_JOINERS) or (before[1] == "," and before[0].isdigit())
    if not introduced and (not terse or (opens_a_sentence and not after[1][0].isdigit())):
        return None
    if following and following.key in ("2", "3", "4", "5") and not following.is_ordinal and place in (0, -1):
        many = int(following.key)  # "the first two"
        return Position(index, index + length, tuple(range(many) if place == 0 else range(-many, 0)))
    return Position(index, index + length - 1, (place,))


def _place(word: Word, after: list[str], count: int) -> tuple[int | None, int]:
    """The place that a word of rank names, and how many words say so."""
    if word.key == "middle":
        return count // 2 if count % 2 else None, 1
    if not word.is_ordinal:
        return (-2, 3) if word.key == "last" and after[:2] == ["but", "1"] else (_NAMED_PLACES[word.key], 1)
    if not word.key.isdigit() or len(word.key) > 3 or word.key == "0":
        return None, 1
    for tail in (["last"], ["to", "last"], ["from", "last"], ["from", "the", "end"], ["from", "the", "bottom"]):
        if after[: len(tail)] == tail:
            return -int(word.key), 1 + len(tail)
    return int(word.key) - 1, 1


def _is_numbered(word: Word, before: list[str], after: list[str], labels: Labels) -> bool:
    if before[1] in _POINTERS and (before[1], word.key) not in labels.pairs:
        return True
    if labels.holds(word.key):
        return False
    if before[1] in _NUMBERED or before == ["no", "."]:
        return True
    starts_phrase = before[1] in ("", ",", ".") or before[1] in _JOINERS
    if word.typed.lower() == "one" and not starts_phrase:
        return False
    ends_phrase = after[0] in ("", ",", ".", "!", "?") or after[0] in _JOINERS or after[0] in _AFTER_A_PLACE
    follows_a_name = labels.holds(before[1]) and labels.has_numbers  # "room 2" where there is no such room
    return ends_phrase and before[1] not in _BEFORE_A_QUANTITY and before[1] not in MONTHS and not follows_a_name
