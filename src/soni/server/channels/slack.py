"""Slack: direct messages, mentions and buttons."""

import hmac
import re
import time
from typing import Any
from urllib.parse import parse_qs
from xml.sax.saxutils import escape, unescape

import httpx
from fastapi import APIRouter, Request, Response

from soni.dm.state.turn import State, Turn
from soni.limits import MAX_MESSAGE_LENGTH
from soni.server.channels import layout
from soni.server.channels.base import Part, Rejection, read_secret, read_url, verify
from soni.server.channels.inbox import Inbox
from soni.server.guard import Access
from soni.server.problems import Problem, json_response

#: Slack waits for three seconds.
_ANSWER_WITHIN, _SIGNED_WITHIN = 2.0, 300
_TEXT, _LABEL, _VALUE, _BUTTONS_A_BLOCK = 3000, 75, 2000, 25
_PASSING = re.compile(r"auth|token|scope|rate_?limit|timeout|unavailable|(internal|fatal)_error|account_inactive")
_MARKUP = re.compile(r"<(?:mailto:|tel:)?([^<>|]*)(?:\|([^<>]*))?>")


class SlackChannel:
    """An address is a user, or in a channel `user:channel:thread`, so that nobody answers for another."""

    access = Access.OPEN

    def __init__(self, inbox: Inbox) -> None:
        self._inbox, self._api = inbox, read_url("SLACK_API_URL", "https://slack.com/api")
        self._secret = read_secret("SLACK_SIGNING_SECRET", "slack", "your app's signing secret")
        self._token = read_secret("SLACK_BOT_TOKEN", "slack", "your app's bot token, which begins with xoxb-")

    def add_routes(self, router: APIRouter) -> None:
        router.post("/webhooks/slack")(self.slack_webhook)

    async def slack_webhook(self, request: Request) -> Response:
        body = await self._inbox.read(request)
        self._verify(request, body)
        if not body.lstrip().startswith(b"{"):  # a press comes as a form
            body = parse_qs(body.decode(errors="replace")).get("payload", ["{}"])[0].encode()
        match payload := self._inbox.parse(body):
            case {"type": "url_verification", "challenge": challenge}:
                return json_response({"challenge": challenge})
            case {"event_id": str(event_id), "event": {"user": str(), "channel": str(), "ts": str()} as event}:
                await self._message(event_id, dict(event), payload)
            case {
                "type": "block_actions",
                "user": {"id": str(user)},
                "channel": {"id": str(channel)},
                "message": dict(message),
                "actions": [{"value": str(value), "action_ts": str(pressed_at)}, *_],
            }:
                option, _, label = value.partition(" ")
                address = f"{user}:{channel}:{message['thread_ts']}" if _is_in_a_channel(message, channel) else user
                await self._answer(address, label, message_id=pressed_at, option=option)
        return Response()

    def parts(self, address: str, turn: Turn) -> list[Part]:
        user, *thread = address.split(":")
        place = dict(zip(("channel", "thread_ts"), thread or [user], strict=False))
        texts = layout.pieces(layout.with_long_labels(turn, _LABEL), _TEXT)
        blocks: list[list[Part]] = [[{"type": "section", "text": _plain(text)}] for text in texts]
        buttons = [
            {
                "type": "button",
                "text": _plain(layout.shortened(option.label, _LABEL)),
                "action_id": option.id,
                "value": layout.shortened(f"{option.id} {option.label}", _VALUE),
            }
            for option in layout.buttons(turn)
        ]
        for first in range(0, len(buttons) if blocks else 0, _BUTTONS_A_BLOCK):
            blocks[-1].append({"type": "actions", "elements": buttons[first : first + _BUTTONS_A_BLOCK]})
        literal = {"mrkdwn": False, "unfurl_links": False, "unfurl_media": False}
        return [
            {**place, "text": escape(text), "blocks": own, **literal} for text, own in zip(texts, blocks, strict=True)
        ]

    async def post(self, http: httpx.AsyncClient, part: Part) -> Rejection | None:
        headers = {"Authorization": f"Bearer {self._token}", "Content-Type": "application/json; charset=utf-8"}
        response = await http.post(f"{self._api}/chat.postMessage", json=part, headers=headers)
        if not response.is_success:
            return Rejection(f"Slack answered {response.status_code}.", is_final=False)
        if (verdict := response.json())["ok"]:
            return None
        return Rejection(f"Slack answered {verdict['error']}.", is_final=not _PASSING.search(verdict["error"]))

    def _verify(self, request: Request, body: bytes) -> None:
        at = request.headers.get("x-slack-request-timestamp", "")
        if not at.isdecimal() or abs(time.time() - float(at)) > _SIGNED_WITHIN:
            raise Problem(403, "signature", "The request's timestamp is missing, or over five minutes from the clock.")
        digest = hmac.new(self._secret.encode(), f"v0:{at}:".encode() + body, "sha256").hexdigest()
        detail = "The signature does not fit SLACK_SIGNING_SECRET."
        verify(request.headers.get("x-slack-signature", ""), f"v0={digest}", detail=detail)

    async def _message(self, event_id: str, event: dict[str, Any], envelope: Any) -> None:
        """Edits are passed over, and so are bots, the app's own replies among them."""
        is_direct = event.get("type") == "message" and event.get("channel_type") == "im"
        is_mention = event.get("type") == "app_mention" and not event["channel"].startswith("D")
        is_new = event.get("subtype") in (None, "file_share", "thread_broadcast") and "edited" not in event
        if not (is_direct or is_mention) or not is_new or event.get("bot_id"):
            return
        own = "|".join(re.escape(str(item.get("user_id"))) for item in envelope.get("authorizations") or ())
        mention = rf"<@(?:{own})(?:\|[^<>]*)?>[,:]?" if own else r"^<@\w+>[,:]?"
        text = _as_typed(re.sub(mention, "", event.get("text") or ""))
        files = [
            {"type": file.get("mimetype"), "name": file.get("name"), "url": file.get("url_private")}
            for file in event.get("files") or ()
        ]
        user, thread = event["user"], event.get("thread_ts") or event["ts"]
        address = user if is_direct else f"{user}:{event['channel']}:{thread}"
        if len(text) > MAX_MESSAGE_LENGTH:
            last = await self._inbox.bot.get(f"slack:{address}")
            refusal = self._inbox.sentence("too_long", last.language if last else None)
            self._inbox.outbox.notify(self, address, Turn([refusal], State.IDLE))
        else:
            text = text if text or files else self._inbox.sentence("greeting", None)
            await self._answer(address, text, message_id=event_id, attachments=files)

    async def _answer(self, address: str, text: str, **options: Any) -> None:
        metadata = {"channel": "slack", "sender": address.partition(":")[0]}
        await self._inbox.answer_within(_ANSWER_WITHIN, f"slack:{address}", text, metadata=metadata, **options)


def _is_in_a_channel(message: dict[str, Any], channel: str) -> bool:
    """A reply in a direct message gets a `thread_ts` too, once the user starts a thread under it."""
    return "thread_ts" in message and not channel.startswith("D")


def _plain(text: str) -> Part:
    return {"type": "plain_text", "text": text, "emoji": False}


def _as_typed(text: str) -> str:
    """Slack wraps links, addresses and phone numbers in markup of its own."""
    return unescape(_MARKUP.sub(lambda link: link[2] or link[1], text)).strip()
