"""Puts a yes-or-no question: a flow's confirmation, or a reading that is read back."""

from soni.dm.nodes import TurnState
from soni.dm.nodes.clarify import ask_again, offer
from soni.dm.replies import prompts
from soni.dm.replies.suggestions import own_guess
from soni.dm.state.context import TurnContext
from soni.dm.state.turn import DecisionAction


async def confirm(state: TurnState, context: TurnContext) -> TurnState:
    dialogue = context.dialogue(state["conversation"])
    if state["decision"].action is not DecisionAction.CONFIRM:
        assert dialogue.conversation.front
        return {"reply": state["reply"].followed_by(dialogue.conversation.front.text)}
    if guess := own_guess(dialogue, state["interpretation"]):
        text = dialogue.sentence("read_back", reading=prompts.either(dialogue, [guess]))
        return offer(state, context, [text], [guess])
    return ask_again(state, context, [dialogue.sentence("not_understood")])
