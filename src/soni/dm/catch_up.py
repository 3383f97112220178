"""Brings a stored conversation up to date before its turn: time, edited flows and the backend's facts."""

from soni.dm.engine import endings
from soni.dm.engine.runner import new_run
from soni.dm.redaction import gather_secrets
from soni.dm.slots import assignment as writing
from soni.dm.state.conversation import Confirmation, Run, SlotQuestion
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.turn import Outcome


def catch_up(dialogue: Dialogue) -> None:
    _expire(dialogue)
    for stored in list(dialogue.conversation.stack):
        _follow_edits(dialogue, stored)
    gather_secrets(dialogue)
    facts = {name: value for name, value in dialogue.incoming.values.items() if name in dialogue.definition.memory}
    for name, value in facts.items():
        writing.remember(dialogue, name, value)
    run = dialogue.run
    if facts and run and run.guard and not (run.acted or run.running or dialogue.may_start(run.guard)):
        _tell(dialogue, "unavailable")
        endings.end_run(dialogue, run, Outcome.CANCELLED)


def _expire(dialogue: Dialogue) -> None:
    conversation = dialogue.conversation
    if conversation.last_active is None or conversation.paused:
        return
    silence = dialogue.conventions.now.timestamp() - conversation.last_active.timestamp()
    if silence <= dialogue.definition.settings.expire_after.total_seconds():
        return
    conversation.recent, conversation.last_messages = [], []
    if (run := dialogue.run) and run.running:
        # What became of the action must still be told, but it is too late to run it.
        run.retry = False
    else:
        if run:
            dialogue.respond("expired")
        endings.end_all(dialogue, Outcome.EXPIRED)
    conversation.memory = {}


def _follow_edits(dialogue: Dialogue, run: Run) -> None:
    flows = dialogue.definition.flows
    if all(name in flows and flows[name].version == version for name, version in run.versions.items()):
        return
    run.versions = {name: flows[name].version for name in run.versions if name in flows}
    if run.running:
        run.retry, run.acted = False, True
        run.versions = dict.fromkeys(run.versions, "")  # still out of date, should a pause put the news off
    elif run.acted or run.path[0].flow not in flows:
        _tell(dialogue, "flow_changed")
        endings.end_run(dialogue, run, Outcome.FAILED)
    else:
        _start_again(dialogue, run)


def _start_again(dialogue: Dialogue, old: Run) -> None:
    conversation, slots = dialogue.conversation, dialogue.slots_of(old)
    run = new_run(dialogue, old.path[0].flow)
    run.guard, run.begun, run.waiting, run.versions = old.guard, old.begun, old.waiting, old.versions
    run.lowest_confidence = 0
    kept = {name: value for name, value in old.values.items() if name in slots and name not in old.defaulted}
    run.values.update(kept)
    run.defaulted = [name for name in run.defaulted if name not in kept]
    run.unchecked = [name for name in kept if slots[name].validate]
    for name in kept:
        if not slots[name].type.needs:
            writing.refit(dialogue, run, slots[name])
    conversation.stack = [run if other is old else other for other in conversation.stack]
    if run is not dialogue.run:
        return
    question, conversation.clarification = conversation.question, None
    if isinstance(question, Confirmation):
        question.outdated = True
    elif isinstance(question, SlotQuestion) and (question.slot not in slots or slots[question.slot].type.needs):
        conversation.question = None


def _tell(dialogue: Dialogue, response: str) -> None:
    if not dialogue.conversation.paused or dialogue.incoming.event == "resume":
        dialogue.respond(response)
