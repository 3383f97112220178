"""What the router says of a message."""

from dataclasses import dataclass
from typing import Literal

from soni.du.models import Ambiguity

Kind = Literal["flow", "faq"]


@dataclass(frozen=True)
class Guess:
    kind: Kind
    #: A flow's name or an FAQ's id.
    name: str
    probability: float


@dataclass(frozen=True)
class Routing:
    #: The likeliest few, best first. The best flow and the best FAQ are always among them.
    guesses: tuple[Guess, ...]
    #: The probability that the message asks for no flow and no FAQ.
    none: float
    ambiguity: Ambiguity
    #: Whether the message is one of the author's texts word for word.
    exact: bool = False

    @property
    def flow(self) -> Guess | None:
        return next((guess for guess in self.guesses if guess.kind == "flow"), None)

    @property
    def faq(self) -> Guess | None:
        return next((guess for guess in self.guesses if guess.kind == "faq"), None)
