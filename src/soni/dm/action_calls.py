"""Calls an author's function, within its time, without holding up any other conversation."""

import asyncio
import traceback
import uuid
from collections.abc import Awaitable, Mapping
from dataclasses import dataclass

from soni.actions.base import DEFAULT_TIMEOUT, Action, ActionContext
from soni.dm.state.dialogue import Dialogue


@dataclass(frozen=True)
class CallResult:
    value: object = None
    error: BaseException | None = None
    timed_out: bool = False

    @property
    def failed(self) -> bool:
        return self.timed_out or self.error is not None


def new_key() -> str:
    return str(uuid.uuid4())


async def call_action(
    dialogue: Dialogue,
    action: Action,
    values: Mapping[str, object],
    key: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> CallResult:
    """Never raises for what the action does. A failure is logged, with sensitive values masked."""
    incoming = dialogue.incoming
    context = ActionContext(
        incoming.conversation_id, key or new_key(), incoming.metadata, dialogue.setup.deps, incoming.text
    )
    running = asyncio.create_task(_run(action.toolset.call(action, values, context)))
    try:
        done, _ = await asyncio.wait([running], timeout=timeout)
    finally:
        running.cancel()
    if not done:
        dialogue.complain(f'the action "{action.name}" did not return within {timeout:g} seconds.')
        return CallResult(timed_out=True)
    result = running.result()
    if result.error is not None:
        dialogue.complain(f'the action "{action.name}" raised:\n{"".join(traceback.format_exception(result.error))}')
    return result


async def _run(call: Awaitable[object]) -> CallResult:
    try:
        return CallResult(await call)
    except (Exception, SystemExit, asyncio.CancelledError) as error:
        return CallResult(error=error)
