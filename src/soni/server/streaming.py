"""A turn's messages, sent on as they are made."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable

from fastapi.responses import StreamingResponse

from soni.dm.state.turn import Turn
from soni.server.problems import Problem

#: A message, then at the end the saved turn or what went wrong. `None` stands for a long silence.
Event = str | Turn | Problem | None
Send = Callable[[Callable[[str], object]], Awaitable[Turn]]
Explain = Callable[[Exception], Problem]
EVENT_STREAM = "text/event-stream"
_SILENCE = 15.0


async def stream(
    send: Send, explain: Explain, write: Callable[[Event], str], media_type: str = EVENT_STREAM
) -> StreamingResponse:
    """The answer begins with the first message, so that a failure before it still gets its own status."""
    queue: asyncio.Queue[Event] = asyncio.Queue()
    sending = asyncio.create_task(_fill(queue, send, explain))
    first = await queue.get()
    if isinstance(first, Problem):
        raise first

    async def events() -> AsyncIterator[str]:
        event: Event = first
        while True:
            yield write(event)
            if isinstance(event, Turn | Problem):
                await sending
                return
            try:
                async with asyncio.timeout(_SILENCE):
                    event = await queue.get()
            except TimeoutError:
                event = None

    # The second header stops nginx from holding the messages back.
    return StreamingResponse(events(), 200, {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}, media_type)


def server_sent_event(event: Event) -> str:
    match event:
        case str():
            name, data = "message", {"text": event}
        case Turn():
            name, data = "turn", event.to_dict()
        case Problem():
            name, data = "error", event.body
        case None:
            return ": waiting\n\n"
    return f"event: {name}\ndata: {json.dumps(data)}\n\n"


async def _fill(queue: asyncio.Queue[Event], send: Send, explain: Explain) -> None:
    said: list[str] = []

    def say(text: str) -> None:
        said.append(text)
        queue.put_nowait(text)

    try:
        turn = await send(say)
    except Exception as error:
        queue.put_nowait(explain(error))
        return
    # A redelivered message is answered from the store, with nothing said on the way.
    for text in turn.messages[len(said) :]:
        queue.put_nowait(text)
    queue.put_nowait(turn)
