"""What a reading amounts to where the conversation stands."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from soni.dm.decision.rulings import Ruling
from soni.dm.slots.validation import RefusedValue, SlotUpdate
from soni.dm.state.conversation import Suggestion
from soni.dm.state.run import Run
from soni.du.models import Act, Ambiguity, MessageType, NLUOutput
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
    #: An "ok" to a side answer, and not to the question that came after it.
    ACKNOWLEDGE = auto()
    #: A yes in words that a strict confirmation does not take.
    LOOSE_YES = auto()
    #: Turns down a clarification's options.
    REJECT = auto()
    CANCEL = auto()
    RESTART = auto()
    HUMAN = auto()
    FAQ = auto()
    #: Asks what a document answers.
    QUOTE = auto()
    #: Turns down the flow that an FAQ has offered.
    PASS_UP = auto()
    RESEND = auto()
    #: Why, repeat, wait, small talk: it is answered, and the question stays open.
    ASIDE = auto()
    #: Asks about the options, about a value, or about what they have said.
    OPTIONS = auto()
    QUESTION = auto()
    RECALL = auto()
    #: Denies some values, and gives none.
    RULE_OUT = auto()
    #: Takes back the last answer.
    BACK = auto()
    #: Takes back the flow that has just ended, where no one flow undoes it.
    UNDO = auto()
    #: Speaks of a flow's task without asking for it.
    NOT_A_REQUEST = auto()
    OUT_OF_SCOPE = auto()
    #: Asks for a flow whose `when` is not met.
    UNAVAILABLE = auto()
    #: Does nothing for the open question.
    NOTHING = auto()
    #: The message is set aside, and the conversation goes on from where it is.
    CARRY_ON = auto()


@dataclass
class FlowRequest:
    """A flow that is asked for: a new run, or one that is already open."""

    run: Run
    update: SlotUpdate


@dataclass
class Interpretation:
    move: Move
    policy: Policy
    #: The reading whose numbers decide, and the one that is acted on. They differ when an option is picked.
    heard: NLUOutput
    meant: NLUOutput
    picked: Suggestion | None = None
    #: The turn in which it was read: an earlier one, where a suggestion is picked.
    read_in: int = 0
    text: str = ""
    #: The values for the active run.
    update: SlotUpdate = field(default_factory=SlotUpdate)
    #: Whether one of them replaces a value that was not being asked for.
    replaces: bool = False
    requests: list[FlowRequest] = field(default_factory=list)
    #: Whether the flow that is asked for takes the place of the active one.
    switches: bool = False
    ruling: Ruling = field(default_factory=Ruling)
    #: What the message asks for in vain, in its own words, masked.
    leftover: list[str] = field(default_factory=list)
    #: The question that a passage answers, if it holds nothing sensitive and so may go to a language model.
    shareable: str | None = None
    #: Whether the user said just this a moment ago.
    is_repeated: bool = False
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
    def updates(self) -> list[SlotUpdate]:
        return [self.update, *(request.update for request in self.requests)]

    @property
    def refused(self) -> list[RefusedValue]:
        return [refused for update in self.updates for refused in update.refused]

    @property
    def makes_progress(self) -> bool:
        starts = any(not request.run.begun for request in self.requests)
        return starts or any(update.brings_something for update in self.updates)

    @property
    def asks_for_time(self) -> bool:
        """Then the question stays open without being put again."""
        return self.move is Move.ASIDE and self.meant.act in (Act.WAIT, Act.GOODBYE) and not self.requests


def bar_for(policy: Policy, ambiguity: Ambiguity | None) -> float:
    # Rounded, or 0.7 + 0.1 would be a hair off 0.8. Capped, so that picking an option always meets it.
    return min(round(policy.high + _BAR_RAISED_BY.get(ambiguity, 0), 9), 1)


def requested_flows(reading: NLUOutput) -> list[str]:
    """The flows that a reading asks for, in order."""
    if reading.message_type is not MessageType.INTERRUPTION:
        return list(dict.fromkeys(reading.further_requests))
    further = reading.further_requests or (reading.alternatives if reading.ambiguity is Ambiguity.COMPLEX else [])
    return list(dict.fromkeys(name for name in (reading.command, *further) if name))
