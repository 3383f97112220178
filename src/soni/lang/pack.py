"""`Language`: all that Soni knows of one language. `Conventions` carries it to whatever reads or writes words."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class DialogueWords:
    #: Cut from the start of a slot's description, since the built-in question has its own.
    articles: tuple[str, ...]
    #: What stands between the options that a question names, and between entries that may hold commas themselves.
    between_options: str
    between_entries: str


@dataclass(frozen=True, eq=False, repr=False)
class Language:
    """Each field is a topic, filled from the file of that name in the language's folder.

    A pack is compared and hashed by identity, so it is a cheap key for a cache.
    """

    #: ISO 639-1.
    code: str
    dialogue: DialogueWords
    #: What the dialogue manager says of its own accord, by the name under which an author can replace it.
    sentences: Mapping[str, str]
    #: What the slot types say of a value that they cannot take, by name likewise.
    refusals: Mapping[str, str]

    def __repr__(self) -> str:
        return f"Language({self.code!r})"
