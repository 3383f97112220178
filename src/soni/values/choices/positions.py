"""Places in a list, as people name them: "2", "the second one", "number 3", "the last but one"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from soni.values.choices.labels import Labels, items_in_hour
from soni.values.choices.words import Word

_NAMED_PLACES = {"place_first": 0, "place_last": -1, "place_second_last": -2}


@dataclass(frozen=True)
class Position:
    """Words `first` to `last` name these `places`, which count from the end where negative."""

    first: int
    last: int
    places: tuple[int, ...]


def find_positions(words: Sequence[Word], labels: Labels) -> Iterator[Position]:
    keys = ["", "", *(word.key for word in words), "", "", ""]
    # In a message of nothing but positions and courtesies, "first" needs no "the".
    terse = all(word.is_everyday or word.is_number or _named_place(word) is not None for word in words)
    written = labels.language.writing
    if not terse and labels.holds(written["yes"]) and labels.holds(written["no"]):
        return  # A yes and a no are no things that "the second link" could be.
    index = 0
    while index < len(words):
        before, after = keys[index : index + 2], keys[index + 3 : index + 6]
        word, position = words[index], None
        if word.is_ordinal or _named_place(word) is not None or word.is_a("place_middle"):
            position = _ranked(words, index, before, after, labels, terse)
        elif word.key.isdigit() and len(word.key) <= 3 and _is_numbered(word, before, after, labels):
            place = int(word.key) - 1 if int(word.key) else labels.count
            position = None if items_in_hour(words, index, labels) else Position(index, index, (place,))
        if position:
            yield position
        index = (position.last if position else index) + 1


def _named_place(word: Word) -> int | None:
    return next((place for cue, place in _NAMED_PLACES.items() if word.is_a(cue)), None)


def _ranked(
    words: Sequence[Word], index: int, before: list[str], after: list[str], labels: Labels, terse: bool
) -> Position | None:
    word, cues = words[index], labels.language.cues
    place, length = _place(word, after, labels.count)
    following = words[index + length] if index + length < len(words) else None
    pointed = following is not None and (following.is_typed_as("pronoun_one") or following.is_a("pointer"))
    in_a_label = word.key in labels.ordinals if word.is_ordinal else labels.holds(word.key)
    if place is None or (in_a_label and not pointed):
        return None
    if pointed:
        return Position(index, index + length, (place,))
    months = cues["month_name"]
    if (
        after[0] in cues["not_an_item"] | months
        or (after[0] in cues["partitive"] and after[1] in months | cues["list_every"])
        or before[1] in months | cues["not_before_a_rank"]
    ):
        return None
    goes_on = after[1] != "" and after[1] not in cues["courtesy"]
    opens_a_sentence = (after[0] == "," or after[0] in cues["after_an_opening_place"]) and goes_on and not index
    introduced = before[1] in cues["before_a_rank"] | cues["position_joiner"] or (
        before[1] == "," and before[0].isdigit()
    )
    if not introduced and (not terse or (opens_a_sentence and not after[1][0].isdigit())):
        return None
    if following and following.key in ("2", "3", "4", "5") and not following.is_ordinal and place in (0, -1):
        many = int(following.key)  # "the first two"
        return Position(index, index + length, tuple(range(many) if place == 0 else range(-many, 0)))
    return Position(index, index + length - 1, (place,))


def _place(word: Word, after: list[str], count: int) -> tuple[int | None, int]:
    """The place that a word of rank names, and how many words say so."""
    cues = word.language.cues
    if word.is_a("place_middle"):
        return count // 2 if count % 2 else None, 1
    if not word.is_ordinal:
        return (-2, 3) if "_".join((word.key, *after[:2])) in cues["last_but_one"] else (_named_place(word), 1)
    if not word.key.isdigit() or len(word.key) > 3 or word.key == "0":
        return None, 1
    for length in (1, 2, 3):
        if "_".join(after[:length]) in cues["from_the_end"]:
            return -int(word.key), 1 + length
    return int(word.key) - 1, 1


def _is_numbered(word: Word, before: list[str], after: list[str], labels: Labels) -> bool:
    cues = labels.language.cues
    if before[1] in cues["pointer"] and (before[1], word.key) not in labels.pairs:
        return True
    if labels.holds(word.key):
        return False
    if before[before[1] != "."] in cues["numbered"]:
        return True
    starts_phrase = before[1] in ("", ",", ".") or before[1] in cues["position_joiner"]
    if word.is_typed_as("pronoun_one") and not starts_phrase:
        return False
    ends_phrase = (
        after[0] in ("", ",", ".", "!", "?") or after[0] in cues["position_joiner"] or after[0] in cues["after_a_place"]
    )
    follows_a_name = labels.holds(before[1]) and labels.has_numbers  # "room 2" where there is no such room
    return ends_phrase and before[1] not in cues["before_a_quantity"] | cues["month_name"] and not follows_a_name
