"""Says back what the user has given."""

from soni.dm.replies.confirmations import line
from soni.dm.replies.prompts import capitalised
from soni.dm.state.dialogue import Dialogue


def recap(dialogue: Dialogue, about: str | None) -> str:
    """One slot's value if it has one, else all. With no flow active, they are the last flow's."""
    run, finished = dialogue.run, dialogue.finished
    slots = dialogue.slots_of(run) if run else dialogue.definition.flows[finished.flow].slots if finished else {}
    values = dialogue.values_of(run) if run else finished.answers if finished else {}
    filled = [name for name in slots if values.get(name) is not None]
    lines = [
        dialogue.sentence("recap_secret", slot=capitalised(slots[name].label))
        if slots[name].sensitive
        else line(dialogue, slots[name], values[name])
        for name in ([about] if about in filled else filled)
    ]
    if not lines:
        return dialogue.sentence("recap_empty")
    return dialogue.sentence("recap", values=dialogue.words.between_entries.join(lines))
