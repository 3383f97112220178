"""The example assistants' `tell`, `undoes` and `resend`, with scripted readings and their real actions."""

import shutil
from pathlib import Path

import pytest
from scripted import YES, Talk, ask_for, give, reading


@pytest.fixture
async def talk(request, tmp_path, monkeypatch):
    name = request.param
    monkeypatch.setenv(f"{name.upper()}_DATABASE", str(tmp_path / "example.db"))
    talk = Talk(tmp_path, None, {})
    talk.path = shutil.copytree(Path(__file__).parents[1] / "flows" / name, tmp_path / name)
    await talk.load()
    async with talk.bot:
        yield talk


@pytest.mark.parametrize("talk", ["travel"], indirect=True)
async def test_a_flight_is_asked_about_booked_and_taken_back(talk):
    await talk.say(ask_for("book_flight", origin="Oslo", destination="Rome", date="tomorrow"))
    await talk.say(reading("clarification", act="options"), text="how long are they?")
    assert "2 hours 10 minutes" in talk.text
    reference = (await talk.say(give(flight="SN 210"), YES)).data["reference"]
    await talk.say(reading("cancellation", act="undo"), YES)
    assert talk.text.startswith(f"{reference} is cancelled")


@pytest.mark.parametrize("talk", ["shop"], indirect=True)
async def test_a_code_is_mailed_again(talk, capsys):
    await talk.say(ask_for("track_parcel", email="demo@example.com"), reading("continuation", act="resend"))
    first, second = capsys.readouterr().err.splitlines()
    assert first == second
    assert (await talk.say(give(code=first[-8:-2]))).asking == "order"
