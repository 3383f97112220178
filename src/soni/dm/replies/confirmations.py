"""What a confirmation shows when its author wrote no text."""

from soni.actions.base import Action
from soni.dm.replies.prompts import capitalised
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.run import Run
from soni.flows.slots import Slot


def shown_slots(dialogue: Dialogue, run: Run, action: Action | None) -> dict[str, Slot]:
    """The slots of the flows under way, and those from finished calls that the action takes."""
    open_flows = [dialogue.definition.flows[place.flow] for place in run.path]
    slots, values = dialogue.slots_of(run), dialogue.values_of(run)
    names = [name for flow in open_flows for name in flow.slots] + [n for n in slots if action and action.takes(n)]
    return {name: slots[name] for name in names if values.get(name) is not None}


def summary(dialogue: Dialogue, run: Run, slots: dict[str, Slot]) -> str:
    values, title = dialogue.values_of(run), capitalised(dialogue.definition.flows[run.place.flow].title)
    lines = dialogue.words.between_entries.join(line(dialogue, slot, values[name]) for name, slot in slots.items())
    return dialogue.sentence("confirm_values" if slots else "confirm_flow", flow=title, values=lines)


def line(dialogue: Dialogue, slot: Slot, value: object) -> str:
    return dialogue.sentence("confirm_line", slot=capitalised(slot.label), value=dialogue.write(value, slot))
