"""What the grammar makes of some words."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Generic, Literal, NamedTuple, TypeVar

from soni.values.text.site import Site

Value = TypeVar("Value", covariant=True)

#: Numbers from here up are refused, which keeps all arithmetic on them exact and quick.
TOO_LARGE = 10**20


@dataclass(frozen=True)
class Meaning(Generic[Value]):
    """The values that some words may have, likeliest first.

    The first that is within a slot's limits is taken, unless `ask` says that the user must choose. With no values
    the words are not wholly understood, and `refusal` may name the sentence that says why. `bare` words ("4" for a
    time) are only such a value where something else says so.
    """

    values: tuple[Value, ...] = ()
    bare: bool = False
    ask: bool = False
    refusal: str | None = None


@dataclass(frozen=True)
class Number(Meaning[Decimal]):
    #: What may still be added is less than this: 1000 for "two thousand".
    room: int = 0


@dataclass(frozen=True)
class Money(Meaning[Decimal]):
    #: The currencies that it may be in; `None` where the words name none.
    codes: frozenset[str] | None = None


@dataclass(frozen=True)
class Day(Meaning[date]):
    #: What the words leave open, and a neighbouring date may settle.
    lacks: Literal["week", "month", "year"] | None = None


@dataclass(frozen=True)
class Clock(Meaning[int]):
    """Seconds after midnight. There are two values where the half of the day is open."""

    #: "hour" is a number with no minutes, and "spoken" a way of telling the time that has only twelve hours.
    form: Literal["hour", "spoken", "figures"] = "figures"


class Period(NamedTuple):
    first: date
    last: date


class Part(NamedTuple):
    """The "2 hours" of "2 hours and 5 minutes"."""

    amount: Decimal
    unit: str


Measure = tuple[Part, ...]


@dataclass(frozen=True)
class Member:
    """Some of a party. `size` is `None` where the words do not say how many."""

    start: int
    stop: int
    size: int | None
    group: str | None
    role: Literal["speaker", "companion", "counted"]


@dataclass(frozen=True)
class Shift:
    """A change to a value in play. It has one of `number`, `measure`, `factor` and `weekday`."""

    #: Whether it moves a moment ("later"), or changes an amount ("more").
    moves: bool = False
    sign: int = 1
    number: Decimal | None = None
    measure: Measure | None = None
    factor: Decimal | None = None
    weekday: int | None = None
    #: For a `number` that is money, as in `Money`; and whether it is.
    codes: frozenset[str] | None = None
    is_money: bool = False


@dataclass(frozen=True)
class Reading(Generic[Value]):
    """A meaning, and where it stands. `text` stands in for words that mean something else on their own."""

    site: Site
    meaning: Meaning[Value]
    text: str | None = None
