"""`Inbox`: how a channel gives the assistant a message, and still answers its platform in time."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from fastapi import Request

from soni.assistant import Assistant
from soni.dm.state.turn import Turn
from soni.errors import Busy, StoreError
from soni.server.channels.outbox import Outbox
from soni.server.guard import Guard
from soni.server.limits import parse_json, read_body
from soni.server.problems import logger

TakeTurn = Callable[[], Coroutine[Any, Any, Turn]]
#: An option's id that is no question's.
GONE = "gone"
_PAUSES = (1, 2, 4, 8, 15)
#: A platform's events nest deeper than anything that a caller has reason to send.
_NESTING = 64


class Inbox:
    def __init__(self, bot: Assistant, guard: Guard) -> None:
        self.bot, self.guard = bot, guard
        self.settings, self.outbox = bot.definition.settings, Outbox(bot)
        self._late: set[asyncio.Task[None]] = set()

    def sentence(self, response: str, language: str | None, /, **details: str) -> str:
        """In the assistant's first language, unless it speaks this one."""
        return self.bot.definition.in_language(language).responses[response].fill(**details)

    def greeting(self, channel: str, language: str | None = None) -> list[str]:
        own = self.bot.definition.in_language(language).settings.channels.get(channel)
        built_in = [self.sentence(line, language) for line in ("greeting", "how_can_i_help")]
        return [own.greeting] if own and own.greeting else built_in

    async def read(self, request: Request) -> bytes:
        return await read_body(request, self.guard.limits)

    def parse(self, body: bytes) -> object:
        return parse_json(body, replace(self.guard.limits, nesting=_NESTING))

    async def answer(self, conversation_id: str, text: str, **options: Any) -> Turn:
        """The options are those of `Assistant.send`."""
        self.guard.count_message(conversation_id)
        return self.guard.metrics.count_turn(await self.bot.send(conversation_id, text, **options))

    async def answer_within(self, seconds: float, conversation_id: str, text: str, **options: Any) -> None:
        await self.within(seconds, conversation_id, partial(self.answer, conversation_id, text, **options))

    async def within(self, seconds: float, name: str, take_turn: TakeTurn, *, is_sent_again: bool = True) -> bool:
        """Whether the turn is done by then. An early failure is raised if the platform then sends the message again."""
        turn = asyncio.create_task(take_turn())
        await asyncio.wait([turn], timeout=seconds)
        if turn.done() and (is_sent_again or not isinstance(turn.exception(), Busy | StoreError)):
            return bool(turn.result())
        self._late.add(late := asyncio.create_task(self._see_through(turn, name, take_turn)))
        late.add_done_callback(self._late.discard)
        return False

    async def close(self) -> None:
        while self._late:
            await asyncio.wait(self._late)

    async def _see_through(self, turn: asyncio.Task[Turn], name: str, take_turn: TakeTurn) -> None:
        """The platform has been told that the message arrived, so trying again falls to us."""
        try:
            for pause in _PAUSES:
                with suppress(Busy, StoreError):
                    await turn
                    return
                await asyncio.sleep(pause)
                turn = asyncio.create_task(take_turn())
            await turn
        except Exception as error:
            logger.error("A message to %r was not answered: %s", name, self.guard.explain(error))
