"""`Said`: what a message's own words show, apart from its reading."""

from collections.abc import Iterator

from soni.dm.decision.undoing import subjects_in
from soni.lang.pack import Language
from soni.values.choices.phrases import Phrases

_LONGEST = 300


class Said:
    """A long message shows nothing, since a few words say little about the whole of it."""

    def __init__(self, text: str, language: Language) -> None:
        self._language, self._phrases = language, Phrases(text if len(text) <= _LONGEST else "", language)
        self._steering = list(self._phrases.find("steering"))
        for phrase in self._steering:
            if phrase.meaning not in ("unwanted", "not_yet"):  # The "don't" of "I don't mind" denies nothing.
                self._phrases.take(phrase.start, phrase.stop)
        self.asks = "?" in text
        #: The stems of the words that say what it is about.
        self.subjects = subjects_in(self._phrases.rest(), language)

    def steers(self, meaning: str) -> bool:
        return any(phrase.meaning == meaning for phrase in self._steering)

    def uses(self, table: str) -> bool:
        return any(self._phrases.find(table))

    def has_a(self, cue: str) -> bool:
        return not self._language.cues[cue].isdisjoint(self._phrases.words)

    @property
    def subjects_of_a_pick(self) -> set[str]:
        """Less the words that go with any pick, such as "works" and "lovely"."""
        spans = self._phrases.find("beside_pointing")
        beside = " ".join(word for _, start, stop in spans for word in self._phrases.words[start:stop])
        return self.subjects - subjects_in(beside, self._language)

    @property
    def cancels(self) -> bool:
        return not self.subjects.isdisjoint(map(self._language.stem, self._language.dialogue.undoing.cancel))

    @property
    def points(self) -> bool:
        return any(phrase.meaning == "that" for phrase in self._phrases.find("pointing"))

    @property
    def refers_back(self) -> bool:
        """As "the same" and "one more" do. In "her lesson" and "another canoe", the noun says what is meant."""
        found = (*self._phrases.find("pointing"), *self._phrases.find("comparative"))
        return any(not subjects_in(self._phrases.word(phrase.stop), self._language) for phrase in found)

    def points_at(self, thing: str) -> bool:
        """By a pronoun in place of its name, or as "that order". In "is it too late for another", it does not."""
        found, names = list(self._phrases.find("pointing")), subjects_in(thing, self._language)
        after = [subjects_in(self._phrases.word(each.stop), self._language) for each in found if each.meaning == "that"]
        is_meant = any(names & word for word in after) or (bool(after) and not names & self.subjects)
        return is_meant and all(each.meaning != "other" for each in found)

    @property
    def denies(self) -> bool:
        return self.opens_with_no or self.uses("denial")

    @property
    def opens_with_no(self) -> bool:
        return self._opens_with("no") or self._phrases.at(0, "denial") is not None

    @property
    def opens_with_yes(self) -> bool:
        return self._opens_with("yes")

    @property
    def opens_with_a_bare_yes(self) -> bool:
        """Before a mark or a "please". A mere "ok" may only clear the throat."""
        is_outright = self._phrases.word(0) == self._language.spelling.fold(self._language.dialogue.yes)
        after = self._phrases.word(1)
        return is_outright and (not after.isalnum() or after in self._language.cues["courtesy"])

    def unwanted(self, subjects: set[str]) -> set[str]:
        """Those of these subjects that come straight after an "I don't want"."""
        words, found = self._phrases.words, set[str]()
        for meaning, start, stop in self._steering:
            # A lone "not" inside a clause is more often a report: "my card is not blocked".
            if meaning == "unwanted" and (stop - start > 1 or not self._phrases.word(start - 1).isalpha()):
                found.update(self._leading(words[stop:], subjects))
        return found

    def _leading(self, words: list[str], subjects: set[str]) -> Iterator[str]:
        for word in words:
            stems = subjects_in(word, self._language)
            if not (word.isalnum() and stems <= subjects):
                return
            yield from stems

    def _opens_with(self, cue: str) -> bool:
        first = self._phrases.word(0)
        return first.isalpha() and first in self._language.cues[cue]
