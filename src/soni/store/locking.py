"""One turn at a time for each conversation: in order of arrival here, and by lease among workers."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from soni.errors import Busy, StoreError
from soni.store.base import LEASE_SECONDS, Claim, FinishedTurn, Lease, LeaseLost, Store

logger = logging.getLogger("soni")
_FIRST_PAUSE, _LONGEST_PAUSE = 0.005, 0.2


@dataclass(eq=False)
class Arrival:
    """A message's place in line, and what had been saved when it came."""

    conversation_id: str
    at: float
    turns_seen: int | None


@dataclass
class _Line:
    arrivals: set[Arrival] = field(default_factory=set)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    turns: int | None = None

    def saw(self, turns: int) -> None:
        if self.turns is None:
            for arrival in self.arrivals:
                arrival.turns_seen = turns
        self.turns = turns


class Hold:
    """A conversation that this worker holds, or whose message had been answered before."""

    def __init__(self, store: Store, lease: Lease, claim: Claim, line: _Line) -> None:
        self.claim, self.held = claim, claim.granted
        self._store, self._lease, self._line = store, lease, line

    async def checkpoint(self, state: str) -> None:
        await self._store.checkpoint(self._lease, state)

    async def finish(self, turn: FinishedTurn) -> None:
        await self._store.finish(self._lease, turn)
        self.held = False
        self._line.saw(turn.number)

    async def erase(self) -> None:
        await self._store.erase(self._lease)
        self.held = False


class Gate:
    def __init__(self, store: Store, patience: float) -> None:
        self.store, self._patience = store, patience
        self._lines: dict[str, _Line] = {}

    def arrive(self, conversation_id: str) -> Arrival:
        """Join the line. It does not wait, so that no turn can finish between a message's coming and this."""
        line = self._lines.setdefault(conversation_id, _Line())
        arrival = Arrival(conversation_id, time.time(), line.turns)
        line.arrivals.add(arrival)
        return arrival

    @asynccontextmanager
    async def hold(self, arrival: Arrival, message_id: str | None) -> AsyncIterator[Hold]:
        """Raises `Busy`."""
        line = self._lines[arrival.conversation_id]
        deadline = time.monotonic() + self._patience
        try:
            try:
                async with asyncio.timeout(self._patience):
                    await line.lock.acquire()
            except TimeoutError:
                raise self._busy() from None
            try:
                async with self._leased(
                    Lease(arrival.conversation_id, secrets.token_hex(8)), message_id, deadline
                ) as hold:
                    yield hold
            finally:
                line.lock.release()
        finally:
            line.arrivals.remove(arrival)
            if not line.arrivals:
                del self._lines[arrival.conversation_id]

    @asynccontextmanager
    async def _leased(self, lease: Lease, message_id: str | None, deadline: float) -> AsyncIterator[Hold]:
        line, pause = self._lines[lease.conversation_id], _FIRST_PAUSE
        while True:
            claim = await self.store.claim(lease, message_id)
            line.saw(claim.turns)
            if claim.granted or claim.reply is not None:
                break
            if time.monotonic() > deadline:
                raise self._busy()
            await asyncio.sleep(pause)
            pause = min(pause * 2, _LONGEST_PAUSE)
        hold, renewing = Hold(self.store, lease, claim, line), asyncio.create_task(self._keep(lease))
        try:
            yield hold
        finally:
            renewing.cancel()
            if hold.held:
                # If this fails as well, the lease runs out by itself.
                with suppress(StoreError):
                    await self.store.release(lease)

    async def _keep(self, lease: Lease) -> None:
        while True:
            await asyncio.sleep(LEASE_SECONDS / 4)
            try:
                await self.store.renew(lease)
            except LeaseLost:
                return
            except StoreError as error:
                logger.warning("Could not renew the lease on %r: %s", lease.conversation_id, error)

    def _busy(self) -> Busy:
        return Busy(f"The conversation stayed locked for {self._patience:g} seconds. Send the message again.")
