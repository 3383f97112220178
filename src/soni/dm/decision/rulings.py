"""What it comes to when a user denies values: a slot is opened again, a list gets shorter, or one option is left."""

from contextlib import suppress
from dataclasses import dataclass, field

from soni.dm.state.dialogue import Dialogue
from soni.dm.state.lists import OptionList
from soni.dm.state.past import ListTalk
from soni.du.models import SlotValue
from soni.values.base import Refusal


@dataclass
class Ruling:
    #: The slots whose present values are denied.
    reopened: list[str] = field(default_factory=list)
    lists: dict[str, ListTalk] = field(default_factory=dict)
    #: What follows from it: the one option that is left, or an item that leaves a list of values.
    values: list[SlotValue] = field(default_factory=list)
    leaves_nothing: bool = False


def rule_out(dialogue: Dialogue, denied: list[SlotValue]) -> Ruling:
    ruling, run = Ruling(), dialogue.run
    if run is None:
        return ruling
    slots, present = dialogue.slots_of(run), dialogue.values_of(run)
    for name in dict.fromkeys(item.name for item in denied if item.name in slots):
        said = [item.value for item in denied if item.name == name]
        if options := OptionList.of(dialogue, run, name):
            _rule_out_options(ruling, options, said)
            continue
        for words in said:
            with suppress(Refusal):
                if slots[name].parse(words, present, dialogue.conventions) == present.get(name):
                    ruling.reopened.append(name)
    return ruling


def _rule_out_options(ruling: Ruling, options: OptionList, said: list[object]) -> None:
    slot, choices, focus, out = options.slot, options.choices, options.focus, set[int]()
    for words in said:
        exact = [place for place, choice in enumerate(choices) if choice.value == words]
        out.update(exact or options.describe(str(words)).names() or ())
    held = options.dialogue.values_of(options.run).get(slot.name)
    if slot.many and isinstance(held, list):
        gone = (choices[place].value for place in sorted(out) if choices[place].value in held)
        ruling.values += [SlotValue(name=slot.name, value=value, operation="remove") for value in gone]
    elif held is not None and focus.held in out:
        ruling.reopened.append(slot.name)
    left = [place for place in focus.shown if place not in out]
    if len(left) == 1 < len(focus.shown) and options.is_asked and held is None and not (slot.many or slot.optional):
        ruling.values.append(SlotValue(name=slot.name, value=choices[left[0]].value))
    elif out:
        ruling.leaves_nothing |= not left and options.is_asked
        ruling.lists[slot.name] = options.talk(left)
