"""`set: {name: value}`"""

from collections.abc import Mapping
from typing import ClassVar

from soni.flows.node import Node
from soni.flows.slots import check_name
from soni.flows.steps.base import Machine, Scope, Step
from soni.flows.templates import read_structure, references_in


class Set(Step):
    key = "set"
    schemas: ClassVar = {"set": {"type": "object"}}

    def __init__(self, entries: Mapping[str, Node], scope: Scope) -> None:
        super().__init__(entries, scope)
        self.values: dict[str, object] = {}
        for name, node in self.node.mapping().items():
            check_name(name, node)
            self.values[name] = read_structure(node)
            if name in scope.slots and self.values[name] == node.data():
                self.values[name] = scope.slots[name].read_literal(node, scope.conventions)
        self.writes = tuple(self.values)
        self.references = tuple(references_in(self.values))

    async def run(self, machine: Machine) -> int:
        await machine.assign({name: machine.fill(value) for name, value in self.values.items()})
        return self.next
