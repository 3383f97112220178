"""`if: condition`, with `then` and `else`"""

from collections.abc import Mapping
from typing import ClassVar

from soni.flows.conditions import Condition
from soni.flows.node import Node
from soni.flows.steps.base import Machine, Scope, Step


class If(Step):
    key = "if"
    schemas: ClassVar = {"if": {"type": ["string", "boolean"]}}
    branch_endings: ClassVar = {"then": None, "else": None}

    def __init__(self, entries: Mapping[str, Node], scope: Scope) -> None:
        super().__init__(entries, scope)
        self.condition = Condition.read(self.node)
        self.references = self.condition.references
        if not entries.keys() & self.branch_endings.keys():
            self.node.reject('"if" has no "then"', 'Put "then:" and its steps beside it, at the same indentation.')

    @property
    def successors(self) -> list[int]:
        return [self.branches.get(key, self.next) for key in self.branch_endings]

    async def run(self, machine: Machine) -> int:
        return self.branches.get("then" if machine.holds(self.condition) else "else", self.next)
