"""`Validator`: parses and validates the values that are given for slots. It changes nothing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from soni.actions.base import Action
from soni.dm.action_calls import ActionCaller
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.masking import Secrets
from soni.dm.state.run import Run
from soni.du.models import SlotValue
from soni.flows.slots import Slot
from soni.values.base import Choice, Refusal


@dataclass(frozen=True)
class RefusedValue:
    slot: str
    sentence: str
    #: What an ambiguous value might mean.
    choices: tuple[Choice, ...] = ()
    given: SlotValue | None = None


@dataclass
class SlotUpdate:
    """What some values come to, for one run."""

    #: The good ones. `None` is an optional slot that was declined, or a list that was emptied.
    values: dict[str, object] = field(default_factory=dict)
    heard: dict[str, object] = field(default_factory=dict)
    unchecked: list[str] = field(default_factory=list)
    refused: list[RefusedValue] = field(default_factory=list)

    @property
    def brings_something(self) -> bool:
        return bool(self.values or self.heard)

    @property
    def is_empty(self) -> bool:
        return not (self.brings_something or self.refused)


class Validator:
    def __init__(self, dialogue: Dialogue, caller: ActionCaller, secrets: Secrets) -> None:
        self._dialogue, self._caller, self._secrets = dialogue, caller, secrets

    async def check(self, run: Run, given: Sequence[SlotValue], *, from_user: bool = True) -> SlotUpdate:
        """A user's value that is already there is left out, and one that a risky action rests on is refused."""
        update, slots, present = SlotUpdate(), self._dialogue.slots_of(run), self._dialogue.values_of(run)
        for name in dict.fromkeys(item.name for item in given if item.name in slots and item.value is not None):
            slot, items = slots[name], [item for item in given if item.name == name and item.value is not None]
            if slot.sensitive:
                self._secrets.add_attempt(slot, [item.value for item in items])
            if from_user and any(present.get(need) is None for need in slot.type.needs):
                words = [item.value for item in items] if slot.many else items[-1].value
                update.heard |= {} if words == run.heard.get(name) else {name: words}
                continue
            value = self._parse(slot, items, present, update.refused)
            if slot.sensitive:
                self._secrets.add_value(slot, value, self._dialogue.conventions)
            if value is None or (from_user and value == present.get(name) and name not in run.revisit):
                continue
            if from_user and name in run.locked:
                update.refused.append(RefusedValue(name, self._dialogue.sentence("too_late", slot=slot.label)))
            else:
                update.values[name] = None if value == [] else value
        if from_user:
            update.heard |= self._for_flows_ahead(run, [item for item in given if item.name not in slots])
        await self._validate_all(update, slots, present)
        return update

    def _for_flows_ahead(self, run: Run, given: Sequence[SlotValue]) -> dict[str, object]:
        """The words for slots of flows that the run may call or link. They are checked when it does."""
        ahead = self._dialogue.definition.slots_ahead(run.path[0].flow) if given else {}
        heard: dict[str, object] = {}
        for name, slot in ahead.items():
            items = [item for item in given if item.name == name and item.value is not None]
            if words := [item.value for item in items if item.stance == "given" and item.operation != "remove"]:
                if slot.sensitive:
                    self._secrets.add_attempt(slot, words)
                heard[name] = words if slot.many else words[-1]
        return {name: words for name, words in heard.items() if words != run.heard.get(name)}

    def action_of(self, slot: Slot) -> Action:
        return self._dialogue.definition.actions[slot.validate or ""]

    def can_validate(self, slot: Slot, values: Mapping[str, object]) -> bool:
        """Whether the slot's validator has all that it needs. Memory always has a value, if only `None`."""
        return self.action_of(slot).required <= values.keys()

    async def objection(self, slot: Slot, values: Mapping[str, object]) -> str | None:
        """The sentence in which the slot's validator refuses its value, if it does."""
        result = await self._caller.call(self.action_of(slot), values)
        if result.failed:
            return self._dialogue.sentence("value_not_checked", slot=slot.label)
        if isinstance(result.value, str):
            return result.value or None
        return self._dialogue.sentence("value_refused", slot=slot.label) if result.value is False else None

    def _parse(
        self, slot: Slot, items: list[SlotValue], present: Mapping[str, object], refused: list[RefusedValue]
    ) -> object:
        """The slot's new value, or `None` if there is none."""
        parsed: list[tuple[str, object]] = []
        for item in items if slot.many else items[-1:]:
            try:
                parsed.append((item.operation, slot.parse(item.value, present, self._dialogue.conventions)))
            except Refusal as refusal:
                sentence = self._dialogue.sentence(refusal.response, **{"slot": slot.label, **refusal.details})
                refused.append(RefusedValue(slot.name, sentence, refusal.choices, item))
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
                    refused.append(RefusedValue(slot.name, self._dialogue.sentence("not_in_list")))
                    return None
        return value

    async def _validate_all(self, update: SlotUpdate, slots: Mapping[str, Slot], present: Mapping[str, object]) -> None:
        waiting = [name for name in slots if update.values.get(name) is not None and slots[name].validate]
        passed: list[str] = []
        while waiting:
            slot, values = slots[waiting.pop(0)], {**present, **update.values}
            if not self.can_validate(slot, values):
                update.unchecked.append(slot.name)
            elif sentence := await self.objection(slot, values):
                update.refused.append(RefusedValue(slot.name, sentence))
                del update.values[slot.name]
                # Those that passed beside the refused value must pass without it.
                again = [name for name in passed if self.action_of(slots[name]).takes(slot.name)]
                waiting, passed = waiting + again, [name for name in passed if name not in again]
            else:
                passed.append(slot.name)
