"""`SlotWriter`: the one place that writes values, whoever gives them."""

from collections.abc import Callable, Collection, Mapping

from soni.dm.slots.defaults import use_default
from soni.dm.slots.validation import SlotUpdate, Validator
from soni.dm.state.checkpoints import LOOK_UP
from soni.dm.state.context import TurnLog
from soni.dm.state.conversation import Confirmation
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.run import Run
from soni.dm.state.sending import Sending
from soni.du.models import SlotValue
from soni.flows.models import Flow
from soni.flows.slots import Slot
from soni.values.base import Refusal
from soni.values.codec import Unstorable, check_depth, stored_form


class StepFailure(Exception):
    """A step cannot be done. The text is for the author."""


class SlotWriter:
    def __init__(self, dialogue: Dialogue, validator: Validator, log: TurnLog, say: Callable[[str], None]) -> None:
        self._dialogue, self._validator, self._log, self._say = dialogue, validator, log, say

    async def take(self, run: Run, update: SlotUpdate) -> None:
        """Write a user's good values, and take the flow back to the first step that used an old one."""
        present, flow = self._dialogue.values_of(run), self._dialogue.definition.flows[run.place.flow]
        changed = [name for name, value in update.values.items() if value != present.get(name)]
        # An earlier step that found a slot empty is not upset by the answer to a question that was still to come.
        awaited = {n for n in changed if present.get(n) is None and flow.collects(n, max(run.place.step, 0))}
        for name in update.values:
            run.checkpoints.keep(name)
        run.go_back(set(changed) - awaited)
        slots = self._dialogue.slots_of(run)
        for name, value in update.values.items():
            self.put(run, name, value, declined=value is None and slots[name].optional)
            if value is None and not slots[name].optional:
                self._ask_again(run, slots[name])
            if name in run.lists:
                run.lists[name].named = None
        run.order += [name for name in slots if name in update.values]
        for sending in run.checkpoints.sendings.values():
            # Or its validator would refuse it, and it would be asked for before a new one has been sent.
            if any(present.get(name) is not None for name in changed if name in sending.arguments):
                self.forget_answer(run, sending)
        run.heard.update(stored_form(update.heard))
        run.unchecked += update.unchecked
        if update.brings_something:
            run.consent.reset()
            self._dialogue.conversation.made_progress()
        await self._recheck_dependents(run, changed)

    def withdraw(self, run: Run, name: str) -> None:
        """Empty a slot and ask for it next. Every step that used its value will be done again."""
        value = self._dialogue.values_of(run).get(name)
        run.checkpoints.keep(name)
        run.go_back([name])
        self.put(run, name, None)
        if not self._dialogue.slots_of(run)[name].sensitive:
            run.withdrawn[name] = value
        run.lists.pop(name, None)
        # One that was taken back earlier waits for its own `collect`, if the flow is now before that.
        flow, step = self._dialogue.definition.flows[run.place.flow], max(run.place.step, 0)
        run.revisit = [other for other in run.revisit if other in run.values or not flow.collects(other, step)]
        run.ask_next(name)
        run.consent.reset()

    async def take_heard(self, run: Run) -> bool:
        """Write what the user said for a flow that the run has only now entered. False if there is nothing."""
        slots = self._dialogue.slots_of(run)
        if not (due := [name for name in run.heard if name in slots and not slots[name].type.needs]):
            return False
        heard, filled = {name: run.heard.pop(name) for name in due}, self._dialogue.filled(run, slots)
        given = [
            SlotValue(name=name, value=item)
            for name, words in heard.items()
            if name not in filled or name in run.defaulted
            for item in (words if isinstance(words, list) else [words])
        ]
        update = await self._validator.check(run, given)
        await self.take(run, update)
        for refused in update.refused:
            run.certainty.lose()
            self._say(refused.sentence)
            if refused.slot in run.defaulted and self._dialogue.collects(run, refused.slot):
                run.ask_next(refused.slot)
        return True

    def forget_answer(self, run: Run, sending: Sending) -> None:
        """What was given for an old code is no answer to a new one."""
        if sending.answer and sending.answer not in run.locked:
            run.checkpoints.keep(sending.answer)
            self.put(run, sending.answer, None)

    async def assign(self, run: Run, values: Mapping[str, object], used: Collection[str]) -> None:
        """Write what a step gives, all or nothing. `used` are the values that the step itself read."""
        try:
            check_depth(values)
            values = stored_form(dict(values))
        except Unstorable as error:
            raise StepFailure(str(error)) from None
        if not all(isinstance(name, str) for name in values):
            raise StepFailure("the name of a value must be text")
        slots, present, memory = self._dialogue.slots_of(run), self._dialogue.values_of(run), self._dialogue.memory
        others = {name: value for name, value in values.items() if name not in slots or value is None}
        # A slot's value is checked beside the step's other values, which may hold the list that it is picked from.
        trial = Run(run.path, run.versions, {**run.values, **others})
        given = [SlotValue(name=name, value=value) for name, value in values.items() if name not in others]
        update = await self._validator.check(trial, given, from_user=False)
        for refused in update.refused:
            raise StepFailure(f'its value for the slot "{refused.slot}" was refused: {refused.sentence}')
        written = others | update.values
        for name, value in written.items():
            if name in slots and slots[name].sensitive and value is None:
                run.checkpoints.keep(name)  # a secret that the flow wipes is not kept for going back
            else:
                run.checkpoints.note_overwrite(name, run.values)
            # A sign-out must take the run back to the test that led to the sign-in, so memory keeps its earlier uses.
            if name not in used and (name in slots or name not in memory):
                run.checkpoints.forget_uses(name)
            self.put(run, name, value, declined=value is None and name not in slots and name not in memory)
        run.unchecked += update.unchecked
        await self._recheck_dependents(run, [name for name, value in written.items() if value != present.get(name)])

    def put(self, run: Run, name: str, value: object, *, declined: bool = False) -> None:
        """`None` empties the value, unless it is `declined`: then `None` is the value."""
        run.clear(name)
        if in_memory := name in self._dialogue.definition.memory:
            self.remember(name, value, run)
        if declined or (value is not None and not in_memory):
            run.values[name] = value

    def remember(self, name: str, value: object, writer: Run | None = None) -> None:
        """Write to memory. Any other run that rests on the old value goes back, as after a change by the user."""
        dialogue, conversation = self._dialogue, self._dialogue.conversation
        if any(slot.name == name for slot in dialogue.definition.sensitive_slots):
            self._log.secrets.add_words(value)
        if value == dialogue.memory[name]:
            return
        conversation.memory[name] = value
        if writer is None:  # the backend may have put another user in this one's place
            conversation.forget_past_flows()
        if writer and not dialogue.may_start(writer.guard):
            # A flow that signs the user in is not stopped by its own `when: customer == null`.
            writer.guard = None
        for run in (run for run in conversation.stack if run is not writer):
            run.values.pop(name, None)
            if went_back := run.go_back([name]):
                # What a `once` step gave must not sign a user back in who has just been signed out.
                run.checkpoints.forget_once()
                run.heard = {key: words for key, words in run.heard.items() if key in dialogue.slots_of(run)}
            upset = went_back or self._an_action_takes(run, name)
            if upset and run is conversation.run and isinstance(conversation.question, Confirmation):
                conversation.question.outdated = True

    def enter(self, run: Run, flow: Flow) -> None:
        """Give a called flow's slots their defaults. A value that is already there stays if it fits."""
        run.versions[flow.name] = flow.version
        for slot in (slot for slot in flow.slots.values() if not slot.type.needs):
            if slot.name in run.values:
                self.refit(run, slot)
            use_default(self._dialogue, self._log, run, slot)

    def refit(self, run: Run, slot: Slot) -> bool:
        """Parse the slot's value again, since its list, limits or type may have changed. False if it is emptied."""
        values = self._dialogue.values_of(run)
        if values.get(slot.name) is None:
            if not slot.optional:
                run.values.pop(slot.name, None)
            return True
        try:
            value = slot.parse(values[slot.name], values, self._dialogue.conventions)
        except Refusal:
            value = None
        # An item that has left its list must not become one that only sounds like it.
        write = self._dialogue.write
        if value is None or (slot.type.needs and write(value, slot) != write(values[slot.name], slot)):
            self.put(run, slot.name, None)
            return False
        if slot.name in run.values:
            run.values[slot.name] = value
        return True

    def refresh(self, run: Run) -> None:
        """Time has passed: go back to the first look-up, and drop any date that is now in the past."""
        run.go_back([LOOK_UP])
        run.consent.shown_at = None
        for slot in self._dialogue.slots_of(run).values():
            if slot.name not in run.locked and not slot.type.needs and not self.refit(run, slot):
                run.go_back([slot.name])
                self._ask_again(run, slot)

    async def finish_checks(self, run: Run) -> bool:
        """Run the validators that still wait for a value. False if one refuses."""
        slots, passed = self._dialogue.slots_of(run), True
        while run.unchecked:
            slot = slots.get(run.unchecked.pop())
            if slot and slot.validate and self._dialogue.values_of(run).get(slot.name) is not None:
                passed &= await self._recheck(run, slot)
        return passed

    async def _recheck_dependents(self, run: Run, changed: Collection[str]) -> None:
        for slot in self._dialogue.slots_of(run).values() if changed else ():
            if not slot.validate or slot.name in changed or slot.name in run.locked:
                continue
            values = self._dialogue.values_of(run)
            if values.get(slot.name) is not None and any(map(self._validator.action_of(slot).takes, changed)):
                run.unchecked = [name for name in run.unchecked if name != slot.name]
                if self._validator.can_validate(slot, values):
                    await self._recheck(run, slot)
                else:
                    run.unchecked.append(slot.name)

    async def _recheck(self, run: Run, slot: Slot) -> bool:
        if (sentence := await self._validator.objection(slot, self._dialogue.values_of(run))) is None:
            return True
        self._say(sentence)
        run.checkpoints.keep(slot.name)
        run.go_back([slot.name])
        self.put(run, slot.name, None)
        self._ask_again(run, self._dialogue.slots_of(run)[slot.name])
        return False

    def _ask_again(self, run: Run, slot: Slot) -> None:
        if not self._dialogue.collects(run, slot.name):
            use_default(self._dialogue, self._log, run, slot)
        elif slot.name not in run.revisit:
            run.revisit.append(slot.name)

    def _an_action_takes(self, run: Run, name: str) -> bool:
        definition = self._dialogue.definition
        steps = (step for flow in run.versions for step in definition.flows[flow].steps)
        return any(name in definition.actions[step.action].parameters for step in steps if step.action)
