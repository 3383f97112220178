"""The user asks for a flow."""

from soni.dm.decision.interpretation import NO_READING, FlowRequest, Interpretation, Move
from soni.dm.decision.switching import words_of_request
from soni.dm.engine.parts import Engine
from soni.dm.engine.runner import advance
from soni.dm.moves import steering, values
from soni.dm.slots.first_message import words_to_keep
from soni.dm.state.turn import Outcome
from soni.du.models import SlotValue
from soni.flows.models import FALLBACK_TEXT


async def start(engine: Engine, interpretation: Interpretation) -> None:
    if interpretation.meant is NO_READING:  # the backend's new run takes the place of an open one
        flow = interpretation.requests[0].run.place.flow
        for run in [run for run in engine.conversation.stack if run.path[0].flow == flow]:
            engine.stack.end_run(run, Outcome.CANCELLED)
    if interpretation.switches:
        await steering.cancel(engine, interpretation)
    elif not interpretation.update.is_empty:
        await values.give(engine, interpretation)
    await _open(engine, interpretation, interpretation.requests)


async def take_further(engine: Engine, interpretation: Interpretation) -> None:
    """A request beside an answer is taken up at once, but after a yes it waits for the flow that was agreed to."""
    conversation = engine.conversation
    requests = [request for request in interpretation.requests if request.run.path]
    if requests and interpretation.move is not Move.AGREE:
        await _open(engine, interpretation, requests)
        return
    for request in requests:
        await values.take(engine, request.run, request.update, interpretation)
        request.run.waiting = True
    for request in reversed(requests):
        conversation.remove(request.run)
        conversation.stack.insert(-1, request.run)


async def fall_back(engine: Engine, text: str) -> None:
    conversation = engine.conversation
    failed_attempts, interrupted = conversation.failed_attempts, conversation.run
    run = engine.new_run(engine.dialogue.definition.settings.fallback or "")
    if FALLBACK_TEXT in engine.dialogue.slots_of(run):
        await engine.slots.take(run, await engine.validator.check(run, [SlotValue(name=FALLBACK_TEXT, value=text)]))
    else:
        run.values[FALLBACK_TEXT] = text
    conversation.push(run)
    conversation.made_progress()
    await advance(engine)
    if interrupted and conversation.run is interrupted:  # its question is no nearer an answer
        conversation.failed_attempts = failed_attempts


async def _open(engine: Engine, interpretation: Interpretation, requests: list[FlowRequest]) -> None:
    conversation, first = engine.conversation, requests[0].run
    if len(requests) == 1 and not first.begun:
        text = words_of_request(engine.dialogue, interpretation)
        slots = engine.dialogue.definition.slots_ahead(first.path[0].flow) | engine.dialogue.slots_of(first)
        first.first_message = words_to_keep(text, interpretation.meant, slots)
    if len(requests) > 2 and not interpretation.picked:
        titles = (engine.dialogue.definition.flows[request.run.path[0].flow].title for request in requests)
        engine.respond("queued", flows=engine.dialogue.words.between_entries.join(titles))
    for request in requests:
        await values.take(engine, request.run, request.update, interpretation)
    if any(request.run is not conversation.run for request in requests):
        conversation.made_progress()
    for request in reversed(requests):
        conversation.push(request.run)
    # It goes on without being announced, unless its `when` is to stop it.
    first.waiting = first.guard is not None and not engine.dialogue.may_start(first.guard)
