"""Runs an author's blocking code without holding up any other conversation."""

import asyncio
import contextvars
import inspect
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any


async def call_off_loop(call: Callable[[], object]) -> Any:
    """Call a function, sync or async. A sync one gets a thread of its own: in a pool, a few could starve the rest."""
    result = call() if inspect.iscoroutinefunction(call) else await _in_thread(call)
    return await result if inspect.isawaitable(result) else result


async def _in_thread(call: Callable[[], object]) -> object:
    loop = asyncio.get_running_loop()
    # The error travels as a result, since a future refuses `StopIteration`.
    returned: asyncio.Future[tuple[object, BaseException | None]] = loop.create_future()

    def deliver(value: object, error: BaseException | None) -> None:
        if not returned.done():
            returned.set_result((value, error))

    def work() -> None:
        value, error = None, None
        try:
            value = call()
        except BaseException as raised:
            error = raised
        with suppress(RuntimeError):  # the loop closed while it ran
            loop.call_soon_threadsafe(deliver, value, error)

    threading.Thread(target=contextvars.copy_context().run, args=(work,), name="soni-action", daemon=True).start()
    value, error = await returned
    if error is None:
        return value
    if isinstance(error, Exception | SystemExit):
        raise error
    raise RuntimeError(repr(error)) from error  # it ended that thread, and must not end the loop
