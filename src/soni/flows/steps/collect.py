"""`collect: slot`"""

from collections.abc import Mapping
from typing import ClassVar

from soni.flows.node import Node
from soni.flows.references import Reference
from soni.flows.steps.base import TEXT_SCHEMA, Machine, Scope, Step


class Collect(Step):
    key = "collect"
    schemas: ClassVar = {"collect": TEXT_SCHEMA}

    def __init__(self, entries: Mapping[str, Node], scope: Scope) -> None:
        super().__init__(entries, scope)
        self.slot = self.asks_for = self.node.one_of(scope.slots, "slot") or ""
        if slot := scope.slots.get(self.slot):
            self.references = (*(slot.ask.references if slot.ask else ()), *map(Reference, slot.type.needs))

    async def run(self, machine: Machine) -> int | None:
        return self.next if await machine.collect(self.slot) else None
