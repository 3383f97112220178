"""Decides which slots last for the conversation. In Rasa all do, unless a flow resets them as it ends."""

from collections.abc import Collection

from soni.rasa.drafts import Draft, names_in_condition, names_read, walk
from soni.rasa.steps import Steps


def lay_out_memory(shared: Steps, drafts: list[Draft], from_outside: Collection[str]) -> dict[str, object]:
    """Returns the `memory` section. A flow that only reads another's slot is given that slot."""
    slots, types = shared.project.slots, shared.types
    lasting = {name for draft in drafts for name in (*draft.keeps, *names_in_condition(draft.when or "0"))}
    collected = {name for draft in drafts for name in draft.slots}
    assigned = {name for draft in drafts for step in walk(draft.steps) for name in step.get("set", ())}
    lasting |= set(from_outside) - collected
    used = collected | assigned | {name for draft in drafts for name in draft.confirms}
    for function in shared.functions.values():
        reads = shared.reads_of(function)
        lasting |= (set(slots) if reads is None else reads) - collected - assigned
        used |= function.behaviour.writes
    for draft in drafts:
        given = set(draft.slots)
        for step in walk(draft.steps):
            for name in sorted(names_read(step, draft) & slots.keys() - given):
                if name in collected and name not in lasting:
                    shared.declare(draft, name)
                else:
                    lasting.add(name)
            given |= set(step.get("set", ()))
            if "action" in step:
                # What an action gives and its own flow goes on to use need not outlast the flow.
                given |= {
                    name
                    for name in shared.functions[step["action"]].behaviour.writes - collected
                    if types.initial_value(name) is None
                }
    lasting |= {name for name in assigned - collected if types.initial_value(name) is not None}
    for name in slots.keys() - used - lasting:
        slots[name].reject(f'the slot "{name}" is not converted', "Nothing that was converted uses it.")
    for draft in drafts:
        for name in lasting.intersection(draft.slots):
            draft.slots[name].pop("default", None)
    return {name: types.initial_value(name) for name in slots if name in lasting}
