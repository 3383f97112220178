"""A first day and its end or its length, however they are shared out among the messages."""

from datetime import date

import pytest
from scripted import ask_for, give, reading

from soni.du.models import SlotValue

KENNEL = """
flows:
  board:
    slots: {start: {type: date, min: today}, nights: {type: integer, unit: nights}}
    steps: [{collect: start}, {collect: nights}, {confirm: true}]
  rebook:
    description: Change a stay
    slots: {start: {type: date}, nights: {type: integer, unit: nights}}
    steps: [{collect: start}, {collect: nights}, {confirm: true}]
  walk:
    slots: {start: {type: date}, stop: {type: date, ask: "And the last day?"}}
    steps: [{collect: start}, {collect: stop}, {confirm: true}]
  crate:
    slots: {start: {type: date}, return_day: {type: date}}
    steps: [{collect: start}, {collect: return_day}, {confirm: true}]
  groom:
    slots: {start: {type: date}, trimmed: {type: date, ask: "Day of the last trim?"}}
    steps: [{collect: start}, {collect: trimmed}, {confirm: true}]
"""


def starts(*days):
    return reading("slot_value", slots=[SlotValue(name="start", value=day) for day in days])


@pytest.fixture
async def talk(open_talk):
    return await open_talk(KENNEL)


@pytest.mark.parametrize(
    ("text", "days", "first", "nights"),
    [
        ("3-9 July", ["3 July", "9 July"], date(2027, 7, 3), 6),
        ("from 28 June to 2 July", ["from 28 June to 2 July"], date(2027, 6, 28), 4),
        ("Thursday, and she comes home on Tuesday", ["Thursday", "Tuesday"], date(2027, 6, 10), 5),
        ("28 June until the 1st", ["28 June"], date(2027, 6, 28), 3),
        ("Thursday for a fortnight", ["Thursday"], date(2027, 6, 10), 14),
    ],
)
async def test_a_first_day_with_its_end_gives_the_nights(talk, text, days, first, nights):
    await talk.say(ask_for("board"))
    assert (await talk.say(starts(*days), text=text)).slots == {"start": first, "nights": nights}


@pytest.mark.parametrize(
    ("flow", "text"),
    [("board", "Thursday or Saturday"), ("board", "Thursday, maybe Saturday"), ("groom", "Thursday to Saturday"),
     ("board", "move it from Thursday to Saturday"), ("rebook", "from Thursday to Saturday")],
)  # fmt: skip
async def test_two_days_that_may_be_no_stay_are_asked_about(talk, flow, text):
    await talk.say(ask_for(flow))
    turn = await talk.say(starts("Thursday", "Saturday"), text=text)
    assert (turn.slots, len(turn.options)) == ({}, 2)


@pytest.mark.parametrize(
    ("text", "last"),
    [("Thursday to Saturday", 12), ("only Thursday", 10), ("a week of walks starting Thursday", 16), ("Thursday", None),
     ("I was away for a week, so Thursday", None)],
)  # fmt: skip
async def test_a_request_may_hold_the_last_day(talk, text, last):
    slots = (await talk.say(ask_for("walk", start="Thursday"), text=text)).slots
    assert (slots["start"], slots.get("stop")) == (date(2027, 6, 10), last and date(2027, 6, last))


@pytest.mark.parametrize(
    ("flow", "slot", "words", "day"),
    [("walk", "stop", "one day", 21), ("walk", "stop", "3 days", 23), ("walk", "stop", "Friday", 25),
     ("crate", "return_day", "3 nights", 24), ("crate", "return_day", "a week", 28),
     ("walk", "stop", "in 20 days", 27), ("groom", "trimmed", "Friday", 11)],
)  # fmt: skip
async def test_an_end_counts_from_the_first_day(talk, flow, slot, words, day):
    await talk.say(ask_for(flow, start="21 June"))
    assert (await talk.say(give(**{slot: words}), text=words)).slots[slot] == date(2027, 6, day)


async def test_days_up_to_a_return_are_asked_about(talk):
    turn = await talk.say(ask_for("crate", start="21 June"), give(return_day="3 days"))
    assert [option.value for option in turn.options] == [date(2027, 6, 23), date(2027, 6, 24)]


async def test_a_length_waits_for_the_first_day(talk):
    turn = await talk.say(ask_for("walk", start="August"), text="two weeks of walks in August")
    assert (turn.asking, len(turn.messages)) == ("start", 1)
    turn = await talk.say(give(start="the 2nd"), text="the 2nd")
    assert turn.slots == {"start": date(2027, 8, 2), "stop": date(2027, 8, 15)}


@pytest.mark.parametrize(
    ("words", "day"),
    [("only that day", 18), ("just the one day", 18), ("the same", 18), ("the day after that", 19)]
    + [(words, None) for words in ("just a few days", "that weekend", "that day and the next")],
)
async def test_an_end_may_point_back_at_the_first_day(talk, words, day):
    await talk.say(ask_for("walk", start="18 June"))
    turn = await talk.say(reading("slot_value", slots=[SlotValue(name="stop", value=words, stance="relative")]))
    assert turn.slots.get("stop") == (day and date(2027, 6, day))
