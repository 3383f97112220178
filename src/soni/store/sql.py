"""What SQLite and PostgreSQL read in the same way. They write differently, as they lock differently."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Mapping
from typing import Any

from soni.errors import StoreError
from soni.store.base import SCHEMA_VERSION

_LOG_PAGE = 1000


class SQLReads(ABC):
    @abstractmethod
    async def _select(self, query: str, *parameters: object, slow: bool = False) -> list[Any]:
        """The rows of a query whose parameters are written `?`. A slow one reads a whole table."""

    async def state(self, conversation_id: str) -> str | None:
        rows = await self._select("SELECT state FROM soni_conversations WHERE id = ?", conversation_id)
        return rows[0][0] if rows else None

    async def last_reply(self, conversation_id: str) -> str | None:
        rows = await self._select("SELECT last_reply FROM soni_conversations WHERE id = ?", conversation_id)
        return rows[0][0] if rows else None

    async def log(self, conversation_id: str | None = None) -> AsyncIterator[tuple[str, str]]:
        onward = "(conversation, turn) > (?, ?)" if conversation_id is None else "conversation = ? AND turn > ?"
        query = f"SELECT conversation, turn, entry FROM soni_log WHERE {onward} ORDER BY conversation, turn LIMIT ?"
        name, turn = conversation_id or "", 0
        while rows := await self._select(query, name, turn, _LOG_PAGE):
            for row in rows:
                yield row[0], row[2]
            name, turn, _ = rows[-1]

    async def trust_counts(self, user: str) -> Mapping[str, int]:
        return dict(await self._select("SELECT counter, count FROM soni_trust WHERE owner = ?", user))

    async def silent_since(self, at: float) -> list[str]:
        # No index on `at`: every turn would pay for it, and this runs about once a day.
        rows = await self._select("SELECT id FROM soni_conversations WHERE at < ? OR at IS NULL", at, slow=True)
        return [name for (name,) in rows]


def check_format(version: int, store: str) -> None:
    if version > SCHEMA_VERSION:
        raise StoreError(f"{store} has format {version}, from a newer Soni. Upgrade Soni to open it.")
