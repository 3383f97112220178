"""Looks for faults in what the whole search saw: steps that it never reached, and loops that it never left."""

from collections.abc import Collection, Iterator, Mapping

from soni.flows.models import Flow
from soni.flows.steps.base import Step
from soni.flows.steps.branch import If
from soni.workbench.explore.findings import Finding, Kind, Transcript


class Survey:
    """One flow. `seen` has the shortest conversation to each step reached, and `taken` the ways that each `if` went.

    Unless the search was `thorough`, only what the steps' layout proves is reported.
    """

    def __init__(
        self, flow: Flow, seen: Mapping[int, Transcript], taken: Mapping[int, Collection[int]], thorough: bool
    ) -> None:
        self._flow, self._seen, self._taken, self._thorough = flow, seen, taken, thorough

    def unreachable(self, broken: Collection[int]) -> Iterator[Finding]:
        steps, linked = self._flow.steps, self._linked()
        for step in steps:
            if step.index not in linked and step.index - 1 in linked:
                above = steps[step.index - 1]
                cause = f'nothing leads to this step: the flow leaves at "{above.key}" on line {above.node.line}'
                remedy = 'Take it out, or give it an "id" and a "goto".'
                yield Finding(Kind.UNREACHABLE, step.node, cause, remedy, self._seen.get(above.index, ()))
            elif step.index not in self._seen and self._thorough:
                sources = (other for other in steps if step.index in other.successors and other.index in self._seen)
                if (source := next(sources, None)) and source.index not in broken and not _adds(source):
                    cause = _why_not_past(source, step)
                    yield Finding(
                        Kind.UNREACHABLE, step.node, cause, "Mend that, or take the step out.", self._seen[source.index]
                    )

    def traps(self) -> Iterator[Finding]:
        steps = [step for step in self._flow.steps if step.index in self._seen]
        trapped = {step.index for step in steps if step.continues}
        while free := {index for index in trapped if not trapped.issuperset(self._ways_on(self._flow.steps[index]))}:
            trapped -= free
        jumps = [step for step in steps if step.index in trapped and min(self._ways_on(step)) <= step.index]
        for jump in jumps[-1:]:
            cause = "no answer leads out of this loop, so the user can only cancel"
            yield Finding(Kind.LOOP, jump.node, cause, "Give it a branch that ends the flow.", self._seen[jump.index])

    def _ways_on(self, step: Step) -> Collection[int]:
        if step.action:  # a failure is no way out
            return [step.next]
        return (self._taken.get(step.index) if self._thorough and not _adds(step) else None) or step.successors

    def _linked(self) -> set[int]:
        linked, waiting = set(), [0]
        while waiting:
            if (index := waiting.pop()) >= 0 and index not in linked:
                linked.add(index)
                waiting += self._flow.steps[index].successors
        return linked


def _adds(step: Step) -> bool:
    """The search does not solve sums, so a branch that it missed may still be reached."""
    return isinstance(step, If) and step.condition.has_sums


def _why_not_past(source: Step, step: Step) -> str:
    if isinstance(source, If):
        how = "never" if step.index == source.successors[0] else "always"
        return f'the condition "{source.condition.source}" on line {source.node.line} {how} holds'
    return f'no conversation gets past "{source.key}" on line {source.node.line}'
