"""Reads a store's log, a conversation at a time, and traces the runs of flows in it."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncGenerator, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from soni.dm.state.log_entry import LOG_ENTRY, LogEntry, Verdict
from soni.dm.state.turn import Outcome
from soni.errors import SoniError, StoreError
from soni.store import make_store
from soni.store.base import Store


@dataclass
class FlowRun:
    flow: str
    #: From the turn that started it to the one that ended it, or to the last.
    entries: list[LogEntry] = field(default_factory=list)
    #: `None` while it is open.
    outcome: Outcome | None = None


@dataclass(frozen=True)
class Transcript:
    conversation: str
    entries: list[LogEntry]

    @cached_property
    def verdicts(self) -> dict[int, list[Verdict]]:
        """By the turn whose reading they are about, in the order given."""
        verdicts: defaultdict[int, list[Verdict]] = defaultdict(list)
        for entry in self.entries:
            for verdict in entry.verdicts:
                verdicts[verdict.turn].append(verdict)
        return dict(verdicts)

    @cached_property
    def runs(self) -> list[FlowRun]:
        runs: list[FlowRun] = []
        still_open: list[FlowRun] = []
        for entry in self.entries:
            begun = [FlowRun(flow) for flow in entry.started]
            # What was open ends before what this turn began: a restart ends a flow and starts it again.
            candidates = [*reversed(still_open), *begun]
            for run in candidates:
                run.entries.append(entry)
            for flow, outcome in entry.ended:
                if ending := next((run for run in candidates if run.flow == flow and run.outcome is None), None):
                    ending.outcome = outcome
            runs += begun
            still_open = [run for run in (*still_open, *begun) if run.outcome is None]
        return runs


def read_log(url: str, since: datetime | None = None) -> Iterator[Transcript]:
    """Raises `SoniError` if there is no such store, or if it has no turns."""
    with asyncio.Runner() as runner:
        transcripts, found = _transcripts(make_store(url, create=False), since), False
        try:
            while transcript := runner.run(_next(transcripts)):
                found = True
                yield transcript
        finally:
            runner.run(transcripts.aclose())
    if not found:
        raise SoniError(f"The store has no turns{f' since {since:%Y-%m-%d %H:%M %Z}' if since else ''}.")


async def _next(transcripts: AsyncGenerator[Transcript]) -> Transcript | None:
    return await anext(transcripts, None)


async def _transcripts(store: Store, since: datetime | None) -> AsyncGenerator[Transcript]:
    current = Transcript("", [])
    try:
        async for conversation, stored in store.log():
            if conversation != current.conversation:
                if current.entries:
                    yield current
                current = Transcript(conversation, [])
            try:
                entry = LOG_ENTRY.loads(stored)
            except StoreError as error:
                logging.getLogger("soni").warning("A turn of %r is left out. %s", conversation, error)
                continue
            if since is None or entry.at >= since:
                current.entries.append(entry)
        if current.entries:
            yield current
    finally:
        await store.close()
