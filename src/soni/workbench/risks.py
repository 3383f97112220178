"""Finds the actions that a confirmation seems meant to guard, but whose risk is left at its default."""

from collections.abc import Iterator

from soni.errors import Mistake
from soni.flows.models import Definition, Flow
from soni.flows.steps.action import RunAction
from soni.flows.steps.confirm import Confirm


def unstated_risks(definition: Definition) -> list[Mistake]:
    remedy = 'It counts as low, so it may run again. Add "risk: high", or "risk: low" if it is safe to repeat.'
    found = {
        Mistake(step.node.file, step.node.line, f'"{step.action}" follows a "confirm" and states no risk', remedy)
        for flow in definition.flows.values()
        for step in _after_a_yes(definition, flow)
        if not step.states_risk
    }
    return sorted(found)


def _after_a_yes(definition: Definition, start: Flow) -> Iterator[RunAction]:
    """On every way on, called flows included, as far as the risky action that the yes is for."""
    waiting = [(start.name, step.next) for step in start.steps if isinstance(step, Confirm)]
    seen: set[tuple[str, int]] = set()
    while waiting:
        name, index = place = waiting.pop()
        if index < 0 or place in seen:
            continue
        seen.add(place)
        step = definition.flows[name].steps[index]
        if isinstance(step, RunAction):
            yield step
            # What follows a failure is not what the user agreed to.
            waiting += [(name, step.next)] if step.call.risk == "low" else []
        elif not isinstance(step, Confirm):
            waiting += [(name, following) for following in step.successors]
            other = step.calls or step.links
            waiting += [(other, 0)] if other else []
