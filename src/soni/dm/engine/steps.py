"""`RunMachine`: what each kind of step does to its run. It is the `Machine` that the steps in `soni.flows` call."""

import logging
from collections.abc import Iterable, Mapping

from soni.dm.engine.parts import Engine
from soni.dm.replies import confirmations, prompts
from soni.dm.slots.assignment import StepFailure
from soni.dm.slots.defaults import use_default
from soni.dm.slots.first_message import items_meant
from soni.dm.state.conversation import Confirmation, SlotQuestion
from soni.dm.state.lists import OptionList
from soni.dm.state.place import Place, step_name
from soni.dm.state.run import Run
from soni.dm.state.turn import Outcome
from soni.du.models import SlotValue
from soni.flows.conditions import Condition
from soni.flows.references import Reference
from soni.flows.slots import Slot
from soni.flows.steps.action import RunAction
from soni.flows.steps.base import ActionCall
from soni.flows.steps.confirm import Confirm
from soni.flows.templates import Template


class RunMachine:
    """It serves one step. Where a write takes the run back, the place that the step held is left behind."""

    def __init__(self, engine: Engine, run: Run) -> None:
        self._engine, self._dialogue, self._run = engine, engine.dialogue, run
        self._used: list[str] = []

    def render(self, template: Template) -> str:
        self._use(template.names)
        for name in self._never_given(template.names):
            self._engine.log.complain(f'nothing gave the "{name}" of "{template.source}".', logging.WARNING)
        return self._write(template)

    def fill(self, structure: object) -> object:
        if isinstance(structure, dict):
            return {key: self.fill(item) for key, item in structure.items()}
        if isinstance(structure, list):
            return [self.fill(item) for item in structure]
        if not isinstance(structure, Template):
            return structure
        if len(structure.parts) == 1 and isinstance(alone := structure.parts[0], Reference):
            self._use([alone.name])
            return alone.read(self._values)
        return self.render(structure)

    def holds(self, condition: Condition) -> bool:
        self._use(reference.name for reference in condition.references)
        return condition.holds(self._values, self._dialogue.conventions)

    def say(self, text: str, data: Mapping[str, object]) -> None:
        self._engine.reply.say(text)
        self._engine.reply.data.update(data)

    async def assign(self, values: Mapping[str, object]) -> None:
        await self._engine.slots.assign(self._run, values, self._used)

    async def collect(self, slot: str) -> bool:
        dialogue, run = self._dialogue, self._run
        wanted = dialogue.slots_of(run)[slot]
        if wanted.type.needs:
            await self._fit_to_list(wanted)
        if dialogue.filled(run, {slot: wanted}):
            return True
        if dialogue.choices_of(run, slot) != ():
            self._use(wanted.ask.names if wanted.ask else ())
            self._ask(wanted)
            return False
        self._engine.respond("empty_list", slot=wanted.label)
        if wanted.optional:
            run.checkpoints.note_overwrite(slot, run.values)
            run.values[slot] = None
        else:
            self._engine.stack.end_run(run, Outcome.FAILED)
        return wanted.optional

    def ask_again(self, slot: str) -> None:
        if self._dialogue.choices_of(self._run, slot) == ():
            # A change has undone its list. Its `collect` asks, once that has been looked up again.
            self._engine.slots.put(self._run, slot, None)
        else:
            self._ask(self._dialogue.slots_of(self._run)[slot])

    def reword_question(self) -> None:
        """Put the open question into the conversation's language. It stays the same question, with the same options."""
        question, flow, place = self._engine.conversation.question, self._dialogue.flow, self._run.place
        if isinstance(question, SlotQuestion) and (slot := self._dialogue.slots_of(self._run).get(question.slot)):
            question.text = self._question(slot)
        elif isinstance(question, Confirmation) and flow and not question.outdated:
            step = flow.steps[place.step]
            template = step.template if isinstance(step, Confirm) else None
            if template is None:
                question.text = self._summary(step.call if isinstance(step, RunAction) else None)
            elif not self._never_given(template.names):
                question.text = self.render(template)
                question.covers = list(dict.fromkeys([*question.covers, *template.names]))

    async def confirm(self, template: Template | None, on_yes: int, on_no: int | None, strict: bool) -> None:
        if not await self._ready_to_confirm():
            return
        if template is None:
            self._confirm(self._summary(), on_yes, on_no, strict)
        elif missing := self._never_given(template.names):
            raise StepFailure(f'nothing gave "{missing[0]}", so the user cannot be shown it')
        else:
            self._confirm(self.render(template), on_yes, on_no, strict, template.names)

    async def perform(self, call: ActionCall, on_success: int, on_error: int | None) -> None:
        steps, action = self._engine.actions, self._dialogue.definition.actions[call.name]
        if missing := self._never_given(action.required):
            raise StepFailure(f'nothing gave "{missing[0]}", which "{call.name}" takes')
        self._use(steps.arguments_of(self._run, action))
        if call.resends:
            await steps.send(self._run, call, on_success, on_error)
        elif call.risk == "low":
            await steps.look_up(self._run, call, on_success, on_error)
        elif self._run.running or await self._has_consent(call):  # a retry after a crash was agreed to before it
            await steps.act(self._run, call, on_success, on_error)

    def call(self, flow: str, then: int) -> None:
        self._run.place.step = then
        self._enter(flow)

    def link(self, flow: str) -> None:
        own = self._dialogue.slots_of(self._run)
        heard_ahead = {name: words for name, words in self._run.heard.items() if name not in own}
        self._engine.stack.end_flow(self._run, Outcome.COMPLETED)
        if self._run.path:  # the caller waits for the linked flow as it did for this one
            self._run.consent.lapse()
            self._enter(flow)
        else:
            linked = self._engine.new_run(flow)
            linked.heard, linked.first_message = heard_ahead, self._run.first_message
            self._engine.conversation.push(linked)

    async def hand_off(self, reason: str) -> None:
        await self._engine.stack.hand_off(reason)

    @property
    def _values(self) -> Mapping[str, object]:
        return self._dialogue.values_of(self._run)

    def _enter(self, flow: str) -> None:
        self._run.path.append(Place(flow))
        self._engine.reply.started.append(flow)
        self._engine.slots.enter(self._run, self._dialogue.definition.flows[flow])

    def _use(self, names: Iterable[str]) -> None:
        """Only slots and memory can be changed from outside the flow, so only their uses are kept."""
        changeable = self._dialogue.slots_of(self._run).keys() | self._dialogue.definition.memory.keys()
        self._used += [name for name in names if name in changeable]
        self._run.checkpoints.note_use(self._used, self._run.path)

    def _never_given(self, names: Iterable[str]) -> list[str]:
        """The names that an action should have returned, and did not."""
        flows, values = self._dialogue.definition.flows, self._values
        absent = (name for name in names if name not in values)
        return sorted(name for name in absent if all(name not in flows[flow].declared for flow in self._run.versions))

    def _write(self, template: Template) -> str:
        values, slots = self._values, self._dialogue.slots_of(self._run)
        return template.render(lambda part: self._dialogue.write(part.read(values), slots.get(str(part))))

    def _ask(self, slot: Slot) -> None:
        self._engine.conversation.question = SlotQuestion(slot.name, self._question(slot))

    def _question(self, slot: Slot) -> str:
        return self._write(slot.ask) if slot.ask else prompts.ask_for(self._dialogue, slot)

    async def _fit_to_list(self, slot: Slot) -> None:
        """The list is known now, and may not be the one that the value was picked from."""
        engine, run, named = self._engine, self._run, None
        engine.slots.refit(run, slot)
        is_empty, last = not self._dialogue.filled(run, {slot.name: slot}), engine.conversation.finished
        # An item that is carried over from the last run gives way to one that the request names.
        is_carried = last is not None and not is_empty and last.answers.get(slot.name) == run.values.get(slot.name)
        if (is_empty or is_carried) and (options := OptionList.of(self._dialogue, run, slot.name)):
            places, picks = items_meant(options)
            if picks:
                named = options.choices[places[0]].value
            elif places and is_empty:
                run.lists[slot.name] = options.talk(places)
        if is_empty or named is not None:
            run.first_message = ""
        if (words := run.heard.pop(slot.name, named)) is not None:
            given = [SlotValue(name=slot.name, value=words)]
            await engine.slots.take(run, await engine.validator.check(run, given, from_user=False))
        use_default(self._dialogue, engine.log, run, slot)

    def _summary(self, call: ActionCall | None = None) -> str:
        action = self._dialogue.definition.actions[call.name] if call else None
        slots = confirmations.shown_slots(self._dialogue, self._run, action)
        self._use(slots)
        return confirmations.summary(self._dialogue, self._run, slots)

    def _confirm(
        self, text: str, on_yes: int, on_no: int | None = None, strict: bool = False, shown: Iterable[str] = ()
    ) -> None:
        self._run.consent.ask(self._dialogue.conventions.now)
        covers = list(dict.fromkeys([*shown, *self._dialogue.slots_of(self._run)]))
        self._engine.conversation.question = Confirmation(text, covers, on_yes, on_no, strict=strict)

    async def _ready_to_confirm(self) -> bool:
        if self._dialogue.is_stale(self._run):
            self._engine.slots.refresh(self._run)
            return False
        return await self._engine.slots.finish_checks(self._run)

    async def _has_consent(self, call: ActionCall) -> bool:
        """Whether the risky action may run now. If not, the user is asked."""
        dialogue, run, action = self._dialogue, self._run, self._dialogue.definition.actions[call.name]
        if not await self._ready_to_confirm():
            return False
        if run.consent.covers(action, step_name(run.path), self._values, dialogue.consent_not_before):
            return True
        may_be_spared = call.risk == "medium" and not run.consent.awaited
        if may_be_spared and await self._engine.trust.spares_confirmation(run.certainty, dialogue.policy.trust):
            return True
        self._confirm(self._summary(call), run.place.step)
        return False
