"""Measures what HTTP, slow actions, a large store and tracing cost, with the real reader.

The arms of each comparison take turns within one run. It starts its own servers on loopback, and stops by itself.
"""

import argparse
import asyncio
import itertools
import os
import signal
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import psutil
from langgraph.runtime import Runtime
from load.client import Client
from load.filling import connect, fill, scattered
from load.server_process import PAYMENTS, ServerProcess
from local_postgres import LocalPostgres

from soni import Assistant
from soni.dm import tracing

Send = Callable[[str, dict[str, Any]], Awaitable[list[str]]]
_SCRIPT = ("When do you open?", "I'd like to pay my bill", "it's 45 dollars", "yes please")
_AT_ONCE, _WAITING = 8, 200
_NAMES = map(scattered, itertools.count(1_000_000))


@dataclass
class Arm:
    """One side of a comparison, and what it has measured so far."""

    send: Send
    processes: Mapping[str, psutil.Process] = field(default_factory=dict)
    turns: list[float] = field(default_factory=list)
    seconds: float = 0
    cpu: dict[str, float] = field(default_factory=dict)

    async def run(self, conversations: int, at_once: int = 1) -> None:
        async def caller() -> None:
            for _ in range(conversations // at_once):
                self.turns.extend(await hold(self.send, next(_NAMES)))

        before, started = {name: cpu_seconds(process) for name, process in self.processes.items()}, time.perf_counter()
        await asyncio.gather(*(caller() for _ in range(at_once)))
        self.seconds += time.perf_counter() - started
        for name, process in self.processes.items():
            self.cpu[name] = self.cpu.get(name, 0) + cpu_seconds(process) - before[name]

    @property
    def rate(self) -> float:
        return len(self.turns) / self.seconds

    def percentile(self, rank: int) -> float:
        return 1000 * statistics.quantiles(self.turns, n=100)[rank - 1]

    def __str__(self) -> str:
        cpu = ", ".join(f"{name} {1000 * used / len(self.turns):.2f} ms" for name, used in self.cpu.items())
        return f"{self.rate:.0f} turns a second; CPU a turn: {cpu}"


def cpu_seconds(process: psutil.Process) -> float:
    """This process's own, or another's with all its children's."""
    if process.pid == os.getpid():
        return time.process_time()
    total = sum(process.cpu_times()[:4])
    for child in process.children():
        with suppress(psutil.NoSuchProcess):
            total += sum(child.cpu_times()[:2])
    return float(total)


async def hold(send: Send, name: str, **metadata: object) -> list[float]:
    """One conversation that ends in a payment. Returns each turn's seconds."""
    seconds = []
    for number, text in enumerate(_SCRIPT):
        started = time.perf_counter()
        messages = await send(name, {"text": text, "message_id": f"m{number}", "metadata": metadata})
        seconds.append(time.perf_counter() - started)
    if "Paid." not in messages:
        raise RuntimeError(f"The conversation ended with {messages}, not with a payment.")
    return seconds


@asynccontextmanager
async def in_process(store: str) -> AsyncIterator[Arm]:
    async with Assistant.load(PAYMENTS, store=store) as bot:

        async def send(name: str, body: dict[str, Any]) -> list[str]:
            return (await bot.send(name, **body)).messages

        await hold(send, "model")
        yield Arm(send, {"process": psutil.Process()})


@asynccontextmanager
async def over_http(store: str) -> AsyncIterator[tuple[Arm, ServerProcess]]:
    idle: list[Client] = []
    with ServerProcess(Path(tempfile.mkdtemp(dir=Path.cwd())), environment={"SONI_STORE": store}) as server:

        async def send(name: str, body: dict[str, Any]) -> list[str]:
            client = idle.pop() if idle else Client(server)
            status, turn = await client.request("POST", f"/conversations/{name}/messages", body)
            idle.append(client)
            return list(turn["messages"]) if status == 200 else [str(turn)]

        await hold(send, "model")
        yield Arm(send, {"worker": psutil.Process(server.process.pid)}), server
        for client in idle:
            client.close()


async def take_turns(rounds: int, *arms: Arm, conversations: int, at_once: int = 1) -> None:
    for number in range(rounds):
        for arm in arms if number % 2 else reversed(arms):
            await arm.run(conversations, at_once)


async def compare_http(rounds: int) -> None:
    async with in_process("sqlite:///direct.db") as direct, over_http("sqlite:///soni.db") as (http, server):
        await take_turns(rounds, direct, http, conversations=40, at_once=_AT_ONCE)
        print(f"In process on SQLite: {direct}\nHTTP on SQLite: {http}")
        print(f"  HTTP / in process: {http.rate / direct.rate:.2f} (goal: at least 0.60)")
        print(f"  worker's memory: {http.processes['worker'].memory_info().rss / 1e6:.0f} MB")
        await compare_waiting(rounds, "SQLite", http.send, server)
    await price_tracing(direct.cpu["process"] / len(direct.turns))


async def compare_waiting(rounds: int, store: str, send: Send, server: ServerProcess) -> None:
    alone, beside = Arm(send), Arm(send)
    for _ in range(max(rounds // 3, 1)):
        await alone.run(25)
        with server.gate_shut():
            due = len(server.ledger()) + _WAITING
            waiting = asyncio.gather(*(hold(send, next(_NAMES), gate=True) for _ in range(_WAITING)))
            while len(server.ledger()) < due and not waiting.done():
                await asyncio.sleep(0.1)
            await beside.run(50)
        await waiting
        await alone.run(25)
    for rank in (50, 95):
        without, among = alone.percentile(rank), beside.percentile(rank)
        print(f"  p{rank} on {store} beside {_WAITING} blocked actions / alone: {among:.1f} / {without:.1f} ms", end="")
        print(f" = {among / without:.2f}")


async def price_tracing(turn_seconds: float) -> None:
    """Too small to show between two arms, so what a turn adds for tracing is run around nodes that do nothing."""

    async def nothing(*_: Any) -> Any:
        pass

    runtime: Any = Runtime()
    node, times, started = tracing.traced(nothing), 20_000, time.process_time()
    for _ in range(times):
        await tracing.trace_turn("c", "message", nothing())
        for _ in range(4):
            await node(None, runtime=runtime)  # type: ignore[arg-type]
    seconds = (time.process_time() - started) / times
    print(f"Tracing while it is off: {1e6 * seconds:.0f} microseconds a turn, {seconds / turn_seconds:.2%} of its CPU")


async def price_postgres(rounds: int, postgres: LocalPostgres) -> None:
    sizes = "SELECT pg_database_size(current_database()), pg_current_wal_insert_lsn() - '0/0'"
    async with over_http(postgres.url) as (http, server):
        http.processes = {**http.processes, "database": psutil.Process(postgres.pid())}
        with closing(connect(postgres.url)) as db:
            before = db.execute(sizes).fetchone()
            await take_turns(rounds, http, conversations=80, at_once=_AT_ONCE)
            stored, logged = (
                (now - then) / len(http.turns) for now, then in zip(db.execute(sizes).fetchone(), before, strict=True)
            )
        print(f"HTTP on PostgreSQL: {http}\n  bytes a turn: {stored:,.0f} stored, {logged:,.0f} of write-ahead log")
        await compare_waiting(rounds, "PostgreSQL", http.send, server)


async def compare_sizes(rounds: int, store: str, urls: Mapping[int, str]) -> None:
    async with AsyncExitStack() as stack:
        small, large = [await stack.enter_async_context(in_process(url)) for url in urls.values()]
        for copies, url in urls.items():
            await asyncio.to_thread(fill, url, copies)
        await take_turns(rounds * 4, small, large, conversations=5)
    (few, many), slower, faster = urls, large.percentile(50), small.percentile(50)
    print(f"Median turn on {store} with {many:,} / {few:,} conversations: {slower:.1f} / {faster:.1f} ms", end="")
    print(f" = {slower / faster:.2f} (goal: at most 1.2)")


async def measure(args: argparse.Namespace) -> None:
    sizes = (1000, args.stored)
    await compare_http(args.rounds)
    await compare_sizes(args.rounds, "SQLite", {size: f"sqlite:///{size}.db" for size in sizes})
    if args.sqlite:
        return
    with LocalPostgres() as postgres, closing(connect(postgres.url)) as db:
        await price_postgres(args.rounds, postgres)
        for size in sizes:
            db.execute(f"CREATE DATABASE postgres_{size}")
        await compare_sizes(args.rounds, "PostgreSQL", {size: f"{postgres.url}_{size}" for size in sizes})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--stored", type=int, default=100_000, help="conversations in the large store (about 1 GB)")
    parser.add_argument("--sqlite", action="store_true", help="leave PostgreSQL out")
    args = parser.parse_args()
    if args.rounds < 1 or args.stored <= 1000:
        parser.error("--rounds must be at least 1, and --stored above 1000")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are stopped then too
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        asyncio.run(asyncio.wait_for(measure(args), 1800))


if __name__ == "__main__":
    main()
