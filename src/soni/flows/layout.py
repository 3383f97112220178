"""Lays nested steps out as one numbered list, in which every step knows where it leads."""

import importlib
import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass

from soni.flows import steps as step_modules
from soni.flows.node import Node, suggest
from soni.flows.steps.base import Ending, Scope, Step

END_ID = "end"


def _discover() -> dict[str, type[Step]]:
    for module in pkgutil.iter_modules(step_modules.__path__):
        importlib.import_module(f"{step_modules.__name__}.{module.name}")
    return {kind.key: kind for kind in Step.__subclasses__()}


STEP_TYPES: Mapping[str, type[Step]] = _discover()


@dataclass
class _Nested:
    step: Step
    branches: dict[str, list["_Nested"]]


def read_steps(node: Node, scope: Scope) -> tuple[Step, ...]:
    layout = _Layout(scope)
    layout.connect(layout.read(node), Ending.COMPLETED, Ending.COMPLETED)
    return tuple(layout.steps)


class _Layout:
    def __init__(self, scope: Scope) -> None:
        self.steps: list[Step] = []
        self._scope = scope
        self._ids: dict[str, int] = {}

    def read(self, node: Node) -> list[_Nested]:
        return [nested for item in node.items() if (nested := self._read_step(item))]

    def connect(self, block: list[_Nested], after: int, end: Ending) -> int:
        """Link a block's steps, and return where it starts. `end` is where a `goto: end` in it leads."""
        for nested in reversed(block):
            step = nested.step
            step.next, step.branches = int(after), {}
            for key, branch in nested.branches.items():
                ending = step.branch_endings[key]
                handled = Ending.FAILED_AND_HANDLED if ending is Ending.FAILED else ending
                step.branches[key] = self.connect(branch, ending or after, handled or end)
            step.resolve({**self._ids, END_ID: int(end)})
            after = step.index
        return int(after)

    def _read_step(self, node: Node) -> _Nested | None:
        if (kind := _kind_of(node)) is None:
            return None
        entries = node.mapping(("id", *kind.schemas, *kind.branch_endings))
        step = kind(entries, self._scope)
        step.index, step.id = len(self.steps), entries["id"].text() if "id" in entries else None
        self.steps.append(step)
        if step.id == END_ID:
            entries["id"].reject(f'"{END_ID}" is a reserved step id', "Choose another.")
        elif step.id in self._ids:
            entries["id"].reject(f'duplicate step id "{step.id}"', "Rename one of them.")
        elif step.id:
            self._ids[step.id] = step.index
        return _Nested(step, {key: self.read(entries[key]) for key in kind.branch_endings if key in entries})


def _kind_of(node: Node) -> type[Step] | None:
    if not isinstance(node.content, dict):
        node.reject(f'"{node.data()}" is not a step', 'Write a key, a colon and a space, such as "say: Hello".')
        return None
    keys = [key for key in node.content if key in STEP_TYPES]
    if len(keys) > 1:
        node.content[keys[1]].reject(
            f'one step has both "{keys[0]}" and "{keys[1]}"', 'Start each step with its own "-".'
        )
    elif keys:
        return STEP_TYPES[keys[0]]
    else:
        beside = {"id"}.union(*({*kind.schemas, *kind.branch_endings} for kind in STEP_TYPES.values()))
        if stranger := next((key for key in node.content if key not in beside), None):
            node.content[stranger].reject(f'unknown step "{stranger}"', suggest(stranger, STEP_TYPES))
        else:
            cause = f"a step with only {', '.join(node.content) or 'braces'} does nothing"
            node.reject(
                cause, f'Take out its "-" to join it to the step above, or add one of: {", ".join(STEP_TYPES)}.'
            )
    return None
