"""The graph's five nodes, and the state that they pass along. Each returns the part of it that it changes."""

from collections.abc import Awaitable, Callable
from typing import TypedDict

from soni.dm.decision.interpretation import Interpretation
from soni.dm.state.context import TurnContext
from soni.dm.state.conversation import Conversation
from soni.dm.state.reply import Reply
from soni.dm.state.turn import Decision
from soni.du.models import NLUOutput


class TurnState(TypedDict, total=False):
    #: These are there from the start.
    conversation: Conversation
    reply: Reply
    #: From `understand`. Where the backend gives an order there is no reading, and no text.
    reading: NLUOutput
    masked_text: str
    interpretation: Interpretation
    #: From `decide`.
    decision: Decision


GraphNode = Callable[[TurnState, TurnContext], Awaitable[TurnState]]
