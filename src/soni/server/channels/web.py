"""The web chat: a script for any page, and the routes that it calls with a signed id in place of the key."""

import hmac
import json
import secrets
from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Header, Response
from pydantic import BaseModel, ConfigDict

from soni.dm.state.turn import State, Turn
from soni.errors import SoniError
from soni.server import pages, streaming
from soni.server.bodies import Count
from soni.server.channels.base import read_secret, verify
from soni.server.channels.inbox import Inbox
from soni.server.guard import Access
from soni.server.problems import NO_STORE, json_response
from soni.values.codec import plain

_WORDS = ("chat_title", "chat_input", "chat_send", "chat_close", "chat_agent", "chat_paused", "chat_failed", "too_long")
_SHORTEST_SECRET = 16
Bearer = Annotated[str, Header()]


class ChatLine(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: str
    message_id: str
    #: The number of the last turn that the page shows.
    seen: int
    option: str | None = None
    language: str | None = None


class WebChannel:
    access = Access.PUBLIC

    def __init__(self, inbox: Inbox) -> None:
        self._inbox, self._bot = inbox, inbox.bot
        self._secret = read_secret("SONI_CHAT_SECRET", "web", "the output of: openssl rand -hex 32").encode()
        if len(self._secret) < _SHORTEST_SECRET:
            raise SoniError(f"SONI_CHAT_SECRET is easy to guess. Give it {_SHORTEST_SECRET} random characters or more.")

    def add_routes(self, router: APIRouter) -> None:
        languages = {
            code: {name: self._inbox.sentence(name, code) for name in _WORDS}
            | {"greeting": self._inbox.greeting("web", code)}
            for code in self._inbox.settings.languages
        }
        setup = {"languages": languages, "style": pages.read("chat.css")}
        pages.add(router, "/chat.js", "chat.js", pages.read("chat.js").replace("SETUP", json.dumps(setup)))
        pages.add(router, "/chat", "chat.html")
        router.post("/chat/conversations")(self.chat_open)
        router.get("/chat/messages")(self.chat_news)
        router.post("/chat/messages")(self.chat_send)

    async def chat_open(self) -> Response:
        """Nothing is stored before the first message."""
        name = f"web:{secrets.token_hex(16)}"
        return json_response({"token": f"{name}.{self._sign(name)}"}, headers=NO_STORE)

    async def chat_news(self, authorization: Bearer = "", after: Count = 0) -> Response:
        name = self._conversation(authorization)
        last = await self._bot.get(name) or Turn([], State.IDLE)
        news = await self._bot.history(name, after=after) if last.number > after else []
        items = [{"role": item.role, "text": item.text} for item in news if item.turn <= last.number]
        return json_response({**_shown(last), "items": items}, headers=NO_STORE)

    async def chat_send(self, body: ChatLine, authorization: Bearer = "") -> Response:
        name = self._conversation(authorization)

        async def take_turn(on_message: Callable[[str], object]) -> Turn:
            is_behind = (last := await self._bot.get(name)) is not None and last.number != body.seen
            options = {"option": body.option, "metadata": {"channel": "web"}, "doubtful": is_behind}
            return await self._inbox.answer(
                name, body.text, message_id=body.message_id, language=body.language, on_message=on_message, **options
            )

        return await streaming.stream(take_turn, self._inbox.guard.explain, _event)

    def _sign(self, name: str) -> str:
        return hmac.new(self._secret, name.encode(), "sha256").hexdigest()

    def _conversation(self, authorization: str) -> str:
        name, _, signature = authorization.removeprefix("Bearer ").partition(".")
        verify(signature, self._sign(name), detail="The chat's token is not from this server.", status=401)
        return name


def _shown(turn: Turn) -> dict[str, object]:
    """Slots, options' values and actions' results stay on the server."""
    options = [{"id": option.id, "label": option.label} for option in turn.options]
    standing = {"number": turn.number, "paused": turn.state is State.PAUSED, "language": turn.language}
    return {**standing, "options": options, "data": plain(turn.data)}


def _event(event: streaming.Event) -> str:
    if isinstance(event, Turn):
        return f"event: turn\ndata: {json.dumps(_shown(event))}\n\n"
    return streaming.server_sent_event(event)
