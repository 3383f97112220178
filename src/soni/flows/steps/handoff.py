"""`handoff: reason`"""

from collections.abc import Mapping
from typing import ClassVar

from soni.flows.node import Node
from soni.flows.steps.base import TEXT_SCHEMA, Machine, Scope, Step
from soni.flows.templates import Template


class Handoff(Step):
    key = "handoff"
    schemas: ClassVar = {"handoff": TEXT_SCHEMA}
    continues = False

    def __init__(self, entries: Mapping[str, Node], scope: Scope) -> None:
        super().__init__(entries, scope)
        self.reason = Template.read(self.node)
        self.references = self.reason.references

    async def run(self, machine: Machine) -> None:
        await machine.hand_off(machine.render(self.reason))
