"""`HttpToolset`: the requests of the `actions` section. Each is sent once, and an outcome is never guessed."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus
from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx

from soni.actions import remote
from soni.actions.base import Action, ActionContext
from soni.actions.python import FunctionToolset
from soni.actions.remote import RemoteFailure
from soni.errors import OutcomeUnknown

_MOST_REDIRECTS = 5
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.UnsupportedProtocol, httpx.ProxyError)
# These alone say that a request was not acted on, and is to be sent elsewhere as it is.
_MOVED = (HTTPStatus.TEMPORARY_REDIRECT, HTTPStatus.PERMANENT_REDIRECT)
_QUOTED_BYTES = 300


@dataclass(frozen=True)
class Request:
    url: str
    headers: Mapping[str, str]
    json: object


@dataclass(frozen=True)
class Endpoint:
    method: str
    #: Fills the request in from the flow's values, which have the `ActionContext`'s fields under `ctx`.
    request: Callable[[Mapping[str, object]], Request]
    parameters: tuple[str, ...]
    #: The environment variables that it reads, and those of them that are no part of the server's address.
    variables: frozenset[str]
    secrets: frozenset[str]
    #: A name for the whole reply.
    result: str | None = None


class HttpToolset(FunctionToolset):
    def __init__(self, endpoints: Mapping[str, Endpoint]) -> None:
        self._actions = {
            name: Action(
                name,
                self,
                partial(self._send, endpoint),
                endpoint.parameters,
                frozenset(endpoint.parameters),
                takes_context=True,
                must_state_risk=endpoint.method != "GET",
            )
            for name, endpoint in endpoints.items()
        }
        self._client: httpx.AsyncClient | None = None

    async def open(self) -> None:
        self._client = await asyncio.to_thread(  # it reads the certificates
            httpx.AsyncClient,
            headers={"Accept": "application/json", "Accept-Encoding": "identity"},
            # One conversation's cookie must not go out with another's request.
            cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
            timeout=httpx.Timeout(None, connect=remote.CONNECT_WITHIN),
            # A connection that the server closes just as it is used again would be an unknown outcome.
            limits=httpx.Limits(max_connections=None, keepalive_expiry=1),
        )
        remote.filter_library_logs()

    async def close(self) -> None:
        if self._client:
            await self._client.aclose()

    async def _send(self, endpoint: Endpoint, /, ctx: ActionContext, **values: object) -> object:
        assert self._client
        with remote.guarding(endpoint.variables):
            filled = endpoint.request({**values, "ctx": vars(ctx)})
            headers = httpx.Headers({"Idempotency-Key": ctx.idempotency_key})
            headers.update({name.encode(): value.encode() for name, value in filled.headers.items()})
            request = self._client.build_request(endpoint.method, filled.url, headers=headers, json=filled.json)
            response, body = await _follow(self._client, request)
            if not response.is_success:
                # Masked before it is cut, or half a secret would get through.
                said = remote.masked(body.decode(errors="replace"), endpoint.variables)[:_QUOTED_BYTES]
                kind = RemoteFailure if response.is_client_error else OutcomeUnknown
                raise kind(f"the server answered {response.status_code}: {said!r}")
            data = remote.parse_reply(body, says_json="json" in response.headers.get("content-type", ""))
        data = remote.masked(data, endpoint.secrets)
        return {endpoint.result: data} if endpoint.result else data


async def _follow(client: httpx.AsyncClient, request: httpx.Request) -> tuple[httpx.Response, bytes]:
    """Redirects are followed within the same scheme, host and port, so the headers go nowhere else."""
    untouched = True
    for _ in range(_MOST_REDIRECTS + 1):
        try:
            response, body = await _exchange(client, request)
        except Exception as error:
            kind = RemoteFailure if untouched and isinstance(error, _NEVER_SENT) else OutcomeUnknown
            raise kind(remote.cause_of(error)) from None
        if (onward := response.next_request) is None:
            if response.is_client_error and not untouched:
                raise OutcomeUnknown(f"the server answered {response.status_code} after a redirect")
            return response, body
        if (onward.url.scheme, onward.url.netloc) != (request.url.scheme, request.url.netloc):
            raise OutcomeUnknown(f"a redirect to {onward.url.scheme}://{onward.url.netloc.decode()} was not followed")
        untouched &= response.status_code in _MOVED
        if not untouched and request.method != "GET":
            raise OutcomeUnknown(f"the server answered {response.status_code}, which does not say what it did")
        request = onward
    raise OutcomeUnknown(f"there were more than {_MOST_REDIRECTS} redirects")


async def _exchange(client: httpx.AsyncClient, request: httpx.Request) -> tuple[httpx.Response, bytes]:
    response, body = await client.send(request, stream=True), bytearray()
    try:
        async for chunk in response.aiter_bytes():
            body += chunk
            remote.check_size(len(body))
    except (httpx.HTTPError, OutcomeUnknown):
        if not response.is_client_error:  # a refusal is one, whatever becomes of its text
            raise
    finally:
        await response.aclose()
    return response, bytes(body)
