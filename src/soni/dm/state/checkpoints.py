"""Remembers where each value was first used, so that a change can take the flow back there."""

from collections.abc import Iterable
from dataclasses import replace

from soni.dm.state.conversation import Checkpoint, Run

#: Every look-up counts as using this, so that a stale confirmation can go back to the first of them.
LOOK_UP = "*"


def note_use(run: Run, names: Iterable[str]) -> None:
    known = {name for checkpoint in run.checkpoints for name in checkpoint.used}
    if new := [name for name in dict.fromkeys(names) if name not in known]:
        if run.checkpoints and run.checkpoints[-1].path == run.path:
            run.checkpoints[-1].used += new
        else:
            run.checkpoints.append(Checkpoint([replace(place) for place in run.path], new))


def note_overwrite(run: Run, name: str) -> None:
    """A step is about to write this value. Going back over the step will undo that."""
    if run.checkpoints and name not in (last := run.checkpoints[-1]).overwritten and name not in last.added:
        if name in run.values:
            last.overwritten[name] = run.values[name]
        else:
            last.added.append(name)


def forget_uses(run: Run, name: str) -> None:
    """A step has replaced the value, so what used the old one has nothing to do with a later change."""
    run.locked = [other for other in run.locked if other != name]
    for checkpoint in run.checkpoints:
        checkpoint.used = [other for other in checkpoint.used if other != name]


def keep(run: Run, name: str) -> None:
    """The user gave this value, so going back never undoes it."""
    for checkpoint in run.checkpoints:
        checkpoint.overwritten.pop(name, None)
        checkpoint.added = [other for other in checkpoint.added if other != name]


def go_back(run: Run, names: Iterable[str]) -> bool:
    """Take the run back to the first step that used any of these. False if none has."""
    wanted = set(names)
    first = next((n for n, checkpoint in enumerate(run.checkpoints) if wanted.intersection(checkpoint.used)), None)
    if first is None:
        return False
    for checkpoint in reversed(run.checkpoints[first:]):
        run.values.update(checkpoint.overwritten)
        for name in checkpoint.added:
            run.values.pop(name, None)
    run.path = run.checkpoints[first].path
    del run.checkpoints[first:]
    run.skip_once = list(run.results_once)
    run.agreement = run.shown_at = None
    return True


def note_loop(run: Run, target: int) -> None:
    """The flow jumps back by itself. The round that ends here stands, and a change only repeats the next one."""
    depth = len(run.path) - 1

    def in_loop(checkpoint: Checkpoint) -> bool:
        if len(checkpoint.path) <= depth or checkpoint.path[:depth] != run.path[:depth]:
            return False
        # A caller's place is the step after its `call`.
        inside_call = len(checkpoint.path) > depth + 1
        step = checkpoint.path[depth].step
        return step < 0 or (step > target if inside_call else step >= target)

    kept = (checkpoint for checkpoint in run.checkpoints if checkpoint.used and not in_loop(checkpoint))
    run.checkpoints = [Checkpoint(checkpoint.path, checkpoint.used) for checkpoint in kept]
    run.skip_once = []


def lock(run: Run) -> None:
    """A risky action has run. Nothing goes back past it, so what has been used so far can no longer change."""
    used = (name for checkpoint in run.checkpoints for name in checkpoint.used if name != LOOK_UP)
    run.locked = list(dict.fromkeys([*run.locked, *used]))
    run.checkpoints, run.skip_once, run.acted = [], [], True
