"""`Validator`: parses and validates the values that are given for slots. It changes nothing."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from soni.actions.base import Action
from soni.dm.action_calls import ActionCaller
from soni.dm.slots.grounding import Grounding
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.masking import Secrets
from soni.dm.state.run import Run
from soni.du.models import SlotValue
from soni.flows.slots import Slot
from soni.values.base import Choice, Refusal

_NOT_ON_OFFER = ("not_one_of", "not_on_the_list")
_VAGUE = ("date_too_vague", "not_a_time")


@dataclass(frozen=True)
class RefusedValue:
    slot: str
    sentence: str
    #: What an ambiguous value might mean.
    choices: tuple[Choice, ...] = ()
    given: SlotValue | None = None
    #: Whether the words are of the right kind, and only not exact: "next week", "in the evening".
    is_vague: bool = False


@dataclass
class SlotUpdate:
    """What some values come to, for one run."""

    #: The good ones. `None` is an optional slot that was declined, or a list that was emptied.
    values: dict[str, object] = field(default_factory=dict)
    heard: dict[str, object] = field(default_factory=dict)
    unchecked: list[str] = field(default_factory=list)
    refused: list[RefusedValue] = field(default_factory=list)
    #: Vague words in a request. Their slot's question is reply enough.
    vague: list[RefusedValue] = field(default_factory=list)

    @property
    def brings_something(self) -> bool:
        return bool(self.values or self.heard)

    @property
    def is_empty(self) -> bool:
        return not (self.brings_something or self.refused)


class Validator:
    def __init__(self, dialogue: Dialogue, caller: ActionCaller, secrets: Secrets) -> None:
        self._dialogue, self._caller, self._secrets = dialogue, caller, secrets

    async def check(
        self, run: Run, given: Sequence[SlotValue], mentions: Sequence[SlotValue] = (), *, from_user: bool = True
    ) -> SlotUpdate:
        """A user's value that is already there is left out, and one that a risky action rests on is refused."""
        update, slots, present = SlotUpdate(), self._dialogue.slots_of(run), self._dialogue.values_of(run)
        grounding = Grounding(self._dialogue, run, update.values, mentions)

        def parse(slot: Slot, item: SlotValue) -> object:
            if from_user or slot.type.needs:  # A user's words may have waited for their list.
                return grounding.parse(slot, item)
            conventions = self._dialogue.conventions
            return slot.parse(slot.type.as_written(item.value, conventions), present, conventions)

        named = {item.name for item in given if item.value is not None}
        # In the flow's order, since a later value may count from an earlier one.
        for name in (name for name in slots if name in named):
            slot, items = slots[name], [item for item in given if item.name == name and item.value is not None]
            if slot.sensitive:
                self._secrets.add_attempt(slot, [item.value for item in items])
            if from_user and any(present.get(need) is None for need in slot.type.needs):
                words: object = [item.value for item in items]
                if not slot.many:
                    words = items[0].value if len(items) == 1 else ", ".join(str(item.value) for item in items)
                update.heard |= {} if words == run.heard.get(name) else {name: words}
                continue
            value = self._parse(slot, items, parse, present.get(name), update.refused)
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
        # MCP wraps a tool's plain value in this way.
        verdict = (
            result.value["result"] if isinstance(result.value, dict) and [*result.value] == ["result"] else result.value
        )
        if isinstance(verdict, str):
            return verdict or None
        return self._dialogue.sentence("value_refused", slot=slot.label) if verdict is False else None

    def _parse(
        self,
        slot: Slot,
        items: list[SlotValue],
        parse: Callable[[Slot, SlotValue], object],
        before: object,
        refused: list[RefusedValue],
    ) -> object:
        """The slot's new value, or `None` if there is none."""
        parsed: list[tuple[str, object]] = []
        refusals: list[RefusedValue] = []
        for item in items:
            try:
                parsed.append((item.operation, parse(slot, item)))
            except Refusal as refusal:
                refusals.append(self._refused(slot, item, refusal, is_one_of_several=len(items) > 1))
        if not slot.many:
            return self._only_one(slot, items[-1], [value for _, value in parsed], refusals, refused)
        refused += refusals
        if not parsed:
            return None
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

    def _only_one(
        self,
        slot: Slot,
        item: SlotValue,
        values: list[object],
        unclear: list[RefusedValue],
        refused: list[RefusedValue],
    ) -> object:
        """Several values are asked about. Words that each fit several items may together name one."""
        rivals = [[value] for value in values] + [[c.value for c in each.choices] for each in unclear if each.choices]
        if values:  # In "one more, so three", what could not be worked out is also given in full.
            unclear = [e for e in unclear if not (e.is_vague or (e.given and e.given.stance == "relative"))]
        refused += {each.sentence: each for each in unclear if not each.choices}.values()
        if len(rivals) == 1 and not values:
            refused += [each for each in unclear if each.choices]
            return None
        every = [value for rival in rivals for value in rival]
        left = [value for value in every if all(value in rival for rival in rivals)] or every
        left = [value for index, value in enumerate(left) if value not in left[:index]]
        if len(left) > 1:
            choices = () if slot.sensitive else tuple(Choice(self._dialogue.write(v, slot), v) for v in left)
            refused.append(self._refused(slot, item, Refusal("value_ambiguous", choices=choices)))
        return left[0] if len(left) == 1 else None

    def _refused(
        self, slot: Slot, item: SlotValue, refusal: Refusal, *, is_one_of_several: bool = False
    ) -> RefusedValue:
        sentence = self._dialogue.sentence(refusal.response, **{"slot": slot.label, **refusal.details})
        if is_one_of_several and refusal.response in _NOT_ON_OFFER and not slot.sensitive:
            sentence = self._dialogue.sentence("left_out", words=self._secrets.quote(str(item.value)))
        return RefusedValue(slot.name, sentence, refusal.choices, item, refusal.response in _VAGUE)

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
