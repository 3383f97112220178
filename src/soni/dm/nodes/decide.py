"""Applies the decision table, and names the node that carries the decision out."""

from typing import Literal

from soni.dm.decision import table as policy
from soni.dm.nodes import TurnState, Update
from soni.dm.state.turn import DecisionAction, Rule


async def decide(state: TurnState) -> Update:
    conversation, fallback = state["dialogue"].conversation, state["dialogue"].definition.settings.fallback
    circumstances = policy.Circumstances(
        conversation.failed_attempts,
        question_open=conversation.question is not None,
        has_fallback=fallback is not None and all(run.path[0].flow != fallback for run in conversation.stack),
    )
    return {"decision": policy.decide(state["interpretation"], circumstances)}


async def after_decide(state: TurnState) -> Literal["execute", "confirm", "clarify"]:
    decision = state["decision"]
    if decision.action is DecisionAction.CONFIRM:
        return "confirm"
    # A sure reading with one bad value still has its good ones taken, and only `execute` has effects.
    partly_good = decision.rule is Rule.REFUSED_VALUE and state["interpretation"].meets_bar
    return "clarify" if decision.action is DecisionAction.CLARIFY and not partly_good else "execute"
