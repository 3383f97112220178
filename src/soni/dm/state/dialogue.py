"""One turn's working state: the conversation, the message, and the reply as it is made."""

import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from soni.dm.state.conversation import Clarification, Confirmation, Conversation, Place, Run, SlotQuestion
from soni.dm.state.log_entry import Verdict
from soni.dm.state.masking import Secrets
from soni.dm.state.turn import EndedFlow, State
from soni.du.models import Catalog, DialogueContext, NLUOutput
from soni.flows.models import Definition, Flow
from soni.flows.policy import Policy
from soni.flows.slots import Slot
from soni.values.base import Choice, Conventions
from soni.values.writing import write_value

logger = logging.getLogger("soni")


@dataclass(frozen=True)
class Incoming:
    """A user's message, or an order from the backend."""

    conversation_id: str
    event: Literal["message", "start", "pause", "resume"] = "message"
    text: str = ""
    message_id: str | None = None
    option: str | None = None
    metadata: Mapping[str, Any] = field(default_factory=dict)
    #: The backend's facts: for memory, or with `flow` for its slots too.
    values: Mapping[str, object] = field(default_factory=dict)
    flow: str | None = None
    on_message: Callable[[str], object] | None = None


@dataclass(frozen=True)
class Setup:
    """What all of an assistant's turns share."""

    definition: Definition
    catalog: Catalog
    read: Callable[[str, DialogueContext], Awaitable[NLUOutput]]
    deps: object


@dataclass(repr=False)
class Dialogue:
    setup: Setup
    conversation: Conversation
    incoming: Incoming
    conventions: Conventions
    number: int
    #: Whether the message came before the question in front of the user had been saved.
    early: bool
    #: Writes the conversation to the store, durably, in the middle of the turn.
    commit: Callable[[], Awaitable[None]]
    load_trust: Callable[[], Awaitable[Mapping[str, int]]]

    messages: list[str] = field(default_factory=list)
    data: dict[str, Any] = field(default_factory=dict)
    started: list[str] = field(default_factory=list)
    ended: list[EndedFlow] = field(default_factory=list)
    steps: list[tuple[str, int]] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)
    trust_counts: Counter[str] = field(default_factory=Counter)
    secrets: Secrets = field(default_factory=Secrets)
    #: The message, less the stretches that were read as sensitive values.
    masked_text: str = ""
    handled: bool = True
    escalated: bool = False

    @property
    def definition(self) -> Definition:
        return self.setup.definition

    @property
    def run(self) -> Run | None:
        return self.conversation.stack[-1] if self.conversation.stack else None

    @property
    def flow(self) -> Flow | None:
        return self.definition.flows.get(self.run.place.flow) if self.run else None

    @property
    def policy(self) -> Policy:
        return self.flow.policy if self.flow else self.definition.settings.policy

    @property
    def memory(self) -> dict[str, Any]:
        return {name: self.conversation.memory.get(name, start) for name, start in self.definition.memory.items()}

    @property
    def state(self) -> State:
        if self.conversation.paused:
            return State.PAUSED
        match self.conversation.front:
            case Clarification():
                return State.CLARIFYING
            case Confirmation():
                return State.CONFIRMING
            case SlotQuestion():
                return State.WAITING_FOR_SLOT
        return State.ESCALATED if self.escalated else State.IDLE

    @property
    def asking(self) -> str | None:
        front = self.conversation.front
        return None if front is None or isinstance(front, Confirmation) else front.slot

    def values_of(self, run: Run) -> dict[str, Any]:
        return {**self.memory, **run.values}

    def slots_of(self, run: Run) -> dict[str, Slot]:
        """The slots of every flow that the run has entered. Where two share a name, the active flow's counts."""
        names = (*run.versions, *(place.flow for place in run.path))
        flows = (self.definition.flows[name] for name in names if name in self.definition.flows)
        return {name: slot for flow in flows for name, slot in flow.slots.items()}

    def filled(self, run: Run, slots: Mapping[str, Slot]) -> dict[str, Any]:
        """The values of these slots. One that was declined is `None`."""
        values = self.values_of(run)
        return {name: values[name] for name in slots if name in run.values or values.get(name) is not None}

    def choices_of(self, run: Run, slot: str) -> tuple[Choice, ...] | None:
        """Every value that the slot can take at present, or `None` where the set is open."""
        return self.slots_of(run)[slot].type.bind(self.values_of(run)).choices

    def may_start(self, name: str | None) -> bool:
        flow = self.definition.flows.get(name or "")
        return flow is not None and (flow.when is None or flow.when.allows(self.memory, self.conventions))

    @property
    def available_flows(self) -> dict[str, str]:
        allowed = {flow.name: flow.description for flow in self.definition.guarded if self.may_start(flow.name)}
        return {**self.definition.unguarded, **allowed}

    def write(self, value: object, slot: Slot | None = None) -> str:
        return write_value(
            value if slot is None or value is None else slot.write(value, self.conventions), self.conventions
        )

    def sentence(self, response: str, /, **details: str) -> str:
        return self.definition.responses[response].fill(**details)

    def respond(self, response: str, /, **details: str) -> None:
        self.say(self.sentence(response, **details))

    def say(self, text: str) -> None:
        self.messages.append(text)
        if self.incoming.on_message:
            try:
                self.incoming.on_message(text)
            except Exception as error:  # a listener that has gone must not break the turn
                self.complain(f"on_message raised {error!r}")

    def complain(self, problem: str, level: int = logging.ERROR) -> None:
        """Tell the author, through the log, what the user is not told."""
        logger.log(level, "In conversation %r, %s", self.incoming.conversation_id, self.secrets.mask(problem))

    def reach(self, place: Place) -> None:
        """The step there is about to run."""
        self.steps.append((place.flow, place.step))

    def made_progress(self) -> None:
        self.conversation.failed_attempts = 0

    def close_question(self) -> None:
        self.conversation.question = self.conversation.clarification = None
