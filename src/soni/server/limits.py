"""How much one caller may ask of a worker."""

import asyncio
import json
import math
import time
from collections import OrderedDict
from dataclasses import dataclass, fields
from typing import NoReturn

from fastapi import Request
from starlette.requests import ClientDisconnect

from soni.errors import SoniError
from soni.server.problems import Problem

_MINUTE = 60.0
_MOST_COUNTED = 100_000


@dataclass(frozen=True)
class Limits:
    """Each worker counts for itself."""

    #: Room for the longest message, with every character escaped.
    body_bytes: int = 131_072
    body_seconds: int = 10
    nesting: int = 16
    #: Messages a minute in one conversation.
    conversation_rate: int = 120
    #: Requests a minute from one address beyond loopback, where there is no key.
    address_rate: int = 600
    requests_at_once: int = 1000

    def __post_init__(self) -> None:
        for limit in fields(self):
            if not isinstance(value := getattr(self, limit.name), int) or value < 1:
                raise SoniError(f"The limit {limit.name} is {value!r}, and must be a whole number above 0.")


class Rate:
    """A token bucket for each name. It holds a minute's worth."""

    def __init__(self, limit: str, per_minute: int, what: str) -> None:
        self._limit, self._cost = limit, _MINUTE / per_minute
        self._detail = f"The limit is {per_minute:,} {what} a minute."
        #: When each bucket will be full again, least recently used first.
        self._full_at: OrderedDict[str, float] = OrderedDict()

    def spend(self, name: str) -> None:
        now = time.monotonic()
        owed = max(self._full_at.get(name, now) - now, 0) + self._cost
        if owed > _MINUTE:
            raise Problem(429, self._limit, self._detail, retry_after=math.ceil(owed - _MINUTE))
        self._full_at[name] = now + owed
        self._full_at.move_to_end(name)
        while len(self._full_at) > _MOST_COUNTED or next(iter(self._full_at.values())) < now:
            self._full_at.popitem(last=False)


async def read_body(request: Request, limits: Limits) -> bytes:
    """Stops reading at the limit, whether or not the length was declared."""
    too_large = Problem(413, "body_bytes", f"The limit on a body is {limits.body_bytes:,} bytes.")
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and float(declared) > limits.body_bytes:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(limits.body_seconds):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limits.body_bytes:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise Problem(408, "body_seconds", f"The body must arrive within {limits.body_seconds} seconds.") from None
    return bytes(body)


def parse_json(body: bytes, limits: Limits) -> object:
    too_deep = Problem(422, "nesting", f"The limit on nesting is {limits.nesting} levels.")
    try:
        parsed: object = json.loads(body, parse_constant=_refuse_constant)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        cause = "it is not UTF-8" if isinstance(error, UnicodeError) else error
        raise Problem(400, "not_json", f"The body is not JSON: {cause}.") from None
    level = [parsed]
    for _ in range(limits.nesting + 1):
        containers = [item for item in level if isinstance(item, dict | list)]
        if not containers:
            return parsed
        level = [inner for item in containers for inner in (item.values() if isinstance(item, dict) else item)]
    raise too_deep


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a number")
