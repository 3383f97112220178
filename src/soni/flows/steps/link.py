"""`link: flow`"""

from collections.abc import Mapping
from typing import ClassVar

from soni.flows.node import Node
from soni.flows.steps.base import TEXT_SCHEMA, Machine, Scope, Step


class Link(Step):
    key = "link"
    schemas: ClassVar = {"link": TEXT_SCHEMA}
    continues = False

    def __init__(self, entries: Mapping[str, Node], scope: Scope) -> None:
        super().__init__(entries, scope)
        self.flow = self.links = self.node.one_of(scope.flows, "flow") or ""

    async def run(self, machine: Machine) -> None:
        machine.link(self.flow)
