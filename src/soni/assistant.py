"""Loads an assistant, and holds its conversations: lock, play the turn, save."""

import asyncio
import json
import os
import time
from collections.abc import Callable, Coroutine, Mapping, Sequence
from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta
from typing import Any, Self, TypeVar

from soni.actions.base import Toolset
from soni.actions.python import ActionSource
from soni.dm.graph import TurnGraph, turn_graph
from soni.dm.run_turn import run_turn
from soni.dm.state.context import Incoming, Setup, TurnContext, TurnLog
from soni.dm.state.conversation import CONVERSATION, Conversation
from soni.dm.state.handoff import Handoff
from soni.dm.state.log_entry import LOG_ENTRY
from soni.dm.state.turn import TURN, Turn
from soni.dm.tracing import hidden_from_langchain, trace_turn
from soni.erasing import erase, erase_silent
from soni.errors import SoniError
from soni.flows.channels import POSTED_CHANNELS
from soni.flows.loader import load_definition
from soni.flows.models import Definition
from soni.flows.node import suggest
from soni.history import HistoryItem, read_handoffs, read_history
from soni.knowledge.retrievers import Retriever
from soni.limits import check_attachments, check_count, check_id, check_language, check_text, check_values
from soni.reading import Reader, make_catalog, open_documents
from soni.runnable import AssistantRunnable
from soni.store import make_store
from soni.store.base import FinishedTurn, Store, own_trust_key
from soni.store.locking import Arrival, Gate, Hold

Clock = Callable[[], datetime]
T = TypeVar("T")


class Assistant:
    """Make one with `Assistant.load`, and use it from one event loop."""

    def __init__(
        self,
        definition: Definition,
        store: Store,
        clock: Clock,
        du: Any,
        lm: object,
        deps: object,
        retriever: Retriever | None = None,
    ) -> None:
        self.definition, self.store, self._clock = definition, store, clock
        catalogs = {code: make_catalog(definition.in_language(code)) for code in definition.settings.languages}
        self._reader = Reader(definition, catalogs.values(), du, lm)
        try:
            documents = open_documents(definition, self._reader, retriever)
        except SoniError:
            self._reader.close()
            raise
        self._setup = Setup(
            definition, catalogs[definition.settings.language.code], self._reader, deps, catalogs, documents
        )
        self._gate = Gate(store, definition.settings.busy_after.total_seconds())
        self._under_way: set[asyncio.Task[Any]] = set()
        self._open_toolsets: list[Toolset] = []
        self._opening = asyncio.Lock()
        #: Each is called when a reply has gone into the store's outbox.
        self.outbox_listeners: list[Callable[[], object]] = []

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str],
        *,
        actions: ActionSource | None = None,
        store: str = "memory",
        clock: Clock | None = None,
        du: Callable[..., Any] | None = None,
        lm: object = None,
        deps: object = None,
        retriever: Retriever | None = None,
    ) -> Self:
        """Load a YAML file, or a folder of them. Raises `FlowError` with every mistake in them."""
        clock = clock or (lambda: datetime.now(UTC))
        return cls(load_definition(path, actions, _now(clock)), make_store(store), clock, du, lm, deps, retriever)

    @property
    def graph(self) -> TurnGraph:
        """The compiled LangGraph graph, for inspection."""
        return turn_graph()

    def as_runnable(self) -> AssistantRunnable:
        """A langchain-core `Runnable` over messages, to use with `ainvoke` or as a node of a LangGraph graph."""
        return AssistantRunnable(self.send)

    async def __aenter__(self) -> Self:
        await self.store.open()
        await self._open_the_toolsets()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        """Wait for the turns under way, then close the toolsets and the store."""
        while self._under_way:
            await asyncio.wait(self._under_way)
        async with AsyncExitStack() as closing:
            closing.callback(self._reader.close)
            closing.push_async_callback(self.store.close)
            while self._open_toolsets:
                closing.push_async_callback(self._open_toolsets.pop(0).close)

    async def send(
        self,
        conversation_id: str,
        text: str,
        *,
        message_id: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        values: Mapping[str, object] | None = None,
        option: str | None = None,
        language: str | None = None,
        on_message: Callable[[str], object] | None = None,
        anonymous: bool = False,
        attachments: Sequence[Mapping[str, Any]] = (),
        doubtful: bool = False,
    ) -> Turn:
        """Answer a user's message. `on_message` is called with each of the reply's messages as it is made.

        `language` sets the conversation's, from this turn on.
        `anonymous` says that nobody has checked `metadata["user_id"]`, which then picks no trust record.
        `attachments` describe the pictures and files that came with it.
        `doubtful` says that it was heard poorly, or may answer an earlier question. A yes in it is asked for again.
        """
        text, files = check_text(text), check_attachments(attachments)
        return await self._submit(
            Incoming(
                conversation_id,
                "attachment" if files and not text.strip() and option is None else "message",
                text=text,
                message_id=None if message_id is None else check_id(message_id, "message id"),
                option=None if option is None else str(option),
                metadata=metadata or {},
                values=check_values(values, self.definition.memory, "in memory"),
                language=check_language(language, self.definition.settings.languages),
                on_message=on_message,
                attachments=files,
                doubtful=doubtful,
            ),
            anonymous,
        )

    async def start(
        self,
        conversation_id: str,
        flow: str,
        values: Mapping[str, object] | None = None,
        *,
        message_id: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        language: str | None = None,
    ) -> Turn:
        """Speak first: start any flow, whatever its `when`. `values` are for its slots and for memory."""
        if flow not in self.definition.flows:
            raise SoniError(f'There is no flow "{flow}". {suggest(str(flow), self.definition.flows)}')
        declared = [*self.definition.flows[flow].slots, *self.definition.memory]
        return await self._submit(
            Incoming(
                conversation_id,
                "start",
                message_id=None if message_id is None else check_id(message_id, "message id"),
                metadata=metadata or {},
                values=check_values(values, declared, f'in memory or as a slot of "{flow}"'),
                flow=flow,
                language=check_language(language, self.definition.settings.languages),
            )
        )

    async def pause(self, conversation_id: str) -> Turn:
        """Record messages, but say and run nothing, until `resume`."""
        return await self._submit(Incoming(conversation_id, "pause"))

    async def resume(self, conversation_id: str) -> Turn:
        """End a pause. The turn asks the open question again. With no pause, the last turn is only returned."""
        return await self._submit(Incoming(conversation_id, "resume"))

    async def reply(self, conversation_id: str, text: str, *, message_id: str | None = None) -> Turn:
        """Send a person's message to a paused conversation. It goes out on the conversation's channel."""
        if not check_text(text).strip():
            raise SoniError("The reply is empty.")
        message_id = None if message_id is None else check_id(message_id, "message id")
        return await self._submit(Incoming(conversation_id, "reply", text, message_id))

    async def handoffs(self, limit: int | None = None) -> list[Handoff]:
        """The paused conversations, longest waiting first."""
        limit = None if limit is None else check_count(limit, "limit")
        return await read_handoffs(self.store, self.definition, _now(self._clock), limit)

    async def get(self, conversation_id: str) -> Turn | None:
        """The conversation's last turn."""
        reply = await self.store.last_reply(check_id(conversation_id, "conversation id"))
        return None if reply is None else TURN.loads(reply)

    async def history(self, conversation_id: str, *, after: int = 0) -> list[HistoryItem]:
        """The transcript, or its part after a turn's `number`, with sensitive values masked."""
        return await read_history(self.store, check_id(conversation_id, "conversation id"), check_count(after, "after"))

    async def forget(self, conversation_id: str) -> None:
        """Erase all that the store has of the conversation."""
        await self._in_line(conversation_id, lambda arrival: erase(self._gate, arrival))

    async def forget_older_than(self, age: timedelta) -> int:
        """Erase every conversation that has been silent for this long, and return how many there were."""
        if not isinstance(age, timedelta) or age < timedelta():
            raise SoniError("The age must be a timedelta that is not negative, such as timedelta(days=30).")
        return await erase_silent(self.store, self._gate, _now(self._clock) - age)

    async def _open_the_toolsets(self) -> None:
        """Also before each turn, since `async with` is optional."""
        async with self._opening:
            for toolset in self.definition.toolsets[len(self._open_toolsets) :]:
                await toolset.open()
                self._open_toolsets.append(toolset)

    async def _submit(self, incoming: Incoming, anonymous: bool = False) -> Turn:
        async def take_turn(arrival: Arrival) -> Turn:
            await self._open_the_toolsets()
            async with self._gate.hold(arrival, incoming.message_id) as hold:
                if hold.claim.reply is not None:
                    return TURN.loads(hold.claim.reply)
                with hidden_from_langchain():
                    return await self._play(incoming, arrival, hold, anonymous)

        name = incoming.conversation_id
        return await self._in_line(name, lambda arrival: trace_turn(name, incoming.event, take_turn(arrival)))

    async def _in_line(self, conversation_id: str, work: Callable[[Arrival], Coroutine[Any, Any, T]]) -> T:
        """The work is a task of its own, so that a caller who gives up cannot cut it off halfway."""
        task = asyncio.create_task(work(self._gate.arrive(check_id(conversation_id, "conversation id"))))
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)
        return await asyncio.shield(task)

    async def _play(self, incoming: Incoming, arrival: Arrival, hold: Hold, anonymous: bool) -> Turn:
        conversation = Conversation() if hold.claim.state is None else CONVERSATION.loads(hold.claim.state)
        is_needless = incoming.event == "resume" and not (conversation.paused or conversation.unfinished)
        if is_needless and (last := await self.get(incoming.conversation_id)):
            return last
        user_id = None if anonymous else incoming.metadata.get("user_id")
        nameless = user_id is None or user_id == ""  # or all who are not signed in would share one record of trust
        user = own_trust_key(incoming.conversation_id) if nameless else f"user:{json.dumps(str(user_id))}"
        is_posted = self.definition.settings.channel_of(incoming.conversation_id) in POSTED_CHANNELS
        unseen = is_posted and hold.claim.turns in await self.store.undelivered(incoming.conversation_id)
        context = TurnContext(
            self._setup,
            incoming,
            self.definition.settings.conventions(_now(self._clock)),
            number=hold.claim.turns + 1,
            early=unseen or _came_before_its_question(arrival, conversation),
            log=TurnLog(incoming.conversation_id),
            commit=lambda midway: hold.checkpoint(CONVERSATION.dumps(midway)),
            load_trust=lambda: self.store.trust_counts(user),
        )
        result = await run_turn(conversation, context)
        if is_needless:  # the id is unknown or was erased, and stays so
            return result.turn
        handoff, is_outgoing = result.conversation.handoff, is_posted and bool(result.turn.messages)
        await hold.finish(
            FinishedTurn(
                context.number,
                context.conventions.now.timestamp(),
                CONVERSATION.dumps(result.conversation),
                TURN.dumps(result.turn),
                result.message_ids,
                LOG_ENTRY.dumps(result.entry),
                user,
                result.trust_counts,
                handoff.since.timestamp() if handoff else None,
                is_outgoing,
            )
        )
        for listener in self.outbox_listeners if is_outgoing else ():
            listener()
        return result.turn


def _now(clock: Clock) -> datetime:
    now = clock()
    if not isinstance(now, datetime) or now.utcoffset() is None:
        raise SoniError("clock= must return a datetime with a time zone, such as datetime.now(UTC).")
    return now


def _came_before_its_question(arrival: Arrival, conversation: Conversation) -> bool:
    """Turn numbers need no agreement between clocks. The clock covers the moment before the store was first asked."""
    if (shown := conversation.shown) is None:
        return False
    return (arrival.turns_seen or 0) < shown.turn or arrival.at < shown.at <= time.time()
