"""`pattern`: a code that matches the author's `regex` as a whole, in whatever case and spacing it was typed."""

import re
from collections.abc import Iterator, Mapping
from typing import ClassVar

import regex

from soni.values.base import Choice, Conventions, Mention, OptionError, Refusal, SlotType
from soni.values.plain import plain
from soni.values.regex_samples import sample_matches

_WORD = re.compile(r"[^\s,;:=!?\"“”]+")
_SEPARATORS = re.compile(r"[\s-]")
_AROUND = ".'‘’()[]<>*`"
_MOST_WORDS, _LONGEST = 10, 200
# An author's expression may backtrack without end on a user's text.
_TIMEOUT = 0.1


class PatternType(SlotType):
    name = "pattern"
    option_schemas: ClassVar[Mapping[str, Mapping[str, object]]] = {
        "regex": {"type": "string", "description": "A regular expression that the whole value must match."}
    }
    responses: ClassVar[Mapping[str, str]] = {
        "wrong_pattern": "That doesn't look like a valid {slot}.",
        "value_ambiguous": "Which {slot} do you mean?",
    }

    def __init__(self, options: Mapping[str, object]) -> None:
        super().__init__(options)
        source = options.get("regex")
        if not isinstance(source, str) or not source:
            cause = "a pattern slot needs `regex`" if source is None else f"regex: {source!r} is not an expression"
            raise OptionError("regex", cause, "write it in single quotes, such as `regex: '[A-Z]{2}\\d{4}'`")
        try:
            self._regex = regex.compile(source)
        except (regex.error, OverflowError, RecursionError) as error:
            remedy = "mend it, and put a backslash before any bracket that is meant as text"
            raise OptionError("regex", f"the regular expression is broken: {error}", remedy) from error
        self._source = source

    def find(self, text: str, conventions: Conventions) -> list[Mention]:
        words = [match.span() for match in _WORD.finditer(text)]
        try:
            if whole := self._mention(text, 0, len(text)):
                return [whole]
            found = list(self._matches(text, words))
        except TimeoutError:
            return []
        # With no match, what looks like an attempt at a code is offered, so that it can be refused, and masked.
        return found or [
            Mention(start, end, text[start:end], bare=True)
            for start, end in words
            if any(character.isdigit() for character in text[start:end])
        ]

    def _matches(self, text: str, words: list[tuple[int, int]]) -> Iterator[Mention]:
        first = 0
        while first < len(words):
            last = first
            # A value of several words is only looked for where the first can begin one.
            if self._may_begin(text[slice(*words[first])]):
                last = min(first + _MOST_WORDS, len(words)) - 1
            while last >= first and not (mention := self._mention(text, words[first][0], words[last][1])):
                last -= 1
            if mention:
                yield mention
            first = max(first, last) + 1

    def _may_begin(self, word: str) -> bool:
        word = word.lstrip(_AROUND)[:1]
        return any(self._regex.fullmatch(form, partial=True, timeout=_TIMEOUT) for form in {word, word.swapcase()})

    def _mention(self, text: str, start: int, end: int) -> Mention | None:
        typed = text[start:end] if end - start <= _LONGEST else ""
        trimmed = typed.strip().strip(_AROUND)
        for words in dict.fromkeys((trimmed, typed.strip(), trimmed.lstrip("#").removesuffix("'s"))):
            if words and (value := self._value(words)):
                start += typed.index(words)
                # "Please" fits [A-Z0-9]{6} once it is in capitals.
                is_word = not any(character.isdigit() for character in words) and not (
                    words == value and words.isupper()
                )
                return Mention(start, start + len(words), words, bare=is_word and words.replace(" ", "").isalpha())
        return None

    def _value(self, words: str) -> str | None:
        forms = [words]
        chunks = _SEPARATORS.split(words)
        if len(chunks) > 1 and _are_one_code(chunks):
            forms += ["".join(chunks), "-".join(chunks)]
        if len(chunks) > 2 and words[0].isalpha() and (spoken := plain(words).text.replace(" ", "")).isdigit():
            forms.append(spoken)
        for form in dict.fromkeys(cased for form in forms for cased in (form, form.upper(), form.lower())):
            if self._regex.fullmatch(form, timeout=_TIMEOUT):
                return form
        return None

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
            values = list(dict.fromkeys(value for found in likely if (value := self._value(found.text))))
        except TimeoutError:
            values = []
        if not values:
            raise Refusal("wrong_pattern")
        if len(values) > 1:
            raise Refusal("value_ambiguous", choices=tuple(Choice(value, value) for value in values))
        return values[0]

    def write(self, value: object, conventions: Conventions) -> str:
        return str(value)

    def samples(self, conventions: Conventions) -> list[str]:
        return [sample for sample in sample_matches(self._source) if sample and self._regex.fullmatch(sample)]


def _are_one_code(chunks: list[str]) -> bool:
    """Whether words may be a code typed with gaps ("ab 1234"), and not a code beside a word ("is 1234")."""
    words = [chunk for chunk in chunks if chunk.isalpha() and not chunk.isupper() and len(chunk) > 1]
    return not words or (words == chunks[:1] and len(words[0]) <= 3 and words[0].lower() not in _SHORT_WORDS)


_SHORT_WORDS = frozenset(["is", "it", "its", "my", "no", "at", "on", "in", "to", "of", "or", "for", "the", "was", "and", "not", "ref", "use", "try", "yes", "ok"])
