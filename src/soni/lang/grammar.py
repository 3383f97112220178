"""`Grammar`: how one language spells numbers, dates, times, measures and money. `soni.values.text` runs it.

A *form* is one word order for one of the rules in `soni.values.text.rules`. Its elements are parted by spaces:

    word            that word, as `soni.values.text.tokens` spells it; `^word` only where it touches the token before
    <symbol>        a phrase from the table of that name, or anything that a rule has made under that name
    one|<other>     either
    name=<symbol>   the rule's argument that takes the value. By default it is named after the first symbol
    element?        optional, as are the elements in [square brackets] together
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field

#: Each meaning, with the phrases that have it, parted by commas.
Table = Mapping[Hashable, str]


@dataclass(frozen=True)
class Grammar:
    """One topic's part of the grammar. The parts may use each other's symbols."""

    #: By symbol. A table that comes from a library is a function, which is called on first use.
    tables: Mapping[str, Table | Callable[[], Table]] = field(default_factory=dict)
    #: By the name of the rule.
    forms: Mapping[str, Sequence[str]] = field(default_factory=dict)


@dataclass(frozen=True)
class Spelling:
    """What turns a message into the one spelling that the grammar's words have."""

    #: Abbreviations and common misspellings, each with the word that it stands for.
    variants: Mapping[str, str]
    #: The words whose typos are mended, each with the number of slips that it survives.
    slips: Mapping[str, int]
    #: Real words that are a slip away from those.
    real_neighbours: frozenset[str]
    #: The words that text2num makes numbers of; those among them that multiply; and others that stand inside numbers.
    number_words: frozenset[str]
    scale_words: frozenset[str]
    inside_numbers: Mapping[str, str]
    #: What follows the digits of an ordinal.
    ordinal_endings: Sequence[str]


def word_sets(**lists: str) -> dict[str, frozenset[str]]:
    """Sets of words from lists that are parted by spaces."""
    return {name: frozenset(words.split()) for name, words in lists.items()}
