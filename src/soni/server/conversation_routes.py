"""The routes under /conversations, and the list of those that wait for a person."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from starlette.convertors import PathConvertor, register_url_convertor

from soni.assistant import Assistant
from soni.dm.state.handoff import Handoff
from soni.dm.state.turn import Turn
from soni.history import HistoryItem
from soni.limits import MAX_COUNT, check_id
from soni.server.bodies import ID_LENGTHS, AgentReply, Count, Message, Start
from soni.server.guard import Guard
from soni.server.problems import NO_STORE, Problem, json_response
from soni.server.streaming import EVENT_STREAM, server_sent_event, stream
from soni.values.codec import plain

_CONVERSATION = "/conversations/{conversation_id:soni_id}"
ConversationId = Annotated[str, Path(json_schema_extra=ID_LENGTHS)]


class _AnyText(PathConvertor):
    """Whatever id the Python API or a Rasa widget used, its conversation can be read and erased here."""

    regex = "(?s:.+)"


register_url_convertor("soni_id", _AnyText())


def add_conversation_routes(router: APIRouter, bot: Assistant, guard: Guard) -> None:
    @router.post(f"{_CONVERSATION}/messages", response_model=Turn, responses={200: {"content": {EVENT_STREAM: {}}}})
    async def send(conversation_id: ConversationId, body: Message, request: Request) -> Response:
        """Answer a message. With `Accept: text/event-stream`: `message` events, then one `turn` or `error`."""
        if body.values:
            guard.require_backend('"values"')
        guard.count_message(conversation_id)

        async def take_turn(on_message: Callable[[str], object] | None = None) -> Turn:
            anonymous = not guard.from_backend
            turn = await bot.send(conversation_id, **dict(body), on_message=on_message, anonymous=anonymous)
            return guard.metrics.count_turn(turn)

        if EVENT_STREAM in request.headers.get("accept", ""):
            return await stream(take_turn, guard.explain, server_sent_event)
        return json_response((await take_turn()).to_dict())

    # Before the routes below, whose path would match these too.
    _add_backend_routes(router, bot, guard)

    @router.get(_CONVERSATION, response_model=Turn)
    async def get(conversation_id: ConversationId) -> Response:
        """The conversation's last turn."""
        return json_response((await _last_turn(bot, conversation_id)).to_dict(), headers=NO_STORE)

    @router.delete(_CONVERSATION, status_code=204)
    async def forget(conversation_id: ConversationId) -> Response:
        """Erase the conversation, if there is one."""
        await bot.forget(conversation_id)
        return Response(status_code=204)


async def _last_turn(bot: Assistant, conversation_id: str) -> Turn:
    if (turn := await bot.get(conversation_id)) is None:
        raise Problem(404, "not_found", "There is no such conversation.")
    return turn


def _add_backend_routes(router: APIRouter, bot: Assistant, guard: Guard) -> None:
    def answer(turn: Turn) -> Response:
        return json_response(guard.metrics.count_turn(turn).to_dict())

    @router.post(f"{_CONVERSATION}/start", response_model=Turn)
    async def start(conversation_id: ConversationId, body: Start) -> Response:
        """Let the assistant speak first. Backend only."""
        guard.require_backend("Starting a flow")
        return answer(await bot.start(conversation_id, **dict(body)))

    @router.post(f"{_CONVERSATION}/pause", response_model=Turn)
    async def pause(conversation_id: ConversationId) -> Response:
        """Record messages, but say and run nothing. Backend only."""
        guard.require_backend("Pausing")
        return answer(await bot.pause(conversation_id))

    @router.post(f"{_CONVERSATION}/resume", response_model=Turn)
    async def resume(conversation_id: ConversationId) -> Response:
        """End a pause, and ask the open question again. With no pause, this only gives the last turn. Backend only."""
        guard.require_backend("Resuming")
        await _last_turn(bot, conversation_id)
        return answer(await bot.resume(conversation_id))

    @router.post(f"{_CONVERSATION}/reply", response_model=Turn)
    async def reply(conversation_id: ConversationId, body: AgentReply) -> Response:
        """Send a person's message to a paused conversation, on its channel. Backend only."""
        guard.require_backend("Replying")
        return answer(await bot.reply(conversation_id, **dict(body)))

    @router.get("/handoffs", response_model=list[Handoff])
    async def handoffs(limit: Count = MAX_COUNT) -> Response:
        """The paused conversations, longest waiting first. Backend only."""
        guard.require_backend("The list of hand-offs")
        return json_response(plain([vars(item) for item in await bot.handoffs(limit)]), headers=NO_STORE)

    @router.get(f"{_CONVERSATION}/undelivered", response_model=list[int])
    async def undelivered(conversation_id: ConversationId) -> Response:
        """The numbers of the turns whose replies the channel's platform has not taken. Backend only."""
        guard.require_backend("The list of undelivered replies")
        turns = await bot.store.undelivered(check_id(conversation_id, "conversation id"))
        return json_response(turns, headers=NO_STORE)

    @router.get(f"{_CONVERSATION}/history", response_model=list[HistoryItem])
    async def history(conversation_id: ConversationId, after: Count = 0) -> Response:
        """The transcript, with sensitive values masked. Backend only."""
        guard.require_backend("The history")
        items = await bot.history(conversation_id, after=after)
        return json_response(plain([vars(item) for item in items]), headers=NO_STORE)
