"""Where conversations are kept."""

from soni.errors import MissingExtra, SoniError
from soni.store.base import Store
from soni.store.memory import MemoryStore
from soni.store.sqlite import SQLiteStore

#: Where the commands keep conversations unless told otherwise.
DEFAULT_FILE_STORE = "sqlite:///soni.db"


def make_store(url: str, *, create: bool = True) -> Store:
    """The store that a URL names. It connects when it is first used. Without `create`, it must be there already."""
    scheme, _, rest = str(url).partition(":")
    if url == "memory":
        if not create:
            raise SoniError(f"A memory store is gone when its process ends. Keep one in {DEFAULT_FILE_STORE}.")
        return MemoryStore()
    if scheme == "sqlite" and rest.startswith("///") and rest[3:]:
        return SQLiteStore(rest[3:], create=create)
    if scheme in ("postgresql", "postgres") and rest.startswith("//"):
        try:
            from soni.store.postgres import PostgresStore
        except ImportError as error:
            raise MissingExtra("A PostgreSQL store", "postgres") from error
        return PostgresStore(url, create=create)
    # The rest of a URL may hold a password.
    raise SoniError(f'Unknown store "{scheme}". Use "memory", "sqlite:///file.db" or "postgresql://host/database".')
