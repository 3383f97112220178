"""Finds names that nothing can fill."""

from collections.abc import Mapping
from dataclasses import dataclass

from soni.flows.models import FALLBACK_TEXT, Definition, Flow
from soni.flows.node import Node, suggest
from soni.flows.references import Reference
from soni.flows.steps.base import Step


@dataclass(frozen=True)
class _Known:
    """The names that may have a value at some point. After an action or a call, any name may."""

    names: frozenset[str] = frozenset()
    anything: bool = False

    def __or__(self, other: "_Known") -> "_Known":
        return _Known(self.names | other.names, self.anything or other.anything)


def check_offers(definition: Definition) -> None:
    for answer in (answer for faq in definition.faqs.values() for answer in faq.answers):
        if answer.offer and not definition.offers(answer.offer):
            cause = f'"{answer.offer}" has "when: false", so it can never be offered'
            answer.node.reject(cause, 'Offer a flow that links to it, or take its "when" out.')


def check_names(definition: Definition) -> None:
    for flow, known in _known_at_each_step(definition):
        for step in flow.steps:
            for reference in step.references:
                _check(reference, known[step.index], flow, step.node, _user(step))
        anywhere = _Known(frozenset(flow.slots))
        for step in flow.steps:
            anywhere |= known[step.index] | _brought_by(step)
        for slot in flow.slots.values():
            if validator := definition.actions.get(slot.validate or ""):
                for name in validator.required:
                    _check(Reference(name), anywhere, flow, slot.node, f'the validator "{validator.name}"')
            for name in slot.type.reads:
                _check(Reference(name), anywhere, flow, slot.node, f'a named answer of the slot "{slot.name}"')
        for reference in flow.when.references if flow.when else ():
            if reference.name not in definition.memory:
                remedy = suggest(reference.name, definition.memory, 'Declare it under "memory".')
                flow.node.mapping()["when"].reject(f'"when" reads "{reference.name}", which is not in memory', remedy)


def _user(step: Step) -> str:
    if step.action:
        return f'the action "{step.action}"'
    return f'the slot "{step.asks_for}"' if step.asks_for else f'"{step.key}"'


def _check(reference: Reference, known: _Known, flow: Flow, node: Node, user: str) -> None:
    if not known.anything and reference.name not in known.names:
        remedy = suggest(reference.name, known.names, "Make it a slot, or have an earlier step or memory give it.")
        node.reject(f'nothing can fill "{reference.name}", which {user} uses', remedy)
    elif reference.keys and (slot := flow.slots.get(reference.name)) and not slot.type.needs:
        node.reject(f'"{reference}" reads a key of a {slot.type.name} slot', f'Write "{reference.name}" alone.')


def _brought_by(step: Step) -> _Known:
    return _Known(frozenset(step.writes), step.brings_values)


def _known_at_each_step(definition: Definition) -> list[tuple[Flow, Mapping[int, _Known]]]:
    """Spreads what is known along every path, and into called flows, until nothing changes."""
    known: dict[str, dict[int, _Known]] = {}
    for flow in definition.flows.values():
        given = {FALLBACK_TEXT} if flow.name == definition.settings.fallback else set()
        known[flow.name] = dict.fromkeys(
            range(len(flow.steps)), _Known(frozenset({*flow.slots, *definition.memory, *given}))
        )
    waiting = [(flow, step) for flow in definition.flows.values() for step in reversed(flow.steps)]
    reached = {(flow.name, index) for flow, step in waiting for index in step.successors}
    while waiting:
        flow, step = waiting.pop()
        here = known[flow.name][step.index]
        # A step that nothing leads to is judged as if the one above it did.
        stranded = [step.index + 1] if (flow.name, step.index + 1) not in reached else []
        following = (index for index in (*step.successors, *stranded) if 0 <= index < len(flow.steps))
        onward = [(flow, index, here | _brought_by(step)) for index in following]
        if (called := definition.flows.get(step.calls or "")) and called.steps:
            onward.append((called, 0, here))
        for target, index, arriving in onward:
            if (merged := known[target.name][index] | arriving) != known[target.name][index]:
                known[target.name][index] = merged
                waiting.append((target, target.steps[index]))
    return [(flow, known[flow.name]) for flow in definition.flows.values()]
