"""Plays one turn on the real dialogue manager, with a scripted reading and guessed results for the actions."""

import random
import traceback
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial

from soni.dm.dry_run import DryRun, StepVisit
from soni.dm.state.context import Incoming, Setup
from soni.dm.state.conversation import CONVERSATION, Conversation
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.place import Place
from soni.dm.state.turn import Turn
from soni.du.models import DialogueContext, NLUOutput
from soni.flows.references import Reference
from soni.reading import make_catalog
from soni.testing.matchers import show
from soni.workbench.explore.findings import Line, Transcript
from soni.workbench.explore.guesser import ABSENT, Guesser
from soni.workbench.explore.moves import UserTurn
from soni.workbench.explore.outlook import Atlas, Outlook, Spot

#: An action that a loop calls again repeats itself this often, and then returns whatever it can.
STUBBORN_CALLS = 3


class StubbedFailure(Exception):
    """The explorer tries an action's `on_error`."""


@dataclass
class Scene:
    """A conversation after some turn."""

    dry_run: DryRun
    saved: str
    turn: Turn | None = None
    transcript: Transcript = ()
    #: How many results each action that the turn called could have had.
    forks: list[int] = field(default_factory=list)
    crash: str | None = None

    @property
    def dialogue(self) -> Dialogue:
        return self.dry_run.dialogue

    @property
    def visits(self) -> list[StepVisit]:
        return self.dry_run.visits


class Rehearsal:
    def __init__(self, atlas: Atlas, now: datetime, gave_up: Callable[[], None]) -> None:
        definition = atlas.definition
        self._atlas, self._gave_up, self._random = atlas, gave_up, random.Random(0)
        stubs = {
            name: replace(action, function=partial(self._act, name)) for name, action in definition.actions.items()
        }
        self._setup = Setup(replace(definition, actions=stubs), make_catalog(definition), self._read)
        self._scene = self.opening = self._stage(CONVERSATION.dumps(Conversation()), Incoming("explore"), now, 0)
        self._reading: NLUOutput | None = None
        self._picks: Sequence[int] | None = None
        self._calls: Counter[Spot] = Counter()
        self._picked: dict[Spot, int] = {}

    def guesser(self, outlook: Outlook, dialogue: Dialogue) -> Guesser:
        values = dialogue.values_of(dialogue.run) if dialogue.run else dialogue.memory
        return Guesser(outlook, values, dialogue.conventions, self._gave_up)

    async def play(self, before: Scene, move: UserTurn, picks: Sequence[int] | None) -> Scene:
        """`picks` chooses the result of each action in turn: the first where it runs out, and any if it is `None`."""
        said = Incoming("explore", text=move.text, option=move.option, values=move.facts, on_message=self._hear)
        incoming = said if move.reading else replace(said, event="start", text="", flow=move.text)
        now = before.dialogue.conventions.now + move.after
        scene = self._scene = self._stage(before.saved, incoming, now, before.dry_run.context.number + 1)
        self._reading, self._picks, self._calls, self._picked = move.reading, picks, Counter(), {}
        scene.transcript = (*before.transcript, *_lines(move))
        try:
            scene.turn = await scene.dry_run.play()
            scene.saved = CONVERSATION.dumps(scene.dialogue.conversation)
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            scene.crash = f"{error!r} in {frame.name}, line {frame.lineno}"
        return scene

    def _stage(self, saved: str, incoming: Incoming, now: datetime, number: int) -> Scene:
        return Scene(DryRun(self._setup, CONVERSATION.loads(saved), incoming, now, number), saved)

    async def _read(self, text: str, context: DialogueContext) -> NLUOutput:
        assert self._reading
        return self._reading

    def _hear(self, text: str) -> None:
        self._scene.transcript += (Line("bot", text),)

    async def _act(self, name: str, /, *_: object, **__: object) -> object:
        dialogue, visits = self._scene.dialogue, self._scene.visits
        run, spot = dialogue.run, visits[-1].spot if visits else None
        if not run or spot != (run.place.flow, run.place.step) or (step := self._atlas.step(spot)).action != name:
            return None  # a validator that accepts, or the call for a person
        places = [*run.path[:-1], Place(spot[0], step.next)]
        guesser = self.guesser(self._atlas.ahead(places), dialogue)
        shapes = self._atlas.shapes(name)
        unknown = self._may_bring(places, guesser) if any(shape.is_open for shape in shapes) else {}
        results: list[object] = [result for shape in shapes for result in guesser.results(shape, unknown)]
        results += [StubbedFailure] if step.branches else []
        result = results[self._pick(spot, len(results))]
        if self._calls[spot] <= STUBBORN_CALLS:
            did = "raises" if result is StubbedFailure else f"returns {show(result)}" if result else "runs"
            self._scene.transcript += (Line("action", f"{name} {did}"),)
        if result is StubbedFailure:
            raise StubbedFailure
        return result

    def _pick(self, spot: Spot, count: int) -> int:
        self._calls[spot] += 1
        if self._calls[spot] > STUBBORN_CALLS or (self._picks is None and spot not in self._picked):
            self._picked[spot] = self._random.randrange(count)
        elif self._picks is not None and spot not in self._picked:
            forks = self._scene.forks
            self._picked[spot] = self._picks[len(forks)] if len(forks) < len(self._picks) else 0
            forks.append(count)
        return self._picked[spot] % count

    def _may_bring(self, places: list[Place], guesser: Guesser) -> dict[str, list[object]]:
        """An action whose source does not say is taken to return whatever the steps after it need."""
        dialogue = self._scene.dialogue
        assert dialogue.run
        outlook, values = self._atlas.ahead(places, to_next_unknown=True), dialogue.values_of(dialogue.run)
        flows = [dialogue.definition.flows[name] for name in (*outlook.flows, *dialogue.run.versions)]
        brought: dict[str, list[object]] = {}
        for name in dict.fromkeys(reference.name for reference in outlook.references):
            is_asked, is_empty = any(flow.collects(name) for flow in flows), values.get(name) is None
            slot = outlook.fits.get(Reference(name))
            if is_asked and is_empty and outlook.tests(name) and not (slot and slot.type.needs):
                brought[name] = [ABSENT, *guesser.candidates(Reference(name))]
            elif not is_asked and (is_empty or outlook.tests(name)):
                brought[name] = guesser.candidates(Reference(name))
        return brought


def _lines(move: UserTurn) -> list[Line]:
    lines = [Line("later", f"{move.after.total_seconds() / 60:g} minutes pass")] if move.after else []
    lines += [Line("backend", f"gives {show(move.facts)}")] if move.facts else []
    return [*lines, Line("user", move.text) if move.reading else Line("backend", f"starts {move.text}")]
