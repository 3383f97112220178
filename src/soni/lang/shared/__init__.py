"""What the packs besides English share. `make_language` completes a pack's own words with it."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from importlib import import_module
from typing import Protocol

from soni.lang.en import ENGLISH
from soni.lang.forms import COMMON_FORMS
from soni.lang.grammar import Grammar, Spelling, Table
from soni.lang.pack import DialogueWords, Language
from soni.lang.shared.cues import all_cues, words_in
from soni.lang.shared.forms import FORMS
from soni.lang.shared.inflection import merged, spelt_out
from soni.lang.shared.tables import shared_tables

#: A shorter word that is mistyped is too often another word.
_MENDED_FROM = 8
_WORD_OF_A_FORM = re.compile(r"(?<![<\w])[^\W\d_A-Z]+(?![\w>=])")
#: A list's words are compared in the singular. The words of the first cues are left as they are, and those of the
#: others are listed in both ways.
_AS_LISTED = ("list_", "place_", "courtesy", "beside_an_item")
_IN_THE_SINGULAR = "generic pointer numbered month_name not_an_item harmless_beside_a_label before_last_digits".split()


class Sentences(Protocol):
    """What a pack's module of this name holds, as do the next three."""

    SENTENCES: dict[str, str]
    WRITING: dict[str, str]
    SAMPLES: dict[str, tuple[str, ...]]


class Values(Protocol):
    SPELLING: Spelling
    TABLES: dict[str, Table]
    FORMS: dict[str, list[str]]
    CUES: dict[str, str]


class Words(Protocol):
    STOP_WORDS: str
    PLURAL: str
    DIALOGUE: DialogueWords
    DICTATION: dict[str, dict[str, str]]
    CUES: dict[str, str]

    def singular(self, word: str) -> str: ...


class Lists(Protocol):
    DESCRIPTIONS: list[dict[str, Table]]
    CUES: dict[str, str]


def make_language(
    code: str, sentences: Sentences, values: Values, words: Words, lists: Lists, *, locale: str, stemmer: str
) -> Language:
    """`stemmer` is Snowball's name for the language. docs/languages.md has the rest."""
    fold, whole = values.SPELLING.fold, merged(*shared_tables(code), values.TABLES)
    everyday = words_in(words.STOP_WORDS, fold)
    cue_words = all_cues({**words.CUES, **values.CUES, **lists.CUES}, whole, everyday, fold)
    unchanged = everyday.union(*(listed for name, listed in cue_words.items() if name.startswith(_AS_LISTED)))

    def compared(word: str) -> str:
        return word if word in unchanged or not word.isalpha() else words.singular(word)

    cue_words |= {name: cue_words[name].union(map(compared, cue_words[name])) for name in _IN_THE_SINGULAR}
    described = merged({name: {} for name in ENGLISH.descriptions}, *lists.DESCRIPTIONS)
    described["scale"] = {
        scale: ", ".join(compared(fold(noun)) for noun in nouns.split(", "))
        for scale, nouns in described["scale"].items()
    }
    return Language(
        code=code,
        locale=locale,
        weights="multi",
        date_order="dmy",
        dialogue=words.DIALOGUE,
        sentences={name: sentences.SENTENCES.get(name, english) for name, english in ENGLISH.sentences.items()},
        refusals={name: sentences.SENTENCES.get(name, english) for name, english in ENGLISH.refusals.items()},
        stop_words=everyday,
        stem=_stemmer(stemmer, fold),
        singular=compared,
        is_plural=lambda word: re.fullmatch(words.PLURAL, word) is not None,
        cues=cue_words,
        spelling=_completed(values.SPELLING, whole),
        grammars=[Grammar(forms=COMMON_FORMS), Grammar(whole, _all_forms(values.FORMS, fold))],
        descriptions=described,
        dictation={kind: _both_ways(words.DICTATION.get(kind, {}), fold) for kind in ENGLISH.dictation},
        samples={**ENGLISH.samples, **sentences.SAMPLES},
        writing={"locale": locale, "list_locale": locale, **sentences.WRITING},
    )


def _all_forms(own: Mapping[str, Sequence[str]], fold: Callable[[str], str]) -> dict[str, list[str]]:
    plain = {name: [_WORD_OF_A_FORM.sub(lambda word: fold(word[0]), form) for form in own[name]] for name in own}
    return {name: [*FORMS.get(name, ()), *plain.get(name, ())] for name in {**FORMS, **own}}


def _stemmer(name: str, fold: Callable[[str], str]) -> Callable[[str], str]:
    @lru_cache(maxsize=4096)
    def stem(word: str) -> str:
        # A stemmer keeps its word in itself, so threads cannot share one.
        stemmer = getattr(import_module(f"snowballstemmer.{name}_stemmer"), f"{name.title()}Stemmer")()
        return fold(stemmer.stemWord(word))

    return stem


def _both_ways(table: Mapping[str, str], fold: Callable[[str], str]) -> dict[str, str]:
    return {
        each: meant for written, meant in table.items() for word in spelt_out(written) for each in (word, fold(word))
    }


def _completed(spelling: Spelling, tables: Mapping[str, Table]) -> Spelling:
    def words(*symbols: str) -> list[str]:
        phrases = (phrase for symbol in symbols for listed in tables[symbol].values() for phrase in listed.split(", "))
        return [spelling.fold(phrase) for phrase in phrases if phrase.isalpha()]

    calendar = words("month_name", "weekday")
    return replace(
        spelling,
        variants={typed: spelling.fold(meant) for typed, meant in _both_ways(spelling.variants, spelling.fold).items()},
        slips={**{name: 1 for name in calendar if len(name) >= _MENDED_FROM}, **spelling.slips},
        real_neighbours=spelling.real_neighbours.union(f"{name}s" for name in calendar),
        scale_words=frozenset(words("scale")),
        inside_numbers={spelling.fold(word): meant for word, meant in spelling.inside_numbers.items()},
    )
