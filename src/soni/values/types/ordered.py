"""What the types with an order share: reading by the grammar, `min` and `max`, named answers, and shifts."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from typing import ClassVar, Generic, Self, TypeVar

from soni.lang.en import ENGLISH
from soni.values.ambiguity import MOST_CHOICES
from soni.values.base import Choice, Conventions, Mention, OptionError, Purpose, Refusal, SlotType
from soni.values.text.meanings import Meaning, Reading, Shift
from soni.values.text.scan import Scan, scan
from soni.values.text.site import Site
from soni.values.types import named
from soni.values.writing import write_value

Value = TypeVar("Value", int, float, Decimal, date, time, timedelta)

# Limits may be relative to the present, so they are wrong only if they are wrong at any time.
ANY_TIME = [Conventions(datetime(year, 1, 1, tzinfo=UTC)) for year in (1900, 2200)]


class OrderedType(SlotType, Generic[Value]):
    """A type whose values are found by `read` and lie between `min` and `max`."""

    #: The sentences for words that hold no value, for a value under `min`, and for one over `max`.
    unreadable: ClassVar[str]
    limit_responses: ClassVar[tuple[str, str]] = ("value_too_small", "value_too_large")
    #: What "2 more" is added to while the slot is empty. A moment has none.
    zero: Value | None = None

    def __init__(self, options: Mapping[str, object]) -> None:
        super().__init__(options)
        self._slot, self._asks_for_more, self._is_filled = "", False, False
        self._values: Mapping[str, object] = {}
        self._named: Mapping[str, object] = {}
        self._latest_limits: tuple[datetime, tuple[Value | None, Value | None]] | None = None
        limits = [self.limits(conventions) for conventions in ANY_TIME]
        if all(low is not None and high is not None and low > high for low, high in limits):
            cause = f"min ({options['min']}) is above max ({options['max']}), so no value fits"
            raise OptionError("min", cause, "swap them, or remove one")
        self._named = named.read_named(options.get("named"))
        for value in self._named.values():
            if named.reference_in(value) is None:
                self._written("named", value, ANY_TIME[0])

    @abstractmethod
    def read(self, message: Scan) -> Sequence[Reading[Value]]:
        """The readings in a message, in order and without overlaps."""

    @abstractmethod
    def convert(self, raw: object, conventions: Conventions) -> Value | None:
        """The value of a Python object or an ISO string; `None` for words, and for what is of another type."""

    @abstractmethod
    def is_moved_by(self, shift: Shift) -> bool:
        """Whether a shift can be about a value of this type."""

    @abstractmethod
    def shifted(self, anchor: Value, shift: Shift) -> Value | None:
        """`None` where the result is no value of this type."""

    @property
    def reads(self) -> tuple[str, ...]:
        return tuple(path[0] for value in self._named.values() if (path := named.reference_in(value)))

    def for_slot(self, purpose: Purpose, conventions: Conventions) -> Self:
        fitted = copy(self)
        words = purpose_words(purpose, conventions)
        fitted._slot, fitted._asks_for_more = purpose.name, bool(words & conventions.language.cues["asks_for_more"])
        return fitted

    def bind(self, values: Mapping[str, object]) -> Self:
        is_filled = self.zero is not None and values.get(self._slot) is not None
        if is_filled == self._is_filled and not self._named:
            return self
        bound = copy(self)
        bound._is_filled, bound._values = is_filled, values
        return bound

    def as_written(self, raw: object, conventions: Conventions) -> object:
        """What is not plain English is left to the conversation's own grammar."""
        if conventions.language is not ENGLISH and isinstance(raw, str):
            english = conventions.in_english
            readings = self.read(scan(raw, english))
            with suppress(Refusal):
                if len(readings) == 1 and readings[0].site.is_whole:
                    return self.parse(self.as_written(raw, english), english)
        return raw

    def find(self, text: str, conventions: Conventions) -> list[Mention]:
        readings = self._readings(scan(text, conventions))
        return [_mention(text, reading.site, reading.meaning.bare, reading.text) for reading in readings]

    def parse(self, raw: object, conventions: Conventions) -> Value:
        values = [value for meaning in self._meanings(raw, conventions) for value in self._settle(meaning, conventions)]
        return self._only(values, conventions)

    def find_shifts(self, text: str, conventions: Conventions) -> list[Mention]:
        return [_mention(text, site, meaning.bare) for site, meaning in self._shifts(scan(text, conventions))]

    def shift(self, words: str, anchor: object, conventions: Conventions) -> Value:
        found = [meaning for _, meaning in self._shifts(scan(words, conventions))]
        start = self.convert(anchor, conventions)
        if start is None or len(found) != 1:
            raise self.refuse("value_relative", conventions)
        values = [self.shifted(start, shift) for shift in found[0].values]
        if not values or None in values:
            raise self.refuse("value_relative", conventions)
        value = self._only([value for value in values if value is not None], conventions)
        if self.zero is not None and value < self.zero <= start and self.options.get("min") is None:
            raise Refusal("amount_negative")
        return self.parse(value, conventions)

    def write(self, value: object, conventions: Conventions) -> str:
        return write_value(value, conventions)

    def samples(self, conventions: Conventions) -> list[str]:
        ends: list[str] = [self._label(limit, conventions) for limit in self.limits(conventions) if limit is not None]
        texts = dict.fromkeys([*conventions.language.samples[self.name], *ends])
        return [text for text in texts if self._take(text, conventions) is not None]

    def limits(self, conventions: Conventions) -> tuple[Value | None, Value | None]:
        """`min` and `max` as they stand now."""
        latest = self._latest_limits
        if latest is None or latest[0] is not conventions.now:
            low, high = (self.options.get(option) for option in ("min", "max"))
            ends = (
                None if low is None else self._written("min", low, conventions),
                None if high is None else self._written("max", high, conventions),
            )
            self._latest_limits = latest = conventions.now, ends
        return latest[1]

    def refuse(self, response: str, conventions: Conventions) -> Refusal:
        """The refusal of words that `read` could not make a value of."""
        if "{sample}" not in conventions.language.refusals[response]:
            return Refusal(response)
        return Refusal(response, sample=self.write_sample(self._sample(conventions), conventions))

    def write_sample(self, value: Value, conventions: Conventions) -> str:
        return self.write(value, conventions)

    def worth_asking(self, values: Sequence[Value], conventions: Conventions) -> Sequence[Value]:
        """The readings of ambiguous words that are put to the user: those within the limits."""
        return [value for value in values if self._allows(value, conventions)] or values[:1]

    def is_clear(self, meaning: Meaning[Value], raw: object) -> bool:
        """Whether what an author wrote is one value."""
        return bool(meaning.values) and not meaning.ask

    def _sample(self, conventions: Conventions) -> Value:
        """A value that the slot would take."""
        values = [self._written("sample", text, conventions) for text in ENGLISH.samples[self.name]]
        values += [limit for limit in self.limits(conventions) if limit is not None]
        return next((value for value in values if self._allows(value, conventions)), values[0])

    def _written(self, option: str, raw: object, conventions: Conventions) -> Value:
        """A value in a flow file. It has no filler, and means the same whatever the language of the replies."""
        conventions = Conventions(conventions.now)
        if not isinstance(raw, bool) and (value := self.convert(raw, conventions)) is not None:
            return value
        readings = self.read(scan(str(raw), conventions))
        if len(readings) != 1 or not readings[0].site.is_whole or not self.is_clear(readings[0].meaning, raw):
            remedy = f"write it like `{option}: {ENGLISH.samples[self.name][0]}`"
            raise OptionError(option, f"{option}: {raw!r} is not one clear {self.name}", remedy)
        return readings[0].meaning.values[0]

    def _shifts(self, message: Scan) -> Iterator[tuple[Site, Meaning[Shift]]]:
        for site in message.expressions:
            for meaning in message.meanings(site, "shift"):
                if all(map(self.is_moved_by, meaning.values)):
                    yield site, meaning
                    break

    def _readings(self, message: Scan) -> list[Reading[Value]]:
        """Named answers come first, then values, then the shifts that stand where a value would."""
        answers = named.find_named(message, self._named) if self._named else ()
        found: list[Reading[Value]] = [Reading(site, self._named_meaning(value, message)) for site, value in answers]
        taken = {index for reading in found for index in range(reading.site.start, reading.site.stop)}
        candidates = list(self.read(message))
        for site, shift in self._shifts(message):
            candidates.append(Reading(site, self._unshifted(shift)))
        if message.unread:
            candidates.append(Reading(message.unread, Meaning()))
        for reading in candidates:
            if taken.isdisjoint(indices := range(reading.site.start, reading.site.stop)):
                taken.update(indices)
                found.append(reading)
        return sorted(found, key=lambda reading: reading.site.start)

    def _named_meaning(self, written: object, message: Scan) -> Meaning[Value]:
        raw = named.resolved(written, self._values)
        try:
            return Meaning(() if raw is None else (self._written("named", raw, message.conventions),))
        except OptionError:  # An action gave a value of another type.
            return Meaning()

    def _unshifted(self, meaning: Meaning[Shift]) -> Meaning[Value]:
        """ "2 more" is 2 where there is nothing to add to, or where more is what was asked for."""
        if self.zero is not None and (self._asks_for_more or not self._is_filled) and len(meaning.values) == 1:
            [shift] = meaning.values
            if (
                shift.sign > 0
                and not shift.moves
                and shift.factor is None
                and (value := self.shifted(self.zero, shift))
            ):
                return Meaning((value,), meaning.bare)
        return Meaning(bare=True, refusal="value_relative")

    def _meanings(self, raw: object, conventions: Conventions) -> Sequence[Meaning[Value]]:
        if isinstance(raw, bool):
            return []
        if (value := self.convert(raw, conventions)) is not None:
            return [Meaning((value,))]
        if isinstance(raw, int | float) and abs(raw) < 10_000:
            raw = str(raw)
        readings = self._readings(scan(raw, conventions)) if isinstance(raw, str) else []
        meanings = [reading.meaning for reading in readings if not reading.site.is_denied]
        return [meaning for meaning in meanings if not meaning.bare] or meanings

    def _settle(self, meaning: Meaning[Value], conventions: Conventions) -> Sequence[Value]:
        if not meaning.values:
            raise self.refuse(meaning.refusal or self.unreadable, conventions)
        if meaning.ask:
            return self.worth_asking(meaning.values, conventions)
        return [next((value for value in meaning.values if self._allows(value, conventions)), meaning.values[0])]

    def _only(self, values: Sequence[Value], conventions: Conventions) -> Value:
        values = list(dict.fromkeys(values))
        if not values:
            raise self.refuse(self.unreadable, conventions)
        if len(values) > 1 and any(self._allows(value, conventions) for value in values):
            choices = tuple(Choice(self._label(value, conventions), value) for value in values[:MOST_CHOICES])
            raise Refusal("value_ambiguous", choices=choices)
        low, high = self.limits(conventions)
        if low is not None and values[0] < low:
            raise Refusal(self.limit_responses[0], min=self.write(low, conventions))
        if high is not None and values[0] > high:
            raise Refusal(self.limit_responses[1], max=self.write(high, conventions))
        return values[0]

    def _allows(self, value: Value, conventions: Conventions) -> bool:
        low, high = self.limits(conventions)
        return (low is None or value >= low) and (high is None or value <= high)

    def _take(self, text: str, conventions: Conventions) -> Value | None:
        try:
            return self.parse(text, conventions)
        except Refusal:
            return None

    def _label(self, value: Value, conventions: Conventions) -> str:
        """A value in words that read back as it. Those of a locale in another language may not do."""
        for spoken in (conventions, replace(conventions, locale=conventions.language.writing["locale"])):
            label = self.write(value, spoken)
            if [meaning.values for meaning in self._meanings(label, conventions)] == [(value,)]:
                return label
        return str(value)


def _mention(text: str, site: Site, bare: bool, words: str | None = None) -> Mention:
    start, end = site.first.start, site.last.end
    return Mention(start, end, words or text[start:end], bare, site.is_denied)


def purpose_words(purpose: Purpose, conventions: Conventions) -> set[str]:
    return {token.text for text in purpose.texts for token in scan(text, conventions).tokens}


def ordered_schemas(kinds: list[str], hint: str = "") -> dict[str, Mapping[str, object]]:
    """The JSON Schemas of `min`, `max` and `named`."""
    limits = {
        option: {"type": kinds, "description": f"The {end} value that is taken.{hint}"}
        for option, end in (("min", "lowest"), ("max", "highest"))
    }
    return {**limits, "named": named.SCHEMA}
