"""Plays one turn on a loaded conversation, and sums it up for the caller, the log and the store."""

import logging
import time
from dataclasses import dataclass

from soni.dm.catch_up import catch_up
from soni.dm.graph import turn_graph
from soni.dm.quick_replies import open_options
from soni.dm.redaction import gather_secrets, mask_message
from soni.dm.state.conversation import Shown
from soni.dm.state.dialogue import Dialogue, logger
from soni.dm.state.log_entry import LogEntry, LoggedReading, Standing
from soni.dm.state.turn import Decision, Option, Rule, Turn
from soni.du.models import NLUOutput

_RECENT_LINES, _RECENT_LENGTH = 6, 300


@dataclass(frozen=True)
class Played:
    turn: Turn
    entry: LogEntry
    #: The message's id, and that of one whose turn a crash had cut off. Both get this turn as their answer.
    message_ids: tuple[str, ...]


async def play(dialogue: Dialogue) -> Played:
    conversation, incoming = dialogue.conversation, dialogue.incoming
    conversation.paused |= incoming.event == "pause"
    catch_up(dialogue)
    conversation.paused &= incoming.event != "resume"
    before = _standing(dialogue)
    reading, decision, cut_off = None, None, None if conversation.paused else conversation.unfinished
    if conversation.paused:
        mask_message(dialogue)
    else:
        was_asking = conversation.question is not None
        result = await turn_graph().ainvoke({"dialogue": dialogue})
        reading, decision, conversation.unfinished = result.get("reading"), result["decision"], None
        conversation.failed_attempts += decision.failed_attempt and not dialogue.escalated
        unplaced = decision.rule is Rule.NOT_UNDERSTOOD and not was_asking
        dialogue.handled &= not unplaced and decision.rule not in (Rule.OUT_OF_SCOPE, Rule.FALLBACK)

    gather_secrets(dialogue)
    message_ids, said = (cut_off.message_ids, cut_off.said) if cut_off else ([], [])
    if incoming.message_id not in message_ids:
        message_ids = [*message_ids, *([] if incoming.message_id is None else [incoming.message_id])]
        said = [*said, *([dialogue.secrets.mask(dialogue.masked_text)] if incoming.event == "message" else [])]
    entry = _log_entry(dialogue, before, said, reading, decision)
    _remember_turn(dialogue, entry)
    _log(dialogue, entry)
    return Played(_turn(dialogue, reading, decision), entry, tuple(message_ids))


def _standing(dialogue: Dialogue) -> Standing:
    return Standing(dialogue.state, dialogue.run.place.flow if dialogue.run else None, dialogue.asking)


def _turn(dialogue: Dialogue, reading: NLUOutput | None, decision: Decision | None) -> Turn:
    run, flow = dialogue.run, dialogue.flow
    return Turn(
        dialogue.messages,
        dialogue.state,
        flow=flow.name if flow else None,
        asking=None if dialogue.conversation.paused else dialogue.asking,
        slots=dialogue.filled(run, flow.slots) if run and flow else {},
        options=[Option(option.label, option.value, option.id) for option in open_options(dialogue)],
        understanding=reading,
        decision=decision,
        data=dialogue.data,
        ended=dialogue.ended,
        handled=dialogue.handled,
        steps=dialogue.steps,
    )


def _log_entry(
    dialogue: Dialogue, before: Standing, said: list[str], reading: NLUOutput | None, decision: Decision | None
) -> LogEntry:
    return LogEntry(
        dialogue.number,
        dialogue.conventions.now,
        dialogue.incoming.event,
        before,
        _standing(dialogue),
        said,
        messages=[dialogue.secrets.mask(text) for text in dialogue.messages],
        reading=LoggedReading.of(reading) if reading else None,
        decision=decision,
        started=dialogue.started,
        ended=[(ended.flow, ended.outcome) for ended in dialogue.ended],
        verdicts=dialogue.verdicts,
        handled=dialogue.handled,
    )


def _remember_turn(dialogue: Dialogue, entry: LogEntry) -> None:
    conversation, front = dialogue.conversation, dialogue.conversation.front
    lines = [*(("user", text) for text in entry.said), *(("assistant", text) for text in entry.messages)]
    conversation.recent = [*conversation.recent, *((role, text[:_RECENT_LENGTH]) for role, text in lines)][
        -_RECENT_LINES:
    ]
    conversation.last_messages, conversation.last_active = entry.messages, dialogue.conventions.now
    if front is None or conversation.paused:
        conversation.shown = None
    elif conversation.shown is None or conversation.shown.question != front.id:
        conversation.shown = Shown(front.id, dialogue.number, time.time())


def _log(dialogue: Dialogue, entry: LogEntry) -> None:
    if logger.isEnabledFor(logging.DEBUG):
        # Texts go in by their repr, so that a line break in one cannot forge a record.
        logger.debug(
            "conversation=%r turn=%d event=%s said=%r reading=%s decision=%s state=%s flow=%s messages=%r",
            dialogue.incoming.conversation_id,
            entry.turn,
            entry.event,
            entry.said,
            entry.reading,
            entry.decision,
            entry.after.state,
            entry.after.flow,
            entry.messages,
            extra={"conversation_id": dialogue.incoming.conversation_id, "entry": entry},
        )
