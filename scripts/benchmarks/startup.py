"""The rows on waiting: for a new process, and for an event loop that is reading a long message."""

import asyncio
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle, islice, pairwise
from statistics import median

from benchmarks.run import Figure, Run
from benchmarks.speed import ACTIONS, CONVERSATION, DESK, TEN_TOKENS
from soni import Assistant

PROGRAMS = {
    "imports": "import dspy, langgraph.graph, onnxruntime, tokenizers",
    "help": """
import contextlib, runpy, sys
sys.argv = ["soni", "--help"]
with contextlib.suppress(SystemExit):
    runpy.run_module("soni", run_name="__main__")
""",
    "reply": f"""
from soni import SyncAssistant
with SyncAssistant.load({str(DESK)!r}, actions=dict.fromkeys({list(ACTIONS)}, lambda: None)) as bot:
    bot.send("first", {TEN_TOKENS!r})
""",
}


def start(run: Run) -> Iterator[Figure]:
    """Processor time from the interpreter's start to the end of each program, with every cache warm."""
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": ""}

        def seconds(program: str) -> float:
            command = [sys.executable, "-c", f"{program}\nimport time; print(time.process_time())"]
            return float(subprocess.check_output(command, env=environment).split()[-1])

        _, *rounds = ({name: seconds(text) for name, text in PROGRAMS.items()} for _ in range(4 if run.quick else 10))
    yield Figure("importing the four libraries, s", median(times["imports"] for times in rounds))
    for name, label, limit in (("help", "soni --help", 0.5), ("reply", "a load and a first reply", 1.4)):
        yield Figure(
            f"{label} / that import", median(times[name] / times["imports"] for times in rounds), at_most=limit
        )


def pause(run: Run) -> Iterator[Figure]:
    text = " ".join(islice(cycle(CONVERSATION), 1000))[:9000]
    for label, before in (("opening", []), ("answer", CONVERSATION[:1]), ("reply to a summary", CONVERSATION[:5])):
        shares = asyncio.run(_pauses(before, text, 5 if run.quick else 15))
        yield Figure(f"the loop's longest pause / a long {label}", median(shares), at_most=0.1)


async def _pauses(before: list[str], text: str, rounds: int) -> list[float]:
    shares = []
    async with Assistant.load(DESK, actions=ACTIONS) as bot:
        for number in range(rounds):
            for line in before:
                await bot.send(f"c{number}", line)
            # Each round's text is its own, so that no cache has it.
            ticks, turn = [time.perf_counter()], asyncio.create_task(bot.send(f"c{number}", f"{number} {text}"))
            while not turn.done():
                await asyncio.wait([turn], timeout=0.001)
                ticks.append(time.perf_counter())
            await turn
            shares.append(max(later - earlier for earlier, later in pairwise(ticks)) / (ticks[-1] - ticks[0]))
    return shares
