import re
import sqlite3
from collections import Counter
from contextlib import closing

import pytest
from scripted import CANCEL, HUMAN, MAYBE, NOISE, OFF_TOPIC, RESTART, YES, ask_for, give, reading

from soni.analytics.report.clusters import group_by_meaning
from soni.analytics.report.page import render
from soni.analytics.report.questions import QuestionKey
from soni.analytics.report.summary import summarise

BOOK = ask_for("book_table")


def test_flows_and_places_are_counted(log):
    summary = summarise(
        log.play(
            [BOOK, give(guests=2), YES],
            [BOOK, reading("slot_value", 0.5, {"guests": 2}), YES, MAYBE, YES],
            [BOOK, *[("twelve", give(guests=12))] * 3],
            [BOOK, RESTART, CANCEL],
            [BOOK, ask_for("lost_item"), give(guests=2)],
            [NOISE, NOISE, NOISE, HUMAN],
        ).read()
    )
    booking, trouble = summary.flows["book_table"], summary.trouble
    assert booking.outcomes == {"completed": 2, "escalated": 1, "cancelled": 2, None: 1}
    assert (booking.turns, summary.flows["lost_item"].turns, summary.escalated) == ([3, 5], [1], 2)
    figures = {place: (t.visits, t.stuck, t.escalated, t.left) for place, t in trouble.items()}
    assert figures == {
        QuestionKey(): (7, 2, 2, 0),
        QuestionKey("book_table", "guests"): (7, 2, 1, 1),
        QuestionKey("book_table"): (3, 1, 0, 1),
    }
    guests = trouble[QuestionKey("book_table", "guests")]
    assert (guests.causes.most_common(1), guests.replies["twelve"]) == ([("refused_value", 3)], 3)


def test_fair_questions_and_going_back_are_not_being_stuck(log):
    question = ("is that with children?", reading("clarification", act="question"))
    others = [reading("clarification", act="options"), reading("clarification", act="recall")]
    back = reading("modification", act="back")
    summary = summarise(log.play([BOOK, question, *others, give(guests=2), back, give(guests=3), YES]).read())
    assert [(t.stuck, t.left) for t in summary.trouble.values()] == [(0, 0)] * 3
    assert "is that with children?" in render(summary).partition("no FAQ answers")[2]


LOOPS = """
  unlock:
    slots: {door: {type: integer}, code: {type: integer, sensitive: true}}
    steps:
      - {id: door, collect: door}
      - {id: code, collect: code}
      - {if: code == 1, then: [{set: {code: null}}, {goto: code}]}
      - {if: code == 2, then: [{set: {code: null, door: null}}, {goto: door}]}
      - confirm: Open it?
      - handoff: stuck door
"""


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_being_sent_back_is_being_stuck_and_paused_messages_are_owned_up_to(soni, log, cafe, request, store):
    log.url = request.getfixturevalue("postgres_url") if store == "postgres" else log.url
    cafe.write_text(cafe.read_text("utf-8") + LOOPS, "utf-8")
    start, change = ask_for("unlock", door=7), reading("modification", change="code")
    log.play(
        [start, give(code=1), give(code=1), give(code=3)],
        [ask_for("unlock"), give(door=7), give(code=2)],
        [start, give(code=3), change, give(code=4)],
        [start, give(code=3), YES, "anyone there?", "hello?"],
    )
    out = soni("report", "--store", log.url, "-o", cafe.with_name("r.html")).out
    assert "unlock: the question for code: 2 of 5 visits stuck" in out
    for text in (out, page := cafe.with_name("r.html").read_text("utf-8")):
        assert "left out, because a person had the conversation: 2." in text
    assert "went back to ask again" in page


def test_the_page_stands_alone_and_users_text_stays_text(soni, log, tmp_path):
    hostile = '<script>alert(1)</script><img src="x.png">'
    log.play([(hostile, OFF_TOPIC)], [BOOK, give(guests=2), YES], [ask_for("pay_bill"), "it is 4711 I think"])
    assert soni("report", "--store", log.url, "-o", tmp_path / "r.html").code == 0
    page = (tmp_path / "r.html").read_text("utf-8")
    assert "&lt;script&gt;alert(1)" in page
    assert "pay_bill: the question for pin" in page
    assert page.count("<circle") == 1
    assert not re.search(r"<script|<img|<link|https?:|4711", page)


def test_messages_are_grouped_by_meaning():
    parking = ["is there parking nearby", "where can I park my car", "do you have a car park"]
    dogs = ["can I bring my dog", "are dogs allowed inside"]
    groups = group_by_meaning(Counter([*dogs, *parking, "Is there parking nearby?", "what is the wifi password"]))
    assert [group.count for group in groups] == [4, 2, 1]
    assert {text for text, _ in groups[0].texts} == set(parking)


@pytest.mark.parametrize("command", ["report", "export", "tune", "learn"])
def test_a_store_that_is_not_there_is_an_error_and_is_not_made(soni, cafe, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    with closing(sqlite3.connect("other.db")) as db:
        db.execute("CREATE TABLE mine (x)")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    for url, said in {"sqlite:///typo.db": "no store at", "sqlite:///other.db": "Soni store", "memory": "gone"}.items():
        ran = soni(command, *([cafe] if command in ("tune", "learn") else []), "--store", url)
        assert (ran.code, said in ran.err) == (1, True)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_a_postgres_store_is_read_and_never_made(soni, log, postgres_url):
    for _ in range(2):
        assert "none of Soni's tables" in soni("export", "--store", postgres_url).err
    log.url = postgres_url
    log.play([BOOK, give(guests=2), YES], [BOOK])
    assert len(soni("export", "--store", postgres_url).out.splitlines()) == 4
