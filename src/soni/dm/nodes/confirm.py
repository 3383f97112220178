"""Puts a yes-or-no question: a flow's confirmation, or a reading that is read back."""

from soni.dm.nodes import TurnState, Update
from soni.dm.nodes.clarify import ask_again, offer
from soni.dm.replies import prompts as replies
from soni.dm.replies.suggestions import own_guess
from soni.dm.state.turn import DecisionAction


async def confirm(state: TurnState) -> Update:
    dialogue, interpretation = state["dialogue"], state["interpretation"]
    if state["decision"].action is not DecisionAction.CONFIRM:
        replies.ask_open_question(dialogue)
    elif guess := own_guess(dialogue, interpretation):
        offer(
            dialogue, interpretation, dialogue.sentence("read_back", reading=replies.either(dialogue, [guess])), [guess]
        )
    else:
        ask_again(dialogue, interpretation, dialogue.sentence("not_understood"))
    return {}
