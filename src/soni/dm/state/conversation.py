"""Where a conversation stands. All of it is stored between turns."""

import secrets
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from soni.dm.state.serializer import Document
from soni.du.models import Ambiguity, NLUOutput


def new_id() -> str:
    return secrets.token_hex(6)


@dataclass
class Place:
    flow: str
    #: A step's number, or an `Ending`.
    step: int = 0


@dataclass
class Checkpoint:
    """A step that was the first to use some values, and how to undo what later steps wrote."""

    path: list[Place]
    used: list[str]
    overwritten: dict[str, Any] = field(default_factory=dict)
    added: list[str] = field(default_factory=list)


@dataclass
class Agreement:
    """A yes: the values that it was given to, and the risky steps that it has already covered."""

    at: datetime
    values: dict[str, Any]
    spent: list[str] = field(default_factory=list)


@dataclass
class Reading:
    """A reading that was acted on, until the user shows whether it was right."""

    turn: int
    confidence: float
    ambiguity: Ambiguity | None = None


@dataclass
class Run:
    """One run of a flow. A called flow sees its caller's values and hands back its own, so they share one set."""

    #: The flow that was started, then each flow that is called from the one before.
    path: list[Place]
    #: The version of each flow that it has entered.
    versions: dict[str, str] = field(default_factory=dict)
    values: dict[str, Any] = field(default_factory=dict)
    #: Slots that still hold their defaults.
    defaulted: list[str] = field(default_factory=list)
    #: Words for a slot whose list has not been looked up yet.
    heard: dict[str, Any] = field(default_factory=dict)
    #: The request that started it, until the first list has been searched for an item that it names.
    opener: str = ""
    #: Slots to ask for before going on.
    revisit: list[str] = field(default_factory=list)
    #: Slots whose validators wait for another value.
    unchecked: list[str] = field(default_factory=list)

    checkpoints: list[Checkpoint] = field(default_factory=list)
    #: Whether a risky action has run, and the values that were used up to then.
    acted: bool = False
    locked: list[str] = field(default_factory=list)
    #: What each `once` step returned, and the steps that a change has taken the flow back over.
    results_once: dict[str, dict[str, Any]] = field(default_factory=dict)
    skip_once: list[str] = field(default_factory=list)

    #: The idempotency key of a risky action that has started and not returned, and whether it may be run again.
    running: str | None = None
    retry: bool = False

    agreement: Agreement | None = None
    #: When the open confirmation was first shown.
    shown_at: datetime | None = None
    readings: list[Reading] = field(default_factory=list)
    lowest_confidence: float = 1.0
    ambiguities: list[Ambiguity] = field(default_factory=list)

    #: The flow whose `when` must hold for the run to go on: the one that the user asked for.
    guard: str | None = None
    begun: bool = False
    #: Another run has been above it since it was last active.
    waiting: bool = False

    @property
    def place(self) -> Place:
        return self.path[-1]


@dataclass
class SlotQuestion:
    slot: str
    text: str
    page: int = 0
    id: str = field(default_factory=new_id)
    kind: Literal["slot"] = "slot"


@dataclass
class Confirmation:
    text: str
    #: The names of the values that a yes agrees to.
    covers: list[str]
    on_yes: int
    on_no: int | None = None
    #: Something changed under it, so a yes leads to a new one.
    outdated: bool = False
    id: str = field(default_factory=new_id)
    kind: Literal["confirmation"] = "confirmation"


@dataclass
class Guess:
    """One thing that the user may have meant. Picking it is the same as having been read that way."""

    label: str
    value: Any
    kind: Literal["flow", "faq", "slot", "value", "reading"]
    reading: NLUOutput


@dataclass
class Clarification:
    """A question about what was meant. The flow's own question stays open under it."""

    text: str
    guesses: list[Guess]
    #: The turn whose reading it asks about, if it does.
    about_turn: int | None = None
    slot: str | None = None
    page: int = 0
    id: str = field(default_factory=new_id)


@dataclass
class Shown:
    """When the question in front of the user was first saved, by turn and by the wall clock."""

    question: str
    turn: int
    at: float


@dataclass
class Unfinished:
    """A turn that got as far as a risky action. It is only found in the store after a crash."""

    message_ids: list[str]
    said: list[str]
    messages: list[str]
    data: dict[str, Any]


@dataclass
class Conversation:
    #: The last run is the active one.
    stack: list[Run] = field(default_factory=list)
    #: What has been written to memory, over its starting values.
    memory: dict[str, Any] = field(default_factory=dict)
    question: SlotQuestion | Confirmation | None = None
    clarification: Clarification | None = None
    shown: Shown | None = None
    unfinished: Unfinished | None = None
    failed_attempts: int = 0
    paused: bool = False
    last_active: datetime | None = None
    #: The last reply, for a user who asks to hear it again.
    last_messages: list[str] = field(default_factory=list)
    #: The last few lines, masked, for a reader.
    recent: list[tuple[str, str]] = field(default_factory=list)

    @property
    def front(self) -> SlotQuestion | Confirmation | Clarification | None:
        """The question that the user sees."""
        return self.clarification or self.question


CONVERSATION = Document(Conversation)
