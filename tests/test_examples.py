"""The example assistants, through the terminal and the scenario script, with the real reader."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.fixture
def run(tmp_path):
    def run_(*arguments, lines=""):
        environment = {**os.environ, "TRAVEL_DATABASE": str(tmp_path / "travel.db")}
        command = [sys.executable, *map(str, arguments)]
        return subprocess.run(command, input=lines, capture_output=True, text=True, cwd=tmp_path, env=environment)

    return run_


def test_every_scenario_ends_as_it_should(run):
    result = run(ROOT / "scripts/debug_scenarios.py")
    assert result.returncode == 0, result.stdout + result.stderr
    assert "decision: escalate" in result.stdout


def test_a_piped_chat_books_a_flight_and_numbers_pick_options(run):
    lines = "I need a flight from Oslo to Rome tomorrow\r\n\n2\nyes\n"
    result = run("-m", "soni", "chat", ROOT / "flows/travel", "--debug", lines=lines)
    assert "  2. SN 340" in result.stdout, result.stderr
    assert "SN 340 from Oslo to Rome" in result.stdout
    assert "decision: execute" in result.stdout
    assert "Booked." in result.stdout


def test_both_requests_are_done_in_turn(run):
    lines = "fly me from Oslo to Rome tomorrow, and also look up my booking\nboth\nthe cheapest\nyes\n"
    said = run("-m", "soni", "chat", ROOT / "flows/travel", lines=lines).stdout
    assert "SN 210 from Oslo to Rome" in said
    assert "booking" in said.partition("Booked.")[2]


def test_check_prints_every_mistake(run, tmp_path):
    (tmp_path / "bad.yaml").write_text("flows:\n  a: {steps: [{goto: x}]}\n  b: {steps: [{collect: y}]}\n")
    result = run("-m", "soni", "check", "bad.yaml")
    assert (result.returncode, [line[:10] for line in result.stdout.splitlines()]) == (1, ["bad.yaml:2", "bad.yaml:3"])
    assert run("-m", "soni", "check", ROOT / "flows/shop").returncode == 0
