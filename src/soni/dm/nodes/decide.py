"""Applies the decision table."""

from soni.dm.decision import table
from soni.dm.nodes import TurnState
from soni.dm.state.context import TurnContext


async def decide(state: TurnState, context: TurnContext) -> TurnState:
    conversation, fallback = state["conversation"], context.setup.definition.settings.fallback
    circumstances = table.Circumstances(
        conversation.failed_attempts,
        question_open=conversation.question is not None,
        has_fallback=fallback is not None and all(run.path[0].flow != fallback for run in conversation.stack),
        reads_back=conversation.clarification is not None and conversation.clarification.is_read_back,
    )
    return {"decision": table.decide(state["interpretation"], circumstances)}
