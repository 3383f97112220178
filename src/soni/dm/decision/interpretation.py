"""What a reading amounts to where the conversation stands."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from soni.dm.slots.validation import Offer, Refused
from soni.dm.state.conversation import Guess, Run
from soni.du.models import Ambiguity, MessageType, NLUOutput
from soni.flows.policy import Policy

_BAR_RAISED_BY: Mapping[Ambiguity | None, float] = {Ambiguity.CLEAR: 0.05, Ambiguity.UNCERTAIN: 0.10}
#: Stands in where the backend gives an order and nothing is read.
NO_READING = NLUOutput(message_type=MessageType.CONTINUATION, confidence=1)


class Move(Enum):
    START = auto()
    VALUES = auto()
    #: Wants to change a slot, named or not, and gives no value.
    CHANGE = auto()
    AGREE = auto()
    DISAGREE = auto()
    #: Turns down a clarification's options.
    REJECT = auto()
    CANCEL = auto()
    RESTART = auto()
    HUMAN = auto()
    FAQ = auto()
    #: Why, repeat, wait, small talk: it is answered, and the question stays open.
    ASIDE = auto()
    OUT_OF_SCOPE = auto()
    #: Asks for a flow whose `when` is not met.
    UNAVAILABLE = auto()
    #: Does nothing for the open question.
    NOTHING = auto()
    #: The message is set aside, and the conversation goes on from where it is.
    CARRY_ON = auto()


@dataclass
class Request:
    """A flow that is asked for: a new run, or one that is already open."""

    run: Run
    offer: Offer


@dataclass
class Interpretation:
    move: Move
    policy: Policy
    #: The reading whose numbers decide, and the one that is acted on. They differ when an option is picked.
    heard: NLUOutput
    meant: NLUOutput
    picked: Guess | None = None
    #: The earlier turn in which what was picked had been read.
    read_in: int | None = None
    #: The values for the active run.
    offer: Offer = field(default_factory=Offer)
    #: Whether one of them replaces a value that was not being asked for.
    replaces: bool = False
    requests: list[Request] = field(default_factory=list)
    #: Why the message is set aside, and the response that tells the user, if one does.
    aside_because: str = ""
    response: str | None = None

    @property
    def bar(self) -> float:
        return bar_for(self.policy, self.heard.ambiguity)

    @property
    def meets_bar(self) -> bool:
        return self.heard.confidence >= self.bar

    @property
    def offers(self) -> list[Offer]:
        return [self.offer, *(request.offer for request in self.requests)]

    @property
    def refused(self) -> list[Refused]:
        return [refused for offer in self.offers for refused in offer.refused]

    @property
    def makes_progress(self) -> bool:
        starts = any(not request.run.begun for request in self.requests)
        return starts or any(offer.brings_something for offer in self.offers)


def bar_for(policy: Policy, ambiguity: Ambiguity | None) -> float:
    # Rounded, or 0.7 + 0.1 would be a hair off 0.8. Capped, so that picking an option always meets it.
    return min(round(policy.high + _BAR_RAISED_BY.get(ambiguity, 0), 9), 1)


def requested_flows(reading: NLUOutput) -> list[str]:
    """The flows that a reading asks for, in order."""
    if reading.message_type is not MessageType.INTERRUPTION:
        return list(dict.fromkeys(reading.further_requests))
    further = reading.further_requests or (reading.alternatives if reading.ambiguity is Ambiguity.COMPLEX else [])
    return list(dict.fromkeys(name for name in (reading.command, *further) if name))
