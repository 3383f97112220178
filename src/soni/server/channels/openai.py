"""OpenAI's chat protocol, so that a voice agent or a chat front end can use Soni as its model."""

import hashlib
import json
import time
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Header, Response
from pydantic import BaseModel, ConfigDict, Field

from soni.dm.state.turn import TURN, State, Turn
from soni.limits import check_id
from soni.server import streaming
from soni.server.bodies import FAILURES
from soni.server.channels.inbox import Inbox
from soni.server.guard import Access
from soni.server.problems import Problem, json_response
from soni.values.codec import plain

_MODEL = "soni"
_USAGE = {"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0}
_TURNS_SEARCHED = 50
Given = Annotated[str | None, Header()]


class ContentPart(BaseModel):
    type: str
    text: str = ""
    image_url: dict[str, Any] = {}
    file: dict[str, Any] = {}


class ChatMessage(BaseModel):
    role: str
    content: str | list[ContentPart] | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "\n".join(part.text for part in self.content if part.type == "text")
        return self.content or ""

    @property
    def attachments(self) -> list[dict[str, Any]]:
        parts = [part for part in self.content if part.type != "text"] if isinstance(self.content, list) else []
        return [
            {**part.file, **part.image_url, "type": part.type.removesuffix("_url"), "name": part.file.get("filename")}
            for part in parts
        ]


class StreamOptions(BaseModel):
    include_usage: bool | None = None


class ChatRequest(BaseModel):
    """Only the last user message is read. Other fields, such as tools and temperature, are ignored."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    messages: list[ChatMessage]
    model: str = _MODEL
    user: str | None = Field(None, description="The conversation's id, unless the header X-Conversation-Id has it.")
    stream: bool | None = None
    stream_options: StreamOptions | None = None


class ChatFailure(BaseModel):
    error: dict[str, str] = Field(description="Its `message`, `type` and `code`.")


class OpenAIChannel:
    access = Access.KEY

    def __init__(self, inbox: Inbox) -> None:
        self._inbox, self._bot = inbox, inbox.bot

    def add_routes(self, router: APIRouter) -> None:
        route = self._inbox.guard.route_class(refuse=lambda problem: problem.response(_failure(problem)))
        failures = {status: {**about, "model": ChatFailure} for status, about in FAILURES.items()}
        add = partial(router.add_api_route, route_class_override=route)
        add("/v1/models", self.models, responses=failures)
        responses = {**failures, 200: {"content": {streaming.EVENT_STREAM: {}}}}
        add("/v1/chat/completions", self.complete, methods=["POST"], responses=responses)

    async def models(self) -> Response:
        """The one model."""
        model = {"id": _MODEL, "object": "model", "created": 0, "owned_by": _MODEL}
        return json_response({"object": "list", "data": [model]})

    async def complete(
        self, body: ChatRequest, x_conversation_id: Given = None, x_message_id: Given = None, x_task: Given = None
    ) -> Response:
        """Answer the last user message, as OpenAI's chat completions do. A repeated request gets its first answer."""
        if not (name := x_conversation_id or body.user):
            raise Problem(400, "no_conversation", 'Name the conversation in the header X-Conversation-Id or in "user".')
        self._inbox.guard.check_caller(check_id(name, "conversation id"))
        asked = next((message for message in reversed(body.messages) if message.role == "user"), None)
        message_id = check_id(x_message_id, "message id") if x_message_id else await self._message_id(name, body)
        completion = _Completion(body, message_id, self._closing)

        async def take_turn(on_message: Callable[[str], object] | None = None) -> Turn:
            if x_task:  # a front end wants a title or tags, and the user has said nothing
                return Turn([], State.IDLE)
            if asked is None:  # a voice agent speaks first
                return Turn(self._inbox.greeting("openai"), State.IDLE)
            completion.unsaid = await self._missed(name, message_id)
            options = {"attachments": asked.attachments, "on_message": on_message, "anonymous": True}
            return await self._inbox.answer(name, asked.text, message_id=message_id, **options)

        if body.stream:
            return await streaming.stream(take_turn, self._inbox.guard.explain, completion.chunks)
        return json_response(completion.whole(await take_turn()))

    def _closing(self, turn: Turn) -> list[str]:
        """There are no buttons, and a slot's question does not name its options."""
        if turn.asking is None or all(isinstance(option.value, bool) for option in turn.options):
            return []
        labels = "; ".join(option.label for option in turn.options)
        return [self._inbox.sentence("options_listed", turn.language, options=labels)]

    async def _message_id(self, name: str, body: ChatRequest) -> str:
        """The protocol has none, so it is made from the messages. The same ones can be new, as in a second chat."""
        store, said = self._bot.store, [message for message in body.messages if message.role in ("user", "assistant")]
        digest = hashlib.sha256(json.dumps([message.model_dump() for message in said]).encode()).hexdigest()[:32]
        first, last = await store.reply_to(name, digest), await self._bot.get(name)
        if first is None or last is None or TURN.loads(first).number == last.number:
            return digest
        if await store.reply_to(name, latest := f"{digest}-{last.number - 1}"):
            return latest
        answers = [message.text for message in said if message.role == "assistant"]
        is_up_to_date = not answers or all(text.strip() in answers[-1] for text in last.messages)
        return f"{digest}-{last.number}" if is_up_to_date else digest

    async def _missed(self, name: str, message_id: str) -> list[str]:
        """What a person has written since the user's previous message. Only a response can carry it."""
        if answered := await self._bot.store.reply_to(name, message_id):
            before = TURN.loads(answered).number - 1
        elif (last := await self._bot.get(name)) and last.understanding is None:
            before = last.number
        else:
            return []
        missed: list[str] = []
        for item in await self._bot.history(name, after=max(before - _TURNS_SEARCHED, 0)):
            if item.turn <= before and item.role != "assistant":
                missed = [*missed, item.text] if item.role == "agent" else []
        return missed


class _Completion:
    """One response, whole or in chunks. Its messages stand one a line."""

    def __init__(self, body: ChatRequest, message_id: str, closing: Callable[[Turn], list[str]]) -> None:
        self._head = {"id": f"chatcmpl-{message_id}", "created": int(time.time()), "model": body.model}
        self._wants_usage = bool(body.stream_options and body.stream_options.include_usage)
        self._closing, self._begun = closing, False
        self.unsaid: list[str] = []

    def whole(self, turn: Turn) -> dict[str, object]:
        message = {"role": "assistant", "content": "\n".join([*self.unsaid, *turn.messages, *self._closing(turn)])}
        choices = [{"index": 0, "message": message, "finish_reason": "stop"}]
        return {**self._head, "object": "chat.completion", "choices": choices, "usage": _USAGE, "soni": _about(turn)}

    def chunks(self, event: streaming.Event) -> str:
        match event:
            case str():
                return self._say([event])
            case Turn():
                end = self._chunk([{"index": 0, "delta": {}, "finish_reason": "stop"}], soni=_about(event))
                usage = self._chunk([], usage=_USAGE) if self._wants_usage else ""
                return f"{self._say(self._closing(event))}{end}{usage}data: [DONE]\n\n"
            case Problem():
                return f"data: {json.dumps(_failure(event))}\n\n"
            case None:
                return streaming.server_sent_event(None)

    def _say(self, texts: list[str]) -> str:
        content = "\n".join([*[""] * self._begun, *self.unsaid, *texts])
        delta = {"content": content} if self._begun else {"role": "assistant", "content": content}
        self._begun, self.unsaid = True, []
        return self._chunk([{"index": 0, "delta": delta, "finish_reason": None}])

    def _chunk(self, choices: list[dict[str, object]], **more: object) -> str:
        return f"data: {json.dumps({**self._head, 'object': 'chat.completion.chunk', 'choices': choices, **more})}\n\n"


def _failure(problem: Problem) -> object:
    kind = "server_error" if problem.status >= 500 else "invalid_request_error"
    return {"error": {"message": problem.body["detail"], "type": kind, "code": problem.body["error"]}}


def _about(turn: Turn) -> object:
    return plain({"state": turn.state, "options": [option.label for option in turn.options], "data": turn.data})
