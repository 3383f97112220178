"""Values that come in parts or in other units, and picks by the time of day."""

import pytest
from scripted import ask_for, reading

from soni.du.models import SlotValue

COURIER = """
flows:
  send:
    slots:
      hour: {type: choice, from: hours}
      boxes: {type: integer}
      weight: {type: number, unit: kg}
    steps: [{action: hours}, {collect: hour}, {confirm: true}]
"""
WINDOWS = ["7 AM to 11 AM", "11 AM to 3 PM", "3 PM to 7 PM"]
TIMES = ["08:00", "10:00", "13:30", "15:00"]


async def answer(open_talk, text, slot, *parts, hours=WINDOWS):
    talk = await open_talk(COURIER, {"hours": lambda: {"hours": hours}})
    await talk.say(ask_for("send"))
    items = [SlotValue(name=slot, value=p, span=(text.index(p), text.index(p) + len(p))) for p in parts or [text]]
    return (await talk.say(reading("slot_value", slots=items), text=text)).slots.get(slot)


@pytest.mark.parametrize(
    ("text", "parts", "boxes"),
    [
        ("7, including 2 small ones", ["7", "2"], 7),
        ("2 upstairs and 4 in the shed, 6 in all", ["2", "4", "6"], 6),
        ("a crate and two cartons, that makes three", ["two", "three"], 3),
        ("7, not including 2 small ones", ["7", "2"], None),
        ("2 upstairs and 4 in the shed", ["2", "4"], None),
    ],
)
async def test_a_stated_whole_is_taken_over_its_parts(open_talk, text, parts, boxes):
    assert await answer(open_talk, text, "boxes", *parts) == boxes


@pytest.mark.parametrize(
    ("text", "kilos"), [("10 lb", 4.54), ("1 oz", 0.0283), ("1234 g", 1.234), ("1.2345 kg", 1.2345)]
)
async def test_a_converted_measure_is_rounded(open_talk, text, kilos):
    assert await answer(open_talk, text, "weight") == kilos


@pytest.mark.parametrize(
    ("text", "place"), [("after 3", 2), ("after 5", 2), ("by 11", 0), ("before noon", 0), ("the evening", 2)]
)
async def test_a_span_is_picked_by_a_bound_or_a_part_of_the_day(open_talk, text, place):
    assert await answer(open_talk, text, "hour") == WINDOWS[place]


@pytest.mark.parametrize(
    ("text", "part", "hour"),
    [
        ("in the afternoon, the earlier one", "the earlier one", "13:30"),
        ("afternoon, the earliest", "the earliest", None),
    ],
)
async def test_a_ranking_is_not_taken_apart_from_its_part_of_the_day(open_talk, text, part, hour):
    assert await answer(open_talk, text, "hour", part, hours=TIMES) == hour
