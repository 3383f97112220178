"""A store that lasts as long as its assistant."""

from collections import Counter
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass, field

from soni.store.base import Claim, FinishedTurn, Lease, LeaseLost, own_trust_key


@dataclass
class _Record:
    state: str | None = None
    at: float = 0
    last_reply: str | None = None
    log: list[str] = field(default_factory=list)
    replies: dict[str, str] = field(default_factory=dict)
    #: No lease runs out here: its holder cannot die without the store.
    token: str | None = None


class MemoryStore:
    def __init__(self) -> None:
        self._records: dict[str, _Record] = {}
        self._trust: dict[str, Counter[str]] = {}

    async def open(self) -> None:
        pass

    async def close(self) -> None:
        pass

    async def claim(self, lease: Lease, message_id: str | None) -> Claim:
        record = self._records.setdefault(lease.conversation_id, _Record())
        reply = None if message_id is None else record.replies.get(message_id)
        if reply is not None or record.token is not None:
            return Claim(False, len(record.log), reply=reply)
        record.token = lease.token
        return Claim(True, len(record.log), record.state)

    async def renew(self, lease: Lease) -> None:
        self._held(lease)

    async def release(self, lease: Lease) -> None:
        record = self._records.get(lease.conversation_id)
        if record and record.token == lease.token:
            record.token = None
            if record.state is None:
                del self._records[lease.conversation_id]

    async def checkpoint(self, lease: Lease, state: str) -> None:
        self._held(lease).state = state

    async def finish(self, lease: Lease, turn: FinishedTurn) -> None:
        record = self._held(lease)
        record.state, record.at, record.last_reply, record.token = turn.state, turn.at, turn.reply, None
        record.log.append(turn.log_entry)
        for message_id in turn.message_ids:
            record.replies.setdefault(message_id, turn.reply)
        if turn.trust_counts:
            self._trust.setdefault(turn.trust_user, Counter()).update(turn.trust_counts)

    async def erase(self, lease: Lease) -> None:
        self._held(lease)
        del self._records[lease.conversation_id]
        self._trust.pop(own_trust_key(lease.conversation_id), None)

    async def scrub(self) -> None:
        """Nothing is on a disk."""

    async def state(self, conversation_id: str) -> str | None:
        return self._records.get(conversation_id, _Record()).state

    async def last_reply(self, conversation_id: str) -> str | None:
        return self._records.get(conversation_id, _Record()).last_reply

    async def log(self, conversation_id: str | None = None) -> AsyncIterator[tuple[str, str]]:
        for name in sorted(self._records) if conversation_id is None else [conversation_id]:
            for entry in list(self._records.get(name, _Record()).log):
                yield name, entry

    async def trust_counts(self, user: str) -> Mapping[str, int]:
        return dict(self._trust.get(user, {}))

    async def silent_since(self, at: float) -> list[str]:
        return [name for name, record in self._records.items() if not record.log or record.at < at]

    def _held(self, lease: Lease) -> _Record:
        record = self._records.get(lease.conversation_id)
        if record is None or record.token != lease.token:
            raise LeaseLost
        return record
