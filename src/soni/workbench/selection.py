"""Picks flows by the names that an author typed."""

from collections.abc import Collection

from soni.errors import SoniError
from soni.flows.models import Definition, Flow
from soni.flows.node import suggest


def flows_named(definition: Definition, names: Collection[str]) -> list[Flow]:
    """All of them, if there are no names."""
    for name in names:
        if name not in definition.flows:
            raise SoniError(f'There is no flow "{name}". {suggest(name, definition.flows)}')
    return [definition.flows[name] for name in names or definition.flows]
