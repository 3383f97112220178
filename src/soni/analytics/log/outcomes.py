"""Works out from what a user did next whether each request was taken for the right flow."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from soni.analytics.log.requests import StartRequest, guess_of, is_executed, names_target
from soni.analytics.log.transcripts import FlowRun, Transcript
from soni.dm.state.log_entry import LogEntry
from soni.dm.state.turn import DecisionAction, Outcome, Rule, State
from soni.du.models import Ambiguity, MessageType

Shown = Literal["confirmed", "picked", "other_picked", "rephrased", "refused", "dropped", "silent"]
_ANSWERS = (MessageType.SLOT_VALUE, MessageType.CONFIRMATION)
_GIVES_VALUES = (MessageType.SLOT_VALUE, MessageType.CORRECTION, MessageType.MODIFICATION)
#: A rephrasing comes at once, or after a no to the options, and within this many seconds.
_REPHRASED_TURNS, _REPHRASED_SECONDS = 2, 600


@dataclass(frozen=True)
class LoggedRequest(StartRequest):
    turn: int
    shown: Shown | None

    @property
    def presumed(self) -> bool:
        """The user left or turned to something else. That counts as wrong, since it is what a misread user does."""
        return self.shown in ("dropped", "silent")


def logged_requests(transcript: Transcript) -> list[LoggedRequest]:
    """The messages that were sent with no flow open, and those that asked for another."""
    requests: list[LoggedRequest] = []
    entries, later = transcript.entries, None
    runs = {(run.entries[0].turn, run.flow): run for run in transcript.runs}
    for position, entry in reversed(list(enumerate(entries))):
        if not (entry.reading and entry.decision and _is_request(entry)):
            continue
        guess, following = guess_of(entry.reading), entries[position + 1 : position + 2]
        run = runs.get((entry.turn, guess or "")) if entry.decision.rule is not Rule.FALLBACK else None
        started = names_target(entry.reading) and (run is not None or is_executed(entry.reading, entry.decision))
        if started:
            shown = _shown_by_run(transcript, run) if run else None
            meant = guess if shown == "confirmed" else None
        elif entry.decision.failed_attempt:
            shown, meant = _shown_by_answer(transcript, entry, following, _rephrasing(entry, later))
        else:
            shown, meant = None, None
        right = None if shown is None else meant is not None and meant == guess
        if shown in ("picked", "other_picked") and _regretted(transcript, entry.turn, meant):
            shown, meant, right = "refused", None, False
        text = entry.said[-1] if entry.said else ""
        requests.append(LoggedRequest(text, entry.reading, entry.decision, started, right, meant, entry.turn, shown))
        later = (entry, requests[-1])
    return requests[::-1]


def _is_request(entry: LogEntry) -> bool:
    assert entry.reading and entry.decision
    answers_options = any(verdict.how in ("picked", "other_picked") for verdict in entry.verdicts)
    if answers_options or entry.decision.rule in (Rule.CARRY_ON, Rule.NO_PROGRESS):
        return False
    if entry.before.flow is None:
        return not (entry.before.state is State.CLARIFYING and entry.reading.message_type in _ANSWERS)
    return entry.reading.message_type is MessageType.INTERRUPTION and entry.reading.command != entry.before.flow


def _shown_by_run(transcript: Transcript, run: FlowRun) -> Shown | None:
    """A value that is corrected or refused was misread, but the flow was the right one if the user went on with it."""
    verdicts = {
        verdict.how for entry in run.entries[1:] if entry.before.flow == run.flow for verdict in entry.verdicts
    } | {verdict.how for verdict in transcript.verdicts.get(run.entries[0].turn, ())}
    if verdicts & {"confirmed", "corrected"}:
        return "confirmed"
    if verdicts & {"refused", "cancelled"}:
        return "refused"
    replies = [entry for entry in run.entries[1:] if entry.reading]
    went_along = any(e.reading and e.reading.message_type in (*_GIVES_VALUES, *_ANSWERS) for e in replies)
    if went_along or run.outcome in (Outcome.COMPLETED, Outcome.FAILED) or (run.outcome and not replies):
        return None
    return "dropped" if replies and run.outcome is not Outcome.EXPIRED else "silent"


def _shown_by_answer(
    transcript: Transcript, entry: LogEntry, following: Sequence[LogEntry], rephrasing: str | None
) -> tuple[Shown | None, str | None]:
    """For a request that was asked about: how it was settled, and what the user meant."""
    assert entry.reading and entry.decision
    verdict = next(iter(transcript.verdicts.get(entry.turn, ())), None)
    if entry.reading.ambiguity is Ambiguity.COMPLEX:  # the pick only sets the order of its requests
        return None, None
    if verdict and verdict.meant:
        return "picked" if verdict.meant == guess_of(entry.reading) else "other_picked", verdict.meant
    if verdict and verdict.how == "refused":
        return ("rephrased", rephrasing) if rephrasing else ("refused", None)
    if rephrasing:
        return "rephrased", rephrasing
    answer = following[0].reading if following else None
    if entry.decision.action is DecisionAction.ESCALATE or (answer and answer.message_type in _ANSWERS):
        return None, None  # there was no question, or its answer was not taken
    return "dropped" if following else "silent", None


def _rephrasing(entry: LogEntry, later: tuple[LogEntry, LoggedRequest] | None) -> str | None:
    """What the next request came to, if it was among this one's guesses and so is no change of subject."""
    if later is None or entry.reading is None:
        return None
    again, request = later
    soon = again.turn - entry.turn <= _REPHRASED_TURNS and (again.at - entry.at).total_seconds() <= _REPHRASED_SECONDS
    target = request.meant or (request.guess if request.started and request.right is None else None)
    return target if soon and target in (guess_of(entry.reading), *entry.reading.alternatives) else None


def _regretted(transcript: Transcript, turn: int, flow: str | None) -> bool:
    """Whether the user picked a flow, and then would not go through with it."""
    run = next((run for run in transcript.runs if run.flow == flow and run.entries[0].turn > turn), None)
    return run is not None and _shown_by_run(transcript, run) in ("refused", "dropped")
