"""What the types with an order share: reading a message by patterns, `min` and `max`, and ambiguous readings."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from typing import ClassVar, Generic, TypeVar

from soni.values.ambiguity import MOST_CHOICES
from soni.values.base import Choice, Conventions, Mention, OptionError, Refusal, SlotType
from soni.values.text.plain import Plain, plain
from soni.values.writing import write_value

Value = TypeVar("Value", int, float, Decimal, date, time, timedelta)

# Limits may be relative to the present, so they are wrong only if they are wrong at any time.
_ANY_TIME = [Conventions(datetime(year, 1, 1, tzinfo=UTC)) for year in (1900, 2200)]


@dataclass(frozen=True)
class Reading(Generic[Value]):
    """A part of a plain text, and the values that it may mean, likeliest first.

    Of `values`, the first within the limits is taken, unless `ask` says that the user must choose. With no values,
    `refusal` names the sentence that says why. `text` stands in for words that mean something else on their own.
    """

    start: int
    end: int
    values: tuple[Value, ...] = ()
    bare: bool = False
    ask: bool = False
    refusal: str | None = None
    text: str | None = None


class ScannedType(SlotType, Generic[Value]):
    """A type whose values are found by `scan` and lie between `min` and `max`."""

    #: The sentences for words that hold no value, for a value under `min`, and for one over `max`.
    unreadable: ClassVar[str]
    limit_responses: ClassVar[tuple[str, ...]] = ("value_too_small", "value_too_large")
    #: Well-written answers. The first also shows an author how to write a limit.
    examples: ClassVar[tuple[str, ...]]

    def __init__(self, options: Mapping[str, object]) -> None:
        super().__init__(options)
        self._latest_limits: tuple[datetime, tuple[Value | None, Value | None]] | None = None
        limits = [self.limits(conventions) for conventions in _ANY_TIME]
        if all(low is not None and high is not None and low > high for low, high in limits):
            cause = f"min ({options['min']}) is above max ({options['max']}), so no value fits"
            raise OptionError("min", cause, "swap them, or remove one")

    @abstractmethod
    def scan(self, message: Plain, conventions: Conventions) -> Sequence[Reading[Value]]:
        """The readings in a message, in order and without overlaps."""

    @abstractmethod
    def convert(self, raw: object, conventions: Conventions) -> Value | None:
        """The value of a Python object or an ISO string; `None` for words, and for what is of another type."""

    def find(self, text: str, conventions: Conventions) -> list[Mention]:
        message = plain(text)
        mentions = []
        for reading in self.scan(message, conventions):
            start, end = message.span(reading.start, reading.end)
            mentions.append(Mention(start, end, reading.text or text[start:end], reading.bare))
        return mentions

    def parse(self, raw: object, conventions: Conventions) -> Value:
        readings = self._read(raw, conventions)
        values = [value for reading in readings for value in self._settle(reading, conventions)]
        values = list(dict.fromkeys(values))
        if not values:
            raise Refusal(self.unreadable)
        if len(values) > 1 and any(self._allows(value, conventions) for value in values):
            choices = tuple(Choice(self._label(value, conventions), value) for value in values[:MOST_CHOICES])
            raise Refusal("value_ambiguous", choices=choices)
        low, high = self.limits(conventions)
        if low is not None and values[0] < low:
            raise Refusal(self.limit_responses[0], min=self.write(low, conventions))
        if high is not None and values[0] > high:
            raise Refusal(self.limit_responses[1], max=self.write(high, conventions))
        return values[0]

    def write(self, value: object, conventions: Conventions) -> str:
        return write_value(value, conventions)

    def samples(self, conventions: Conventions) -> list[str]:
        ends: list[str] = [self._label(limit, conventions) for limit in self.limits(conventions) if limit is not None]
        return [text for text in dict.fromkeys([*self.examples, *ends]) if self._take(text, conventions) is not None]

    def limits(self, conventions: Conventions) -> tuple[Value | None, Value | None]:
        """`min` and `max` as they stand now."""
        latest = self._latest_limits
        if latest is None or latest[0] is not conventions.now:
            latest = conventions.now, (self._limit("min", conventions), self._limit("max", conventions))
            self._latest_limits = latest
        return latest[1]

    def _limit(self, option: str, conventions: Conventions) -> Value | None:
        raw = self.options.get(option)
        if raw is None:
            return None
        # A limit means the same whatever the locale of the replies.
        readings = self._read(raw, Conventions(conventions.now))
        if len(readings) != 1 or not self.is_a_limit(readings[0], raw):
            cause = f"{option}: {raw!r} is not one clear {self.name}"
            raise OptionError(option, cause, f"write it like `{option}: {self.examples[0]}`")
        return readings[0].values[0]

    def is_a_limit(self, reading: Reading[Value], raw: object) -> bool:
        """Unlike an answer, a limit has no filler: "today + 30 days" must not be taken for today."""
        is_whole = reading.end == 0 or reading.end - reading.start == len(plain(str(raw)).text.strip())
        return is_whole and bool(reading.values) and not reading.ask

    def _read(self, raw: object, conventions: Conventions) -> Sequence[Reading[Value]]:
        if isinstance(raw, bool):
            return []
        if (value := self.convert(raw, conventions)) is not None:
            return [Reading(0, 0, (value,))]
        if isinstance(raw, int | float) and abs(raw) < 10_000:
            raw = str(raw)
        readings = self.scan(plain(raw), conventions) if isinstance(raw, str) else []
        return [reading for reading in readings if not reading.bare] or readings

    def _settle(self, reading: Reading[Value], conventions: Conventions) -> Sequence[Value]:
        if not reading.values:
            raise self.refuse(reading.refusal or self.unreadable)
        if reading.ask:
            return self.worth_asking(reading.values, conventions)
        return [next((value for value in reading.values if self._allows(value, conventions)), reading.values[0])]

    def refuse(self, response: str) -> Refusal:
        """The refusal of words that `scan` could not make a value of."""
        return Refusal(response)

    def worth_asking(self, values: Sequence[Value], conventions: Conventions) -> Sequence[Value]:
        """The readings of ambiguous words that are put to the user: those within the limits."""
        return [value for value in values if self._allows(value, conventions)] or values[:1]

    def _allows(self, value: Value, conventions: Conventions) -> bool:
        low, high = self.limits(conventions)
        return (low is None or value >= low) and (high is None or value <= high)

    def _take(self, text: str, conventions: Conventions) -> Value | None:
        try:
            return self.parse(text, conventions)
        except Refusal:
            return None

    def _label(self, value: Value, conventions: Conventions) -> str:
        """A value in words that read back as it. Only English is read, so other locales' words may not do."""
        for spoken in (conventions, replace(conventions, locale="en_US")):
            label = self.write(value, spoken)
            if [reading.values for reading in self._read(label, conventions)] == [(value,)]:
                return label
        return str(value)


def limit_schemas(kinds: list[str], hint: str = "") -> dict[str, Mapping[str, object]]:
    """The JSON Schemas of `min` and `max`."""
    return {
        option: {"type": kinds, "description": f"The {end} value that is taken.{hint}"}
        for option, end in (("min", "lowest"), ("max", "highest"))
    }
