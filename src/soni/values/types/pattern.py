"""`pattern`: a code that matches the author's `regex` as a whole, in whatever case and spacing it was typed."""

import re
from collections.abc import Iterator, Mapping
from typing import ClassVar

import regex

from soni.lang.pack import Language
from soni.values.ambiguity import only_one
from soni.values.base import Conventions, Mention, OptionError, Refusal, SlotType
from soni.values.text.dictation import is_spoken_digit, spell_out
from soni.values.types.regex_samples import sample_matches

_WORD = re.compile(r"[^\s,;:=!?\"“”]+")
_SEPARATORS = re.compile(r"[\s-]")
_AROUND = ".'‘’()[]<>*`"
_MOST_WORDS, _LONGEST = 24, 200
# An author's expression may backtrack without end on a user's text. The clock costs more than a match, so it runs
# only for those with a repeated group or several open-ended repeats.
_TIMEOUT = 0.1
_MAY_BACKTRACK = re.compile(r"\)[*+{]|(?:[*+,][^*+,]*){3}|(?:\?[^?]*){8}")


class PatternType(SlotType):
    name = "pattern"
    distinctive = True
    option_schemas: ClassVar[Mapping[str, Mapping[str, object]]] = {
        "regex": {"type": "string", "description": "A regular expression that the whole value must match."}
    }

    def __init__(self, options: Mapping[str, object]) -> None:
        super().__init__(options)
        source = options.get("regex")
        if not isinstance(source, str) or not source:
            cause = "a pattern slot needs `regex`" if source is None else f"regex: {source!r} is not an expression"
            raise OptionError("regex", cause, "write it in single quotes, such as `regex: '[A-Z]{2}\\d{4}'`")
        try:
            self._regex, self._any_case = regex.compile(source), regex.compile(source, regex.IGNORECASE)
        except (regex.error, OverflowError, RecursionError) as error:
            remedy = "mend it, and put a backslash before any bracket that is meant as text"
            raise OptionError("regex", f"the regular expression is broken: {error}", remedy) from error
        self._source = source
        self._timeout = _TIMEOUT if _MAY_BACKTRACK.search(source) else None

    def find(self, text: str, conventions: Conventions) -> list[Mention]:
        words = [match.span() for match in _WORD.finditer(text)]
        try:
            if whole := self._mention(text, 0, len(text), conventions.language):
                return [whole]
            found = list(self._matches(text, words, conventions.language))
        except TimeoutError:
            return []
        # With no match, what looks like an attempt at a code is offered, so that it can be refused, and masked.
        return found or [
            Mention(start, end, text[start:end], bare=True)
            for start, end in words
            if any(character.isdigit() for character in text[start:end])
        ]

    def _matches(self, text: str, words: list[tuple[int, int]], language: Language) -> Iterator[Mention]:
        """The longest value that starts at each word."""
        first = 0
        while first < len(words):
            longest, after = None, first + 1
            for last in range(first, min(first + _MOST_WORDS, len(words))):
                start, end = words[first][0], words[last][1]
                if not self._may_begin(text[start:end], language):
                    if _may_go_on(text[slice(*words[last])], language):
                        continue
                    break
                if mention := self._mention(text, start, end, language):
                    longest, after = mention, last + 1
            # Part of a longer run of single digits is not the code.
            beside = [text[slice(*words[index])] for index in (first - 1, after) if 0 <= index < len(words)]
            is_cut_short = after - first > 2 and any(_is_one_digit(word, language) for word in beside)
            if longest and not is_cut_short:
                yield longest
            first = after

    def _may_begin(self, words: str, language: Language) -> bool:
        if len(words) > _LONGEST:
            return False
        forms = {form for spelling in _trimmings(words) for form in _spacings(spelling, language)}
        return any(self._any_case.fullmatch(form, partial=True, timeout=self._timeout) for form in forms)

    def _mention(self, text: str, start: int, end: int, language: Language) -> Mention | None:
        typed = text[start:end] if end - start <= _LONGEST else ""
        for words in _trimmings(typed):
            if value := self._value(words, language):
                start += typed.index(words)
                # "Please" fits [A-Z0-9]{6} once it is in capitals.
                is_word = not any(character.isdigit() for character in value) and not (
                    words == value and words.isupper()
                )
                return Mention(start, start + len(words), words, bare=is_word and words.replace(" ", "").isalpha())
        return None

    def _value(self, words: str, language: Language) -> str | None:
        forms = _spacings(words, language)
        cased = dict.fromkeys(spelling for form in forms for spelling in (form, form.upper(), form.lower()))
        return next((form for form in cased if self._regex.fullmatch(form, timeout=self._timeout)), None)

    def parse(self, raw: object, conventions: Conventions) -> str:
        if isinstance(raw, int) and not isinstance(raw, bool) and raw.bit_length() < 256:
            raw = str(raw)
        if not isinstance(raw, str):
            raise Refusal("wrong_pattern")
        try:
            if raw and self._regex.fullmatch(raw, timeout=_TIMEOUT):
                return raw
            mentions = self.find(raw, conventions)
            # An ordinary word that happens to fit is a value only where it is the whole answer.
            likely = [found for found in mentions if not found.bare or found.text == raw.strip(f" \n!{_AROUND}")]
            return only_one((self._value(found.text, conventions.language) for found in likely), "wrong_pattern")
        except TimeoutError:
            raise Refusal("wrong_pattern") from None

    def write(self, value: object, conventions: Conventions) -> str:
        return str(value)

    def samples(self, conventions: Conventions) -> list[str]:
        return [sample for sample in sample_matches(self._source) if sample and self._regex.fullmatch(sample)]


def _trimmings(typed: str) -> list[str]:
    """Some words without, and with, the punctuation that may belong to the sentence."""
    trimmed = typed.strip().strip(_AROUND)
    spellings = (trimmed, typed.strip(), typed.strip().rstrip("."), trimmed.lstrip("#").removesuffix("'s"))
    return [spelling for spelling in dict.fromkeys(spellings) if spelling]


def _spacings(words: str, language: Language) -> list[str]:
    """Some words as typed, then without their gaps, then as what they dictate."""
    chunks = _SEPARATORS.split(words)
    if len(chunks) == 1:
        return [words]
    closed = ["".join(chunks), "-".join(chunks)] if _are_one_code(chunks, language) else []
    spoken = words.replace(",", " ").replace("-", " ").split()
    # Speech recognition may write the letters of "AB one two" as one word.
    spoken = [
        part
        for word in spoken
        for part in (word if word.isupper() and len(word) < 4 and not is_spoken_digit(word, language) else [word])
    ]
    return [words, *closed, *spell_out(spoken, language, letters=True)]


def _are_one_code(chunks: list[str], language: Language) -> bool:
    """Whether words may be a code typed with gaps ("ab 1234"), and not a code beside a word ("is 1234")."""
    words = [chunk for chunk in chunks if chunk.isalpha() and not chunk.isupper() and len(chunk) > 1]
    if words != chunks[:1]:
        return not words
    first = words[0].lower()
    is_lead_in = first in language.stop_words or first in language.cues["before_a_code"]
    return len(first) <= 3 and not is_lead_in and not is_spoken_digit(first, language)


def _is_one_digit(word: str, language: Language) -> bool:
    word = word.rstrip(".")
    return (len(word) == 1 and word.isdigit()) or word.lower() in language.dictation["digits"]


def _may_go_on(word: str, language: Language) -> bool:
    """Whether dictation that ends with this word is unfinished: "double", "B as in"."""
    return word.lower() in language.dictation["repeats"] or word.lower() in language.cues["explains_a_letter"]
