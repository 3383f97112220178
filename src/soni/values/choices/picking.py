"""Picking from a list as people do: by label, synonym, part of one, a typo, position, or ruling some out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from soni.lang.pack import Language
from soni.values.base import Choice
from soni.values.choices.labels import Hit, Labels, items_in_hour
from soni.values.choices.positions import Position, find_positions
from soni.values.choices.rankings import find_extremes
from soni.values.choices.words import Word, words_of

_REACH = 6
_APOSTROPHE = re.compile(r"(?<=\w\w)['\u2019](?=\w\b)")
_PARTING = ("list_joiner", "list_denial", "list_close_denial", "list_contrast")


@dataclass(frozen=True)
class Pick:
    """A place in a message that points at one item, or at several if it is ambiguous.

    It is `whole` if it has a whole name or a position, and `weak` if its words may well mean something else.
    """

    start: int
    end: int
    items: tuple[int, ...]
    whole: bool = True
    weak: bool = False
    ruled_out: bool = False


def pick(text: str, choices: Sequence[Choice], *, positions: bool = True, language: Language) -> list[int]:
    """The indices of the choices that a message means: none, one, or several."""
    labels = index_labels(choices, language)
    return picked(find_picks(text, labels, positions=positions), labels.count)


def picked(picks: Sequence[Pick], count: int) -> list[int]:
    """The items that some picks leave: those that are wanted, or else all that are not ruled out."""
    picks = [found for found in picks if not found.weak] or picks
    ruled_out = {item for found in picks if found.ruled_out for item in found.items}
    wanted = [set(found.items) - ruled_out for found in picks if not found.ruled_out]
    if not wanted:
        return sorted(set(range(count)) - ruled_out) if ruled_out else []
    return sorted(set().union(*wanted))


def index_labels(choices: Sequence[Choice], language: Language) -> Labels:
    return _index(tuple((choice.label, *choice.synonyms) for choice in choices), language)


@lru_cache(maxsize=32)
def _index(items: tuple[tuple[str, ...], ...], language: Language) -> Labels:
    """People leave apostrophes out."""
    bare = ([_APOSTROPHE.sub("", name) for name in names if _APOSTROPHE.search(name)] for names in items)
    return Labels(tuple((*names, *more) for names, more in zip(items, bare, strict=True)), language)


def find_picks(text: str, labels: Labels, *, positions: bool = True, many: bool = False) -> list[Pick]:
    """Each item that a message points at, in order. "Both" and "all but the first" give one pick for each item."""
    words = words_of(text, labels.language)
    if exact := labels.exactly(text):
        weak = len(words) == 1 and labels.is_accidental(words[0])
        return [Pick(len(text) - len(text.lstrip()), len(text.rstrip()), tuple(exact), weak=weak)]
    places = list(find_positions(words, labels)) if positions and labels.count else []
    skipped = {index for place in places for index in range(place.first, place.last + 1)}
    skipped |= {index for index in range(len(words)) if _is_no_label_number(words, index, labels)}
    described = [*find_extremes(text, words, labels), *_by_hour(words, labels)]
    skipped |= {index for hit in described for index in range(hit.first, hit.last + 1)}
    hits = sorted([*described, *labels.hits(words, skipped)], key=lambda hit: hit.first)
    groups = [group for group in _groups(words, hits) if _is_listed(group, words, labels)]
    groups = _with_positions(groups, places, labels.count)
    picks, denied, end = [], False, 0
    for group in groups:
        denied = _is_denied(
            [word.key for word in words[max(end, group.first - _REACH) : group.first]], denied, labels.language, many
        )
        items = tuple(sorted(group.whole & group.items or group.items))
        span = words[group.first].start, words[group.last].end
        picks.append(Pick(*span, items, bool(group.whole & group.items), group.weak, denied))
        end = group.last + 1
    found = _with_the_rest(picks, words, groups, labels.count)
    # Where no list is on show, "all" on its own is seldom about these values.
    return found if positions or picks else [replace(each, weak=True) for each in found]


def _by_hour(words: Sequence[Word], labels: Labels) -> Iterator[Hit]:
    for index in range(len(words)):
        if items := items_in_hour(words, index, labels):
            yield Hit(index, index + _is_followed_by(words, index, "pronoun_one"), items, items)


def _is_no_label_number(words: Sequence[Word], index: int, labels: Labels) -> bool:
    """Whether a number is the "one" of "the blue one", a rank that no label has, or has a noun of its own."""
    word, cues = words[index], labels.language.cues
    if not word.is_number:
        return False
    if word.is_ordinal:
        return word.key not in labels.ordinals
    before = words[index - 1].key if index else ""
    following = words[index + 1] if index + 1 < len(words) else None
    if (before, word.key) in labels.pairs or (following and (word.key, following.key) in labels.pairs):
        return False
    if before in cues["before_a_count"] and len(word.key) <= 2:
        return True
    if word.is_typed_as("pronoun_one") and before and (labels.holds(before) or before in cues["before_list_pronoun"]):
        return True
    has_noun = following is not None and following.key.isalpha() and not following.is_everyday
    return has_noun and len(word.key) <= 2 and following is not None and not following.is_a("after_an_hour")


def _groups(words: Sequence[Word], hits: Sequence[Hit]) -> list[Hit]:
    """Joins the hits that narrow down one item, as in "the Visa, ending 4242"."""
    groups: list[Hit] = []
    for hit in hits:
        last = groups[-1] if groups else None
        between = words[last.last + 1 : hit.first] if last else []
        apart = any(word.is_a(cue) for word in between for cue in _PARTING) or (
            hit.whole and any(word.key == "," for word in between)
        )
        if last is None or apart or not last.items & hit.items:
            groups.append(hit)
        else:
            groups[-1] = Hit(
                last.first, hit.last, last.items & hit.items, last.whole | hit.whole, last.weak and hit.weak
            )
    return groups


def _is_listed(group: Hit, words: Sequence[Word], labels: Labels) -> bool:
    """Whether part of a label stands for it. "The green shirt" is not the red shirt, nor "Visa 9999" the Visa 4242."""
    if group.whole & group.items:
        return True

    def is_foreign(word: Word) -> bool:
        return not (
            word.is_everyday
            or word.is_ordinal
            or word.is_a("harmless_beside_a_label")
            or word.is_a("list_denial")
            or any(map(labels.holds, (word.key, *word.other_keys)))
        )

    before = words[group.first - 1 : group.first]
    if all(word.is_everyday for word in words[group.first : group.last + 1]):
        # "The flight" tells a flight from a hotel; "I lost my card" does not pick the one label with "card" in it.
        nearby = words[max(0, group.first - _REACH) : group.last + _REACH]
        return all(word.is_everyday for word in nearby) and not (before and before[0].is_a("list_possessive"))
    if before and is_foreign(before[0]) and not before[0].is_number:
        describes = group.first < 2 or words[group.first - 2].is_a("list_determiner")
        if describes and words[group.first].key in labels.has_word_before:
            return False
    after = words[group.last + 1 : group.last + 4]
    if after and is_foreign(after[0]) and not after[0].is_number and words[group.last].key in labels.has_word_after:
        return False
    named = next((word for word in after if not word.is_a("before_last_digits")), None)
    return not (labels.has_numbers and named and named.is_number and is_foreign(named))


def _with_positions(groups: list[Hit], positions: list[Position], count: int) -> list[Hit]:
    by_start = {group.first: group for group in groups}
    covered = {index for group in groups for index in range(group.first, group.last + 1)}
    found = []
    for position in positions:
        if position.first in covered:
            continue
        among, last = list(range(count)), position.last
        # "The second Visa" counts among the Visas.
        if (named := by_start.get(last + 1)) and len(named.items) > 1:
            among, last = sorted(by_start.pop(last + 1).items), named.last
        for place in position.places:
            if -len(among) <= place < len(among):
                found.append(Hit(position.first, last, frozenset((among[place],)), frozenset((among[place],))))
    groups = [group for group in by_start.values() if len(group.items) < count or not found]
    return sorted([*groups, *found], key=lambda group: group.first)


def _is_denied(before: list[str], last_was_denied: bool, language: Language, many: bool) -> bool:
    """Whether the words since the last item rule out the next one."""
    cues = language.cues
    telling = [key for key in before if key not in cues["list_definite"]]
    carried = not before or (len(telling) == 1 and telling[0] in cues["carries_a_denial"])
    # Where one item is chosen, "no economy" is as often a correction that lacks its comma.
    if (last_was_denied and carried) or (many and telling and telling[-1] in cues["list_close_denial"]):
        return True
    denied = False
    for previous, key in pairwise(["", *before]):
        is_exception = key in cues["list_but"] and not cues["list_every"].isdisjoint(before)
        if key in cues["list_denial"] or f"{previous}_{key}" in cues["list_denying_pair"] or is_exception:
            denied = True
        elif key in ",.;!?" or key in cues["ends_a_denial"]:
            denied = False
    return denied


def _with_the_rest(picks: list[Pick], words: Sequence[Word], groups: list[Hit], count: int) -> list[Pick]:
    """Adds what "all", "both" and "the other one" stand for."""
    covered = {index for group in groups for index in range(group.first, group.last + 1)}
    ruled_out = {item for found in picks if found.ruled_out for item in found.items}
    wanted = [found for found in picks if not found.ruled_out]
    for index, word in enumerate(words):
        if index in covered:
            continue
        if (word.is_a("list_every") or _is_both(words, index)) and _means_every(words, index, count, bool(wanted)):
            if any(len(found.items) == 1 for found in wanted):
                break
            among = sorted({item for found in wanted for item in found.items}) or range(count)
            end = max([word.end, *(found.end for found in picks)])
            return [Pick(word.start, end, (item,)) for item in among if item not in ruled_out]
        if word.is_a("list_other") and ruled_out and not wanted and not _is_followed_by(words, index, "list_than"):
            rest = tuple(item for item in range(count) if item not in ruled_out)
            plural = not word.is_typed_as("list_one_other") or _is_followed_by(words, index, "list_ones")
            groups_of_rest = [(item,) for item in rest] if plural else [rest] if rest else []
            return [*picks, *(Pick(word.start, word.end, items) for items in groups_of_rest)]
    return picks


def _is_followed_by(words: Sequence[Word], index: int, cue: str) -> bool:
    return index + 1 < len(words) and words[index + 1].is_typed_as(cue)


def _means_every(words: Sequence[Word], index: int, count: int, names_some: bool) -> bool:
    before = {word.key for word in words[max(0, index - 2) : index]}
    after = words[index + 1].key if index + 1 < len(words) else ""
    cues = words[index].language.cues
    if before & cues["not_before_every"] or after in cues["not_after_every"]:
        return False
    return not _is_both(words, index) or count == 2 or names_some


def _is_both(words: Sequence[Word], index: int) -> bool:
    """It may take two words, as "les deux" does."""
    pair = "_".join(word.key for word in words[max(0, index - 1) : index + 1])
    return words[index].is_a("list_both") or pair in words[index].language.cues["list_both"]
