"""`DryRun`: a turn on a conversation that is in no store, for the tools that try an assistant out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from soni.dm.nodes import TurnState
from soni.dm.nodes.decide import decide
from soni.dm.nodes.understand import understand
from soni.dm.run_turn import run_turn
from soni.dm.state.context import Incoming, Setup, TurnContext, TurnLog
from soni.dm.state.conversation import Conversation
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.turn import Turn
from soni.flows.slots import Slot


@dataclass(frozen=True)
class StepVisit:
    """A step, the values that it found, and what the author would have been told about it."""

    spot: tuple[str, int]
    values: Mapping[str, object]
    own: frozenset[str]
    slots: Mapping[str, Slot]
    complaints: list[str] = field(default_factory=list)


class DryRun(TurnLog):
    """Nothing is saved, logged or trusted. Actions are called, so give it a `Setup` whose actions are harmless."""

    def __init__(
        self, setup: Setup, conversation: Conversation, incoming: Incoming, now: datetime, number: int = 1
    ) -> None:
        super().__init__(incoming.conversation_id)
        conventions = setup.definition.settings.conventions(now)
        self.context = TurnContext(setup, incoming, conventions, number, False, self, _save_nothing, _trust_nobody)
        #: The conversation, as it stands at any moment.
        self.dialogue = self.context.dialogue(conversation)
        self.visits: list[StepVisit] = []

    async def decide(self) -> TurnState:
        """Read the message and decide, but carry nothing out."""
        state: TurnState = {"conversation": self.dialogue.conversation}
        state |= await understand(state, self.context)
        return state | await decide(state, self.context)

    async def play(self) -> Turn:
        result = await run_turn(self.dialogue.conversation, self.context)
        self.dialogue = self.context.dialogue(result.conversation)
        return result.turn

    def before_step(self, dialogue: Dialogue) -> None:
        run = dialogue.conversation.stack[-1]
        spot = (run.place.flow, run.place.step)
        self.visits.append(StepVisit(spot, dialogue.values_of(run), frozenset(run.values), dialogue.slots_of(run)))

    def complain(self, problem: str, level: int = 0) -> None:
        if self.visits:
            self.visits[-1].complaints.append(problem)


async def _save_nothing(conversation: Conversation) -> None:
    pass


async def _trust_nobody() -> Mapping[str, int]:
    return {}
