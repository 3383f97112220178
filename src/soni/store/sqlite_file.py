"""One connection to a SQLite file, on a thread of its own so that the event loop never waits for the disk."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from soni.errors import StoreError

_WAIT_FOR_WRITERS, _WAIT_FOR_READERS = 15.0, 5.0
T = TypeVar("T")


class SQLiteFile:
    def __init__(self, path: str, prepare: Callable[[sqlite3.Connection], None]) -> None:
        self.path = path if path == ":memory:" else str(Path(path).expanduser().absolute())
        self._prepare = prepare
        self._thread: ThreadPoolExecutor | None = None
        self._connection: sqlite3.Connection | None = None

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        self._thread = self._thread or ThreadPoolExecutor(1, "soni-sqlite")
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._run, work)

    async def write(self, work: Callable[[sqlite3.Connection], T], *, durable: bool = False) -> T:
        """Run `work` in one transaction. Any commit survives a crash; a durable one survives a power cut too."""

        def in_transaction(db: sqlite3.Connection) -> T:
            if durable:
                db.execute("PRAGMA synchronous = FULL")
            try:
                with transaction(db):
                    return work(db)
            finally:
                if durable:
                    db.execute("PRAGMA synchronous = NORMAL")

        return await self.run(in_transaction)

    async def empty_log(self) -> bool:
        """Whether the write-ahead log, which holds old pages, could be emptied. A reader keeps that from happening."""

        def attempt(db: sqlite3.Connection) -> bool:
            # Every writer is held up while this waits, so it waits briefly and comes back.
            db.execute("PRAGMA busy_timeout = 50")
            try:
                return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
            finally:
                db.execute(f"PRAGMA busy_timeout = {_WAIT_FOR_WRITERS * 1000:.0f}")

        deadline = time.monotonic() + _WAIT_FOR_READERS
        while not (emptied := await self.run(attempt)) and time.monotonic() < deadline:
            await asyncio.sleep(0.1)
        return emptied

    async def close(self) -> None:
        if thread := self._thread:
            self._thread = None
            await asyncio.get_running_loop().run_in_executor(thread, self._disconnect)
            thread.shutdown(wait=False)

    def _run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            self._connection = self._connection or self._connect()
            return work(self._connection)
        except sqlite3.Error as error:
            hint = "" if Path(self.path).parent.is_dir() else " Its folder does not exist."
            raise StoreError(f"The SQLite store {self.path} failed: {error}.{hint}") from error

    def _connect(self) -> sqlite3.Connection:
        db = sqlite3.connect(self.path, timeout=_WAIT_FOR_WRITERS, isolation_level=None, check_same_thread=False)
        db.text_factory = _text
        try:
            _use_write_ahead_log(db)
            db.execute("PRAGMA synchronous = NORMAL")
            # Without this, what `forget` deletes would stay readable in the file's free pages.
            db.execute("PRAGMA secure_delete = ON")
            with transaction(db):
                self._prepare(db)
        except BaseException:
            db.close()
            raise
        return db

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def _text(stored: bytes) -> str:
    """A damaged text is read as empty, which no reader takes. SQLite's own error would fail the query, and quote it."""
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return ""


def _use_write_ahead_log(db: sqlite3.Connection) -> None:
    """SQLite does not wait for this switch by itself, so workers that start together must take turns."""
    deadline = time.monotonic() + _WAIT_FOR_WRITERS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
        else:
            return
