"""What every request passes before its route: the key, the limits, and the turning of errors into answers.

It is a route class and no middleware, so that it goes along when the router is mounted in another app.
"""

import hmac
import ipaddress
import time
from collections.abc import Callable, Coroutine
from enum import Enum, auto
from functools import partial
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from starlette.routing import Match
from starlette.types import Scope

from soni.assistant import Assistant
from soni.errors import SoniError
from soni.limits import check_id
from soni.server.limits import Limits, Rate, parse_json, read_body
from soni.server.metrics import Metrics
from soni.server.problems import Problem, as_problem

Handler = Callable[[Request], Coroutine[Any, Any, Response]]
Refuse = Callable[[Problem], Response]


class Access(Enum):
    #: Needs the key, if the server has one.
    KEY = auto()
    #: For users' browsers: no key, but every limit.
    PUBLIC = auto()
    #: Nothing is checked: the route is harmless, or verifies a signature itself.
    OPEN = auto()


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


class _ReadRequest(Request):
    """A request whose body has been read and checked."""

    def __init__(self, request: Request, body: bytes, parsed: object) -> None:
        headers = [header for header in request.scope["headers"] if header[0] != b"content-type"]
        headers.append((b"content-type", b"application/json"))
        super().__init__({**request.scope, "headers": headers}, request.receive)
        self._checked_body, self._parsed = body, parsed

    async def body(self) -> bytes:
        return self._checked_body

    async def json(self) -> Any:
        return self._parsed


class Guard:
    def __init__(self, bot: Assistant, api_key: str | None, trusted: bool, limits: Limits) -> None:
        if not isinstance(bot, Assistant):
            raise SoniError(f"The routes take an Assistant, not a {type(bot).__name__}.")
        self.explain = partial(as_problem, has_secrets=bool(bot.definition.sensitive_slots))
        self.api_key = api_key
        #: Whether a request that gets through is known to come from the backend.
        self.from_backend = trusted or api_key is not None
        self.limits, self.metrics, self._under_way = limits, Metrics(), 0
        self._channel_of = bot.definition.settings.channel_of
        self._messages = Rate("conversation_rate", limits.conversation_rate, "messages in one conversation")
        self._requests = Rate("address_rate", limits.address_rate, "requests from one address")

    def route_class(self, access: Access = Access.KEY, refuse: Refuse = Problem.response) -> type[APIRoute]:
        """`refuse` writes a failure, for a protocol with a form of its own."""
        serve = self._serve

        class GuardedRoute(APIRoute):
            def get_route_handler(self) -> Handler:
                return partial(serve, self.name, access, refuse, super().get_route_handler())

            def matches(self, scope: Scope) -> tuple[Match, Scope]:
                # Paths are matched once decoded, when the id "ana%2Fhistory" looks like the history of "ana".
                ending, written = self.path.rpartition("/")[2], scope.get("raw_path") or b""
                if "{" not in ending and b"%2f" in written.rpartition(b"/")[2].lower():
                    return Match.NONE, {}
                return super().matches(scope)

        return GuardedRoute

    def require_backend(self, what: str) -> None:
        if not self.from_backend:
            raise Problem(403, "backend_only", f"{what} is for the backend. Set SONI_API_KEY, and send it as a bearer.")

    def check_caller(self, conversation_id: str, *, is_user: bool = False) -> None:
        """A channel's ids can be guessed, so only the channel and the backend may use them."""
        if (channel := self._channel_of(conversation_id)) and (is_user or not self.from_backend):
            raise Problem(
                403, "backend_only", f'An id that begins with "{channel}:" is for that channel and the backend.'
            )

    def count_message(self, conversation_id: str) -> None:
        self._messages.spend(check_id(conversation_id, "conversation id"))

    async def _serve(self, route: str, access: Access, refuse: Refuse, handler: Handler, request: Request) -> Response:
        started = time.perf_counter()
        try:
            response = await (handler(request) if access is Access.OPEN else self._admit(access, handler, request))
        except Exception as error:
            if _belongs_to_host(error, request):
                raise
            response = refuse(self.explain(error))
        self.metrics.count_request(route, response.status_code, time.perf_counter() - started)
        return response

    async def _admit(self, access: Access, handler: Handler, request: Request) -> Response:
        is_public = access is Access.PUBLIC
        if self.api_key is not None and not is_public:
            scheme, _, given = request.headers.get("authorization", "").partition(" ")
            fits = hmac.compare_digest(given.strip().encode("latin-1"), self.api_key.encode())
            if not fits or scheme.lower() != "bearer":
                raise Problem(401, "unauthorized", "Send the server's key in the header Authorization: Bearer KEY.")
        elif (is_public or not self.from_backend) and request.client and not is_loopback(request.client.host):
            self._requests.spend(request.client.host)
        _check_path(request)
        self.check_caller(request.path_params.get("conversation_id", ""))
        if request.method == "POST":
            request = await self._read(request)
        if self._under_way >= (most := self.limits.requests_at_once):
            raise Problem(429, "requests_at_once", f"The limit is {most:,} requests at once.", retry_after=1)
        self._under_way += 1
        try:
            return await handler(request)
        finally:
            self._under_way -= 1

    async def _read(self, request: Request) -> Request:
        # Any page may post a form to any address without CORS being asked. Programs send no Origin.
        media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
        if "origin" in request.headers and media_type != "application/json":
            raise Problem(415, "content_type", "A browser must send the header Content-Type: application/json.")
        body = await read_body(request, self.limits)
        return _ReadRequest(request, body, parse_json(body, self.limits) if body else None)


def _check_path(request: Request) -> None:
    """An id may hold a slash, written %2F. A bare one is a mistyped route, and must not pass for a conversation."""
    written = request.scope.get("raw_path") or b""
    if request.path_params.get("conversation_id", "").count("/") > written.lower().count(b"%2f"):
        raise Problem(404, "not_found", "There is no such route. Write a slash in a conversation's id as %2F.")


def _belongs_to_host(error: Exception, request: Request) -> bool:
    """Whether it came from a dependency of the app that mounts the router, which has its own way to answer it."""
    if isinstance(error, Problem | SoniError | RequestValidationError):
        return False
    return any(kind in request.app.exception_handlers for kind in type(error).__mro__ if kind is not Exception)
