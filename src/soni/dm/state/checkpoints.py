"""`Checkpoints`: where each of a run's values was first used, so that a change can take the run back there."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any

from soni.dm.state.place import Place
from soni.dm.state.sending import Sending

#: Every look-up counts as using this, so that a stale confirmation can go back to the first of them.
LOOK_UP = "*"


def use_of_step(step: str) -> str:
    """A name that only this step uses, so that a run can go back to it."""
    return LOOK_UP + step


@dataclass
class Checkpoint:
    """A step that was the first to use some values, and how to undo what later steps wrote."""

    path: list[Place]
    used: list[str]
    overwritten: dict[str, Any] = field(default_factory=dict)
    added: list[str] = field(default_factory=list)

    def undoes(self, name: str) -> bool:
        return name in self.overwritten or name in self.added

    def absorb(self, later: "Checkpoint") -> None:
        self.overwritten |= {name: value for name, value in later.overwritten.items() if not self.undoes(name)}
        self.added += [name for name in later.added if not self.undoes(name)]


@dataclass
class Checkpoints:
    points: list[Checkpoint] = field(default_factory=list)
    #: Whether a risky action has run, and the values that were used up to then.
    acted: bool = False
    locked: list[str] = field(default_factory=list)
    #: What each `once` step returned, and the steps that a change has taken the flow back over.
    results_once: dict[str, dict[str, Any]] = field(default_factory=dict)
    skip_once: list[str] = field(default_factory=list)
    sendings: dict[str, Sending] = field(default_factory=dict)

    def note_use(self, names: Iterable[str], path: list[Place]) -> None:
        known = {name for point in self.points for name in point.used}
        if new := [name for name in dict.fromkeys(names) if name not in known]:
            if self.points and self.points[-1].path == path:
                self.points[-1].used += new
            else:
                self.points.append(Checkpoint([replace(place) for place in path], new))

    def note_overwrite(self, name: str, values: Mapping[str, object]) -> None:
        """A step is about to write this value. Going back over the step will undo that."""
        if self.points and not (last := self.points[-1]).undoes(name):
            if name in values:
                last.overwritten[name] = values[name]
            else:
                last.added.append(name)

    def forget_uses(self, name: str) -> None:
        """A step has replaced the value, so what used the old one has nothing to do with a later change."""
        self.locked = [other for other in self.locked if other != name]
        points, self.points = self.points, []
        for point in points:
            point.used = [other for other in point.used if other != name]
            if point.used:
                self.points.append(point)
            elif self.points:  # nothing can go back to it now, and a flow that calls itself would pile them up
                self.points[-1].absorb(point)

    def keep(self, name: str) -> None:
        """The user gave this value, so going back never undoes it."""
        for point in self.points:
            point.overwritten.pop(name, None)
            point.added = [other for other in point.added if other != name]

    def rewind(self, names: Iterable[str], values: dict[str, Any]) -> list[Place] | None:
        """Undo in `values` all since the first step that used any of these, and return that step's path."""
        wanted = set(names)
        first = next((n for n, point in enumerate(self.points) if wanted.intersection(point.used)), None)
        if first is None:
            return None
        self.points, undone = self.points[:first], self.points[first:]
        for point in reversed(undone):
            values.update(point.overwritten)
            for name in point.added:
                values.pop(name, None)
        self.skip_once = list(self.results_once)
        return undone[0].path

    def replay_once(self, step: str) -> dict[str, Any] | None:
        """What the `once` step returned, if the run has been taken back over it."""
        if step not in self.skip_once:
            return None
        self.skip_once.remove(step)
        return self.results_once[step]

    def forget_replays(self, step: str) -> None:
        """The step runs anew, so what the `once` steps after it made of the old code no longer counts."""
        self.results_once = dict(takewhile(lambda entry: entry[0] != step, self.results_once.items()))
        self.skip_once = []

    def last_sending(self, path: list[Place]) -> str | None:
        """The last `resend` step that the run can go back to, in a flow that is still under way."""
        for point in reversed(self.points):
            *callers, place = point.path
            under_way = path[: len(callers)] == callers and [p.flow for p in path[len(callers) :][:1]] == [place.flow]
            if under_way and (steps := [step for step in self.sendings if use_of_step(step) in point.used]):
                return steps[0]
        return None

    def forget_once(self) -> None:
        self.results_once, self.skip_once = {}, []

    def note_loop(self, path: list[Place], target: int) -> None:
        """The flow jumps back by itself. The round that ends here stands, and a change only repeats the next one."""
        depth = len(path) - 1

        def in_loop(point: Checkpoint) -> bool:
            if len(point.path) <= depth or point.path[:depth] != path[:depth]:
                return False
            # A caller's place is the step after its `call`.
            step, inside_call = point.path[depth].step, len(point.path) > depth + 1
            return step < 0 or (step > target if inside_call else step >= target)

        self.points = [Checkpoint(point.path, point.used) for point in self.points if point.used and not in_loop(point)]
        self.skip_once = []

    def lock(self) -> None:
        """A risky action has run. Nothing goes back past it, so what has been used so far can no longer change."""
        used = (name for point in self.points for name in point.used if not name.startswith(LOOK_UP))
        self.locked = list(dict.fromkeys([*self.locked, *used]))
        self.points, self.skip_once, self.acted = [], [], True
