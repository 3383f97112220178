"""Whole conversations in everyday wording. The reader is learnt, so a few slips pass, but no wrong action."""

from datetime import UTC, datetime
from pathlib import Path

import pytest
import yaml

from soni import Assistant

HERE = Path(__file__).with_name("reader")
CASES = yaml.safe_load((HERE / "cases.yaml").read_text(encoding="utf-8"))
WEDNESDAY = datetime(2030, 5, 8, 9, tzinfo=UTC)
BRANCHES = [
    *("Old Town", "Harbour Side", "Market Square", "Market Hall", "University", "Airport", "North Gate"),
    *("Riverside", "Castle Hill", "Stadium", "Mill Lane", "Central Station", "Zoo Road"),
]


def mismatches(case, turn):
    wrong = [key for key in ("state", "flow", "asking") if key in case and getattr(turn, key) != case[key]]
    for name, wanted in case.get("slots", {}).items():
        value = turn.slots.get(name)
        if (None if value is None else str(value).lower()) != wanted:
            wrong.append(name)
    if case.get("said", "") not in " ".join(turn.messages):
        wrong.append("said")
    return wrong


@pytest.mark.parametrize("assistant", CASES)
async def test_everyday_wording_is_understood(assistant):
    calls, slips, wrong_actions = [], [], []
    actions = {"record": lambda **values: calls.append(values), "list_branches": lambda: {"branches": BRANCHES}}
    trials = [(case, text) for case in CASES[assistant] for text in case["say"]]
    async with Assistant.load(HERE / f"{assistant}.yaml", actions=actions, clock=lambda: WEDNESDAY) as bot:
        for number, (case, text) in enumerate(trials):
            calls.clear()
            for message in (*case.get("after", ()), text):
                turn = await bot.send(str(number), message)
            if calls and not case.get("ran"):
                wrong_actions.append(text)
            if mismatches(case, turn) or bool(calls) != case.get("ran", False):
                slips.append(f"{text!r}: {turn.state} {turn.asking} {dict(turn.slots)} {turn.messages}")
    assert wrong_actions == []
    assert len(slips) <= 0.06 * len(trials), "\n".join(slips)
