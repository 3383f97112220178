"""Promises 2 and 3: runs an action step once, and reports what really became of it."""

import logging
from collections.abc import Mapping

from soni.actions.base import Action
from soni.dm.action_calls import CallResult, call_action, new_key
from soni.dm.engine import endings
from soni.dm.slots import assignment as writing
from soni.dm.state import checkpoints as rewinding
from soni.dm.state.conversation import Run, Unfinished
from soni.dm.state.dialogue import Dialogue
from soni.errors import StoreError
from soni.flows.steps.base import ActionCall
from soni.values.codec import stored_form


def step_name(run: Run) -> str:
    """Names the present step apart from the same step reached through another `call`."""
    return "/".join(f"{place.flow}:{place.step}" for place in run.path)


def arguments_of(dialogue: Dialogue, run: Run, action: Action) -> list[str]:
    return [name for name in (*dialogue.slots_of(run), *dialogue.definition.memory) if action.takes(name)]


async def look_up(dialogue: Dialogue, run: Run, call: ActionCall) -> bool:
    """Run a low-risk action. False if it fails."""
    action, step = dialogue.definition.actions[call.name], step_name(run)
    if step in run.skip_once:
        run.skip_once.remove(step)
        result = CallResult(run.results_once[step])
    else:
        result = await call_action(dialogue, action, dialogue.values_of(run), timeout=call.timeout)
    if result.failed or not await _join(dialogue, run, action, result.value):
        return False
    if call.once:
        run.results_once[step] = stored_form(result.value) if isinstance(result.value, Mapping) else {}
    return True


async def act(dialogue: Dialogue, run: Run, call: ActionCall, on_success: int, on_error: int | None) -> None:
    """Run a risky action between two durable writes, so that a crash in it is known for what it is."""
    action, place = dialogue.definition.actions[call.name], run.place
    if run.agreement:
        run.agreement.spent.append(step_name(run))
    run.running, run.retry = run.running or new_key(), call.retry
    _mark_unfinished(dialogue)
    await dialogue.commit()

    result = await call_action(dialogue, action, dialogue.values_of(run), run.running, call.timeout)
    run.running = None
    if result.timed_out:
        await endings.outcome_unknown(dialogue)
        return
    if not result.failed:
        rewinding.lock(run)
    if not result.failed and await _join(dialogue, run, action, result.value):
        place.step = on_success
    elif on_error is not None:
        place.step = on_error
    else:
        endings.fail(dialogue, run)
    _mark_unfinished(dialogue)
    try:
        await dialogue.commit()
    except StoreError as error:
        # The turn's last write holds the same news, and the store may be back by then.
        dialogue.complain(f'the return of "{call.name}" could not be saved yet: {error}', logging.WARNING)


def _mark_unfinished(dialogue: Dialogue) -> None:
    conversation, incoming = dialogue.conversation, dialogue.incoming
    if conversation.unfinished is None:
        message_ids = [] if incoming.message_id is None else [incoming.message_id]
        said = [dialogue.secrets.mask(dialogue.masked_text)] if incoming.event == "message" else []
        conversation.unfinished = Unfinished(message_ids, said, [], {})
    conversation.unfinished.messages, conversation.unfinished.data = list(dialogue.messages), dict(dialogue.data)
    conversation.last_active = dialogue.conventions.now


async def _join(dialogue: Dialogue, run: Run, action: Action, returned: object) -> bool:
    try:
        if isinstance(returned, Mapping):
            await writing.assign(dialogue, run, returned, arguments_of(dialogue, run, action))
    except writing.StepFailure as failure:
        dialogue.complain(f'the action "{action.name}" failed: {failure}')
        return False
    return True
