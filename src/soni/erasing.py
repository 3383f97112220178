"""Erases conversations, each under its lease, so that no turn is cut in half."""

from collections.abc import Iterable
from datetime import datetime

from soni.dm.state.conversation import CONVERSATION
from soni.errors import Busy, StoreError
from soni.store.base import Store
from soni.store.locking import Arrival, Gate


async def erase(gate: Gate, arrival: Arrival) -> None:
    await _erase(gate, arrival, None)
    await gate.store.scrub()


async def erase_all(gate: Gate, names: Iterable[str], if_silent_since: datetime | None = None) -> list[str]:
    """The names of those that were erased. One that stays locked does not save the others, and is raised at the end."""
    erased, locked = [], 0
    for name in names:
        try:
            if await _erase(gate, gate.arrive(name), if_silent_since):
                erased.append(name)
        except Busy:
            locked += 1
    await gate.store.scrub()
    if locked:
        raise Busy(f"Conversations erased: {len(erased):,}. Still locked, and not erased: {locked:,}. Try again.")
    return erased


async def erase_silent(store: Store, gate: Gate, since: datetime) -> int:
    """Each is looked at again once it is held, as its user may have come back while the others were erased."""
    return len(await erase_all(gate, await store.silent_since(since.timestamp()), since))


async def _erase(gate: Gate, arrival: Arrival, if_silent_since: datetime | None) -> bool:
    async with gate.hold(arrival, None) as hold:
        state = hold.claim.state
        if state is not None and if_silent_since and _spoke_since(state, if_silent_since):
            return False
        await hold.erase()
        return state is not None


def _spoke_since(state: str, moment: datetime) -> bool:
    try:
        last_active = CONVERSATION.loads(state).last_active
    except StoreError:  # unreadable, so the store's own record of its age stands
        return False
    return last_active is not None and last_active >= moment
