"""Steps through the open flows until one asks a question or none is left."""

from collections import Counter

from soni.dm.engine.parts import Engine
from soni.dm.engine.steps import RunMachine
from soni.dm.slots.assignment import StepFailure
from soni.dm.state.run import Run
from soni.dm.state.turn import Outcome
from soni.flows.conditions import Incomparable
from soni.flows.steps.base import Ending

#: How often one turn may come to one step before that is taken for an endless loop.
MOST_VISITS = 100
_OUTCOMES = {
    Ending.COMPLETED: Outcome.COMPLETED,
    Ending.DECLINED: Outcome.CANCELLED,
    Ending.FAILED_AND_HANDLED: Outcome.FAILED,
}


async def advance(engine: Engine) -> None:
    conversation = engine.conversation
    visits: Counter[tuple[str, int]] = Counter()
    while (run := conversation.run) and conversation.question is None:
        if run.waiting and not _take_up(engine, run):
            continue
        if not run.begun:
            run.begun = True
            engine.reply.started.append(run.place.flow)
        if run.heard and await engine.slots.take_heard(run):
            continue
        if run.place.step == Ending.FAILED:
            engine.stack.end_run(run, Outcome.FAILED)
        elif run.revisit:
            RunMachine(engine, run).ask_again(run.revisit[0])
        elif run.place.step < 0:
            engine.stack.end_flow(run, _OUTCOMES[Ending(run.place.step)])
        else:
            await _step(engine, run, visits)
    if conversation.run:
        conversation.run.consent.lapse()  # a yes reaches as far as the flow's next question


def _take_up(engine: Engine, run: Run) -> bool:
    run.waiting = False
    if engine.dialogue.is_barred(run):
        engine.respond("unavailable")
        engine.stack.end_run(run, Outcome.CANCELLED)
        return False
    title = engine.dialogue.definition.flows[run.path[0].flow].title
    engine.reply.say_aside(engine.dialogue.sentence("resume" if run.begun else "next_request", flow=title))
    return True


async def _step(engine: Engine, run: Run, visits: Counter[tuple[str, int]]) -> None:
    place = run.place
    step = engine.dialogue.definition.flows[place.flow].steps[place.step]
    visits[place.flow, place.step] += 1
    engine.reply.steps.append((place.flow, place.step))
    engine.log.before_step(engine.dialogue)
    try:
        if visits[place.flow, place.step] > MOST_VISITS:
            raise StepFailure("it is in a loop that never waits for the user")
        target = await step.run(RunMachine(engine, run))
    except (StepFailure, Incomparable) as failure:
        engine.log.complain(f'the step "{step.key}" at {step.node.file}:{step.node.line} failed: {failure}')
        engine.stack.fail(run)
        return
    if target is not None:
        if 0 <= target <= place.step and place is run.place:
            run.checkpoints.note_loop(run.path, target)
        place.step = target
