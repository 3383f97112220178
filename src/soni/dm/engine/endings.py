"""The ways in which flows end."""

from soni.actions.base import HANDOFF_ACTION
from soni.dm.action_calls import call_action
from soni.dm.state.conversation import Run
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.turn import EndedFlow, Outcome
from soni.values.codec import stored_form


def end_flow(dialogue: Dialogue, run: Run, outcome: Outcome) -> None:
    """End the run's active flow. Its caller, if it has one, goes on."""
    values = stored_form(run.values | dialogue.filled(run, dialogue.slots_of(run)))
    if run is dialogue.run:
        dialogue.close_question()
    dialogue.ended.append(EndedFlow(run.path.pop().flow, outcome, values))
    if not run.path:
        dialogue.conversation.stack = [other for other in dialogue.conversation.stack if other is not run]
    dialogue.made_progress()


def end_run(dialogue: Dialogue, run: Run, outcome: Outcome) -> None:
    """End the run's active flow and those that called it."""
    while run.path:
        end_flow(dialogue, run, outcome)


def end_all(dialogue: Dialogue, outcome: Outcome) -> None:
    while run := dialogue.run:
        end_run(dialogue, run, outcome)
    dialogue.close_question()
    dialogue.made_progress()


def fail(dialogue: Dialogue, run: Run) -> None:
    dialogue.respond("failed_after_action" if run.acted else "failed")
    end_run(dialogue, run, Outcome.FAILED)


async def escalate(dialogue: Dialogue, reason: str) -> None:
    if await _call_for_a_person(dialogue, reason):
        dialogue.respond("escalated")
        dialogue.conversation.paused = dialogue.definition.settings.pause_on_escalation


async def hand_off(dialogue: Dialogue, reason: str) -> None:
    dialogue.conversation.paused = await _call_for_a_person(dialogue, reason)


async def outcome_unknown(dialogue: Dialogue) -> None:
    dialogue.respond("outcome_unknown")
    await escalate(dialogue, "The outcome of an action is unknown.")


async def _call_for_a_person(dialogue: Dialogue, reason: str) -> bool:
    """Drop every flow and call the `handoff` action. False if it fails: nobody is coming, so nothing should pause."""
    values = dialogue.values_of(dialogue.run) if dialogue.run else dialogue.memory
    end_all(dialogue, Outcome.ESCALATED)
    dialogue.escalated = True
    action = dialogue.definition.actions.get(HANDOFF_ACTION)
    if action and (await call_action(dialogue, action, {**values, "reason": reason})).failed:
        dialogue.respond("handoff_failed")
        return False
    return True
