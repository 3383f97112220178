"""Reads one flow."""

import hashlib
import json
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from soni.flows.conditions import Condition
from soni.flows.layout import read_steps
from soni.flows.models import Example, Flow
from soni.flows.node import Node, suggest
from soni.flows.policy import Policy, read_policy
from soni.flows.slots import Slot, read_slot
from soni.flows.steps.base import Scope, Step

FLOW_KEYS = ("description", "examples", "when", "undoes", "policy", "slots", "steps")
#: What a reader is told when no flow is active.
NO_FLOW = "none"
_MARKUP = re.compile(r"\[([^\[\]]+)\]\((\w+)\)")


def read_flow(name: str, node: Node, scope: Scope, policy: Policy) -> Flow:
    if name == NO_FLOW:
        node.reject(f'"{NO_FLOW}" is a reserved flow name', "Choose another.")
    entries = node.mapping(FLOW_KEYS)
    written_slots = entries["slots"].mapping() if "slots" in entries else {}
    slots = {key: read_slot(key, item, scope.conventions) for key, item in written_slots.items()}
    for slot in slots.values():
        if slot.validate:
            scope.action(slot.node.mapping()["validate"])
    if "steps" not in entries or not entries["steps"].items():
        node.reject(f'the flow "{name}" has no steps', 'Add "steps:" with at least one.')
    examples = entries["examples"].items() if "examples" in entries else []
    steps = read_steps(entries["steps"], replace(scope, slots=slots)) if "steps" in entries else ()
    when = Condition.read(entries["when"]) if "when" in entries else None
    return Flow(
        name,
        description=entries["description"].text() if "description" in entries else name.replace("_", " "),
        examples=tuple(_read_example(item, slots) for item in examples),
        slots=slots,
        steps=steps,
        policy=read_policy(entries.get("policy"), policy),
        when=when,
        version=_version(entries, slots, steps, when, scope),
        node=node,
        undoes=_read_undone(name, entries["undoes"], scope) if "undoes" in entries else (),
    )


def _read_undone(name: str, node: Node, scope: Scope) -> tuple[str, ...]:
    names = tuple(node.some_of(scope.flows, "flow"))
    if name in names:
        node.reject(f'the flow "{name}" cannot undo itself', "Name the flow whose effect it reverses.")
    return names


def _read_example(node: Node, slots: Collection[str]) -> Example:
    written, text, spans, position = node.text(), "", [], 0
    for marked in _MARKUP.finditer(written):
        text += written[position : marked.start()]
        value, slot = marked.groups()
        if slot not in slots:
            node.reject(f'unknown slot "{slot}" in an example', suggest(slot, slots))
        spans.append((len(text), len(text) + len(value), slot))
        text, position = text + value, marked.end()
    return Example(text + written[position:], tuple(spans))


def _version(
    entries: Mapping[str, Node], slots: Mapping[str, Slot], steps: Sequence[Step], when: Condition | None, scope: Scope
) -> str:
    """Two digests. Conversations that were stored in format 1 hold only the first."""
    types = {name: (slot.type.name, dict(slot.type.options), slot.many) for name, slot in slots.items()}
    validators = {name: slot.validate for name, slot in slots.items() if slot.validate}
    called = {*validators.values(), *(step.action for step in steps)}
    actions = [action for name, action in (scope.actions or {}).items() if name in called]
    references = [*(when.references if when else ()), *(reference for step in steps for reference in step.references)]
    read = {*slots, *(reference.name for reference in references)}
    starts = {
        name: start
        for name, start in scope.memory.items()
        if name in read or any(action.takes(name) or action.described_remotely for action in actions)
    }
    parts = [entries["steps"].data() if "steps" in entries else None, types], [when and when.source, validators, starts]
    return ":".join(hashlib.sha256(json.dumps(part, sort_keys=True).encode()).hexdigest()[:16] for part in parts)
