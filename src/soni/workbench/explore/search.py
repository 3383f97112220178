"""The search itself: breadth first through every way of answering, and then each detour from each question."""

import asyncio
import random
import time
from collections import Counter, defaultdict, deque
from collections.abc import AsyncIterator, Collection
from contextlib import suppress
from datetime import UTC, datetime

from soni.dm.state.conversation import SlotQuestion
from soni.dm.state.turn import Outcome
from soni.flows.conditions import Incomparable
from soni.flows.models import Definition, Flow
from soni.flows.steps.branch import If
from soni.workbench.explore import moves
from soni.workbench.explore.collisions import find_collisions
from soni.workbench.explore.findings import Finding, Kind, Line, Report, Transcript, length
from soni.workbench.explore.judge import Judge
from soni.workbench.explore.moves import UserTurn
from soni.workbench.explore.openings import Openings
from soni.workbench.explore.outlook import Atlas, Outlook
from soni.workbench.explore.rehearsal import Rehearsal, Scene
from soni.workbench.explore.structure import Survey
from soni.workbench.selection import flows_named

DEFAULT_SECONDS = 60
_MOST_STATES_AT_A_QUESTION, _MOST_RESULTS_OF_A_MOVE, _LONGEST_WAY_BACK = 96, 128, 8


def explore(definition: Definition, seconds: float = DEFAULT_SECONDS, flows: Collection[str] = ()) -> Report:
    """Start each of `flows`, or of all. No action is called. What `seconds` leaves no time for is in the notes."""
    search = _Search(definition, datetime.now(UTC))
    asyncio.run(search.run(seconds, flows_named(definition, flows)))
    return search.report


class _OutOfTime(Exception):
    pass


class _Search:
    def __init__(self, definition: Definition, now: datetime) -> None:
        self.report, self._flows, self._atlas = Report(), definition.flows, Atlas(definition)
        self._rehearsal = Rehearsal(self._atlas, now, lambda: self._give_up("it has too many combinations of values"))
        self._openings, self._judge = Openings(self._atlas, self._rehearsal), Judge(self._atlas, self.report)
        self._seen: dict[str, dict[int, Transcript]] = defaultdict(dict)
        self._taken: dict[str, dict[int, set[int]]] = defaultdict(lambda: defaultdict(set))
        #: The first conversation that came to each question by way of the same calls, and the flow that it began with.
        self._questions: dict[object, tuple[Flow, Scene]] = {}
        #: For each flow, the last conversation that completed it, which is among the longest.
        self._completed: dict[str, Scene] = {}
        self._doubtful: set[str] = set()
        self._root: Flow | None = None
        self._deadline, self._random = 0.0, random.Random(0)

    async def run(self, seconds: float, flows: list[Flow]) -> None:
        end = time.monotonic() + seconds
        for name in self._flows.keys() - {flow.name for flow in flows}:
            self._doubtful |= self._atlas.of_flow(name).flows
        for number, flow in enumerate(flows):
            # One flow may take much of the time that is left, but only the last may take it all.
            share = 0.5 + 0.5 / (len(flows) - number)
            self._root, self._deadline = flow, time.monotonic() + (end - time.monotonic()) * share
            try:
                await self._walk(flow)
            except _OutOfTime:
                self._give_up("the time ran out; --seconds gives it more")
        self._root, self._deadline = None, end
        try:
            for flow, scene in self._questions.values():
                await self._take_detours(flow, scene)
            for name, scene in self._completed.items():
                for move in moves.follow_ups(self._flows[name]):
                    await self._go_on(await self._play(scene, move, None))
        except _OutOfTime:
            self.report.note("The time ran out before every detour had been tried; --seconds gives it more.")
        self._survey()
        find_collisions(self._atlas.definition, self._openings.can_meet, self.report)

    def _give_up(self, why: str) -> None:
        if self._root:
            self._doubtful |= self._atlas.of_flow(self._root.name).flows
            self.report.note(f'"{self._root.name}" was not walked to the end: {why}.')

    async def _walk(self, flow: Flow) -> None:
        notes, openings = len(self.report.notes), self._openings.of(flow)
        if not openings and flow.when and not flow.hidden and len(self.report.notes) == notes:
            cause = f'"when: {flow.when.source}" never holds, so no user can start the flow'
            asking = moves.request(self._rehearsal.opening.dialogue, flow, {}, {}).text
            node, remedy = flow.node.mapping()["when"], 'Mend it, or write "when: false".'
            self.report.add(Finding(Kind.UNREACHABLE, node, cause, remedy, (Line("user", asking),)))
        waiting = deque((self._rehearsal.opening, move) for move in openings)
        states: set[str] = set()
        crowd: Counter[object] = Counter()
        while waiting:
            async for scene in self._each_result(*waiting.popleft()):
                if not _is_open(scene):
                    ended = scene.turn.ended[-1:] if scene.turn else []
                    self._completed |= {last.flow: scene for last in ended if last.outcome is Outcome.COMPLETED}
                    continue
                question = _question(scene)
                called = [list(run.versions) for run in scene.dialogue.conversation.stack]
                self._questions.setdefault(repr((question, called)), (flow, scene))
                if (state := self._state(scene)) in states:
                    continue
                states.add(state)
                crowd[question] += 1
                if crowd[question] > _MOST_STATES_AT_A_QUESTION:
                    self._give_up("it has too many combinations of values")
                    continue
                answers = self._answers(scene)
                waiting += [(scene, move) for move in answers]
                if all(move is moves.DECLINE for move in answers):
                    self._unanswerable(scene)

    async def _each_result(self, before: Scene, move: UserTurn) -> AsyncIterator[Scene]:
        """The move, once for each combination of results that the actions which it calls may have."""
        waiting: deque[list[int]] = deque([[]])
        for _ in range(_MOST_RESULTS_OF_A_MOVE):
            picks = waiting.popleft()
            yield (scene := await self._play(before, move, picks))
            for place, count in enumerate(scene.forks[len(picks) :], len(picks)):
                waiting += [[*picks, *[0] * (place - len(picks)), pick] for pick in range(1, count)]
            if not waiting:
                return
        self._give_up("its actions have too many combinations of results")

    async def _take_detours(self, flow: Flow, start: Scene) -> None:
        """Each detour, and from there some way back to the end of the flow."""
        guesser = self._rehearsal.guesser(self._outlook(start), start.dialogue)
        others = self._openings.interruptions(flow, start.dialogue)
        for detour in moves.detours(start.dialogue, guesser, self._answers(start), others):
            scene = await self._play(start, detour, None)
            if scene.dialogue.conversation.front != start.dialogue.conversation.front:
                await self._go_on(scene)

    async def _go_on(self, scene: Scene) -> None:
        for _ in range(_LONGEST_WAY_BACK):
            if not _is_open(scene) or not (answers := self._answers(scene)):
                break
            scene = await self._play(scene, self._random.choice(answers), None)

    async def _play(self, before: Scene, move: UserTurn, picks: list[int] | None) -> Scene:
        if time.monotonic() > self._deadline:
            raise _OutOfTime
        scene = await self._rehearsal.play(before, move, picks)
        self.report.turns += 1
        for visit in scene.visits:
            (flow, index), step = visit.spot, self._atlas.step(visit.spot)
            if length(scene.transcript) < length(self._seen[flow].setdefault(index, scene.transcript)):
                self._seen[flow][index] = scene.transcript
            if isinstance(step, If):
                with suppress(Incomparable):
                    holds = step.condition.holds(visit.values, scene.dialogue.conventions)
                    self._taken[flow][index].add(step.successors[not holds])
        if not self._judge.judge(before, move, scene):
            self._give_up("a step failed over a value that had to be guessed")
        return scene

    def _outlook(self, scene: Scene) -> Outlook:
        return self._atlas.ahead(place for run in scene.dialogue.conversation.stack for place in run.path)

    def _answers(self, scene: Scene) -> list[UserTurn]:
        outlook = self._outlook(scene)
        return moves.answers(scene.dialogue, self._rehearsal.guesser(outlook, scene.dialogue), outlook)

    def _state(self, scene: Scene) -> str:
        """The same for two conversations that the steps ahead cannot tell apart."""
        dialogue, outlook = scene.dialogue, self._outlook(scene)
        values = dialogue.values_of(dialogue.run) if dialogue.run else {}
        own = dialogue.run.values if dialogue.run else {}
        return repr(
            (
                _question(scene),
                dialogue.run and dialogue.run.acted,
                [name in own or values.get(name) is not None for name in sorted(outlook.asked)],
                [(name in values, values.get(name) is None) for name in sorted(outlook.needed)],
                [probe.outcome(probe.subject.read(values), dialogue.conventions) for probe in outlook.probes],
            )
        )

    def _unanswerable(self, scene: Scene) -> None:
        dialogue, question = scene.dialogue, scene.dialogue.conversation.front
        if not dialogue.run or not isinstance(question, SlotQuestion):
            return
        slot = dialogue.slots_of(dialogue.run)[question.slot]
        if {"min", "max"} <= slot.type.options.keys():
            self._judge.broken.add((dialogue.run.place.flow, dialogue.run.place.step))
            cause = f'no answer is within the limits of the slot "{slot.name}"'
            self.report.add(Finding(Kind.DEAD_END, slot.node, cause, 'Mend its "min" or "max".', scene.transcript))
        else:
            self._give_up(f'no answer could be made up for the slot "{slot.name}"')

    def _survey(self) -> None:
        self.report.steps_reached = sum(map(len, self._seen.values()))
        for name, flow in self._flows.items():
            survey = Survey(flow, self._seen[name], self._taken[name], thorough=name not in self._doubtful)
            broken = [index for owner, index in self._judge.broken if owner == name]
            for finding in (*survey.unreachable(broken), *([] if broken else survey.traps())):
                self.report.add(finding)


def _is_open(scene: Scene) -> bool:
    return not scene.crash and scene.dialogue.conversation.front is not None and not scene.dialogue.conversation.paused


def _question(scene: Scene) -> object:
    conversation = scene.dialogue.conversation
    places = tuple((place.flow, place.step) for run in conversation.stack for place in run.path)
    return places, scene.dialogue.state, scene.dialogue.asking
