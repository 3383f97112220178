"""`McpToolset`: one MCP server's tools, as actions named `server.tool`."""

import asyncio
from collections.abc import Callable, Collection, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from soni.actions import remote
from soni.actions.base import Action, ActionContext
from soni.actions.python import FunctionToolset
from soni.errors import MissingExtra
from soni.values.codec import plain

if TYPE_CHECKING:
    from soni.actions.mcp_client import Connections

#: The JSON Schema of each tool's arguments.
Tools = Mapping[str, Mapping[str, Any]]


@dataclass(frozen=True, repr=False)
class Address:
    """A command to run in `folder`, or a URL."""

    folder: Path
    command: tuple[str, ...] = ()
    env: Mapping[str, str] = field(default_factory=dict)
    url: str = ""
    headers: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Server:
    name: str
    #: Reads the environment each time.
    address: Callable[[], Address]
    #: As for an `Endpoint`.
    variables: frozenset[str]
    secrets: frozenset[str]


def list_tools(server: Server) -> Tools:
    """Connects, asks and hangs up. Raises `RemoteFailure`. Any thread may call it, even one that runs a loop."""
    connections = _connections(server)

    async def ask() -> Tools:
        with remote.guarding(server.variables):
            try:
                async with connections.ready() as (_, tools):
                    return tools
            finally:
                await connections.close()

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, ask()).result()


class McpToolset(FunctionToolset):
    def __init__(self, server: Server, tools: Tools | None, named: Collection[str]) -> None:
        """Where the server has not been asked for its `tools`, those that the flows have `named` are taken on trust."""
        self._server, self._was_asked = server, tools is not None
        self._connections: Connections | None = None
        schemas: Mapping[str, Mapping[str, Any] | None] = dict.fromkeys(named) if tools is None else tools
        self._actions = {
            f"{server.name}.{tool}": Action(
                f"{server.name}.{tool}",
                self,
                partial(self._send, tool),
                parameters=tuple((schema or {}).get("properties", ())),
                required=frozenset((schema or {}).get("required", ())),
                takes_all=schema is None,
                takes_context=True,
                must_state_risk=True,
                described_remotely=True,
            )
            for tool, schema in schemas.items()
        }

    async def open(self) -> None:
        """A server that is down now costs the calls that are made to it, and nothing else."""
        if self._was_asked:
            with suppress(remote.RemoteFailure), remote.guarding(self._server.variables):
                async with (await self._connected()).ready():
                    pass

    async def close(self) -> None:
        if self._connections:
            await self._connections.close()

    async def _connected(self) -> "Connections":
        made = self._connections or await asyncio.to_thread(_connections, self._server)  # the import takes a second
        self._connections = self._connections or made
        return self._connections

    async def _send(self, tool: str, /, ctx: ActionContext, **values: object) -> object:
        with remote.guarding(self._server.variables):
            async with (await self._connected()).ready() as (connection, tools):
                if tool not in tools:
                    raise remote.RemoteFailure(f'the server has no tool "{tool}"')
                data = await connection.call(tool, _arguments(tools[tool], values), ctx.idempotency_key)
        return remote.masked(data, self._server.secrets)


def _arguments(schema: Mapping[str, Any], values: Mapping[str, object]) -> dict[str, object]:
    """An empty value is left out, so that the tool's default applies."""
    return {
        name: (plain if isinstance(kind, dict) and kind.get("type") == "string" else remote.as_json)(values[name])
        for name, kind in schema.get("properties", {}).items()
        if name in values and (values[name] is not None or name in schema.get("required", ()))
    }


def _connections(server: Server) -> "Connections":
    if not find_spec("mcp"):
        raise MissingExtra("An MCP server", "mcp")
    from soni.actions.mcp_client import Connections

    return Connections(server.address)
