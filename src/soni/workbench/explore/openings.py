"""The ways in which a flow can be started."""

import itertools
from dataclasses import replace

from soni.dm.state.dialogue import Dialogue
from soni.flows.models import FALLBACK_TEXT, Flow
from soni.flows.references import Reference
from soni.workbench.explore.guesser import ABSENT, Guesser
from soni.workbench.explore.moves import OUT_OF_SCOPE, UserTurn, request, volunteered
from soni.workbench.explore.outlook import Atlas, Outlook
from soni.workbench.explore.probes import probes_of
from soni.workbench.explore.rehearsal import Rehearsal

_MOST_OTHERS = 3


class Openings:
    def __init__(self, atlas: Atlas, rehearsal: Rehearsal) -> None:
        self._atlas, self._rehearsal, definition = atlas, rehearsal, atlas.definition
        flows = definition.flows.values()
        steps = [step for flow in flows for step in flow.steps]
        #: The flows that another calls or links to.
        self._entered = {name for f in flows for step in f.steps for name in (step.calls, step.links) if name != f.name}
        guarding = {reference.name for flow in flows if flow.when for reference in flow.when.references}
        guarding |= {p.subject.name for flow in flows for p in atlas.of_flow(flow.name).probes if p.allows_empty}
        # A flow that writes to memory can upset the one that it interrupts.
        self._upsetting_first = sorted(
            flows,
            key=lambda flow: not any(atlas.gives(step, name) for step in flow.steps for name in definition.memory),
        )
        # What nothing here writes or guards against is a fact that the backend always sends.
        self._always_sent = [
            name
            for name, value in definition.memory.items()
            if value is None
            and name not in guarding
            and not any(step.asks_for == name or atlas.gives(step, name) for step in steps)
        ]

    def of(self, flow: Flow) -> list[UserTurn]:
        """There are none for a flow that only others reach, or whose `when` cannot hold."""
        definition, dialogue = self._atlas.definition, self._rehearsal.opening.dialogue
        outlook = self._outlook(flow)
        guesser = self._rehearsal.guesser(outlook, dialogue)
        memories = self._memories(outlook, guesser)
        steering = {slot.name: [ABSENT, *guesser.answers(slot)] for slot in volunteered(flow, outlook)}
        moves = []
        if flow.name == definition.settings.fallback:
            texts = guesser.candidates(Reference(FALLBACK_TEXT)) if outlook.tests(FALLBACK_TEXT) else []
            said = [OUT_OF_SCOPE.text, *(text for text in texts if isinstance(text, str))]
            moves += [replace(OUT_OF_SCOPE, text=text, facts=facts) for facts in memories for text in said]
        if not flow.hidden:
            allowed = [facts for facts in memories if self.allows(flow, facts)]
            moves += [request(dialogue, flow, given, facts) for facts in allowed for given in guesser.combine(steering)]
        elif flow.name not in self._entered and not moves:
            unasked = [slot for slot in flow.slots.values() if slot.default is None and not flow.collects(slot.name)]
            values = guesser.combine(steering | {slot.name: guesser.answers(slot) or [ABSENT] for slot in unasked})
            known = self._memories(outlook, guesser, all_sent=True)
            moves += [UserTurn(flow.name, None, {**facts, **given}) for facts in known for given in values]
        return moves

    def interruptions(self, flow: Flow, dialogue: Dialogue) -> list[UserTurn]:
        """Requests for a few other flows in the middle of this one."""
        own, moves = self._outlook(flow), []
        for other in itertools.islice((f for f in self._upsetting_first if dialogue.may_start(f.name)), _MOST_OTHERS):
            outlook = self._outlook(other)
            # Whether the other flow copes without these is seen when it is walked by itself.
            needed = self._unguarded(outlook, self._rehearsal.guesser(outlook, dialogue))
            facts = {
                name: value for name, value in needed.items() if dialogue.memory[name] is None and not own.tests(name)
            }
            moves.append(request(dialogue, other, {}, facts))
        return moves

    def allows(self, flow: Flow, facts: dict[str, object]) -> bool:
        dialogue = self._rehearsal.opening.dialogue
        return flow.when is None or flow.when.allows({**dialogue.memory, **facts}, dialogue.conventions)

    def can_meet(self, first: Flow, second: Flow) -> bool:
        """Whether both flows can be on offer at once."""
        outlook = Outlook([])
        for condition in filter(None, (first.when, second.when)):
            outlook.probes += probes_of(condition)
            outlook.references += condition.references
        memories = self._memories(outlook, self._rehearsal.guesser(outlook, self._rehearsal.opening.dialogue))
        return any(self.allows(first, facts) and self.allows(second, facts) for facts in memories)

    def _outlook(self, flow: Flow) -> Outlook:
        outlook = self._atlas.of_flow(flow.name)
        if flow.when is None:
            return outlook
        references = [*outlook.references, *flow.when.references]
        return replace(outlook, probes=[*outlook.probes, *probes_of(flow.when)], references=references)

    def _unguarded(self, outlook: Outlook, guesser: Guesser) -> dict[str, object]:
        """A value for each empty name in memory that is read without being tested or asked for."""
        read = {reference.name for reference in outlook.references} - outlook.asked
        empty = (name for name, value in self._atlas.definition.memory.items() if value is None and name in read)
        return {name: guesser.candidates(Reference(name))[0] for name in empty if not outlook.tests(name)}

    def _memories(self, outlook: Outlook, guesser: Guesser, all_sent: bool = False) -> list[dict[str, object]]:
        """What may be in memory by then, beyond its starting values."""
        memory = self._atlas.definition.memory
        varied = {name: guesser.others(Reference(name), memory[name]) for name in memory if outlook.tests(name)}
        filled = self._unguarded(outlook, guesser)
        sent = {name: value for name, value in filled.items() if all_sent or name in self._always_sent}
        # Values that are set together, such as a user's id and name, are often guarded by a test of only one.
        combinations = guesser.combine({name: [ABSENT, *values] for name, values in varied.items()})
        return [{**(filled if facts else sent), **facts} for facts in combinations]
