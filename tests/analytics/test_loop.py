"""With the real reader: thresholds so strict that users loop, then the report, then the cure."""

import asyncio
import itertools
import re

from soni import Assistant

STRICT = "settings:\n  policy:\n    high: 1.0  # to be safe\n    medium: 1.0\n    critical: 0.5\n"
OPENINGS = ["", "hi, ", "hello, ", "excuse me, ", "good evening, "]
WISHES = {
    "book_table": [
        "I'd like to book a table",
        "could you reserve a table",
        "we need a table reservation",
        "please book us a table",
        "is it possible to reserve a table",
    ],
    "lost_item": [
        "I lost my scarf there",
        "I left my bag behind",
        "did anyone find my keys",
        "I think I lost my wallet",
        "I left my phone at your place",
    ],
}


async def visit(path, store, wishes):
    """A user puts the wish in other words until the flow starts, and then answers. Returns how it ended."""
    async with Assistant.load(path, store=store) as bot:
        endings = []
        for user, wordings in enumerate(wishes):
            asking = iter(wordings)
            turn = await bot.send(str(user), next(asking))
            while turn.state != "escalated" and not turn.ended:
                answer = "yes please" if turn.state == "confirming" else "four of us" if turn.flow else next(asking)
                turn = await bot.send(str(user), answer)
            endings.append("escalated" if turn.state == "escalated" else turn.ended[0].outcome)
        return endings


def test_the_report_names_the_loop_and_tune_mends_it(soni, cafe, tmp_path):
    cafe.write_text(STRICT + cafe.read_text("utf-8"), "utf-8")
    wishes = [
        [f"{wish} thanks" for wish in wordings[n:] + wordings[:n]] for wordings in WISHES.values() for n in range(5)
    ]
    store = f"sqlite:///{tmp_path}/soni.db"
    assert asyncio.run(visit(cafe, store, wishes)) == ["escalated"] * 10

    said = soni("report", "--store", store, "--out", tmp_path / "report.html").out
    assert re.search(r"The opening request: \d\d of \d\d visits stuck, 10 escalated", said)
    assert "the thresholds still held it back. Run soni tune." in (tmp_path / "report.html").read_text("utf-8")

    rows = [
        f'"{opening}{wish}",{flow}' for flow in WISHES for opening, wish in itertools.product(OPENINGS, WISHES[flow])
    ]
    (tmp_path / "labelled.csv").write_text("\n".join(["text,flow", *rows]))
    assert soni("tune", cafe, tmp_path / "labelled.csv", "--max-wrong", "10%", "--write").code == 0
    assert "  # to be safe\n" in cafe.read_text("utf-8")
    assert asyncio.run(visit(cafe, "memory", wishes)) == ["completed"] * 10


def test_a_loop_at_one_flows_confirmation_is_mended_from_the_log_alone(soni, cafe, tmp_path):
    strict = cafe.read_text("utf-8").replace("Book a table\n", "Book a table\n    policy: {high: 1.0}\n")
    cafe.write_text(strict, "utf-8")
    store = f"sqlite:///{tmp_path}/soni.db"

    async def book(store):
        async with Assistant.load(cafe, store=store) as bot:
            states = []
            for opening, wish in itertools.product(OPENINGS, WISHES["book_table"]):
                turn = await bot.send(opening + wish, f"{opening}{wish} for 4 people")
                while turn.state != "escalated" and not turn.ended:
                    answer = "4" if turn.asking else "yes please"
                    answer = turn.options[0].label if turn.state == "clarifying" else answer
                    turn = await bot.send(opening + wish, answer)
                states.append(turn.state)
            return states

    assert asyncio.run(book(store)) == ["escalated"] * 25
    said = soni("report", "--store", store, "--out", tmp_path / "report.html").out
    assert said.splitlines()[1] == "  book_table: the confirmation: 25 of 25 visits stuck, 25 escalated, 0 left"
    assert soni("tune", cafe, "--store", store, "--max-wrong", "20%", "--write").code == 0
    assert asyncio.run(book("memory")) == ["idle"] * 25
