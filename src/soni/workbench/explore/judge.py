"""Looks for faults in one turn that was played."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, takewhile

from soni.dm.dry_run import StepVisit
from soni.dm.engine.runner import MOST_VISITS
from soni.dm.state.conversation import Confirmation
from soni.dm.state.place import Place
from soni.dm.state.turn import Outcome
from soni.flows.node import Node, suggest
from soni.flows.steps.action import RunAction
from soni.flows.steps.base import Step
from soni.flows.steps.confirm import Confirm
from soni.workbench.explore.findings import Finding, Kind, Report
from soni.workbench.explore.moves import NO, UserTurn
from soni.workbench.explore.outlook import Atlas, Spot, shown_by
from soni.workbench.explore.probes import conditions_in, probes_of
from soni.workbench.explore.rehearsal import STUBBORN_CALLS, Scene, StubbedFailure
from soni.workbench.explore.returns import takes_none


def _is_risky(step: Step) -> bool:
    return isinstance(step, RunAction) and step.call.risk != "low"


class Judge:
    def __init__(self, atlas: Atlas, report: Report) -> None:
        self._atlas, self._report, self._flows = atlas, report, atlas.definition.flows
        #: The steps at which a fault stops the flow.
        self.broken: set[Spot] = set()

    def judge(self, before: Scene, move: UserTurn, scene: Scene) -> bool:
        """False if a step failed over a guess, so that what lies behind it was not seen."""
        self._check_soni(scene)
        if self._spins(scene):
            return True
        self._check_silent_end(before, scene)
        self._check_no_for_an_answer(before, move, scene)
        explained = [self._check_visit(visit, scene) for visit in scene.visits]
        return all(explained)

    def _add(self, kind: Kind, node: Node, cause: str, remedy: str, scene: Scene, about: object = None) -> None:
        self._report.add(Finding(kind, node, cause, remedy, scene.transcript), about)

    def _check_soni(self, scene: Scene) -> None:
        dialogue = scene.dialogue
        silent = scene.turn and not scene.turn.messages and not dialogue.conversation.paused
        if cause := scene.crash or ("the turn has no reply" if silent else None):
            node = self._atlas.step(scene.visits[-1].spot).node if scene.visits else None
            flow = dialogue.flow or next(iter(self._flows.values()))
            self._add(Kind.CRASH, node or flow.node, cause, "Please report it, with this conversation.", scene, cause)

    def _spins(self, scene: Scene) -> bool:
        spots = [visit.spot for visit in scene.visits]
        counts = Counter(spots)
        skipped = [
            spot for spot, count in counts.items() if count >= STUBBORN_CALLS and self._atlas.step(spot).asks_for
        ]
        # A flow that is called three times passes its questions three times, without any loop.
        again = [(a, b) for a, b in pairwise(spots) if self._jumps_back(a, b) and counts[a] > 1]
        skipped = [spot for spot in skipped if any(a[0] == spot[0] and b[1] <= spot[1] <= a[1] for a, b in again)]
        if not skipped and max(counts.values(), default=0) <= MOST_VISITS:
            return False
        jump = self._atlas.step(again[-1][0] if again else spots[-1])
        cause, remedy = "it goes round without waiting for the user", "Give the loop a question, or a way out."
        if skipped:
            slot = self._atlas.step(skipped[0]).asks_for
            cause = f'it goes back to "collect: {slot}", which does not ask, because "{slot}" still has its value'
            remedy = f"Empty it first, with set: {{{slot}: null}}."
        self.broken.update(spots)
        self._add(Kind.LOOP, jump.node, cause, remedy, scene)
        return True

    def _jumps_back(self, source: Spot, target: Spot) -> bool:
        step = self._atlas.step(source)
        within = source[0] == target[0] and target[1] <= source[1] and target[1] in step.successors
        return within or (step.calls or step.links) == target[0]

    def _check_no_for_an_answer(self, before: Scene, move: UserTurn, scene: Scene) -> None:
        asked, again = before.dialogue.conversation.front, scene.dialogue.conversation.front
        if move is not NO or not isinstance(asked, Confirmation) or not isinstance(again, Confirmation):
            return
        old, new = before.dialogue.run, scene.dialogue.run
        if old and new and (old.path, old.values, asked.text) == (new.path, new.values, again.text):
            node = self._atlas.step((new.place.flow, new.place.step)).node
            remedy = 'Have its "else" empty a value before it goes back, or end the flow.'
            self._add(Kind.LOOP, node, "a no leads to the very same question", remedy, scene)

    def _check_silent_end(self, before: Scene, scene: Scene) -> None:
        """The built-in "Done." is only true of a flow that did something."""
        turn, run = scene.turn, before.dialogue.run
        if not turn or not turn.ended or turn.ended[-1].outcome is not Outcome.COMPLETED:
            return
        steps = [self._atlas.step(visit.spot) for visit in scene.visits]
        if turn.messages != [scene.dialogue.sentence("done")] or any(step.key == "say" for step in steps):
            return
        flow = self._flows[turn.ended[-1].flow]
        agreed = self._atlas.step((run.place.flow, run.place.step)) if run and run.place.step >= 0 else None
        last = steps[-1] if steps else agreed
        if last is None or (run and run.acted) or any(map(_is_risky, steps)):
            return
        since_fork = takewhile(lambda step: not conditions_in(step), reversed(steps))
        cut_short = any(map(_is_risky, flow.steps[last.index :])) and not any(s.action or s.writes for s in since_fork)
        if cut_short or isinstance(last, Confirm):
            cause = f'the flow ends here with nothing done or said, and the user is told "{turn.messages[0]}"'
            self._add(Kind.DEAD_END, last.node, cause, 'Add the missing step, or a "say" that tells them.', scene)

    def _check_visit(self, visit: StepVisit, scene: Scene) -> bool:
        step = self._atlas.step(visit.spot)
        unset = list(self._unset(step, visit))
        for name, use in unset:
            self._add(
                Kind.UNSET,
                step.node,
                f'{use} "{name}", which has no value here',
                self._remedy(name, visit),
                scene,
                (visit.spot[0], name),
            )
        if unset and not conditions_in(step):
            self.broken.add(visit.spot)
        complaints = [problem for problem in visit.complaints if StubbedFailure.__name__ not in problem]
        if unset or not complaints:
            return True
        if step.action or any(reference.name not in visit.slots for reference in step.references):
            return False
        self.broken.add(visit.spot)
        cause = complaints[0].partition("failed: ")[2] or complaints[0]
        self._add(Kind.DEAD_END, step.node, f'"{step.key}" fails: {cause.rstrip(".")}', "Mend the step.", scene)
        return True

    def _unset(self, step: Step, visit: StepVisit) -> Iterator[tuple[str, str]]:
        if step.asks_for and (step.asks_for in visit.own or visit.values.get(step.asks_for) is not None):
            return
        shown = {reference.name for reference in shown_by(step, visit.slots.values())}
        for name in dict.fromkeys(reference.name for reference in step.references):
            if visit.values.get(name) is not None:
                continue
            if conditions_in(step):
                yield from [(name, "the condition reads")] if self._is_tested_too_soon(name, step, visit) else []
            elif step.action:
                yield from [(name, f'the action "{step.action}" takes')] if self._is_missed(name, step, visit) else []
            elif name in shown:
                # An action may mean its `None` to show as nothing, unless the flow itself looks out for it.
                meant = (
                    name in visit.own and name not in visit.slots and not self._atlas.of_flow(visit.spot[0]).tests(name)
                )
                yield from [] if meant else [(name, f'"{step.key}" shows')]
            elif self._is_unknown(name, visit):
                yield name, f'"{step.key}" reads'

    def _is_unknown(self, name: str, visit: StepVisit) -> bool:
        return name not in visit.values and name not in visit.slots and name not in self._flows[visit.spot[0]].declared

    def _is_asked_later(self, name: str, visit: StepVisit) -> bool:
        flow, index = self._flows[visit.spot[0]], visit.spot[1]
        return flow.collects(name, index) and not any(step.asks_for == name for step in flow.steps[:index])

    def _is_missed(self, name: str, step: Step, visit: StepVisit) -> bool:
        allowed = takes_none(self._atlas.definition.actions[step.action or ""], name)
        if self._is_unknown(name, visit) or allowed is False:
            return True
        return allowed is None and self._is_asked_later(name, visit) and not visit.slots[name].optional

    def _is_tested_too_soon(self, name: str, step: Step, visit: StepVisit) -> bool:
        if self._is_unknown(name, visit):
            return not any(self._may_come_before(giver, visit.spot) for giver in self._givers(name))
        probes = [probe for condition in conditions_in(step) for probe in probes_of(condition)]
        expected = any(probe.allows_empty for probe in probes if probe.subject.name == name)
        return not expected and name not in visit.values and self._is_asked_later(name, visit)

    def _givers(self, name: str) -> list[Spot]:
        return [
            (flow.name, step.index)
            for flow in self._flows.values()
            for step in flow.steps
            if self._atlas.gives(step, name) or step.asks_for == name
        ]

    def _may_come_before(self, giver: Spot, spot: Spot) -> bool:
        return giver[0] != spot[0] or spot in self._atlas.ahead([Place(*giver)]).spots

    def _remedy(self, name: str, visit: StepVisit) -> str:
        if slot := visit.slots.get(name):
            return (
                f'The user may decline it: test it with "if: {name} != null".'
                if slot.optional and name in visit.own
                else "Collect it first, or give it a default."
            )
        if name in self._atlas.definition.memory:
            return f'Set it first, or guard the flow with "when: {name} != null".'
        if name in visit.own or self._givers(name):
            return "Keep this step off the path on which it is not given."
        return suggest(name, visit.values, "Have an earlier action return it.")
