"""Parses and validates values that are offered for slots. It changes nothing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from soni.dm.action_calls import call_action
from soni.dm.state.conversation import Run
from soni.dm.state.dialogue import Dialogue
from soni.du.models import SlotValue
from soni.flows.slots import Slot
from soni.values.base import Choice, Refusal


@dataclass(frozen=True)
class Refused:
    slot: str
    sentence: str
    #: What an ambiguous value might mean.
    choices: tuple[Choice, ...] = ()
    given: SlotValue | None = None


@dataclass
class Offer:
    """What some values come to, for one run."""

    #: The good ones. `None` is an optional slot that was declined, or a list that was emptied.
    values: dict[str, object] = field(default_factory=dict)
    heard: dict[str, object] = field(default_factory=dict)
    unchecked: list[str] = field(default_factory=list)
    refused: list[Refused] = field(default_factory=list)

    @property
    def brings_something(self) -> bool:
        return bool(self.values or self.heard)


async def weigh(dialogue: Dialogue, run: Run, given: Sequence[SlotValue], *, from_user: bool = True) -> Offer:
    """A user's value that is already there is left out, and one that a risky action rests on is refused."""
    offer, slots, present = Offer(), dialogue.slots_of(run), dialogue.values_of(run)
    for name in dict.fromkeys(item.name for item in given if item.name in slots and item.value is not None):
        slot, items = slots[name], [item for item in given if item.name == name and item.value is not None]
        if slot.sensitive:
            dialogue.secrets.add_words([item.value for item in items])
        if from_user and any(present.get(need) is None for need in slot.type.needs):
            words = [item.value for item in items] if slot.many else items[-1].value
            offer.heard |= {} if words == run.heard.get(name) else {name: words}
            continue
        value = _parse(dialogue, slot, items, present, offer.refused)
        if slot.sensitive:
            dialogue.secrets.add_value(slot, value, dialogue.conventions)
        if value is None or (from_user and value == present.get(name) and name not in run.revisit):
            continue
        if from_user and name in run.locked:
            offer.refused.append(Refused(name, dialogue.sentence("too_late", slot=slot.label)))
        else:
            offer.values[name] = None if value == [] else value
    await _validate_all(dialogue, offer, slots, present)
    return offer


def _parse(
    dialogue: Dialogue, slot: Slot, items: list[SlotValue], present: Mapping[str, object], refused: list[Refused]
) -> object:
    """The slot's new value, or `None` if there is none."""
    parsed: list[tuple[str, object]] = []
    for item in items if slot.many else items[-1:]:
        try:
            parsed.append((item.operation, slot.parse(item.value, present, dialogue.conventions)))
        except Refusal as refusal:
            sentence = dialogue.sentence(refusal.response, **{"slot": slot.label, **refusal.details})
            refused.append(Refused(slot.name, sentence, refusal.choices, item))
    if not parsed or not slot.many:
        return parsed[-1][1] if parsed else None
    before = present.get(slot.name)
    value = list(before) if isinstance(before, list) and all(operation != "set" for operation, _ in parsed) else []
    for operation, entries in parsed:
        for entry in entries if isinstance(entries, list) else ():
            if operation != "remove":
                value += [] if entry in value else [entry]
            elif entry in value:
                value.remove(entry)
            elif len(parsed) == 1:
                refused.append(Refused(slot.name, dialogue.sentence("not_in_list")))
                return None
    return value


async def _validate_all(
    dialogue: Dialogue, offer: Offer, slots: Mapping[str, Slot], present: Mapping[str, object]
) -> None:
    waiting = [name for name in slots if offer.values.get(name) is not None and slots[name].validate]
    passed: list[str] = []
    while waiting:
        slot, values = slots[waiting.pop(0)], {**present, **offer.values}
        if not can_validate(dialogue, slot, values):
            offer.unchecked.append(slot.name)
        elif sentence := await validate(dialogue, slot, values):
            offer.refused.append(Refused(slot.name, sentence))
            del offer.values[slot.name]
            # Those that passed beside the refused value must pass without it.
            again = [
                name for name in passed if dialogue.definition.actions[slots[name].validate or ""].takes(slot.name)
            ]
            waiting, passed = waiting + again, [name for name in passed if name not in again]
        else:
            passed.append(slot.name)


def can_validate(dialogue: Dialogue, slot: Slot, values: Mapping[str, object]) -> bool:
    """Whether the validator has all that it needs. Memory always has a value, if only `None`."""
    return dialogue.definition.actions[slot.validate or ""].required <= values.keys()


async def validate(dialogue: Dialogue, slot: Slot, values: Mapping[str, object]) -> str | None:
    """The sentence that refuses the slot's value, if there is one."""
    result = await call_action(dialogue, dialogue.definition.actions[slot.validate or ""], values)
    if result.failed:
        return dialogue.sentence("value_not_checked", slot=slot.label)
    if isinstance(result.value, str):
        return result.value or None
    return dialogue.sentence("value_refused", slot=slot.label) if result.value is False else None
