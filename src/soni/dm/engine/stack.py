"""`FlowStack`: the ways in which flows end."""

from soni.actions.base import HANDOFF_ACTION
from soni.dm.action_calls import ActionCaller
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.reply import Reply
from soni.dm.state.run import Run
from soni.dm.state.turn import EndedFlow, Outcome
from soni.values.codec import stored_form


class FlowStack:
    def __init__(self, dialogue: Dialogue, reply: Reply, caller: ActionCaller) -> None:
        self._dialogue, self._conversation, self._reply, self._caller = dialogue, dialogue.conversation, reply, caller

    def end_flow(self, run: Run, outcome: Outcome) -> None:
        """End the run's active flow. Its caller, if it has one, goes on."""
        values = stored_form(run.values | self._dialogue.filled(run, self._dialogue.slots_of(run)))
        if run is self._conversation.run:
            self._conversation.close_question()
        self._reply.ended.append(EndedFlow(run.path.pop().flow, outcome, values))
        if not run.path:
            self._conversation.remove(run)
        self._conversation.made_progress()

    def end_run(self, run: Run, outcome: Outcome) -> None:
        """End the run's active flow and those that called it."""
        while run.path:
            self.end_flow(run, outcome)

    def end_all(self, outcome: Outcome) -> None:
        while run := self._conversation.run:
            self.end_run(run, outcome)
        self._conversation.close_question()
        self._conversation.made_progress()

    def fail(self, run: Run) -> None:
        self._reply.say(self._dialogue.sentence("failed_after_action" if run.acted else "failed"))
        self.end_run(run, Outcome.FAILED)

    async def escalate(self, reason: str) -> None:
        if await self._call_for_a_person(reason):
            self._reply.say(self._dialogue.sentence("escalated"))
            self._conversation.paused = self._dialogue.definition.settings.pause_on_escalation

    async def hand_off(self, reason: str) -> None:
        self._conversation.paused = await self._call_for_a_person(reason)

    async def outcome_unknown(self) -> None:
        self._reply.say(self._dialogue.sentence("outcome_unknown"))
        await self.escalate("The outcome of an action is unknown.")

    async def _call_for_a_person(self, reason: str) -> bool:
        """Drop every flow and call the `handoff` action. False if it fails: nobody is coming, so nothing pauses."""
        dialogue = self._dialogue
        values = dialogue.values_of(dialogue.run) if dialogue.run else dialogue.memory
        self.end_all(Outcome.ESCALATED)
        self._reply.escalated = True
        action = dialogue.definition.actions.get(HANDOFF_ACTION)
        if action and (await self._caller.call(action, {**values, "reason": reason})).failed:
            self._reply.say(dialogue.sentence("handoff_failed"))
            return False
        return True
