"""Puts the routes together, as a router and as an app."""

import asyncio
import os
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from importlib.metadata import version

from fastapi import APIRouter, FastAPI, Response
from fastapi.middleware.cors import CORSMiddleware
from fastapi.openapi.docs import get_swagger_ui_html
from prometheus_client import CONTENT_TYPE_LATEST

from soni.assistant import Assistant
from soni.errors import SoniError, StoreError
from soni.server import pages
from soni.server.bodies import FAILURES
from soni.server.channels.base import PostedChannel
from soni.server.channels.inbox import Inbox
from soni.server.channels.registry import make_channels
from soni.server.conversation_routes import add_conversation_routes
from soni.server.guard import Access, Guard
from soni.server.limits import Limits
from soni.server.problems import json_response, logger

_ORIGIN = re.compile(r"\*|[a-z][a-z0-9+.-]*://[^/\s*]+")


def read_key(given: str | None = None) -> str | None:
    """A secret that is read from a file often ends in a line break."""
    return (os.environ.get("SONI_API_KEY", "") if given is None else given).strip() or None


def read_origins(written: Sequence[str]) -> list[str]:
    """As a browser writes them, or they would silently match nothing."""
    origins = [origin.strip().rstrip("/").lower() for origin in ([written] if isinstance(written, str) else written)]
    for origin in origins:
        if not _ORIGIN.fullmatch(origin):
            raise SoniError(f'"{origin}" is not an origin. Write a scheme and a host, such as https://example.com.')
    return origins


def make_router(
    bot: Assistant, *, api_key: str | None = None, trusted: bool = False, limits: Limits | None = None
) -> APIRouter:
    """The routes, for `include_router`. The assistant is opened and closed with the app.

    `api_key` defaults to SONI_API_KEY. `trusted` says that the app itself lets only the backend reach these routes.
    """
    return _router(bot, Guard(bot, read_key(api_key), trusted, limits or Limits()))


def make_app(
    bot: Assistant, *, api_key: str | None = None, origins: Sequence[str] = (), limits: Limits | None = None
) -> FastAPI:
    """The app that `soni serve` runs. Pages at `origins` may call it from a browser."""
    app = FastAPI(title="Soni", version=version("soni-dm"), openapi_url=None)
    guard = Guard(bot, read_key(api_key), False, limits or Limits())
    app.include_router(_router(bot, guard))
    spec_pages = APIRouter(route_class=guard.route_class(), include_in_schema=False)

    @spec_pages.get("/openapi.json")
    async def openapi() -> Response:
        spec = app.openapi()
        if guard.api_key:
            schemes = {"securitySchemes": {"key": {"type": "http", "scheme": "bearer"}}}
            spec = spec | {"security": [{"key": []}], "components": spec["components"] | schemes}
        return json_response(spec)

    @spec_pages.get("/docs")
    async def docs() -> Response:
        return get_swagger_ui_html(openapi_url="openapi.json", title="Soni")

    app.include_router(spec_pages)
    if allowed := read_origins(origins):
        app.add_middleware(
            CORSMiddleware,
            allow_origins=allowed,
            allow_methods=["GET", "POST", "DELETE"],
            allow_headers=["Authorization", "Content-Type", "X-Conversation-Id", "X-Message-Id"],
            expose_headers=["Retry-After"],
        )
    return app


def _router(bot: Assistant, guard: Guard) -> APIRouter:
    inbox = Inbox(bot, guard)
    channels = make_channels(inbox)

    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[None]:
        try:
            await bot.store.open()
        except StoreError as error:
            # A worker that starts during an outage must not take the app down. It connects when the store is back.
            logger.error("%s", error)
        posted = {name: channel for name, channel in channels.items() if isinstance(channel, PostedChannel)}
        async with AsyncExitStack() as closing:
            closing.push_async_callback(bot.close)
            await closing.enter_async_context(inbox.outbox.running(posted))
            closing.push_async_callback(inbox.close)
            yield

    router = APIRouter(route_class=guard.route_class(), responses=FAILURES, lifespan=lifespan, tags=["soni"])
    add_conversation_routes(router, bot, guard)
    for channel in channels.values():
        routes = APIRouter(
            route_class=guard.route_class(channel.access), include_in_schema=channel.access is Access.KEY
        )
        channel.add_routes(routes)
        router.include_router(routes)
    # The page asks for the key, and calls the routes above with it.
    desk = APIRouter(route_class=guard.route_class(Access.OPEN))
    for path, name in (("/desk", "desk.html"), ("/desk.js", "desk.js"), ("/desk.css", "desk.css")):
        pages.add(desk, path, name)
    router.include_router(desk)

    @router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
    async def report_metrics() -> Response:
        """Counts and timings, for Prometheus."""
        return Response(await asyncio.to_thread(guard.metrics.report), media_type=CONTENT_TYPE_LATEST)

    async def health() -> Response:
        """200 while the store answers, else 503. It needs no key."""
        await bot.store.last_reply("")
        return json_response({"status": "ok"})

    add_unkeyed = partial(router.add_api_route, route_class_override=guard.route_class(Access.OPEN))
    add_unkeyed("/health", health, openapi_extra={"security": []})
    add_unkeyed("/health", health, methods=["HEAD"], include_in_schema=False)
    # Where Rasa's widgets ask whether the channel is up.
    add_unkeyed("/webhooks/rest/", health, methods=["GET", "HEAD"], include_in_schema=False)
    return router
