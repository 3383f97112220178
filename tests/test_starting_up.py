"""What a start does not import, and what a long message does not hold up."""

import subprocess
import sys
import threading

import pytest

from soni.du.modules import SoniDU


def run(script):
    return subprocess.check_output([sys.executable, "-c", script], text=True)


def test_help_lists_the_commands_without_importing_them():
    shown = run("import atexit, sys, soni.cli.main as m; atexit.register(lambda: print(*sys.modules)); m.main(['-h'])")
    assert "Serve an assistant over HTTP" in " ".join(shown.split())
    assert not {"langgraph", "numpy", "pydantic", "soni.cli.commands.serve"} & set(shown.split())


def test_an_assistant_with_no_language_model_answers_without_dspy_s_clients(tmp_path):
    (tmp_path / "flows.yaml").write_text("flows: {greet: {description: Say hello, steps: [{say: Hello.}]}}")
    loaded = run(f"""
import gc, sys, soni
assert soni.du.models.NLUOutput and set(soni.__all__) <= set(dir(soni))
with soni.SyncAssistant.load({str(tmp_path)!r}) as bot:
    assert bot.send("c", "could you say hello").messages
assert gc.isenabled() and not gc.get_freeze_count()
print(*sys.modules)
""")
    assert not {"dspy.lm15", "huggingface_hub"} & set(loaded.split())


@pytest.mark.parametrize(("message", "on_the_loop"), [("a van please", True), ("a van please " * 100, False)])
async def test_only_a_short_message_is_read_on_the_event_loop(message, on_the_loop):
    threads = []

    class Watched(SoniDU):
        def first_reading(self, *arguments):
            threads.append(threading.current_thread())
            return super().first_reading(*arguments)

    await Watched().aforward(message)
    assert (threads == [threading.current_thread()]) == on_the_loop
