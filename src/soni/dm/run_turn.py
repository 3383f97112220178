"""One turn on a loaded conversation: catch up, run the graph, and sum it up for the caller, the log and the store."""

import logging
import time
from collections.abc import Mapping
from dataclasses import dataclass, replace

from soni.dm.catch_up import catch_up
from soni.dm.engine.handoffs import describe_pause
from soni.dm.engine.parts import Engine
from soni.dm.graph import turn_graph
from soni.dm.language import follow_language, in_its_language
from soni.dm.nodes import TurnState
from soni.dm.quick_replies import open_options
from soni.dm.redaction import gather_secrets, mask_message, secret_asked_for
from soni.dm.state.context import TurnContext, logger
from soni.dm.state.conversation import Conversation, Shown, Unfinished
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.log_entry import LogEntry, LoggedReading, Standing
from soni.dm.state.masking import Secrets
from soni.dm.state.reply import Reply
from soni.dm.state.turn import Option, Rule, State, Turn
from soni.du.models import Act
from soni.errors import SoniError
from soni.values.codec import stored_form

_MOST_ATTACHMENTS = 10


@dataclass(frozen=True)
class TurnResult:
    conversation: Conversation
    turn: Turn
    entry: LogEntry
    #: The message's id, and that of one whose turn a crash had cut off. Both get this turn as their answer.
    message_ids: tuple[str, ...]
    trust_counts: Mapping[str, int]


async def run_turn(conversation: Conversation, context: TurnContext) -> TurnResult:
    incoming, secrets = context.incoming, context.log.secrets
    if incoming.event == "reply" and not conversation.paused:
        raise SoniError("The conversation is not paused, so a person cannot reply to it. Pause it first.")
    context = in_its_language(conversation, context)
    if asked := secret_asked_for(context.dialogue(conversation)):
        context = replace(context, secret_asked_for=asked)
    state: TurnState = {"conversation": conversation, "reply": Reply(context.stream)}
    catch_up(engine := Engine(context, conversation, state["reply"]), incoming)
    follow_language(engine, context)
    before = _standing(context.dialogue(conversation), state["reply"])
    cut_off = None if conversation.paused else conversation.unfinished
    conversation.attachments = [*conversation.attachments, *incoming.attachments][-_MOST_ATTACHMENTS:]
    if conversation.paused:
        _while_paused(state, context)
    else:
        state = await _run_graph(state, _with_attachments(state, context))

    dialogue = context.dialogue(state["conversation"])
    gather_secrets(dialogue, secrets, incoming.values)
    earlier = cut_off or Unfinished([], [], [], {})
    message_ids, said = earlier.message_ids, earlier.said
    if incoming.message_id not in message_ids:
        message_ids = [*message_ids, *([] if incoming.message_id is None else [incoming.message_id])]
        said = [*said, *([secrets.mask(state["masked_text"])] if incoming.event == "message" else [])]
    entry = _log_entry(state, context, before, said)
    _remember(dialogue.conversation, entry, secrets, state["reply"])
    _log(incoming.conversation_id, entry)
    turn = _turn(dialogue, state, entry.after, entry.turn)
    return TurnResult(dialogue.conversation, turn, entry, tuple(message_ids), state["reply"].trust_counts)


def _while_paused(state: TurnState, context: TurnContext) -> None:
    conversation, incoming, secrets = state["conversation"], context.incoming, context.log.secrets
    dialogue = context.dialogue(conversation)
    if conversation.handoff is None:
        since = None if incoming.event == "pause" else conversation.last_active
        conversation.handoff = describe_pause(dialogue, secrets, incoming.conversation_id, since)
    if incoming.event == "reply":
        state["reply"].say(incoming.text)
    else:
        state["masked_text"] = mask_message(dialogue, secrets, incoming.text, context.secret_asked_for)


def _with_attachments(state: TurnState, context: TurnContext) -> TurnContext:
    """A picture seldom comes in the very turn whose action needs it, so actions get the earlier ones too."""
    conversation, incoming = state["conversation"], context.incoming
    if incoming.attachments and (sentence := context.dialogue(conversation).sentence("attachment")):
        state["reply"].say_aside(sentence)
    if not conversation.attachments:
        return context
    metadata = {**incoming.metadata, "attachments": stored_form(conversation.attachments)}
    return replace(context, incoming=replace(incoming, metadata=metadata))


async def _run_graph(state: TurnState, context: TurnContext) -> TurnState:
    was_asking = state["conversation"].question is not None
    state = (await turn_graph().ainvoke(state, context=context, version="v2")).value
    conversation, reply, decision = state["conversation"], state["reply"], state["decision"]
    conversation.unfinished = None
    if reply.ended and not conversation.stack:
        conversation.attachments = []
    conversation.failed_attempts += decision.failed_attempt and not reply.escalated
    unplaced = decision.rule is Rule.NOT_UNDERSTOOD and not was_asking
    reply.handled &= not unplaced and decision.rule not in (Rule.OUT_OF_SCOPE, Rule.FALLBACK)
    reply.has_aside |= decision.rule is Rule.OUT_OF_SCOPE
    return state


def _standing(dialogue: Dialogue, reply: Reply) -> Standing:
    state = State.ESCALATED if reply.escalated and dialogue.state is State.IDLE else dialogue.state
    return Standing(state, dialogue.run.place.flow if dialogue.run else None, dialogue.asking)


def _turn(dialogue: Dialogue, state: TurnState, after: Standing, number: int) -> Turn:
    run, flow, reply = dialogue.run, dialogue.flow, state["reply"]
    return Turn(
        reply.messages,
        after.state,
        flow=flow.name if flow else None,
        asking=None if dialogue.conversation.paused else after.asking,
        slots=dialogue.filled(run, flow.slots) if run and flow else {},
        options=[Option(option.label, option.value, option.id) for option in open_options(dialogue)],
        understanding=state.get("reading"),
        decision=state.get("decision"),
        data=reply.data,
        ended=reply.ended,
        handled=reply.handled,
        language=dialogue.conventions.language.code,
        steps=reply.steps,
        sources=reply.sources,
        number=number,
    )


def _log_entry(state: TurnState, context: TurnContext, before: Standing, said: list[str]) -> LogEntry:
    reply = state["reply"]
    files = (str(item.get("name") or item.get("type") or "") for item in context.incoming.attachments)
    was_searched = "reading" in state and state["reading"].passages is not None
    return LogEntry(
        context.number,
        context.conventions.now,
        context.incoming.event,
        before,
        _standing(context.dialogue(state["conversation"]), reply),
        said,
        messages=[context.log.secrets.mask(text) for text in reply.messages],
        reading=LoggedReading.of(state["reading"]) if "reading" in state else None,
        decision=state.get("decision"),
        started=reply.started,
        ended=[(ended.flow, ended.outcome) for ended in reply.ended],
        language=context.conventions.language.code,
        verdicts=reply.verdicts,
        quoted=[source.document for source in reply.sources] if was_searched or reply.sources else None,
        handled=reply.handled,
        attachments=[context.log.secrets.mask(name) for name in files],
    )


def _remember(conversation: Conversation, entry: LogEntry, secrets: Secrets, reply: Reply) -> None:
    # A second "ok" that was sent before the question stood alone is no more a yes than the first.
    stands_alone = conversation.talk.had_aside and entry.reading is not None and entry.reading.act is Act.ACKNOWLEDGE
    conversation.talk = conversation.talk.after(entry.said, entry.messages, reply.has_aside, reply.topics)
    conversation.held_secrets = secrets.still_in([conversation.memory, *(run.values for run in conversation.stack)])
    conversation.last_active = entry.at
    conversation.handoff = conversation.handoff if conversation.paused else None
    if (front := conversation.front) is None or conversation.paused:
        conversation.shown = None
    elif conversation.shown is None or conversation.shown.question != front.id or stands_alone:
        conversation.shown = Shown(front.id, entry.turn, time.time())


def _log(conversation_id: str, entry: LogEntry) -> None:
    if logger.isEnabledFor(logging.DEBUG):
        # Texts go in by their repr, so that a line break in one cannot forge a record.
        record = (
            f"conversation={conversation_id!r} turn={entry.turn} event={entry.event} said={entry.said!r} "
            f"reading={entry.reading} decision={entry.decision} state={entry.after.state} flow={entry.after.flow} "
            f"messages={entry.messages!r}"
        )
        logger.debug("%s", record, extra={"conversation_id": conversation_id, "entry": entry})
