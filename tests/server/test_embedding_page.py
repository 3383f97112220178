"""Runs the examples of docs/embedding.md as they stand there, with the real reader."""

import re
import runpy
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
EXAMPLES = dict(re.findall(r"```python\n# (\S+)\n(.*?)```", (ROOT / "docs/embedding.md").read_text(), re.DOTALL))
OPENER = "I want to book a flight"


@pytest.fixture
def run(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "flows/travel", tmp_path / "flows/travel")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TRAVEL_DATABASE", str(tmp_path / "travel.db"))

    def run_(file, run_name=None):
        Path(file).write_text(EXAMPLES[file])
        return runpy.run_path(file, run_name=run_name)

    return run_


def test_no_example_goes_untested():
    assert EXAMPLES.keys() == {"fastapi_app.py", "chat_views.py", "support_graph.py"}


async def test_fastapi(run, serve):
    http = await serve(run("fastapi_app.py")["app"])
    messages = (await http.post("/chat", json={"text": OPENER})).json()
    turn = (await http.get("/bot/conversations/user-ana")).json()
    assert (turn["messages"], turn["asking"]) == (messages, "origin")


def test_django(run):
    django = pytest.importorskip("django")
    from django.conf import settings
    from django.test import Client

    views = run("chat_views.py")
    settings.configure(
        ROOT_URLCONF=tuple(views["urlpatterns"]),
        SECRET_KEY="test",
        ALLOWED_HOSTS=["testserver"],
        MIDDLEWARE=["django.contrib.sessions.middleware.SessionMiddleware"],
        SESSION_ENGINE="django.contrib.sessions.backends.signed_cookies",
        LOGGING_CONFIG=None,
    )
    django.setup()
    with views["bot"] as bot:
        browser = Client()
        replies = [browser.post("/chat", {"text": text}).json() for text in (OPENER, "Madrid")]
        turn = bot.get(browser.session["conversation"])
        assert (turn.messages, turn.slots["origin"]) == (replies[-1]["messages"], "Madrid")
        assert browser.post("/chat", {"text": "x" * 10_001}).status_code == 400


def test_langgraph(run, capsys):
    with run("support_graph.py", "__main__")["bot"] as bot:
        turn = bot.get("ana")
    assert turn.asking == "origin"
    assert capsys.readouterr().out.splitlines() == ["A colleague will look into that.", *turn.messages]
