"""Plays numbered conversations with the example assistants, and prints each turn's reading, decision and state.

python scripts/debug_scenarios.py [N ...] [--list]

It exits with 1 if a scenario ends wrongly. Each one starts on a fresh database.
"""

import argparse
import asyncio
import os
import sqlite3
import sys
import tempfile
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from soni import Assistant, Turn
from soni.cli.display import debug_lines, reply_lines

FLOWS = Path(__file__).resolve().parents[1] / "flows"
#: Stands for the sign-in code that the shop has just mailed.
CODE = "<code>"
NEW_BOOKINGS = "SELECT origin, destination, passengers FROM bookings WHERE idempotency_key IS NOT NULL"


@dataclass(frozen=True)
class Scenario:
    title: str
    assistant: str
    lines: list[str]
    #: How it must end: the state, a part of some reply, and the rows that a query finds.
    state: str
    reply: str
    query: str
    rows: list[tuple[object, ...]] = field(default_factory=list)
    start: str | None = None


def travel(title: str, lines: list[str], state: str, reply: str, *booked: tuple[object, ...]) -> Scenario:
    return Scenario(title, "travel", lines, state, reply, NEW_BOOKINGS, list(booked))


TO_DATE = ["I'd like to book a flight", "Madrid", "Lisbon"]
TO_CONFIRMATION = [*TO_DATE, "tomorrow", "the first one"]
BOOKED = ("Madrid", "Lisbon", 1)
SIGN_IN = ["demo@example.com", CODE]

SCENARIOS = [
    travel("Book a flight", [*TO_CONFIRMATION, "yes please"], "idle", "Booked", BOOKED),
    travel("A no asks what to change", [*TO_CONFIRMATION, "no"], "clarifying", "What would you like to change?"),
    travel("An unclear answer", [*TO_CONFIRMATION, "hmm, I'm not sure"], "confirming", "clear yes or no"),
    travel(
        "A correction",
        [*TO_CONFIRMATION, "sorry, I meant to Rome", "yes"],
        "idle",
        "Madrid to Rome",
        ("Madrid", "Rome", 1),
    ),
    travel(
        "An interruption",
        [*TO_DATE, "can you look up my booking SN100200?", "tomorrow", "the last one", "yes"],
        "idle",
        "It is confirmed",
        BOOKED,
    ),
    travel("A digression", [*TO_DATE, "are pets allowed on the plane?"], "waiting_for_slot", "small dog"),
    travel("A cancellation", [*TO_CONFIRMATION, "forget the whole thing"], "idle", "go on with that"),
    Scenario(
        "An escalation",
        "travel",
        [*TO_DATE, "blorp", "fnord", "zzzt"],
        "escalated",
        "needs a person",
        "SELECT count(*) FROM handoffs",
        [(1,)],
    ),
    Scenario(
        "Sign in and send money",
        "banking",
        ["send 40 dollars to Maria", "C1001", "2468", "yes"],
        "idle",
        "$2,440.50",
        "SELECT cents FROM transfers",
        [(4000,)],
    ),
    Scenario(
        "Block one of the customer's cards",
        "banking",
        ["my card was stolen", "C1001", "2468", "the mastercard", "yes"],
        "idle",
        "is blocked",
        "SELECT ending FROM cards WHERE blocked",
        [("5529",)],
    ),
    Scenario(
        "Return some of an order's items",
        "shop",
        ["I want to return something", *SIGN_IN, "5012", "the jumper and the boots", "too small", "yes"],
        "idle",
        "£134.99",
        "SELECT name FROM items WHERE return_id",
        [("Wool jumper",), ("Walking boots",)],
    ),
    Scenario(
        "Sign in once, track a parcel, then change an address",
        "shop",
        [
            *["where's my parcel?", *SIGN_IN, "the lamp"],
            *["I need to change the delivery address", "5083", "17 Orchard Street, Bath", "yes"],
        ],
        "idle",
        "arrive tomorrow",
        "SELECT address, (SELECT count(*) FROM outbox) FROM orders WHERE number = 5083",
        [("17 Orchard Street, Bath", 1)],
    ),
    Scenario(
        "Hand a complaint to a person",
        "shop",
        ["I'd like to make a complaint", "The driver left my box in the rain", "hello?"],
        "paused",
        "A colleague",
        "SELECT reason FROM handoffs",
        [("Complaint: The driver left my box in the rain",)],
    ),
    Scenario(
        "A survey that the backend starts",
        "shop",
        ["2", "The parcel came a week late"],
        "idle",
        "Thank you",
        "SELECT stars, comment FROM surveys",
        [(2, "The parcel came a week late")],
        start="survey",
    ),
]


def select(database: Path, query: str) -> list[tuple[object, ...]]:
    if not database.exists():
        return []
    with closing(sqlite3.connect(database)) as db:
        return db.execute(query).fetchall()


async def play(scenario: Scenario, database: Path) -> list[str]:
    """Print the conversation, and return what is wrong with its end."""
    os.environ[f"{scenario.assistant.upper()}_DATABASE"] = str(database)
    turns: list[Turn] = []
    async with Assistant.load(FLOWS / scenario.assistant) as bot:
        masked = frozenset(slot.name for slot in bot.definition.sensitive_slots)

        def show(turn: Turn) -> None:
            turns.append(turn)
            print(*(f"    {line}" for line in debug_lines(turn, masked)), *reply_lines(turn), sep="\n")

        if scenario.start:
            show(await bot.start("scenario", scenario.start))
        for line in scenario.lines:
            print(f"> {line}")
            codes = select(database, "SELECT code FROM codes") if line == CODE else []
            show(await bot.send("scenario", str(codes[0][0]) if codes else line))
    rows = select(database, scenario.query)
    checks = [
        (turns[-1].state == scenario.state, f"the state is {turns[-1].state}, not {scenario.state}"),
        (any(scenario.reply in text for turn in turns for text in turn.messages), f'no reply has "{scenario.reply}"'),
        (rows == scenario.rows, f"the database has {rows}, not {scenario.rows}"),
    ]
    return [problem for passed, problem in checks if not passed]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("numbers", metavar="N", type=int, nargs="*", help="default: all")
    parser.add_argument("--list", action="store_true", help="print the scenarios' numbers and titles")
    args = parser.parse_args()
    numbered = dict(enumerate(SCENARIOS, 1))
    if unknown := [number for number in args.numbers if number not in numbered]:
        parser.error(f"there is no scenario {unknown[0]}; they go from 1 to {len(SCENARIOS)}")
    wrong = []
    for number in args.numbers or numbered:
        print(f"=== {number}. {numbered[number].title} ({numbered[number].assistant})")
        if not args.list:
            with tempfile.TemporaryDirectory() as folder:
                problems = asyncio.run(play(numbered[number], Path(folder, "scenario.db")))
            print(f"WRONG: {'; '.join(problems)}\n" if problems else "OK\n")
            wrong += [number] if problems else []
    if wrong:
        print(f"Ended wrongly: {', '.join(map(str, wrong))}")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
