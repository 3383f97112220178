"""Reads one flow."""

import hashlib
import json
import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from soni.flows.conditions import Condition
from soni.flows.layout import read_steps
from soni.flows.models import Example, Flow
from soni.flows.node import Node, suggest
from soni.flows.policy import Policy, read_policy
from soni.flows.slots import Slot, read_slot
from soni.flows.steps.base import Scope

FLOW_KEYS = ("description", "examples", "when", "policy", "slots", "steps")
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
    return Flow(
        name,
        description=entries["description"].text() if "description" in entries else name.replace("_", " "),
        examples=tuple(_read_example(item, slots) for item in examples),
        slots=slots,
        steps=read_steps(entries["steps"], replace(scope, slots=slots)) if "steps" in entries else (),
        policy=read_policy(entries.get("policy"), policy),
        when=Condition.read(entries["when"]) if "when" in entries else None,
        version=_version(entries.get("steps"), slots),
        node=node,
    )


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


def _version(steps: Node | None, slots: Mapping[str, Slot]) -> str:
    types = {name: (slot.type.name, dict(slot.type.options), slot.many) for name, slot in slots.items()}
    return hashlib.sha256(json.dumps([steps and steps.data(), types], sort_keys=True).encode()).hexdigest()[:16]
