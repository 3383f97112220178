"""What was said or picked earlier completes a later answer, or goes on to the flow that takes over."""

from datetime import date, time

import pytest
from scripted import YES, ask_for, give, reading

from soni.du.models import SlotValue

SURGERY = """
flows:
  book:
    slots: {day: {type: date, ask: Day}, hour: {type: time, ask: Hour}, pet: {type: person}}
    steps: [{collect: day}, {collect: hour}, {confirm: "Book it?"}]
  move:
    slots: {visit: {type: choice, from: visits}, day: {type: date, ask: Day}, hour: {type: time}}
    steps: [{action: visits}, {collect: visit}, {collect: day}, {collect: hour}, {confirm: "Move it?"}]
  drop:
    slots: {visit: {type: choice, from: visits}}
    steps: [{action: visits}, {collect: visit}, {confirm: "Drop it?"}]
"""
VISITS = ["Rex, Tuesday 15 June at 10:00", "Tom, Friday 18 June at 15:30"]


@pytest.fixture
async def talk(open_talk):
    return await open_talk(SURGERY, {"visits": lambda: {"visits": VISITS}})


@pytest.mark.parametrize(
    ("vague", "answer", "day"),
    [("next week", "Wednesday", date(2027, 6, 16)), ("August", "the 9th", date(2027, 8, 9)),
     ("next week", "tomorrow", date(2027, 6, 8))],
)  # fmt: skip
async def test_a_vague_day_in_a_request_is_asked_for_and_completes_the_answer(talk, vague, answer, day):
    assert (await talk.say(ask_for("book", day=vague))).messages == ["Day"]
    assert (await talk.say(give(day=answer))).slots == {"day": day}


@pytest.mark.parametrize(
    ("text", "hour"), [("book for Friday evening", 19), ("book for Friday", 7), ("book Friday, it hurt last night", 7)]
)
async def test_the_part_of_the_day_that_went_with_the_day_settles_the_hour(talk, text, hour):
    await talk.say(ask_for("book", day="Friday"), text=text)
    assert (await talk.say(give(hour="7:15"))).slots["hour"] == time(hour, 15)


async def test_a_part_of_the_day_corrects_the_hour(talk):
    await talk.say(ask_for("book", day="Friday", hour="6:45"))
    assert (await talk.say(give(hour="in the evening"))).slots["hour"] == time(18, 45)


async def test_a_day_and_an_hour_count_from_the_item_that_was_picked(talk):
    await talk.say(ask_for("move"), give(visit="Tom"))
    slots = (await talk.say(give(day="a week later", hour="same time"))).slots
    assert (slots["day"], slots["hour"]) == (date(2027, 6, 25), time(15, 30))


async def test_a_no_with_another_request_ends_the_flow_and_hands_its_item_on(talk):
    await talk.say(ask_for("drop"), give(visit="Rex"))
    turn = await talk.say(reading("confirmation", confirmation_value=False, further_requests=["move"]))
    assert [(ended.flow, ended.outcome) for ended in turn.ended] == [("drop", "cancelled")]
    assert (turn.flow, turn.slots, turn.asking) == ("move", {"visit": VISITS[0]}, "day")


@pytest.mark.parametrize("answer", ["Book", ask_for("book", day="Friday")])
async def test_a_flow_from_a_menu_gets_its_own_values_of_the_first_message(talk, answer):
    own = [SlotValue(name="pet", value="Rex", flow="book")]
    await talk.say(reading("interruption", 0.5, command="drop", alternatives=["book"], alternative_slots=own))
    assert (await talk.say(answer)).slots["pet"] == "Rex"


@pytest.mark.parametrize(
    ("vague", "answer"),
    [("August", "Monday the 9th"), ("the second week of August", "the 9th"), ("next week", "August, 9 August")],
)
async def test_a_month_that_was_given_is_the_days(talk, vague, answer):
    assert (await talk.say(ask_for("book", day=vague), give(day=answer))).slots == {"day": date(2027, 8, 9)}


async def test_a_month_that_was_only_named_is_asked_about(talk):
    await talk.say(ask_for("book"), text="his jab runs out in August")
    turn = await talk.say(give(day="the 9th"))
    assert [option.value for option in turn.options] == [date(2027, 8, 9), date(2027, 6, 9)]


async def test_a_weekday_bears_a_month_out(talk):
    await talk.say(ask_for("book"), text="something in August")
    assert (await talk.say(give(day="Monday the 9th"))).slots == {"day": date(2027, 8, 9)}


async def test_the_same_day_is_that_of_the_last_flows_item(talk):
    await talk.say(ask_for("drop"), give(visit="Tom"), YES)
    slots = (await talk.say(ask_for("book", day="the same day", hour="same time"))).slots
    assert slots == {"day": date(2027, 6, 18), "hour": time(15, 30)}


@pytest.mark.parametrize(("held", "hour"), [("18 June at 15:30", "15:30"), ("18 June, 9:00 and 15:30", None)])
async def test_the_same_time_is_the_one_that_the_flow_has_shown(open_talk, held, hour):
    flows = """
    flows:
      shift:
        slots: {day: {type: date, ask: "You have {held}. Which day?"}, hour: {type: choice, from: hours}}
        steps: [{action: find}, {collect: day}, {collect: hour}, {confirm: true}]
    """
    talk = await open_talk(flows, {"find": lambda: {"held": held, "hours": ["9:00", "15:30"]}})
    slots = (await talk.say(ask_for("shift"), give(day="same day"), give(hour="same time as before"))).slots
    assert (slots["day"], slots.get("hour")) == (date(2027, 6, 18), hour)
