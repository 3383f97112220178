"""`Language`: all that Soni knows of one language. `Conventions` carries it to whatever reads or writes words."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from soni.lang.grammar import Grammar, Spelling, Table

#: The cues for what English does not do.
CUES_OF_OTHER_LANGUAGES = (
    "one_or_article",  # "una": 1 before a unit, and otherwise seldom
    "no_numeral",  # text2num knows it, but alone it is no number: "miles", "segundos"
    "everyday_numeral",  # as often another word: "neuf", "sei"
    "ordinal_but_no_day",  # "cuarto"
    "day_article",  # with it, a number is a day: "el 16"
    "hour_article",  # "las 3", "la una"
    "opens_a_pair",  # after it, "3 y 5" is no 3:05
    "hour_word",  # a time of day has it, and so has a length: "3 heures"
    "morning_or_tomorrow",  # "mañana", which is the morning after one of the next
    "before_a_morning",
    "forenoon",  # 12 in this part of the day is noon
    "noon_or_evening",  # "dîner", which is lunch in some countries
    "denial_after",  # "el viernes no"
    "degree",  # "más", which makes a superlative after one of the next
    "superlative_article",
    "verb_particle",  # at the end of a clause it is no 1: "tragen Sie mich ein"
    "own_name",  # what else its speakers call it: "castellano"
)


@dataclass(frozen=True)
class UndoingVerbs:
    """The verbs with which flows' names and descriptions begin, by which one is found to undo another."""

    prefix: str
    opposites: tuple[tuple[str, str], ...]
    cancel: tuple[str, ...]
    #: These undo a flow where none cancels it.
    reverse: tuple[str, ...]
    #: Such a flow makes nothing new, so cancelling its subject does not undo it.
    keep: tuple[str, ...]
    #: Such a flow only reads.
    look: tuple[str, ...]
    #: Words for one subject, each with the word that stands for it.
    alike: Mapping[str, str]
    #: Whether they end a name or a description too: "Termin absagen".
    come_last: bool = False


@dataclass(frozen=True)
class DialogueWords:
    undoing: UndoingVerbs
    #: A slot's label with its definite article, as a verb's object: `{the_slot}` in a sentence.
    definite: Callable[[str], str]
    #: The bare word for yes, which is all that a strict confirmation takes.
    yes: str
    #: What people call a secret, whatever its slot is called.
    secrets: tuple[str, ...]
    #: Regular expressions in which `{}` stands for a secret's names. The group is the secret.
    telling_a_secret: tuple[str, ...]
    #: Cut from the start of a slot's description, since the built-in question has its own.
    articles: tuple[str, ...] = ()
    #: What stands between the options that a question names, and between entries that may hold commas themselves.
    between_options: str = ", "
    between_entries: str = "; "


@dataclass(frozen=True, eq=False, repr=False)
class Language:
    """Each field is a topic, filled from the file of that name in the language's folder.

    A pack is compared and hashed by identity, so it is a cheap key for a cache.
    """

    #: ISO 639-1.
    code: str
    #: The locale of an assistant that names none.
    locale: str
    #: The folder of `du/embedded/weights` whose bundle reads it.
    weights: str
    #: How its speakers all read 3/4, if they agree.
    date_order: Literal["dmy", "mdy"] | None
    dialogue: DialogueWords
    #: What the dialogue manager says of its own accord, by the name under which an author can replace it.
    sentences: Mapping[str, str]
    #: What the slot types say of a value that they cannot take, by name likewise.
    refusals: Mapping[str, str]
    stop_words: frozenset[str]
    stem: Callable[[str], str]
    #: A word as labels are compared, without its number and its gender.
    singular: Callable[[str], str]
    is_plural: Callable[[str], bool]
    #: Small sets of words by the part that they play, such as `before_a_time`. Each topic's file adds its own.
    cues: Mapping[str, frozenset[str]]
    spelling: Spelling
    grammars: Sequence[Grammar]
    descriptions: Mapping[str, Table]
    dictation: Mapping[str, Mapping[str, str]]
    samples: Mapping[str, Sequence[str]]
    writing: Mapping[str, str]

    def word_for(self, symbol: str, value: Hashable, place: int = 0) -> str:
        """A phrase that a table gives a value: the one at that place, or else the last."""
        [table] = (grammar.tables[symbol] for grammar in self.grammars if symbol in grammar.tables)
        return (table() if callable(table) else table)[value].split(", ")[: place + 1][-1]

    def __repr__(self) -> str:
        return f"Language({self.code!r})"
