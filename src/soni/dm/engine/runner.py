"""Steps through the open flows until one asks a question or none is left."""

import logging
from collections import Counter
from collections.abc import Iterable, Mapping

from soni.dm.engine import action_step as performing
from soni.dm.engine import consent, endings, trust
from soni.dm.slots import assignment as writing
from soni.dm.slots import first_message as opener
from soni.dm.slots.validation import weigh
from soni.dm.state import checkpoints as rewinding
from soni.dm.state.conversation import Place, Run, SlotQuestion
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.turn import Outcome
from soni.du.models import SlotValue
from soni.flows.conditions import Condition, Incomparable
from soni.flows.references import Reference
from soni.flows.slots import Slot
from soni.flows.steps.base import ActionCall, Ending
from soni.flows.templates import Template

#: How often one turn may come to one step before that is taken for an endless loop.
MOST_VISITS = 100
_OUTCOMES = {
    Ending.COMPLETED: Outcome.COMPLETED,
    Ending.DECLINED: Outcome.CANCELLED,
    Ending.FAILED: Outcome.FAILED,
    Ending.FAILED_AND_HANDLED: Outcome.FAILED,
}


def new_run(dialogue: Dialogue, flow: str, *, guarded: bool = False) -> Run:
    """A run that is on no stack yet."""
    run = Run([Place(flow)], guard=flow if guarded else None)
    writing.enter(dialogue, run, dialogue.definition.flows[flow])
    return run


def push(dialogue: Dialogue, run: Run) -> None:
    """Make it the active run. The one that was active goes on afterwards, and asks its question anew."""
    conversation = dialogue.conversation
    if dialogue.run and dialogue.run is not run:
        dialogue.run.waiting, dialogue.run.agreement = True, None
    conversation.stack = [*(other for other in conversation.stack if other is not run), run]
    dialogue.close_question()


async def advance(dialogue: Dialogue) -> None:
    visits: Counter[tuple[str, int]] = Counter()
    while (run := dialogue.run) and dialogue.conversation.question is None:
        if run.waiting and not _take_up(dialogue, run):
            continue
        if not run.begun:
            run.begun = True
            dialogue.started.append(run.place.flow)
        if run.place.step == Ending.FAILED:
            endings.end_run(dialogue, run, Outcome.FAILED)
        elif run.place.step < 0 and not run.revisit:
            endings.end_flow(dialogue, run, _OUTCOMES[Ending(run.place.step)])
        else:
            await _step(dialogue, run, visits)
    if dialogue.run:
        # A yes reaches as far as the flow's next question.
        dialogue.run.agreement = None


def _take_up(dialogue: Dialogue, run: Run) -> bool:
    run.waiting = False
    if run.guard and not run.acted and not dialogue.may_start(run.guard):
        dialogue.respond("unavailable")
        endings.end_run(dialogue, run, Outcome.CANCELLED)
        return False
    dialogue.respond("resume" if run.begun else "next_request", flow=dialogue.definition.flows[run.path[0].flow].title)
    return True


async def _step(dialogue: Dialogue, run: Run, visits: Counter[tuple[str, int]]) -> None:
    place, machine = run.place, RunMachine(dialogue, run)
    if run.revisit:
        slot = dialogue.slots_of(run)[run.revisit[0]]
        if dialogue.choices_of(run, slot.name) == ():
            # A change has undone its list. Its `collect` asks, once that has been looked up again.
            writing.empty(dialogue, run, slot.name)
        else:
            machine.ask(slot)
        return
    step = dialogue.definition.flows[place.flow].steps[place.step]
    visits[place.flow, place.step] += 1
    dialogue.reach(place)
    try:
        if visits[place.flow, place.step] > MOST_VISITS:
            raise writing.StepFailure("it is in a loop that never waits for the user")
        target = await step.run(machine)
    except (writing.StepFailure, Incomparable) as failure:
        dialogue.complain(f'the step "{step.key}" at {step.node.file}:{step.node.line} failed: {failure}')
        endings.fail(dialogue, run)
        return
    if target is not None:
        if 0 <= target <= place.step and place is run.place:
            rewinding.note_loop(run, target)
        place.step = target


class RunMachine:
    """What a step can do to its run. Where a write takes the run back, the place that the step held is left behind."""

    def __init__(self, dialogue: Dialogue, run: Run) -> None:
        self._dialogue, self._run = dialogue, run
        self._used: list[str] = []

    def render(self, template: Template) -> str:
        self._use(reference.name for reference in template.references)
        for name in self._never_given(reference.name for reference in template.references):
            self._dialogue.complain(f'nothing gave the "{name}" of "{template.source}".', logging.WARNING)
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
        self._dialogue.say(text)
        self._dialogue.data.update(data)

    async def assign(self, values: Mapping[str, object]) -> None:
        await writing.assign(self._dialogue, self._run, values, self._used)

    async def collect(self, slot: str) -> bool:
        dialogue, run = self._dialogue, self._run
        wanted = dialogue.slots_of(run)[slot]
        if wanted.type.needs:
            await self._fit_to_list(wanted)
        if dialogue.filled(run, {slot: wanted}):
            return True
        if dialogue.choices_of(run, slot) == ():
            dialogue.respond("empty_list", slot=wanted.label)
            if wanted.optional:
                rewinding.note_overwrite(run, slot)
                run.values[slot] = None
                return True
            endings.end_run(dialogue, run, Outcome.FAILED)
        else:
            self._use(reference.name for reference in (wanted.ask.references if wanted.ask else ()))
            self.ask(wanted)
        return False

    def ask(self, slot: Slot) -> None:
        about = slot.description.rstrip(".?") if slot.description[:1].islower() else slot.label
        text = (
            self._write(slot.ask) if slot.ask else self._dialogue.sentence("ask_slot", slot=about.removeprefix("the "))
        )
        self._dialogue.conversation.question = SlotQuestion(slot.name, text)

    async def confirm(self, template: Template | None, on_yes: int, on_no: int | None) -> None:
        dialogue, run = self._dialogue, self._run
        if not await self._ready_to_confirm():
            return
        if template is None:
            slots = consent.shown_slots(dialogue, run)
            self._use(slots)
            consent.ask(dialogue, run, consent.summary(dialogue, run, slots), slots, on_yes, on_no)
            return
        shown = [reference.name for reference in template.references]
        if missing := self._never_given(shown):
            raise writing.StepFailure(f'nothing gave "{missing[0]}", so the user cannot be shown it')
        consent.ask(dialogue, run, self.render(template), shown, on_yes, on_no)

    async def perform(self, call: ActionCall, on_success: int, on_error: int | None) -> None:
        dialogue, run, place = self._dialogue, self._run, self._run.place
        action = dialogue.definition.actions[call.name]
        if missing := self._never_given(action.required):
            raise writing.StepFailure(f'nothing gave "{missing[0]}", which "{call.name}" takes')
        self._use(performing.arguments_of(dialogue, run, action))
        if call.risk != "low":
            if await self._has_consent(call):
                await performing.act(dialogue, run, call, on_success, on_error)
            return
        if not call.once:
            rewinding.note_use(run, [rewinding.LOOK_UP])
        if await performing.look_up(dialogue, run, call):
            place.step = on_success
        elif on_error is not None:
            place.step = on_error
        else:
            endings.fail(dialogue, run)

    def call(self, flow: str, then: int) -> None:
        self._run.place.step = then
        self._enter(flow)

    def link(self, flow: str) -> None:
        dialogue, run = self._dialogue, self._run
        endings.end_flow(dialogue, run, _OUTCOMES[Ending.COMPLETED])
        if run.path:
            # The caller waits for the linked flow as it did for this one.
            run.agreement = None
            self._enter(flow)
        else:
            push(dialogue, new_run(dialogue, flow))

    async def hand_off(self, reason: str) -> None:
        await endings.hand_off(self._dialogue, reason)

    @property
    def _values(self) -> Mapping[str, object]:
        return self._dialogue.values_of(self._run)

    def _enter(self, flow: str) -> None:
        self._run.path.append(Place(flow))
        self._dialogue.started.append(flow)
        writing.enter(self._dialogue, self._run, self._dialogue.definition.flows[flow])

    def _use(self, names: Iterable[str]) -> None:
        """Only slots and memory can be changed from outside the flow, so only their uses are kept."""
        changeable = self._dialogue.slots_of(self._run).keys() | self._dialogue.definition.memory.keys()
        self._used += [name for name in names if name in changeable]
        rewinding.note_use(self._run, self._used)

    def _never_given(self, names: Iterable[str]) -> list[str]:
        """The names that an action should have returned, and did not."""
        flows, values = self._dialogue.definition.flows, self._values
        absent = (name for name in names if name not in values)
        return sorted(name for name in absent if all(name not in flows[flow].declared for flow in self._run.versions))

    def _write(self, template: Template) -> str:
        values, slots = self._values, self._dialogue.slots_of(self._run)
        return template.render(lambda part: self._dialogue.write(part.read(values), slots.get(str(part))))

    async def _fit_to_list(self, slot: Slot) -> None:
        """The list is known now, and may not be the one that the value was picked from."""
        dialogue, run = self._dialogue, self._run
        writing.refit(dialogue, run, slot)
        named = None if dialogue.filled(run, {slot.name: slot}) else opener.item_named(dialogue, run, slot)
        if (words := run.heard.pop(slot.name, named)) is not None:
            offer = await weigh(dialogue, run, [SlotValue(name=slot.name, value=words)], from_user=False)
            await writing.take(dialogue, run, offer)
        if slot.default is not None:
            writing.use_default(dialogue, run, slot)

    async def _ready_to_confirm(self) -> bool:
        if consent.is_stale(self._dialogue, self._run):
            consent.refresh(self._dialogue, self._run)
            return False
        return await writing.finish_checks(self._dialogue, self._run)

    async def _has_consent(self, call: ActionCall) -> bool:
        """Whether the risky action may run now. If not, the user is asked."""
        dialogue, run = self._dialogue, self._run
        action = dialogue.definition.actions[call.name]
        if run.running:  # a retry after a crash, of what was agreed before it
            return True
        if not await self._ready_to_confirm():
            return False
        if consent.is_covered(dialogue, run, action, performing.step_name(run)):
            return True
        if call.risk == "medium" and run.shown_at is None and await trust.spares_confirmation(dialogue, run):
            run.readings = []
            return True
        slots = consent.shown_slots(dialogue, run, action)
        self._use(slots)
        consent.ask(dialogue, run, consent.summary(dialogue, run, slots), slots, run.place.step)
        return False
