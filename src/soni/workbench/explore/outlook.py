"""What lies ahead of a step: the steps that it can lead to, and what they do with each value."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from soni.dm.state.place import Place
from soni.flows.models import Definition
from soni.flows.references import Reference
from soni.flows.slots import Slot
from soni.flows.steps.base import Step
from soni.flows.steps.set import Set
from soni.flows.templates import Template
from soni.workbench.explore.probes import Probe, conditions_in, probes_of
from soni.workbench.explore.returns import Shape, shapes_of, takes_none

#: A flow's name and a step's number.
Spot = tuple[str, int]


@dataclass
class Outlook:
    spots: list[Spot]
    references: list[Reference] = field(default_factory=list)
    probes: list[Probe] = field(default_factory=list)
    #: The slot that a value must fit, and the slots that pick from a list.
    fits: dict[Reference, Slot] = field(default_factory=dict)
    picked_by: dict[Reference, list[Slot]] = field(default_factory=dict)
    #: The names that will be asked for, and those for which it matters whether they are empty.
    asked: set[str] = field(default_factory=set)
    needed: set[str] = field(default_factory=set)

    @property
    def flows(self) -> set[str]:
        return {flow for flow, _ in self.spots}

    def probes_on(self, subject: Reference) -> list[Probe]:
        return [probe for probe in self.probes if probe.subject == subject]

    def tests(self, name: str) -> bool:
        return any(probe.subject.name == name for probe in self.probes)

    def keys_of(self, subject: Reference) -> list[str]:
        depth = len(subject.keys)
        below = (
            other for other in self.references if other.name == subject.name and other.keys[:depth] == subject.keys
        )
        return list(dict.fromkeys(other.keys[depth] for other in below if len(other.keys) > depth))


def shown_by(step: Step, slots: Iterable[Slot]) -> list[Reference]:
    """What the step writes into a text."""
    parts = [*vars(step).values(), *(slot.ask for slot in slots if slot.name == step.asks_for)]
    return [reference for part in parts if isinstance(part, Template) for reference in part.references]


class Atlas:
    """An assistant's flows as a graph of steps."""

    def __init__(self, definition: Definition) -> None:
        self.definition = definition
        self._shapes: dict[str, list[Shape]] = {}
        self._outlooks: dict[tuple[tuple[Spot, ...], bool], Outlook] = {}

    def step(self, spot: Spot) -> Step:
        return self.definition.flows[spot[0]].steps[spot[1]]

    def shapes(self, action: str) -> list[Shape]:
        if action not in self._shapes:
            self._shapes[action] = shapes_of(self.definition.actions[action])
        return self._shapes[action]

    def gives(self, step: Step, name: str) -> bool:
        """Whether the step is known to write this value."""
        return name in step.writes or any(
            name in shape.entries for shape in (self.shapes(step.action) if step.action else ())
        )

    def of_flow(self, flow: str) -> Outlook:
        return self.ahead([Place(flow)])

    def ahead(self, places: Iterable[Place], *, to_next_unknown: bool = False) -> Outlook:
        """With `to_next_unknown`, only as far as the next action that may return anything."""
        key = tuple((place.flow, place.step) for place in places), to_next_unknown
        if key not in self._outlooks:
            self._outlooks[key] = self._survey(self._walk(*key))
        return self._outlooks[key]

    def _walk(self, starts: tuple[Spot, ...], to_next_unknown: bool) -> list[Spot]:
        seen: dict[Spot, None] = {}
        waiting = list(starts)
        while waiting:
            if (spot := waiting.pop())[1] < 0 or spot in seen:
                continue
            seen[spot] = None
            step = self.step(spot)
            stops = to_next_unknown and step.action and all(shape.is_open for shape in self.shapes(step.action))
            waiting += [(spot[0], index) for index in (step.branches.values() if stops else step.successors)]
            waiting += [(flow, 0)] if (flow := step.calls or step.links) else []
        return sorted(seen)

    def _survey(self, spots: list[Spot]) -> Outlook:
        outlook = Outlook(spots)
        for spot in spots:
            step, slots = self.step(spot), self.definition.flows[spot[0]].slots
            outlook.references += step.references
            outlook.probes += [probe for condition in conditions_in(step) for probe in probes_of(condition)]
            outlook.fits |= {Reference(name): slot for name, slot in slots.items()}
            outlook.needed |= {reference.name for reference in shown_by(step, slots.values())}
            if step.action:
                action = self.definition.actions[step.action]
                outlook.needed |= {
                    name for name in action.required if name not in slots or takes_none(action, name) is False
                }
            if step.asks_for:
                outlook.asked.add(step.asks_for)
                for source in _lists_of(slots[step.asks_for]):
                    outlook.references.append(source)
                    outlook.picked_by.setdefault(source, []).append(slots[step.asks_for])
        for spot in reversed(spots):
            for name, source in _copies(self.step(spot)):
                _trace_back(outlook, name, source)
        return outlook


def _lists_of(slot: Slot) -> list[Reference]:
    written = [text for text in slot.type.options.values() if isinstance(text, str)]
    return [Reference.parse(next((t for t in written if t.startswith(f"{name}.")), name)) for name in slot.type.needs]


def _copies(step: Step) -> Iterator[tuple[str, Reference]]:
    for name, value in step.values.items() if isinstance(step, Set) else ():
        if isinstance(value, Template) and value.parts == value.references and len(value.parts) == 1:
            yield name, value.references[0]


def _trace_back(outlook: Outlook, name: str, source: Reference) -> None:
    """What is done with a copy is done with its source."""

    def moved(reference: Reference) -> Reference:
        return Reference(source.name, (*source.keys, *reference.keys))

    outlook.references += [moved(reference) for reference in outlook.references if reference.name == name]
    outlook.probes += [
        replace(probe, subject=moved(probe.subject)) for probe in outlook.probes if probe.subject.name == name
    ]
    outlook.picked_by |= {moved(key): slots for key, slots in outlook.picked_by.items() if key.name == name}
    if slot := outlook.fits.get(Reference(name)):
        outlook.fits.setdefault(source, slot)
