"""Promise 1: what a confirmation shows, and what its yes covers."""

from collections.abc import Iterable
from datetime import datetime

from soni.actions.base import Action
from soni.dm.slots import assignment as writing
from soni.dm.state import checkpoints as rewinding
from soni.dm.state.conversation import Agreement, Confirmation, Run
from soni.dm.state.dialogue import Dialogue
from soni.flows.slots import Slot
from soni.values.codec import stored_form


def shown_slots(dialogue: Dialogue, run: Run, action: Action | None = None) -> dict[str, Slot]:
    """The slots of the flows under way, and those from finished calls that the action takes."""
    open_flows = [dialogue.definition.flows[place.flow] for place in run.path]
    slots, values = dialogue.slots_of(run), dialogue.values_of(run)
    names = [name for flow in open_flows for name in flow.slots] + [n for n in slots if action and action.takes(n)]
    return {name: slots[name] for name in names if values.get(name) is not None}


def changeable_slots(dialogue: Dialogue, run: Run) -> list[Slot]:
    slots = dialogue.slots_of(run)
    return [slots[name] for name in dialogue.filled(run, slots) if name not in run.locked]


def summary(dialogue: Dialogue, run: Run, slots: dict[str, Slot]) -> str:
    values, title = dialogue.values_of(run), dialogue.definition.flows[run.place.flow].title
    lines = (
        dialogue.sentence("confirm_line", slot=capitalised(slot.label), value=dialogue.write(values[name], slot))
        for name, slot in slots.items()
    )
    if not slots:
        return dialogue.sentence("confirm_flow", flow=capitalised(title))
    return dialogue.sentence("confirm_values", flow=capitalised(title), values="; ".join(lines))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def ask(dialogue: Dialogue, run: Run, text: str, shown: Iterable[str], on_yes: int, on_no: int | None = None) -> None:
    run.shown_at = run.shown_at or dialogue.conventions.now
    covers = list(dict.fromkeys([*shown, *dialogue.slots_of(run)]))
    dialogue.conversation.question = Confirmation(text, covers, on_yes, on_no)


def agree(dialogue: Dialogue, run: Run, confirmation: Confirmation) -> None:
    values = dialogue.values_of(run)
    run.agreement = Agreement(dialogue.conventions.now, stored_form({n: values.get(n) for n in confirmation.covers}))
    run.place.step, run.shown_at = confirmation.on_yes, None


def is_covered(dialogue: Dialogue, run: Run, action: Action, step: str) -> bool:
    """Whether the last yes was to this action's present values, and has not been spent on this step."""
    agreement, values = run.agreement, dialogue.values_of(run)
    if agreement is None or step in agreement.spent or _is_old(dialogue, agreement.at):
        return False
    return all(values.get(name) == agreed for name, agreed in agreement.values.items() if action.takes(name))


def is_stale(dialogue: Dialogue, run: Run) -> bool:
    return run.shown_at is not None and _is_old(dialogue, run.shown_at)


def refresh(dialogue: Dialogue, run: Run) -> None:
    """Take the run back to its first look-up, so that the confirmation is made anew."""
    rewinding.go_back(run, [rewinding.LOOK_UP])
    run.shown_at = None
    writing.refit_all(dialogue, run)


def _is_old(dialogue: Dialogue, moment: datetime) -> bool:
    # Timestamps, since subtracting two times in one zone would miss a change of the clocks.
    age = dialogue.conventions.now.timestamp() - moment.timestamp()
    return age > dialogue.definition.settings.confirm_within.total_seconds()
