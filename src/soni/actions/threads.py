"""Runs an author's blocking code without holding up any other conversation."""

import asyncio
import contextvars
import inspect
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any


async def call_off_loop(call: Callable[[], object]) -> Any:
    """Call a function, sync or async. A sync one gets a thread of its own: in a pool, a few could starve the rest."""
    result = call() if inspect.iscoroutinefunction(call) else await _in_thread(call)
    return await result if inspect.isawaitable(result) else result


async def _in_thread(call: Callable[[], object]) -> object:
    # The error travels as a result, since a future refuses `StopIteration`.
    returned: Future[tuple[object, BaseException | None]] = Future()
    returned.set_running_or_notify_cancel()  # so that a time-out leaves it open for the late result

    def work() -> None:
        try:
            returned.set_result((call(), None))
        except BaseException as raised:
            returned.set_result((None, raised))

    threading.Thread(target=contextvars.copy_context().run, args=(work,), name="soni-action", daemon=True).start()
    value, error = await asyncio.wrap_future(returned)
    if error is None:
        return value
    if isinstance(error, Exception | SystemExit):
        raise error
    raise RuntimeError(repr(error)) from error  # it ended that thread, and must not end the loop
