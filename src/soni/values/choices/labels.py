"""Which items of a list the words of a message name: by a whole label or synonym, part of one, or a typo."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rapidfuzz.distance import OSA

from soni.lang.pack import Language
from soni.lang.wording import wording
from soni.values.choices.words import Word, words_of
from soni.values.text.spelling import nearest_word

_LONGEST_NAME = 24
_FEWEST_LAST_DIGITS = 3


@dataclass(frozen=True)
class Hit:
    """Words `first` to `last` of a message are in the names of `items`, and are a whole name of `whole`.

    A `weak` hit is on everyday words, or through a typo that may be another word.
    """

    first: int
    last: int
    items: frozenset[int]
    whole: frozenset[int] = frozenset()
    weak: bool = False


class Labels:
    """An index of each item's names: its label, then its synonyms."""

    def __init__(self, names: Sequence[Sequence[str]], language: Language) -> None:
        self.language, everyday = language, language.stop_words
        self.count = len(names)
        self._exact: dict[str, set[int]] = defaultdict(set)
        self._whole: dict[tuple[str, ...], set[int]] = defaultdict(set)
        self._holding: dict[str, set[int]] = defaultdict(set)
        self._spellings: set[str] = set()
        #: The words that are a name by themselves before its details, however everyday: "Plus, all clubs, $39".
        self._heads: set[str] = set()
        #: Neighbouring words in any name, and the numbers that are written like a day or a rank.
        self.pairs: set[tuple[str, str]] = set()
        self.ordinals: set[str] = set()
        #: By the hour, the items whose first time of day is within it.
        self.by_hour: dict[int, set[int]] = defaultdict(set)
        for item, item_names in enumerate(names):
            for name in item_names:
                self._add(item, name)
        self.labels = [item_names[0] for item_names in names]
        self._starts = {keys[0] for keys in self._whole}
        self._longest = min(_LONGEST_NAME, max(map(len, self._whole), default=0))
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for key in self._holding:
            if key.isalpha() and len(key) >= 4:
                self._by_initial[key[0]].append(key)
        self.has_numbers = any(key[0].isdigit() for key in self._holding)
        self.has_word_before = {after for before, after in self.pairs if before not in everyday}
        self.has_word_after = {before for before, after in self.pairs if after.isalpha() and after not in everyday}

    def _add(self, item: int, name: str) -> None:
        self._exact[wording(name, marks=True)].add(item)
        self._spellings.add(name)
        words = [word for word in words_of(name, self.language) if not word.is_mark]
        keys = tuple(word.key for word in words)
        if not keys:
            return
        self._whole[keys].add(item)
        if len(keys[0]) > 3 and name[words[0].end :].startswith((",", ":", " (", " -")):
            self._heads.add(keys[0])
        for hour in next((word.hours for word in words if word.hours), ()):
            self.by_hour[hour].add(item)
        self.pairs.update(pairwise(keys))
        for before, after in pairwise(keys):  # "checkin" for "check-in"
            if before.isalpha() and after.isalpha():
                self._holding[before + after].add(item)
        if len(keys) == 2 and all(map(str.isalpha, keys)):
            self._whole[("".join(keys),)].add(item)
        for word in words:
            for key in (word.key, *_hours_of(word)):
                self._holding[key].add(item)
            if word.is_ordinal or (word.is_number and any(each.is_a("month_name") for each in words)):
                self.ordinals.add(word.key)
            if word.key.isdigit() and len(word.key) > 4:  # "the one ending 4242"
                for length in (_FEWEST_LAST_DIGITS, 4):
                    self._holding[word.key[-length:]].add(item)

    def exactly(self, text: str) -> list[int]:
        """The items of which the whole text is a name. A label beats a synonym, and the same case beats another."""
        said = wording(text, marks=True)
        items = sorted(self._exact.get(said, ()))
        return (
            [item for item in items if self.labels[item] == text.strip()]
            or [item for item in items if wording(self.labels[item], marks=True) == said]
            or items
        )

    def is_accidental(self, word: Word) -> bool:
        """Whether a word may be there for its everyday meaning: "no" among the values NO, SE and DK."""
        return word.key in self.language.stop_words and len(word.key) <= 3 and word.typed not in self._spellings

    def holds(self, key: str) -> bool:
        return key in self._holding

    def hits(self, words: Sequence[Word], skipped: set[int]) -> Iterator[Hit]:
        """The hits in a message from left to right, each as long as it can be."""
        telling = {word.key for word in words if not word.is_everyday}
        corrected = {key: self._correct(key, alone=len(telling) == 1) for key in telling}
        places = [index for index, word in enumerate(words) if not word.is_mark]
        keys = [corrected.get(words[index].key, words[index].key) for index in places]
        for at, index in enumerate(places):
            if words[index].other_keys:
                keys[at] = next(filter(self.holds, (keys[at], *words[index].other_keys)), keys[at])
        at = 0
        while at < len(places):
            length, hit = 1, None
            if keys[at] in self._holding or keys[at] in self._starts or "".join(keys[at : at + 2]) in self._holding:
                length, hit = self._hit_at(
                    words, places[at : at + self._longest + 1], keys[at : at + self._longest + 1]
                )
            if hit and (length > 1 or hit.first not in skipped):
                yield hit
            at += length

    def _hit_at(self, words: Sequence[Word], places: list[int], keys: list[str]) -> tuple[int, Hit | None]:
        length = next((n for n in range(len(keys), 0, -1) if tuple(keys[:n]) in self._whole), 0)
        if length < 2 <= len(keys) and (keys[0], keys[1]) not in self.pairs and keys[0] + keys[1] in self._holding:
            joined = keys[0] + keys[1]  # "master card" for "Mastercard"
            if joined.isalpha():
                whole = frozenset(self._whole.get((joined,), ()))
                return 2, Hit(places[0], places[1], frozenset(self._holding[joined]), whole)
        said = [words[index] for index in places[: length or 1]]
        is_idle = said[0].is_everyday and not said[0].is_generic and keys[0] not in self._heads
        if not length and (is_idle or keys[0] not in self._holding):
            return 1, None
        whole = frozenset(self._whole[tuple(keys[:length])]) if length else frozenset()
        items = set.intersection(*(self._holding.get(key, set()) for key in keys[: len(said)])) | whole
        mistyped = len(said) == 1 and said[0].key != keys[0] and not said[0].is_number and len(said[0].key) < 6
        everyday = len(said) == 1 and (self.is_accidental(said[0]) or _opens_a_sentence(words, places[0]))
        if len(said) == 1 and _runs_on(words, places[0]):
            return 1, None
        return len(said), Hit(places[0], places[len(said) - 1], frozenset(items), whole, mistyped or everyday)

    def _correct(self, key: str, *, alone: bool) -> str:
        if key in self._holding or not 3 <= len(key) <= 30 or key[0] not in self._by_initial:
            return key
        known = self._by_initial[key[0]]
        near = nearest_word(key, known, 2 if len(key) >= 8 else 1)
        if near and _is_typo(key, near):
            return near
        # "Econ" is economy, but the "check" of "check my balance" is not checking.
        begun = [word for word in known if word.startswith(key)] if alone and len(key) >= 4 else []
        return begun[0] if len(begun) == 1 and len(begun[0]) - len(key) > 1 else key


def items_in_hour(words: Sequence[Word], index: int, labels: Labels) -> frozenset[int]:
    """The items that "the 11 one" or "the one at 11" means, where no label has 11 itself."""
    word, before, after = words[index], words[max(0, index - 2) : index], words[index + 1 : index + 2]
    if not labels.by_hour or word.is_ordinal or any(map(labels.holds, (word.key, *word.other_keys))):
        return frozenset()
    if word.key.isdecimal() and len(word.key) <= 2 and not word.is_typed_as("pronoun_one"):
        hours = [int(word.key), int(word.key) + 12]
    else:
        hours = word.hours if word.key.endswith(":00") and ":" not in word.typed else []
    has_pronoun = any(each.is_typed_as("pronoun_one") for each in (*before[:1], *after))
    is_pointed = bool(before) and (before[-1].is_a("definite") or (has_pronoun and bool(word.hours)))
    if not (is_pointed and (has_pronoun or all(each.is_everyday for each in after))):
        return frozenset()
    return frozenset(item for hour in hours for item in labels.by_hour.get(hour, ()))


def _hours_of(word: Word) -> list[str]:
    """How else a label's time of day is named: "the 9" for 9:00 am, and "the morning one"."""
    hour, colon, _ = word.key.partition(":")
    if not colon or not hour.isdigit() or len(hour) > 2:
        return []
    period = "morning" if int(hour) < 12 else "afternoon" if int(hour) < 18 else "evening"
    part = word.language.spelling.fold(word.language.word_for("day_part", period))
    return [part, *(key for key in word.other_keys if ":" not in key)]


def _opens_a_sentence(words: Sequence[Word], index: int) -> bool:
    """Whether a word is the "first" of "first, tell me"."""
    following = words[index + 1].key if index + 1 < len(words) else ""
    return (
        words[index].is_ordinal
        and (following == "," or following in words[index].language.cues["after_an_opening_rank"])
        and len(words) > index + 3
    )


def _runs_on(words: Sequence[Word], index: int) -> bool:
    """Whether a short everyday word leads into a phrase, like the "no" of "no idea" or the "a" of "a flight"."""
    word, following = words[index], words[index + 1 : index + 2]
    is_a_verb = any(each.is_a("subject_after_a_modal") or each.is_a("verb_after_a_modal") for each in following)
    if word.is_a("modal_month") and is_a_verb:
        return True
    if word.key not in word.language.stop_words or len(word.key) > 3 or not following or following[0].is_mark:
        return False
    if word.is_a("letter_word") and (word.typed in word.language.cues["letter_word_as_typed"] or not index):
        return not following[0].is_a("after_a_letter_label")
    return not following[0].is_everyday and not word.typed.isupper()


def _is_typo(typed: str, known: str) -> bool:
    """One changed letter turns a short word into another ("cold", "gold"); a swapped or doubled one seldom does."""
    if min(len(typed), len(known)) >= 5:
        return OSA.distance(typed, known) == 1 or typed[:2] == known[:2]
    return set(typed) == set(known) or (len(typed) < len(known) and (len(known) >= 5 or typed[-1] == known[-1]))
