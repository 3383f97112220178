"""The graph's five nodes, and the state that they pass along."""

from typing import NotRequired, TypedDict

from soni.dm.decision.interpretation import Interpretation
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.turn import Decision
from soni.du.models import NLUOutput


class TurnState(TypedDict):
    dialogue: Dialogue
    #: From `understand`. There is no reading where the backend gives an order.
    reading: NotRequired[NLUOutput]
    interpretation: NotRequired[Interpretation]
    #: From `decide`.
    decision: NotRequired[Decision]


class Update(TypedDict, total=False):
    reading: NLUOutput
    interpretation: Interpretation
    decision: Decision
