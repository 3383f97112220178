"""Erasing from SQLite when something is in its way."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from scripted import NOISE

from soni import Assistant, Busy, StoreError
from soni.store import sqlite_file
from soni.store.base import Lease

FLOWS = "{settings: {busy_after: 0.1}, flows: {greet: {steps: [{say: Hello.}]}}}"


@pytest.fixture
async def bot(tmp_path):
    (tmp_path / "flows.yaml").write_text(FLOWS)
    now = [datetime(2027, 3, 1, tzinfo=UTC)]
    store = f"sqlite:///{tmp_path}/soni.db"
    async with Assistant.load(tmp_path, store=store, clock=lambda: now[0], du=lambda **_: NOISE) as bot:
        for name in "abc":
            await bot.send(name, "12 Zebra Lane")
        now[0] += timedelta(days=2)
        yield bot


@pytest.fixture
def other_program(bot, tmp_path):
    with closing(sqlite3.connect(tmp_path / "soni.db", isolation_level=None)) as db:
        yield db


async def test_a_damaged_row_is_never_quoted_and_can_be_erased(bot, other_program):
    other_program.execute("UPDATE soni_conversations SET state = CAST(x'ff' AS TEXT) || 'Zebra' WHERE id = 'a'")
    with pytest.raises(StoreError, match="damaged") as raised:
        await bot.send("a", "hello")
    assert "Zebra" not in str(raised.value)
    assert await bot.forget_older_than(timedelta(days=1)) == 3


async def test_a_locked_conversation_does_not_save_the_others(bot):
    await bot.store.claim(Lease("a", "another worker"), None)
    with pytest.raises(Busy, match="not erased: 1"):
        await bot.forget_older_than(timedelta(days=1))
    assert {name async for name, _ in bot.store.log()} == {"a"}


async def test_text_that_a_reader_keeps_in_the_files_is_reported_until_it_is_gone(
    bot, other_program, tmp_path, monkeypatch
):
    monkeypatch.setattr(sqlite_file, "_WAIT_FOR_READERS", 0)
    other_program.execute("BEGIN")
    other_program.execute("SELECT count(*) FROM soni_log").fetchall()
    with pytest.raises(StoreError, match="Erase again"):
        await bot.forget_older_than(timedelta(days=1))
    other_program.execute("COMMIT")
    assert await bot.forget_older_than(timedelta(days=1)) == 0
    assert [file.name for file in tmp_path.glob("soni.db*") if b"Zebra" in file.read_bytes()] == []
