"""The figures of a report, gathered in one pass over the log."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from soni.analytics.log.outcomes import logged_requests
from soni.analytics.log.requests import names_target
from soni.analytics.log.transcripts import Transcript
from soni.analytics.report.questions import QuestionKey, Trouble, add_trouble
from soni.dm.decision.passages import TIER
from soni.dm.state.log_entry import LogEntry
from soni.dm.state.masking import MASK
from soni.dm.state.turn import DecisionAction, Outcome, Rule, State
from soni.du.models import Act

_UNPLACED = (Rule.OUT_OF_SCOPE, Rule.FALLBACK, Rule.NOT_UNDERSTOOD, Rule.REPHRASE)


@dataclass
class FlowFigures:
    #: `None` counts the runs that never ended.
    outcomes: Counter[Outcome | None] = field(default_factory=Counter)
    #: For each completed run, the user's messages from the one that started it.
    turns: list[int] = field(default_factory=list)


@dataclass
class Summary:
    conversations: int = 0
    escalated: int = 0
    #: Messages that were sent while a person had the conversation, and so were not read.
    paused: int = 0
    first: datetime | None = None
    last: datetime | None = None
    decisions: Counter[DecisionAction] = field(default_factory=Counter)
    flows: defaultdict[str, FlowFigures] = field(default_factory=lambda: defaultdict(FlowFigures))
    trouble: defaultdict[QuestionKey, Trouble] = field(default_factory=lambda: defaultdict(Trouble))
    #: The confidence of each request whose outcome the user showed, and whether it was right.
    judged: list[tuple[float, bool]] = field(default_factory=list)
    unjudged: int = 0
    not_understood: Counter[str] = field(default_factory=Counter)
    #: What was looked up in the documents in vain.
    unanswered: Counter[str] = field(default_factory=Counter)


def summarise(transcripts: Iterable[Transcript]) -> Summary:
    summary = Summary()
    for transcript in transcripts:
        times = [entry.at for entry in transcript.entries]
        summary.first, summary.last = min(summary.first or times[0], *times), max(summary.last or times[0], *times)
        summary.conversations += 1
        summary.escalated += any(map(_escalates, transcript.entries))
        summary.decisions.update(e.decision.action for e in transcript.entries if e.decision and e.reading)
        summary.paused += sum(e.event == "message" and e.before.state is State.PAUSED for e in transcript.entries)
        add_trouble(summary.trouble, transcript)
        for run in transcript.runs:
            figures = summary.flows[run.flow]
            figures.outcomes[run.outcome] += 1
            if run.outcome is Outcome.COMPLETED:
                figures.turns.append(sum(entry.reading is not None for entry in run.entries))
        _add_requests(summary, transcript)
    return summary


def _escalates(entry: LogEntry) -> bool:
    decided = entry.decision is not None and entry.decision.action is DecisionAction.ESCALATE
    return decided or any(outcome is Outcome.ESCALATED for _, outcome in entry.ended)


def _add_requests(summary: Summary, transcript: Transcript) -> None:
    requests = logged_requests(transcript)
    for request in requests:
        if not names_target(request.reading):
            continue
        if request.right is None or request.presumed:
            summary.unjudged += 1
        else:
            summary.judged.append((request.reading.confidence, request.right))
    refused = {request.turn for request in requests if request.shown == "refused" and not request.started}
    asked_for = {request.turn for request in requests}
    for entry in transcript.entries:
        rule = entry.decision and entry.decision.rule
        unplaced = rule is Rule.OUT_OF_SCOPE or (rule in _UNPLACED and entry.turn in asked_for)
        said = (text for text in entry.said[-1:] if text.strip() not in ("", MASK))
        if _is_unanswered(transcript, entry):
            summary.unanswered.update(said)
        elif unplaced or entry.turn in refused:
            summary.not_understood.update(said)


def _is_unanswered(transcript: Transcript, entry: LogEntry) -> bool:
    if entry.quoted != [] or entry.reading is None:
        return False
    if entry.reading.tier == TIER:  # headings were offered
        return not any(verdict.how in ("picked", "other_picked") for verdict in transcript.verdicts.get(entry.turn, ()))
    return not entry.handled or entry.reading.act is Act.QUESTION
