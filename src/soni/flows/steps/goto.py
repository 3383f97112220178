"""`goto: id`, or `goto: end`"""

from collections.abc import Mapping
from typing import ClassVar

from soni.flows.steps.base import TEXT_SCHEMA, Machine, Step


class Goto(Step):
    key = "goto"
    schemas: ClassVar = {"goto": TEXT_SCHEMA}

    def resolve(self, targets: Mapping[str, int]) -> None:
        if name := self.node.one_of(targets, "step id"):
            self.next = targets[name]

    async def run(self, machine: Machine) -> int:
        return self.next
