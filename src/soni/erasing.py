"""Erases conversations, each under its lease, so that no turn is cut in half."""

from datetime import datetime

from soni.dm.state.conversation import CONVERSATION
from soni.errors import StoreError
from soni.store.base import Store
from soni.store.locking import Arrival, Gate


async def erase(gate: Gate, arrival: Arrival, if_silent_since: datetime | None = None) -> bool:
    """Whether there was a conversation to erase."""
    async with gate.hold(arrival, None) as hold:
        state = hold.claim.state
        if state is not None and if_silent_since and _spoke_since(state, if_silent_since):
            return False
        await hold.erase()
        return state is not None


async def erase_silent(store: Store, gate: Gate, since: datetime) -> int:
    """Each is looked at again once it is held, as its user may have come back while the others were erased."""
    return sum([await erase(gate, gate.arrive(name), since) for name in await store.silent_since(since.timestamp())])


def _spoke_since(state: str, moment: datetime) -> bool:
    try:
        last_active = CONVERSATION.loads(state).last_active
    except StoreError:  # unreadable, so the store's own record of its age stands
        return False
    return last_active is not None and last_active >= moment
