"""`soni optimize`."""

import csv
import json

import pytest

from soni import Assistant
from soni.cli.main import main

# Model-written. "Gizmo" is this bakery's word for an order under way, which no encoder could know.
JARGON = [
    f"I need the gizmo done for {name}" for name in ("Al", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")
]
MESSAGES = [(text, "track_order") for text in JARGON] + [("who won the match", ""), ("two sponges", "order_cake")]


@pytest.fixture
def optimize(bakery, provider, monkeypatch):
    monkeypatch.setenv("OPENAI_API_BASE", f"http://127.0.0.1:{provider.server_port}/v1")
    monkeypatch.setenv("OPENAI_API_KEY", "k")

    def run(*options, messages=MESSAGES, lm="openai/small"):
        folder = bakery(lm=lm, lm_mode="always")
        (folder / "actions.py").write_text("def order(): ...")
        with (folder / "messages.csv").open("w", newline="") as file:
            csv.writer(file).writerows([("text", "flow"), *messages])
        return main(["optimize", str(folder), str(folder / "messages.csv"), *options])

    return run


def learns_from_demos(request):
    taught = any("gizmo" in message["content"] for message in request["messages"][:-1])
    return json.dumps({"message_type": "interruption", "command": "track_order" if taught else "order_cake"})


@pytest.mark.parametrize("optimizer", ["bootstrap", "search"])
async def test_a_better_program_is_saved_and_loaded(optimize, provider, tmp_path, capsys, caplog, optimizer):
    provider.text, provider.probability = learns_from_demos, 0.999
    assert optimize("--optimizer", optimizer) == 0
    assert "Saved" in capsys.readouterr().out
    demos = [demo["user_message"] for demo in json.loads((tmp_path / "soni-program.json").read_text())["demos"]]
    held_back = next(text for text in JARGON if text not in demos)
    async with Assistant.load(tmp_path) as bot:
        assert (await bot.send("c", held_back)).understanding.command == "track_order"
    async with Assistant.load(tmp_path, lm="openai/other") as bot:
        assert (await bot.send("c", held_back)).understanding.command == "order_cake"
    assert "made for openai/small" in caplog.text


def test_a_program_that_is_no_better_is_not_saved(optimize, provider, tmp_path, capsys):
    provider.says(message_type="interruption", command="order_cake")
    assert optimize() == 0
    assert "nothing was saved" in capsys.readouterr().out
    assert not (tmp_path / "soni-program.json").exists()


def test_a_local_model_learns_too(optimize, gguf, tmp_path):
    assert optimize(lm=str(gguf)) == 0
    assert (tmp_path / "soni-program.json").exists()


def test_optimize_says_why_it_cannot(optimize, provider, tmp_path, capsys):
    assert optimize(messages=MESSAGES[:3] * 5) == 1
    assert "Only 3 messages" in capsys.readouterr().err
    provider.status = 500
    assert optimize() == 1
    assert "gave no reading for any message" in capsys.readouterr().err
    (tmp_path / "soni-program.json").write_text("{")
    assert optimize() == 1
    assert "soni-program.json is damaged" in capsys.readouterr().err
