"""Databases of every format version go on working. The files in stored/ are never made again, only added to."""

import sqlite3
from contextlib import closing
from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest
from scripted import NOW, YES, give

from soni import Assistant
from soni.store.base import SCHEMA_VERSION

STORED = Path(__file__).with_name("stored")
READINGS = {"yes": YES, "Graz": give(town="Graz")}


@pytest.fixture
def payments():
    return []


@pytest.fixture(params=range(1, SCHEMA_VERSION + 1))
async def bot(request, tmp_path, payments):
    with closing(sqlite3.connect(tmp_path / "old.db")) as db:
        db.executescript((STORED / f"format-{request.param}.sql").read_text(encoding="utf-8"))
    async with Assistant.load(
        STORED / "flows.yaml",
        actions={"pay": lambda amount, day, extras: payments.append((amount, day, extras))},
        store=f"sqlite:///{tmp_path}/old.db",
        clock=lambda: NOW,
        du=lambda user_message, context: READINGS[user_message],
    ) as bot:
        yield bot


async def test_an_open_confirmation_can_be_agreed_to(bot, payments):
    assert (await bot.get("confirming")).state == "confirming"
    assert (await bot.send("confirming", "yes")).messages == ["Paid."]
    assert payments == [(Decimal("12.50"), date(2027, 6, 8), ["receipt"])]


async def test_an_answered_message_is_not_run_again(bot, payments):
    assert (await bot.send("paid", "yes", message_id="m1")).messages == ["Paid."]
    assert payments == []
    assert [item.text for item in await bot.history("paid") if item.role == "user"] == ["pay", "yes"]


async def test_an_interrupted_flow_goes_on(bot):
    turn = await bot.send("interrupted", "Graz")
    assert (turn.messages[0], turn.flow, turn.slots) == ("Moved.", "pay", {"amount": 3})


async def test_a_pause_holds_until_it_is_ended(bot):
    assert (await bot.send("paused", "yes")).messages == []
    assert (await bot.resume("paused")).asking == "day"
