"""Finds the questions at which people get stuck."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from statistics import median
from typing import Literal, NamedTuple

from soni.analytics.log.transcripts import Transcript
from soni.dm.state.log_entry import LogEntry, Standing
from soni.dm.state.turn import DecisionAction, Outcome, Rule, State
from soni.du.models import Act, MessageType

_UNDER_THE_BAR = (Rule.BEST_GUESSES, Rule.REPHRASE, Rule.NOT_UNDERSTOOD, Rule.LAST_ATTEMPTS, Rule.UNCLEAR_ANSWER)
#: A reading this sure would have been acted on under the default thresholds.
_SURE = 0.75
Cause = Literal["thresholds", "unsure", "refused_value", "out_of_scope", "no_answer", "sent_back"]


class QuestionKey(NamedTuple):
    """With no flow, it is the opening request. With a flow and no slot, it is that flow's confirmation."""

    flow: str | None = None
    slot: str | None = None


@dataclass
class Trouble:
    visits: int = 0
    #: Visits with at least one failed attempt, or with an answer after which the flow went back.
    stuck: int = 0
    escalated: int = 0
    #: The user cancelled there, or never wrote again.
    left: int = 0
    causes: Counter[Cause] = field(default_factory=Counter)
    questions: Counter[str] = field(default_factory=Counter)
    replies: Counter[str] = field(default_factory=Counter)
    #: What people asked there that no FAQ answers. Nobody is stuck for that.
    asked: Counter[str] = field(default_factory=Counter)
    confidences: list[float] = field(default_factory=list)

    @property
    def confidence(self) -> float | None:
        """The median over the failed attempts."""
        return median(self.confidences) if self.confidences else None


def add_trouble(trouble: defaultdict[QuestionKey, Trouble], transcript: Transcript) -> None:
    here, visiting, stuck = QuestionKey(), False, False
    answered: set[QuestionKey] = set()
    for entry in transcript.entries:
        if any(outcome is Outcome.EXPIRED for _, outcome in entry.ended):
            trouble[here].left += visiting
            here, visiting = QuestionKey(), False
        if entry.reading and entry.decision:
            if not visiting:
                here, visiting, stuck = _place(entry.before, here), True, False
                trouble[here].visits += 1
            stuck = _note_reply(trouble[here], entry, stuck)
        onward = _place(entry.after, here)
        if _sends_back(entry, here, onward, answered):
            trouble[here].stuck += not stuck
            trouble[here].causes["sent_back"] += 1
            trouble[here].replies.update(entry.said)
            stuck = True
        failed = entry.decision is not None and entry.decision.failed_attempt
        if onward.flow is None and (not failed or entry.after.state in (State.ESCALATED, State.PAUSED)):
            here, visiting = onward, False
        elif onward != here or entry.started:
            here, visiting, stuck = onward, True, False
            trouble[here].visits += 1
            trouble[here].questions.update(entry.messages[-1:] if entry.after.state is not State.CLARIFYING else [])
    if visiting:
        trouble[here].left += 1


def _note_reply(trouble: Trouble, entry: LogEntry, stuck: bool) -> bool:
    """Returns whether this visit has had a failed attempt."""
    assert entry.reading and entry.decision
    trouble.escalated += entry.decision.action is DecisionAction.ESCALATE
    cancels = entry.reading.message_type is MessageType.CANCELLATION
    trouble.left += cancels and entry.reading.act not in (Act.RESTART, Act.UNDO) and bool(entry.ended)
    trouble.asked.update(entry.said if entry.reading.act is Act.QUESTION else ())
    got_nowhere = entry.decision.failed_attempt and not entry.started  # a flow starts even with a refused value
    if not got_nowhere and entry.decision.action is not DecisionAction.ESCALATE:
        return stuck
    trouble.stuck += not stuck
    trouble.replies.update(entry.said)
    if entry.reading.act is not Act.HUMAN or entry.decision.failed_attempt:
        trouble.causes[_cause(entry)] += 1
        trouble.confidences.append(entry.reading.confidence)
    return True


def _sends_back(entry: LogEntry, here: QuestionKey, onward: QuestionKey, answered: set[QuestionKey]) -> bool:
    """Whether the flow took a value, and then went back to a question in `answered`, which this keeps up."""
    kind = entry.reading.message_type if entry.reading else None
    over = {*entry.started, *(flow for flow, _ in entry.ended)}
    # After a correction or a yes to "another?", it is the user who goes back.
    by_choice = kind in (MessageType.CORRECTION, MessageType.MODIFICATION, MessageType.CONFIRMATION)
    by_choice |= entry.reading is not None and entry.reading.act in (Act.RULE_OUT, Act.RESEND)
    answered -= {place for place in answered if by_choice or place.flow in over}
    taken = entry.decision and entry.decision.action is DecisionAction.EXECUTE and not entry.decision.failed_attempt
    gives = entry.reading and kind is MessageType.SLOT_VALUE and here.slot in entry.reading.slots
    if not (taken and gives) or here.flow in over:
        return False
    answered.add(here)
    return onward in answered and entry.after.state is State.WAITING_FOR_SLOT


def _place(standing: Standing, previous: QuestionKey) -> QuestionKey:
    if standing.flow is None or standing.state is State.PAUSED:
        return QuestionKey()
    # A clarification belongs to the question that lies under it.
    if standing.state is State.CLARIFYING and standing.asking is None and standing.flow == previous.flow:
        return previous
    return QuestionKey(standing.flow, standing.asking)


def _cause(entry: LogEntry) -> Cause:
    assert entry.reading and entry.decision
    rule = entry.decision.rule
    if rule is Rule.REFUSED_VALUE:
        return "refused_value"
    if rule in (Rule.OUT_OF_SCOPE, Rule.FALLBACK):
        return "out_of_scope"
    no_yes_or_no = rule is Rule.UNCLEAR_ANSWER and entry.reading.confirmation_value is None
    if rule in (Rule.NO_PROGRESS, Rule.REMARK) or entry.reading.act is Act.UNSURE or no_yes_or_no:
        return "no_answer"
    return "thresholds" if rule in _UNDER_THE_BAR and entry.reading.confidence >= _SURE else "unsure"
