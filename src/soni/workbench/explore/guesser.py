"""Makes up values: users' answers, the backend's facts and actions' results, one for each way that they can lead."""

import itertools
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress

from soni.flows.references import Reference
from soni.flows.slots import Slot
from soni.values.base import Conventions, Refusal
from soni.workbench.explore.outlook import Outlook
from soni.workbench.explore.probes import Probe, neighbours
from soni.workbench.explore.returns import COMPUTED, Shape

#: Among a name's candidates: it is not given at all.
ABSENT = object()
_MOST_COMBINATIONS = 64
_ANY_NUMBER = 100


class Guesser:
    """`values` are the flow's at present. `gave_up` is called when there are too many combinations to try."""

    def __init__(
        self, outlook: Outlook, values: Mapping[str, object], conventions: Conventions, gave_up: Callable[[], None]
    ) -> None:
        self._outlook, self._values, self._conventions, self._gave_up = outlook, values, conventions, gave_up

    def combine(self, candidates: Mapping[str, list[object]]) -> list[dict[str, object]]:
        combinations = list(itertools.islice(itertools.product(*candidates.values()), _MOST_COMBINATIONS + 1))
        if len(combinations) > _MOST_COMBINATIONS:
            self._gave_up()
            first = combinations[0]
            changed = ((n, value) for n, values in enumerate(candidates.values()) for value in values[1:])
            combinations = [first, *((*first[:n], value, *first[n + 1 :]) for n, value in changed)]
        return [
            {name: value for name, value in zip(candidates, values, strict=True) if value is not ABSENT}
            for values in combinations
        ]

    def answers(self, slot: Slot, subject: Reference | None = None) -> list[object]:
        """Values that the slot takes. There are none where none can be made up."""
        subject, kind = subject or Reference(slot.name), slot.type.bind(self._values)
        probes = self._outlook.probes_on(subject)
        raw = [choice.value for choice in kind.choices or ()] or list[object](kind.samples(self._conventions))
        if kind.choices is None:
            near = self._around(probes)
            raw += [*near, *(other for value in self._parsed(slot, near) for other in neighbours(value))]
        if held := [constant for probe in probes if probe.kind == "holds" for constant in probe.constants]:
            raw += [held if slot.many else " ".join(map(str, held))]
        return self._distinct(subject, self._parsed(slot, raw))

    def samples(self, slot: Slot) -> list[object]:
        """Values that the slot takes, whether or not they lead different ways."""
        return self._parsed(slot, slot.type.bind(self._values).samples(self._conventions))

    def candidates(self, subject: Reference) -> list[object]:
        """The first is never empty."""
        probes, slot = self._outlook.probes_on(subject), self._outlook.fits.get(subject)
        empty: list[object] = [None] if any(probe.allows_empty for probe in probes) else []
        if pickers := self._outlook.picked_by.get(subject):
            return [[item for picker in pickers for item in self._items(picker)], *([[]] if probes else []), *empty]
        if slot and not slot.type.needs and (answers := self.answers(slot, subject)):
            return [*answers, *empty]
        if self._outlook.keys_of(subject):
            return [*self._mappings(subject), *empty]
        held = [constant for probe in probes if probe.kind == "holds" for constant in probe.constants]
        # What is compared with a constant is of its kind, so a bare truth test need only add the empty value.
        near = self._around(probe for probe in probes if probe.kind != "truth") + ([held] if held else [])
        full = [value for value in near if value is not None] or ([True] if _is_flag(probes) else [f"<{subject}>"])
        falsy: list[object] = [type(full[0])() if isinstance(full[0], int | float | str | list) else None]
        return self._distinct(subject, [*full, *(falsy if empty else []), *empty])

    def others(self, subject: Reference, present: object) -> list[object]:
        """The candidates that lead some other way than the present value."""
        return self._distinct(subject, [present, *self.candidates(subject)])[1:]

    def results(self, shape: Shape, may_bring: Mapping[str, list[object]]) -> list[dict[str, object]]:
        """`may_bring` is what an action may return where its source does not say."""
        known = {
            name: self.candidates(Reference(name)) if value is COMPUTED else [value]
            for name, value in shape.entries.items()
        }
        return self.combine({**(may_bring if shape.is_open else {}), **known})

    def _mappings(self, subject: Reference) -> list[dict[str, object]]:
        keys = self._outlook.keys_of(subject)
        return self.combine({key: self.candidates(Reference(subject.name, (*subject.keys, key))) for key in keys})

    def _items(self, slot: Slot) -> list[object]:
        subject = Reference(slot.name)
        texts = [value for value in self._around(self._outlook.probes_on(subject)) if isinstance(value, str)]
        labelled = self._outlook.probes_on(Reference(slot.name, ("label",)))
        mappings = self._mappings(subject)
        items = enumerate(mappings * 2 if len(mappings) == 1 else mappings, 1)
        return [*texts, *(item if labelled else {**item, "label": f"<{slot.label} {n}>"} for n, item in items)]

    def _around(self, probes: Iterable[Probe]) -> list[object]:
        return [
            value
            for probe in probes
            for value in probe.values_around(
                [a for peer in probe.peers for a in self._anchors(peer)], self._conventions
            )
        ]

    def _anchors(self, peer: Reference) -> list[object]:
        if (present := peer.read(self._values)) is not None:
            return [present]
        slot = self._outlook.fits.get(peer)
        return (self.samples(slot)[:1] if slot else []) or [_ANY_NUMBER]

    def _parsed(self, slot: Slot, raw: Iterable[object]) -> list[object]:
        values = []
        for item in raw:
            with suppress(Refusal):
                if item is not None and (value := slot.parse(item, self._values, self._conventions)) != []:
                    values.append(value)
        return values

    def _distinct(self, subject: Reference, values: list[object]) -> list[object]:
        """One value for each way that the comparisons ahead can come out."""
        depth, kept = len(subject.keys), dict[str, object]()
        probes = [
            p for p in self._outlook.probes if p.subject.name == subject.name and p.subject.keys[:depth] == subject.keys
        ]
        for value in values:
            parts = (Reference("", probe.subject.keys[depth:]).read({"": value}) for probe in probes)
            outcomes = [self._outcome(probe, part) for probe, part in zip(probes, parts, strict=True)]
            kept.setdefault(repr(outcomes), value)
        return list(kept.values())

    def _outcome(self, probe: Probe, value: object) -> object:
        if len(probe.peers) == 1 and not probe.named.keys and probe.peers[0].read(self._values) is not None:
            return probe.test.allows({**self._values, probe.named.name: value}, self._conventions)
        return probe.outcome(value, self._conventions)


def _is_flag(probes: list[Probe]) -> bool:
    return any(probe.kind == "truth" for probe in probes)
