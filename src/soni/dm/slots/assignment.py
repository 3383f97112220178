"""The one place that writes values, whoever gives them."""

import logging
from collections.abc import Collection, Mapping

from soni.dm.slots.validation import Offer, can_validate, validate, weigh
from soni.dm.state import checkpoints as rewinding
from soni.dm.state.conversation import Confirmation, Run
from soni.dm.state.dialogue import Dialogue
from soni.du.models import SlotValue
from soni.flows.models import Flow
from soni.flows.slots import Slot
from soni.values.base import Refusal
from soni.values.codec import Unstorable, stored_form


class StepFailure(Exception):
    """A step cannot be done. The text is for the author."""


async def take(dialogue: Dialogue, run: Run, offer: Offer) -> None:
    """Write a user's good values, and take the flow back to the first step that used an old one."""
    present, flow = dialogue.values_of(run), dialogue.definition.flows[run.place.flow]
    changed = [name for name, value in offer.values.items() if value != present.get(name)]
    # An earlier step that found a slot empty is not upset by the answer to a question that was still to come.
    awaited = {name for name in changed if present.get(name) is None and flow.collects(name, max(run.place.step, 0))}
    for name in offer.values:
        rewinding.keep(run, name)
    rewinding.go_back(run, set(changed) - awaited)
    slots = dialogue.slots_of(run)
    for name, value in offer.values.items():
        _put(dialogue, run, name, value, declined=value is None and slots[name].optional)
        if value is None and not slots[name].optional:
            _ask_again(dialogue, run, name)
    run.heard.update(stored_form(offer.heard))
    run.unchecked += offer.unchecked
    if offer.brings_something:
        run.agreement = run.shown_at = None
        dialogue.made_progress()
    await _recheck_dependents(dialogue, run, changed)


async def assign(dialogue: Dialogue, run: Run, values: Mapping[str, object], used: Collection[str] = ()) -> None:
    """Write what a step gives, all or nothing. `used` are the values that the step itself read."""
    try:
        values = stored_form(dict(values))
    except Unstorable as error:
        raise StepFailure(str(error)) from None
    if not all(isinstance(name, str) for name in values):
        raise StepFailure("the name of a value must be text")
    slots, present = dialogue.slots_of(run), dialogue.values_of(run)
    others = {name: value for name, value in values.items() if name not in slots or value is None}
    # A slot's value is checked beside the step's other values, which may hold the list that it is picked from.
    trial = Run(run.path, run.versions, {**run.values, **others})
    given = [SlotValue(name=name, value=value) for name, value in values.items() if name not in others]
    offer = await weigh(dialogue, trial, given, from_user=False)
    if offer.refused:
        raise StepFailure(f'its value for the slot "{offer.refused[0].slot}" was refused: {offer.refused[0].sentence}')
    for name, value in (others | offer.values).items():
        if name in slots and slots[name].sensitive and value is None:
            rewinding.keep(run, name)  # a secret that the flow wipes is not kept for going back
        else:
            rewinding.note_overwrite(run, name)
        # A sign-out must take the run back to the test that led to the sign-in, so memory keeps its earlier uses.
        if name not in used and (name in slots or name not in dialogue.definition.memory):
            rewinding.forget_uses(run, name)
        _put(dialogue, run, name, value, declined=value is None and name not in slots and name not in dialogue.memory)
    run.unchecked += offer.unchecked
    changed = [name for name, value in (others | offer.values).items() if value != present.get(name)]
    await _recheck_dependents(dialogue, run, changed)


def remember(dialogue: Dialogue, name: str, value: object, writer: Run | None = None) -> None:
    """Write to memory. Any other run that rests on the old value goes back, as after a change by the user."""
    for slot in dialogue.definition.sensitive_slots:
        if slot.name == name:
            dialogue.secrets.add_words(value)
    if value == dialogue.memory[name]:
        return
    dialogue.conversation.memory[name] = value
    if writer and not dialogue.may_start(writer.guard):
        # A flow that signs the user in is not stopped by its own `when: customer == null`.
        writer.guard = None
    for run in dialogue.conversation.stack:
        if run is not writer:
            run.values.pop(name, None)
            if went_back := rewinding.go_back(run, [name]):
                # What a `once` step gave must not sign a user back in who has just been signed out.
                run.results_once, run.skip_once = {}, []
            upset = went_back or _action_takes(dialogue, run, name)
            if upset and run is dialogue.run and isinstance(question := dialogue.conversation.question, Confirmation):
                question.outdated = True


def enter(dialogue: Dialogue, run: Run, flow: Flow) -> None:
    """Give the flow's slots their defaults. A value that is already there stays if it fits."""
    run.versions[flow.name] = flow.version
    for slot in flow.slots.values():
        if slot.name in run.values and not slot.type.needs:
            refit(dialogue, run, slot)
        if slot.default is not None and not slot.type.needs:
            use_default(dialogue, run, slot)


def use_default(dialogue: Dialogue, run: Run, slot: Slot) -> None:
    if slot.name not in dialogue.filled(run, {slot.name: slot}):
        try:
            run.values[slot.name] = slot.parse(slot.default, dialogue.values_of(run), dialogue.conventions)
        except Refusal:
            dialogue.complain(f'the default of the slot "{slot.name}" does not fit now.', logging.WARNING)
        else:
            run.defaulted.append(slot.name)


def refit(dialogue: Dialogue, run: Run, slot: Slot) -> bool:
    """Parse the slot's value again, since its list, its limits or its type may have changed. False if it is emptied."""
    values = dialogue.values_of(run)
    if values.get(slot.name) is None:
        if not slot.optional:
            run.values.pop(slot.name, None)
        return True
    try:
        value = slot.parse(values[slot.name], values, dialogue.conventions)
    except Refusal:
        empty(dialogue, run, slot.name)
        return False
    if slot.name in run.values:
        run.values[slot.name] = value
    return True


def refit_all(dialogue: Dialogue, run: Run) -> None:
    """Time has passed, and a date that was good may now be in the past."""
    for slot in dialogue.slots_of(run).values():
        if slot.name not in run.locked and not slot.type.needs and not refit(dialogue, run, slot):
            rewinding.go_back(run, [slot.name])
            _ask_again(dialogue, run, slot.name)


async def finish_checks(dialogue: Dialogue, run: Run) -> bool:
    """Run the validators that still wait for a value. False if one refuses."""
    slots, passed = dialogue.slots_of(run), True
    while run.unchecked:
        slot = slots.get(run.unchecked.pop())
        if slot and slot.validate and dialogue.values_of(run).get(slot.name) is not None:
            passed &= await _recheck(dialogue, run, slot)
    return passed


async def _recheck_dependents(dialogue: Dialogue, run: Run, changed: Collection[str]) -> None:
    for slot in dialogue.slots_of(run).values() if changed else ():
        if not slot.validate or slot.name in changed or slot.name in run.locked:
            continue
        values, validator = dialogue.values_of(run), dialogue.definition.actions[slot.validate]
        if values.get(slot.name) is not None and any(map(validator.takes, changed)):
            run.unchecked = [name for name in run.unchecked if name != slot.name]
            if can_validate(dialogue, slot, values):
                await _recheck(dialogue, run, slot)
            else:
                run.unchecked.append(slot.name)


async def _recheck(dialogue: Dialogue, run: Run, slot: Slot) -> bool:
    if (sentence := await validate(dialogue, slot, dialogue.values_of(run))) is None:
        return True
    dialogue.say(sentence)
    rewinding.keep(run, slot.name)
    rewinding.go_back(run, [slot.name])
    empty(dialogue, run, slot.name)
    _ask_again(dialogue, run, slot.name)
    return False


def is_collected(dialogue: Dialogue, run: Run, name: str) -> bool:
    return any(dialogue.definition.flows[flow].collects(name) for flow in run.versions)


def _ask_again(dialogue: Dialogue, run: Run, name: str) -> None:
    if is_collected(dialogue, run, name):
        run.revisit += [] if name in run.revisit else [name]
    elif (slot := dialogue.slots_of(run)[name]).default is not None:
        use_default(dialogue, run, slot)


def empty(dialogue: Dialogue, run: Run, name: str) -> None:
    _put(dialogue, run, name, None)


def _put(dialogue: Dialogue, run: Run, name: str, value: object, *, declined: bool = False) -> None:
    """`None` empties the value, unless it is `declined`: then `None` is the value."""
    run.values.pop(name, None)
    run.heard.pop(name, None)
    for names in (run.defaulted, run.revisit, run.unchecked):
        names[:] = [other for other in names if other != name]
    if name in dialogue.definition.memory:
        remember(dialogue, name, value, run)
    if declined or (value is not None and name not in dialogue.definition.memory):
        run.values[name] = value


def _action_takes(dialogue: Dialogue, run: Run, name: str) -> bool:
    steps = (step for flow in run.versions for step in dialogue.definition.flows[flow].steps)
    return any(name in dialogue.definition.actions[step.action].parameters for step in steps if step.action)
