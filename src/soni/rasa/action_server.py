"""A client for Rasa's action-server protocol. An imported assistant's `actions.py` calls its old actions through it."""

import json
import logging
import os
import re
import ssl
import time
from collections.abc import Collection, Mapping
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

import httpx

from soni.actions.base import ActionContext
from soni.errors import OutcomeUnknown, SoniError
from soni.rasa.names import FOR_THE_FRONT_END, REPLY, REPLY_DATA, REQUESTED_SLOT, python_name
from soni.values.codec import plain

logger = logging.getLogger("soni")

DEFAULT_URL = "http://localhost:5055/webhook"
_PROTOCOL_VERSION = "3.6.0"
_MOST_FOLLOW_UPS = 10
_FIELD = re.compile(r"\{\{|\}\}|\{([^{}]+)\}")

Json = dict[str, Any]


class ActionServerError(SoniError):
    """The action server could not be reached, or the action failed there."""


class ActionInDoubt(ActionServerError, OutcomeUnknown):
    """The action server may have run the action."""


class ActionServer:
    def __init__(
        self,
        url: str,
        domain: str | os.PathLike[str],
        *,
        as_text: Collection[str] = (),
        mapped: Mapping[str, Mapping[object, object]] | None = None,
    ) -> None:
        """`domain` is a JSON file. `as_text` names the slots that are numbers in Soni and were texts in Rasa.
        `mapped` has Rasa's value for each of Soni's, as in `{"agreed": {True: "yes", False: "no"}}`.

        The variables RASA_ACTION_URL and RASA_ACTION_TOKEN replace the address and add a token.
        """
        self._url, self._as_text, self._mapped = url, as_text, mapped or {}
        self._domain: Json = json.loads(Path(domain).read_text(encoding="utf-8"))
        self._slots: Json = self._domain.get("slots", {})
        self._rasa_names = {python_name(name): name for name in (*self._domain.get("entities", ()), *self._slots)}

    async def run(self, action: str, ctx: ActionContext, /, **values: object) -> Json:
        """The slots that the action set, and what it said as `action_reply` and `action_reply_data`."""
        return await self._run(action, ctx, self._tracker(ctx, values))

    async def validate(self, action: str, slot: str, ctx: ActionContext, /, **values: object) -> Json:
        """As `run`, for an action that looks at the slot that was just filled."""
        tracker, name = self._tracker(ctx, values), self._rasa_names.get(slot, slot)
        tracker["events"].append({"event": "slot", "name": name, "value": tracker["slots"].get(name)})
        if (form := action.removeprefix("validate_")) in self._domain.get("forms", ()):
            tracker["active_loop"], tracker["slots"][REQUESTED_SLOT] = {"name": form}, name
        return await self._run(action, ctx, tracker)

    async def check(self, action: str, slot: str, ctx: ActionContext, /, **values: object) -> str | bool | None:
        """As a Soni validator: if the action empties the slot, what it said, or else `False`."""
        result = await self.validate(action, slot, ctx, **values)
        return (result[REPLY] or False) if result.get(slot, True) is None else None

    def _tracker(self, ctx: ActionContext, values: Mapping[str, object]) -> Json:
        given = {self._rasa_names[n]: self._for_rasa(n, value) for n, value in values.items() if n in self._rasa_names}
        entities = [
            {"entity": entity["entity"], "role": entity.get("role"), "value": value}
            for name, value in given.items()
            for entity in self._entities_of(name)
            if value is not None
        ]
        heard = {"text": ctx.text, "intent": {}, "intent_ranking": [], "entities": entities}
        metadata = plain(dict(ctx.metadata)) | {"idempotency_key": ctx.idempotency_key}
        user = {"event": "user", "timestamp": time.time(), "text": ctx.text, "parse_data": heard, "metadata": metadata}
        return {
            "sender_id": ctx.conversation_id,
            "slots": self._initial_values() | {name: value for name, value in given.items() if name in self._slots},
            "latest_message": heard | {"metadata": metadata},
            "events": [{"event": "action", "name": "action_listen"}, user],
            "paused": False,
            "followup_action": None,
            "active_loop": {},
            "latest_action_name": "action_listen",
        }

    def _initial_values(self) -> Json:
        return {name: slot.get("initial_value") for name, slot in self._slots.items()}

    def _entities_of(self, name: str) -> list[Json]:
        mappings = self._slots.get(name, {}).get("mappings") or ()
        own = [{"entity": name}] if name in self._domain.get("entities", ()) else []
        return [mapping for mapping in mappings if "entity" in mapping] or own

    def _for_rasa(self, name: str, value: object) -> object:
        if isinstance(value, bool | str) and value in self._mapped.get(name, ()):
            return self._mapped[name][value]
        if name in self._as_text and isinstance(value, int | float | Decimal):
            return str(value).removesuffix(".0")
        return float(value) if isinstance(value, Decimal) else plain(value)

    def _for_soni(self, name: str, value: object) -> object:
        return next((ours for ours, rasas in self._mapped.get(name, {}).items() if rasas == value), value)

    async def _run(self, action: str, ctx: ActionContext, tracker: Json) -> Json:
        ran: list[str] = []
        try:
            return await self._follow(action, ctx, tracker, ran)
        except ActionServerError as error:
            if ran:  # To call this a failure would deny what has been done.
                raise ActionInDoubt(f'"{ran[-1]}" ran, but not what was to follow it. {error}') from None
            raise

    async def _follow(self, action: str, ctx: ActionContext, tracker: Json, ran: list[str]) -> Json:
        changed: Json = {}
        messages: list[Json] = []
        waiting = [action]
        for _ in range(_MOST_FOLLOW_UPS):
            name, before = waiting.pop(0), dict(tracker["slots"])
            if name in self._domain.get("responses", ()):
                answer: Json = {"responses": [{"response": name}]}
            else:
                answer = await self._post(name, ctx, tracker)
                ran.append(name)
            for event in answer.get("events") or ():
                waiting += self._apply(event, name, changed)
            tracker["slots"] |= changed
            # As in Rasa, a response shows the slots as they were before the action.
            messages += [self._message(message, before) for message in answer.get("responses") or ()]
            if not waiting:
                break
        else:
            raise ActionServerError(f'The follow-ups of "{action}" do not end.')
        data = {key: message[key] for message in messages for key in FOR_THE_FRONT_END if message.get(key)}
        said = "\n".join(str(message["text"]) for message in messages if message.get("text"))
        values = {python_name(name): value for name, value in changed.items() if name != REQUESTED_SLOT}
        values = {name: self._for_soni(name, value) for name, value in values.items()}
        return values | {REPLY: said or data.get("image"), REPLY_DATA: data or None}

    def _apply(self, event: Json, action: str, changed: Json) -> list[str]:
        """Returns the action that is to follow, if there is one."""
        kind, name = event.get("event"), event.get("name")
        if kind == "slot":
            changed[str(name)] = event.get("value")
        elif kind in ("reset_slots", "restart"):
            changed |= self._initial_values()
        elif kind == "followup" and name in (*self._domain.get("actions", ()), *self._domain.get("responses", ())):
            return [str(name)]
        elif name != "action_listen":
            logger.warning("The action %r returned the event %r, which Soni does not act on.", action, kind)
        return []

    def _message(self, message: Json, slots: Json) -> Json:
        if not (name := message.get("response") or message.get("template")):
            return message
        variations = [item for item in self._domain.get("responses", {}).get(name, ()) if _fits(item, slots)]
        if not variations:
            raise ActionServerError(f'An action asked for the response "{name}", which the domain does not have.')
        chosen = min(variations, key=lambda item: ("channel" in item, "condition" not in item))
        filled: Json = _filled(chosen, slots | {key: item for key, item in message.items() if item is not None})
        return filled | {key: message[key] for key in ("text", *FOR_THE_FRONT_END) if message.get(key)}

    async def _post(self, action: str, ctx: ActionContext, tracker: Json) -> Json:
        url, token = os.environ.get("RASA_ACTION_URL") or self._url, os.environ.get("RASA_ACTION_TOKEN")
        call = {"next_action": action, "sender_id": ctx.conversation_id, "version": _PROTOCOL_VERSION}
        try:
            # The step's own timeout is the limit. It tells a slow action, which may have happened, from a failed one.
            async with httpx.AsyncClient(timeout=None, verify=_tls(), trust_env=False) as client:
                body = call | {"tracker": tracker, "domain": self._domain}
                response = await client.post(url, json=body, params={"token": token} if token else None)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.UnsupportedProtocol, httpx.InvalidURL) as error:
            raise ActionServerError(
                f'The Rasa action server did not answer for "{action}" ({error!r}). '
                'Start it with "rasa run actions", or set RASA_ACTION_URL to its address.'
            ) from None
        except httpx.RequestError as error:
            raise ActionInDoubt(f'The reply of the Rasa action server for "{action}" was lost ({error!r}).') from None
        try:
            answer = response.json()
        except ValueError:
            answer = None
        if response.is_success and isinstance(answer, dict):
            return answer
        cause = answer.get("error") if isinstance(answer, dict) else "no JSON object"
        # A 500 is how the server says that the action raised. The statuses above it come from a gateway or a time-out.
        kind = ActionInDoubt if response.is_success or response.status_code > 500 else ActionServerError
        raise kind(f'The Rasa action server answered {response.status_code} for "{action}": {cause}')


@cache
def _tls() -> ssl.SSLContext:
    """Making one takes far longer than a call on loopback."""
    return httpx.create_ssl_context()


def _fits(variation: Json, slots: Json) -> bool:
    conditions = variation.get("condition", [])
    return isinstance(conditions, list) and all(slots.get(item["name"]) == item.get("value") for item in conditions)


def _filled(structure: Any, values: Json) -> Any:
    if isinstance(structure, dict):
        return {key: _filled(item, values) for key, item in structure.items()}
    if isinstance(structure, list):
        return [_filled(item, values) for item in structure]
    if not isinstance(structure, str):
        return structure
    return _FIELD.sub(lambda field: str(values.get(field[1], field[0])) if field[1] else field[0][0], structure)
