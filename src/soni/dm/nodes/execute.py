"""Carries a decision out. No other node writes a value or runs an action."""

from typing import Literal

from soni.dm.decision.interpretation import Move
from soni.dm.engine import endings
from soni.dm.engine.runner import advance
from soni.dm.moves import handlers as moves
from soni.dm.nodes import TurnState, Update
from soni.dm.replies import prompts as replies
from soni.dm.state.conversation import Confirmation
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.turn import DecisionAction, Outcome, Rule
from soni.du.models import Act

_SAID_FOR_SILENT_ENDS = {Outcome.COMPLETED: "done", Outcome.CANCELLED: "cancelled", Outcome.FAILED: "failed"}


async def execute(state: TurnState) -> Update:
    dialogue, interpretation, decision = state["dialogue"], state["interpretation"], state["decision"]
    await _recover(dialogue)
    if dialogue.conversation.paused:
        return {}
    if decision.action is DecisionAction.ESCALATE:
        asked = interpretation.move is Move.HUMAN and not decision.failed_attempt
        await endings.escalate(dialogue, "The user asked for a person." if asked else decision.reason)
        return {}
    if decision.rule is Rule.FALLBACK:
        await moves.fall_back(dialogue)
    else:
        await moves.make(dialogue, interpretation)
    front = dialogue.conversation.front
    if front is None and not dialogue.messages and not dialogue.conversation.paused:
        outcome = dialogue.ended[-1].outcome if dialogue.ended else None
        dialogue.respond(_SAID_FOR_SILENT_ENDS.get(outcome, "how_can_i_help") if outcome else "how_can_i_help")
    all_done = dialogue.ended and not (dialogue.run or dialogue.escalated or dialogue.conversation.paused)
    if all_done and (offer := dialogue.sentence("anything_else")):
        dialogue.say(offer)
    if not isinstance(front, Confirmation) and not _asks_for_time(state):
        replies.ask_open_question(dialogue)
    return {}


async def after_execute(state: TurnState) -> Literal["confirm", "__end__"]:
    confirming = isinstance(state["dialogue"].conversation.front, Confirmation)
    return "confirm" if confirming and not _asks_for_time(state) else "__end__"


def _asks_for_time(state: TurnState) -> bool:
    """Then the question stays open without being put again."""
    interpretation = state["interpretation"]
    return interpretation.move is Move.ASIDE and interpretation.meant.act is Act.WAIT and not interpretation.requests


async def _recover(dialogue: Dialogue) -> None:
    """Finish a turn that a crash cut off."""
    if (unfinished := dialogue.conversation.unfinished) is None:
        return
    for text in unfinished.messages:
        dialogue.say(text)
    dialogue.data.update(unfinished.data)
    if (run := dialogue.run) and run.running and not run.retry:
        await endings.outcome_unknown(dialogue)
    else:
        await advance(dialogue)
