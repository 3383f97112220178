"""Flows, turns and mistakes as the page shows them."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from soni.dm.decision.interpretation import bar_for
from soni.dm.state.conversation import Conversation
from soni.dm.state.masking import MASK
from soni.du.models import MessageType, NLUOutput
from soni.errors import Mistake
from soni.flows.models import Definition, Flow
from soni.flows.node import Node
from soni.flows.policy import Policy
from soni.flows.source import read_text
from soni.flows.steps.base import Step
from soni.testing.matchers import show
from soni.testing.recording import Recording
from soni.testing.sitting import Taken
from soni.workbench.diagrams import written

View = dict[str, object]
_LINES_AROUND = 2


def flow_view(flow: Flow) -> View:
    steps = _nested(flow.node.mapping()["steps"], iter(flow.steps))
    where = f"{Path(flow.node.file).name}:{flow.node.line}"
    return {"name": flow.name, "description": flow.description, "version": flow.version, "where": where, "steps": steps}


def _nested(block: Node, steps: Iterator[Step]) -> list[View]:
    """Steps are numbered as they are written, so the file's nesting and the flow's list go in step."""
    views: list[View] = []
    for node in block.items():
        step, entries = next(steps), node.mapping()
        branches = [
            {"key": key, "steps": _nested(entries[key], steps)} for key in step.branch_endings if key in entries
        ]
        beside = [
            f"{key}: {written(item)}" for key, item in entries.items() if key not in (step.key, *step.branch_endings)
        ]
        views.append(
            {"index": step.index, "key": step.key, "text": written(step.node), "beside": beside, "branches": branches}
        )
    return views


def mistake_view(mistake: Mistake) -> View:
    try:
        lines = list(enumerate(read_text(Path(mistake.file), errors="replace").split("\n"), 1))
    except OSError:
        lines = []
    return {**vars(mistake), "source": lines[max(0, mistake.line - 1 - _LINES_AROUND) : mistake.line + _LINES_AROUND]}


class TurnViews:
    """Sensitive values are masked, since a page is easily shared or shown."""

    def __init__(self, recording: Recording) -> None:
        self._mask, self._definition = recording.mask, recording.definition
        self._sensitive = {slot.name for slot in self._definition.sensitive_slots}

    def of(self, taken: Taken, conversation: Conversation, flow_before: str | None) -> View:
        turn, reading = taken.turn, taken.turn.understanding
        return {
            "messages": [self._mask(message) for message in turn.messages],
            "options": [{"id": option.id, "label": self._mask(option.label)} for option in turn.options],
            "state": turn.state,
            "asking": turn.asking,
            "reading": reading and self._reading(reading, _policy(self._definition, reading, flow_before)),
            "decision": turn.decision and vars(turn.decision),
            "steps": turn.steps,
            "versions": {
                flow: self._definition.flows[flow].version for flow in filter(None, [turn.flow, *dict(turn.steps)])
            },
            "ended": [{"flow": ended.flow, "outcome": ended.outcome} for ended in turn.ended],
            "stack": [
                {"path": [vars(place) for place in run.path], "values": self._values(run.values)}
                for run in reversed(conversation.stack)
            ],
            "memory": self._values({**self._definition.memory, **conversation.memory}),
            "calls": [
                {
                    "name": call.name,
                    "ms": call.seconds * 1000,
                    "result": f"raised {call.raised}" if call.raised else self._mask(show(call.returned)),
                }
                for call in taken.calls
            ],
            "ms": taken.seconds * 1000,
            "reading_ms": taken.reading_seconds * 1000,
        }

    def _reading(self, reading: NLUOutput, policy: Policy) -> View:
        named = ("act", "command", "faq", "change", "confirmation_value", "ambiguity", "alternatives", "tier")
        details = [(name, value) for name in named if (value := getattr(reading, name)) not in (None, [])]
        return {
            "type": reading.message_type,
            "confidence": reading.confidence,
            "thresholds": {
                "critical": policy.critical,
                "medium": policy.medium,
                "bar": bar_for(policy, reading.ambiguity),
            },
            "details": [(name, value if isinstance(value, str) else show(value)) for name, value in details],
            "values": [pair for item in reading.slots for pair in self._values({item.name: item.value})],
        }

    def _values(self, values: Mapping[str, object]) -> list[tuple[str, str]]:
        return [
            (name, MASK if name in self._sensitive and value is not None else self._mask(show(value)))
            for name, value in values.items()
        ]


def _policy(definition: Definition, reading: NLUOutput, flow_before: str | None) -> Policy:
    starting = reading.command if reading.message_type is MessageType.INTERRUPTION else None
    flow = definition.flows.get(starting or flow_before or "")
    return flow.policy if flow else definition.settings.policy
