"""Calls an author's function, within its time, without holding up any other conversation."""

import asyncio
import contextvars
import copy
import inspect
import threading
import traceback
import uuid
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from soni.dm.dialogue import Dialogue
from soni.flows.actions import CONTEXT_PARAMETER, DEFAULT_TIMEOUT, Action


@dataclass(frozen=True)
class ActionContext:
    """What an action's `ctx` parameter gets."""

    conversation_id: str
    #: The same for a retry after a crash, and different for every other call.
    idempotency_key: str
    metadata: Mapping[str, Any] = field(default_factory=dict)
    deps: Any = None
    #: The message of this turn, as typed. Empty where the backend started the flow.
    text: str = ""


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
    running = asyncio.create_task(_run(_bind(action, values, context)))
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


def _bind(action: Action, values: Mapping[str, object], context: ActionContext) -> "partial[object]":
    taken = {name: value for name, value in values.items() if action.takes(name) and name != CONTEXT_PARAMETER}
    # A copy, so that an action that changes a list in place cannot change the conversation.
    arguments: dict[str, object] = dict.fromkeys(action.required) | copy.deepcopy(taken)
    if action.takes_context:
        arguments[CONTEXT_PARAMETER] = context
    positional = [arguments.pop(parameter.name, parameter.default) for parameter in action.positional]
    return partial(action.function, *positional, **arguments)


async def _run(call: Callable[[], object]) -> CallResult:
    try:
        result = CallResult(call()) if inspect.iscoroutinefunction(call) else await in_thread(call)
        return CallResult(await result.value) if inspect.isawaitable(result.value) else result
    except (Exception, SystemExit, asyncio.CancelledError) as error:
        return CallResult(error=error)


async def in_thread(call: Callable[[], object]) -> CallResult:
    """Run it on a thread of its own: a shared pool would let a few blocked calls starve all the others."""
    loop = asyncio.get_running_loop()
    returned: asyncio.Future[CallResult] = loop.create_future()

    def deliver(result: CallResult) -> None:
        if not returned.done():
            returned.set_result(result)

    def work() -> None:
        try:
            result = CallResult(call())
        except BaseException as error:
            result = CallResult(error=error)
        with suppress(RuntimeError):  # the loop closed while it ran
            loop.call_soon_threadsafe(deliver, result)

    threading.Thread(target=contextvars.copy_context().run, args=(work,), name="soni-action", daemon=True).start()
    return await returned
