"""Which items of a list some words describe, given what has been said about that list so far."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from soni.values.base import Choice, Conventions
from soni.values.choices.conditions import ConditionReader
from soni.values.choices.labels import Labels
from soni.values.choices.phrases import Phrases, scale_named
from soni.values.choices.picking import Pick, find_picks, index_labels, picked
from soni.values.choices.positions import find_positions
from soni.values.choices.rankings import take_rankings
from soni.values.choices.scales import MOST_COMPARED, Scales
from soni.values.choices.words import words_of

#: Beyond this, only the words of labels are compared.
_LONGEST_TEXT = 500


@dataclass(frozen=True)
class Focus:
    """Where the talk about a list stands. Items are places in the whole list."""

    #: Those that it has been narrowed to, and those among them that the user sees.
    shown: Sequence[int]
    page: Sequence[int]
    #: The one that was last named, and the one that the user has picked.
    named: int | None = None
    held: int | None = None

    @property
    def anchor(self) -> int | None:
        return self.held if self.named is None else self.named


class Description:
    """Some words about a list. A question looks at the whole list, and a pick first at what is on show."""

    def __init__(self, text: str, choices: Sequence[Choice], focus: Focus, conventions: Conventions) -> None:
        self._text, self._choices, self._focus, self._conventions = text, choices, focus, conventions
        self._all, self._language = list(range(len(choices))), conventions.language
        named = [
            replace(c, synonyms=(*c.synonyms, *(text for _, text in c.details if text.isalpha()))) for c in choices
        ]
        self._labels = index_labels(named, self._language)

    def picks(self) -> list[int] | None:
        """The items that it may mean. `None` if it says nothing that tells them apart."""
        return self._items(asking=False, denials=True)

    def asks_about(self, *, by_pointing: bool = True) -> list[int] | None:
        """Without `by_pointing`, an "it" is not taken to be about any item."""
        return self._items(asking=True, denials=True, by_pointing=by_pointing)

    def names(self) -> list[int] | None:
        """The items that it names, whether or not it denies them."""
        return self._items(asking=False, denials=False)

    @property
    def has_label_words(self) -> bool:
        return bool(find_picks(self._text, self._labels, positions=False))

    @property
    def is_a_ranking(self) -> bool:
        phrases = Phrases(self._text, self._language)
        return any(phrases.find("superlative")) or any(phrases.find("comparative"))

    def _items(self, *, asking: bool, denials: bool, by_pointing: bool = True) -> list[int] | None:
        if exact := self._labels.exactly(self._text):
            return [item for item in exact if item in self._focus.shown] or exact
        if len(self._text) > _LONGEST_TEXT or len(self._all) > MOST_COMPARED:
            return picked(find_picks(self._text, self._labels), len(self._all)) or None
        phrases, scales = Phrases(self._text, self._language), Scales(self._choices, self._conventions)
        among = self._take_asides(phrases)
        subjects = self._take_fields(phrases, scales) or {
            index: scale
            for index, word in enumerate(phrases.words)
            if (scale := scales.named(scale_named(word, self._language))) and not self._tells_apart(word, scale, scales)
        }
        subject = next(iter(subjects.values()), None)
        conditions = ConditionReader(phrases, scales, self._conventions, subject).read(
            is_rough=asking or len(phrases.taken) > 0
        )
        rankings = list(take_rankings(phrases, scales, self._labels, subject, self._item_in))
        phrases.taken.update(subjects if asking or conditions or rankings else ())
        by_words = self._by_words(phrases.rest(), asking=asking, denials=denials)
        fitting = set(self._all if by_words is None else by_words)
        for condition in conditions:
            fitting = fitting - condition.items if condition.denied and denials else fitting & condition.items
        is_filtered = bool(conditions) or by_words is not None
        scopes = [self._focus.page, self._focus.shown, self._all][1 if rankings or asking else 0 :]
        if among == "all" or (asking and is_filtered and among is None):
            scopes = [self._all]
        for scope in scopes:
            items = [item for item in scope if item in fitting]
            for ranking in rankings:
                items = replace(ranking, denied=ranking.denied and denials).among(items, scales, self._focus.anchor)
            if not rankings and (placed := self._by_place(phrases.rest(), items, denials=denials)):
                return placed
            if items and (is_filtered or rankings):
                return self._without_the_anchor(items, phrases)
        if is_filtered or rankings:
            return []
        return self._pointed_at(asking=asking) if by_pointing else None

    def _item_in(self, text: str) -> int | None:
        picks = find_picks(text, self._labels)
        return picks[0].items[0] if len(picks) == 1 == len(picks[0].items) else None

    def _take_asides(self, phrases: Phrases) -> str | None:
        """Takes out the words that would be misread as values, and returns which items the message says it is about."""
        among = None
        for table in ("among", "asks_how"):
            for meaning, start, stop in phrases.find(table):
                phrases.take(start, stop)
                among = among or meaning
        for index, token in enumerate(phrases.tokens):
            before, after = phrases.word(index - 1), phrases.word(index + 1)
            is_counted = self._labels.holds(self._language.singular(after)) and after not in self._language.stop_words
            is_limit = phrases.at(index - 1, "bound") or before in self._language.cues["before_a_time"]
            is_place = (len(phrases.words) <= 2 and not index) or phrases.at(index - 1, "before_a_place")
            is_idiom = phrases.at(index - 1, "step") or phrases.at(index, "step")
            is_pronoun = token.typed.lower() in self._language.cues["pronoun_one"]
            # After a rank it stays, as "the second one" is no day of the month.
            follows_a_rank = index and phrases.tokens[index - 1].is_ordinal and not self._labels.holds(before)
            follows_a_rank = follows_a_rank or before in self._language.cues["place_middle"]
            if is_pronoun and not (is_counted or is_limit or is_place or is_idiom or follows_a_rank):
                phrases.take(index, index + 1)
        return among

    def _take_fields(self, phrases: Phrases, scales: Scales) -> dict[int, str]:
        """The words of a told field whose name has several, which are no measure: "per hour"."""
        for name, _ in self._choices[0].details if self._choices else ():
            words, scale = Phrases(name, self._language).words, scale_named(name, self._language)
            for start in range(len(phrases.words)) if len(words) > 1 and scales.has(scale) else ():
                if phrases.words[start : start + len(words)] == words:
                    phrases.take(start, start + len(words))
                    return {start: scale}
        return {}

    def _tells_apart(self, word: str, scale: str, scales: Scales) -> bool:
        """Whether a word that stands before a number is an item's name, as that of "Fiat 500" is."""
        key = self._language.singular(word)
        return key == scale and 2 * len(scales.values(scale)) <= len(self._all) and self._labels.holds(key)

    def _by_words(self, text: str, *, asking: bool, denials: bool) -> list[int] | None:
        count, words = len(self._all), words_of(text, self._language)
        for place in find_positions(words, self._labels):  # The "one" of "the second one" is not 1 pm.
            start, end = words[place.first].start, words[place.last].end
            text = text[:start] + " " * (end - start) + text[end:]
        found = [
            each for each in find_picks(text, self._labels, positions=False) if len(each.items) < count or count == 1
        ]
        found = [each for each in found if not (each.weak and not each.whole and asking)]
        if asking and (not found or all(each.weak for each in found)):
            # A question has many words of its own beside the item's.
            hits = self._labels.hits(words := words_of(text, self._language), set())
            telling = (hit for hit in hits if not (hit.weak or words[hit.first].is_everyday))
            found = [Pick(0, 0, tuple(hit.whole or hit.items)) for hit in telling if len(hit.items) < count]
        return picked(_denying(found, denials), count) if found else None

    def _by_place(self, text: str, items: list[int], *, denials: bool) -> list[int]:
        labels = Labels([(self._choices[item].label,) for item in items], self._language)
        by_words = {(found.start, found.items) for found in find_picks(text, labels, positions=False)}
        places = [found for found in find_picks(text, labels) if (found.start, found.items) not in by_words]
        return [items[place] for place in picked(_denying(places, denials), len(items))]

    def _without_the_anchor(self, items: list[int], phrases: Phrases) -> list[int]:
        """As in "the other morning one"."""
        wants_another = any(phrase.meaning == "other" for phrase in phrases.find("pointing"))
        return [item for item in items if not (wants_another and item == self._focus.anchor)] or items

    def _pointed_at(self, *, asking: bool) -> list[int] | None:
        phrases, focus, anchor = Phrases(self._text, self._language), self._focus, self._focus.anchor
        pointers = {phrase.meaning for phrase in phrases.find("pointing")}
        step = next(phrases.find("neighbour"), None)
        if step and anchor is not None:
            return [item for item in self._all if item == anchor + step.meaning]
        if "other" in pointers:
            seen = focus.shown if anchor is None else [anchor]
            rests = ([item for item in scope if item not in seen] for scope in (focus.shown, self._all))
            return next(filter(None, rests), list(focus.shown))
        if "that" not in pointers or (asking and "all" in pointers):
            return None
        is_bare = all(
            word in self._language.stop_words
            or not word.isalpha()
            or phrases.at(index, "pointing")
            or phrases.at(index, "beside_pointing")
            for index, word in enumerate(phrases.words)
        )
        if anchor is None or not (asking or is_bare):
            return list(focus.shown) if is_bare and not asking else None
        return [anchor]


def _denying(picks: list[Pick], denials: bool) -> list[Pick]:
    return picks if denials else [replace(found, ruled_out=False) for found in picks]
