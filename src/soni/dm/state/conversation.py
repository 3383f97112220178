"""Where a conversation stands. All of it is stored between turns."""

import secrets
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from soni.dm.state.handoff import Handoff
from soni.dm.state.migrations import conversation_from_format_1
from soni.dm.state.past import ListTalk, PastFlow
from soni.dm.state.run import Run
from soni.dm.state.serializer import Serializer
from soni.du.models import NLUOutput

_MOST_LINES, _LINE_LENGTH = 6, 300


def new_id() -> str:
    return secrets.token_hex(6)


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
    strict: bool = False
    id: str = field(default_factory=new_id)
    kind: Literal["confirmation"] = "confirmation"


@dataclass
class Suggestion:
    """One thing that the user may have meant. Picking it is the same as having been read that way."""

    label: str
    value: Any
    kind: Literal["flow", "faq", "passage", "slot", "value", "reading"]
    reading: NLUOutput


@dataclass
class Clarification:
    """A question about what was meant. The flow's own question stays open under it."""

    text: str
    guesses: list[Suggestion]
    #: The turn whose reading it asks about, if it does.
    about_turn: int | None = None
    slot: str | None = None
    page: int = 0
    id: str = field(default_factory=new_id)
    #: It offers a flow after an FAQ's answer, and nothing was misunderstood.
    is_offer: bool = False
    #: It comes of the decision `confirm`, so a no to it is a failed attempt.
    is_read_back: bool = False

    @property
    def asks_what_to_change(self) -> bool:
        return self.about_turn is None and all(guess.kind == "slot" for guess in self.guesses)

    @property
    def orders_requests(self) -> bool:
        """Whether it asks which of several requests comes first."""
        return len(self.guesses) > 1 and all(guess.reading.further_requests for guess in self.guesses)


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


@dataclass(frozen=True)
class TalkMemory:
    """What a message may refer back to. All of it is masked."""

    #: The last reply, for a user who asks to hear it again.
    last_messages: list[str] = field(default_factory=list)
    #: The last few lines, each with its role, for a reader.
    lines: list[tuple[str, str]] = field(default_factory=list)
    #: Whether the last reply dealt with something beside its question, which an "ok" may then be meant for.
    had_aside: bool = False
    #: The flows that the last reply was about, and did not start.
    topics: list[str] = field(default_factory=list)

    def after(self, said: list[str], messages: list[str], had_aside: bool, topics: list[str]) -> "TalkMemory":
        new = [*(("user", text) for text in said), *(("assistant", text) for text in messages)]
        lines = [*self.lines, *((role, text[:_LINE_LENGTH]) for role, text in new)]
        return TalkMemory(messages, lines[-_MOST_LINES:], had_aside, topics)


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
    talk: TalkMemory = field(default_factory=TalkMemory)
    #: The flow that was the last to end: if it was completed, and if an escalation dropped it.
    finished: PastFlow | None = None
    dropped: PastFlow | None = None
    #: The sensitive values that it still holds somewhere, so that a copy stays masked once its slot is emptied.
    held_secrets: list[str] = field(default_factory=list)
    #: `None` until the backend or a message has settled it.
    language: str | None = None
    failed_attempts: int = 0
    paused: bool = False
    last_active: datetime | None = None
    #: Why it is paused.
    handoff: Handoff | None = None
    #: The pictures and files that have come since the last flow ended, for the actions still to run.
    attachments: list[dict[str, Any]] = field(default_factory=list)

    @property
    def run(self) -> Run | None:
        return self.stack[-1] if self.stack else None

    @property
    def front(self) -> SlotQuestion | Confirmation | Clarification | None:
        """The question that the user sees."""
        return self.clarification or self.question

    def push(self, run: Run) -> None:
        """Make it the active run. The one that was active goes on afterwards, and asks its question anew."""
        if (active := self.run) and active is not run:
            active.waiting = True
            active.consent.lapse()
        self.remove(run)
        self.stack.append(run)
        self.close_question()

    def remove(self, run: Run) -> None:
        self.stack = [other for other in self.stack if other is not run]

    def show(self, slot: str, talk: ListTalk) -> None:
        """Note what is on show of a slot's options. If it is being asked for, they start at their first page."""
        assert self.run
        is_new = talk.narrowed != self.run.lists.get(slot, ListTalk()).narrowed
        self.run.lists[slot] = talk
        if self.clarification and self.clarification.slot == slot:
            self.clarification = None
        if is_new and isinstance(self.question, SlotQuestion) and self.question.slot == slot:
            self.question.page = 0

    def forget_past_flows(self) -> None:
        self.finished = self.dropped = None

    def close_question(self) -> None:
        self.question = self.clarification = None

    def made_progress(self) -> None:
        self.failed_attempts = 0


CONVERSATION = Serializer(Conversation, migrations=[conversation_from_format_1])
