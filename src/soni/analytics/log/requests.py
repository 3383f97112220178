"""A message that could start a flow, reduced to what thresholds act on."""

from dataclasses import dataclass
from functools import cache

from soni.dm.decision.interpretation import bar_for
from soni.dm.state.log_entry import LoggedReading
from soni.dm.state.turn import Decision, DecisionAction, Rule
from soni.du.models import Ambiguity, MessageType
from soni.flows.policy import Policy


@dataclass(frozen=True)
class StartRequest:
    """To start is to open a flow, or to answer an FAQ, without asking first."""

    text: str
    reading: LoggedReading
    decision: Decision
    #: Whether it started, under the thresholds of the time.
    started: bool
    #: Whether `guess` is what the user asked for. `None` where nothing shows it.
    right: bool | None
    #: The flow or FAQ that the user asked for, where that is known.
    meant: str | None

    @property
    def guess(self) -> str | None:
        return guess_of(self.reading)

    @property
    def may_start(self) -> bool:
        """Whether it is only the bar that stands between this reading and a start."""
        if not names_target(self.reading):
            return False
        if self.decision.rule is Rule.REFUSED_VALUE:  # the flow starts and asks again, however vague the message
            return True
        return self.reading.ambiguity in (None, Ambiguity.CLEAR) and self.decision.rule is not Rule.OUT_OF_SCOPE

    @property
    def margin(self) -> float:
        """Orders readings by the `high` up to which they meet the bar. A confidence of 1 meets every bar."""
        confidence = self.reading.confidence
        return confidence if confidence == 1 else confidence - _bar(0, self.reading.ambiguity)

    def starts_at(self, high: float) -> bool:
        return self.reading.confidence >= _bar(high, self.reading.ambiguity) and self.may_start


def guess_of(reading: LoggedReading) -> str | None:
    """The likeliest flow or FAQ."""
    return reading.faq if reading.faq and reading.message_type is MessageType.DIGRESSION else reading.command


def names_target(reading: LoggedReading) -> bool:
    """Whether the reading asks for a flow or an FAQ, rather than only ranking them."""
    if reading.act is not None:
        return False
    if reading.message_type is MessageType.INTERRUPTION:
        return reading.command is not None
    return reading.message_type is MessageType.DIGRESSION and reading.faq is not None


def is_executed(reading: LoggedReading, decision: Decision) -> bool:
    return names_target(reading) and decision.action is DecisionAction.EXECUTE and decision.rule is Rule.CONFIDENT


@cache
def _bar(high: float, ambiguity: Ambiguity | None) -> float:
    return bar_for(Policy(high=high), ambiguity)
