"""What a request holds reaches the flows that are called or linked, and the lists that are looked up."""

import logging

import pytest
from scripted import YES, ask_for, give

from soni.du.models import Act

FLOWS = """
memory: {customer: null}
flows:
  report:
    slots: {day: {type: date}}
    steps: [{if: customer == null, then: [{call: sign_in}]}, {link: complain}]
  sign_in:
    slots:
      account: {type: pattern, regex: 'A\\d{5}', sensitive: true}
      pin: {type: pattern, regex: '\\d{4}', sensitive: true}
    steps: [{collect: account}, {collect: pin}, {set: {customer: 1}}]
  complain:
    slots:
      fault: {type: enum, values: [no signal, slow data]}
      lines: {type: integer, max: 5, default: 1}
      day: {type: date}
    steps: [{collect: fault}, {collect: lines}, {collect: day}]
"""


async def test_values_wait_for_their_flows(open_talk):
    talk = await open_talk(FLOWS)
    turn = await talk.say(ask_for("report", account="A12345", fault="no signal", lines="2", day="tomorrow"))
    assert list(talk.context.catalog.flows["report"].slots) == ["day", "account", "fault", "lines"]
    assert turn.asking == "pin"
    await talk.load()
    turn = await talk.say(give(pin="4821"))
    assert (turn.flow, turn.asking, turn.slots) == ("complain", "day", {"fault": "no signal", "lines": 2})


async def test_a_value_that_does_not_fit_is_refused_in_its_flow(open_talk):
    talk = await open_talk(FLOWS)
    turn = await talk.say(ask_for("report", fault="slow data", lines="9"), values={"customer": 1})
    assert (turn.asking, "5" in turn.messages[0]) == ("lines", True)


async def test_a_waiting_secret_stays_masked(open_talk, caplog):
    caplog.set_level(logging.DEBUG, "soni")
    talk = await open_talk(FLOWS.replace("steps: [{if:", "steps: [{collect: day}, {if:"))
    await talk.say(ask_for("report", pin="4821"), text="4821 report")
    await talk.say("I said 4821")
    assert "I said ****" in caplog.text
    assert "4821" not in caplog.text


@pytest.mark.parametrize(("text", "picked"), [("freeze my Visa", "Visa"), ("my plastic is gone", None)])
@pytest.mark.parametrize("flow", ["block", "lost"])
async def test_an_example_that_names_an_item_picks_it(open_talk, flow, text, picked):
    flows = """
    flows:
      lost: {description: Lost plastic, steps: [{link: block}]}
      block:
        examples: [freeze my Visa, my plastic is gone, stop my plastic, plastic stolen]
        slots: {card: {type: choice, from: cards}}
        steps: [{set: {cards: [Visa, Gold plastic]}}, {collect: card}, {confirm: true}]
    """
    talk = await open_talk(flows)
    assert (await talk.say(ask_for(flow), text=text)).slots.get("card") == picked


CLASSES = """
flows:
  join:
    description: Join a class
    slots: {lesson: {type: choice, from: lessons}}
    steps: [{set: {lessons: [Early yoga, Spin, Late yoga]}}, {collect: lesson}, {confirm: true}]
"""


async def test_a_request_that_fits_a_few_items_asks_about_those(open_talk):
    talk = await open_talk(CLASSES)
    turn = await talk.say(ask_for("join"), text="any yoga going?")
    assert [option.label for option in turn.options] == ["Early yoga", "Late yoga"]
    assert "lesson" not in turn.slots


async def test_an_item_is_kept_while_soni_asks_which_flow_was_meant(open_talk):
    talk = await open_talk(CLASSES)
    unsure = ask_for("join").model_copy(update={"confidence": 0.5})
    assert (await talk.say(unsure, text="spin maybe")).state == "clarifying"
    assert (await talk.say(YES)).slots["lesson"] == "Spin"


STUDIO = """
flows:
  hire:
    slots: {day: {type: date}, space: {type: choice, from: spaces}}
    steps: [{action: spaces}, {collect: space}, {confirm: true}]
"""
ROOMS = ["Mirror room", "Studio B", "Studio C", "Loft, for 2 hours"]
DAYS = ["Tuesday 8 June, morning", "Wednesday 9 June, evening", "Saturday 19 June, morning"]
HOURS = ["09:00", "10:30", "14:00", "17:15"]


@pytest.mark.parametrize(
    ("spaces", "text", "picked", "shown"),
    [
        (ROOMS, "is there room for us", None, ROOMS),
        (ROOMS, "there are 2 of us for the rehearsal", None, ROOMS),
        (ROOMS, "we'd like the room", ROOMS[0], None),
        (ROOMS, "hire studio c please", ROOMS[2], None),
        (DAYS, "Good evening, I need a space", None, DAYS),
        (DAYS, "Morning! I need a space", None, DAYS),
        (DAYS, "could we come saturday", None, DAYS),
        (DAYS, "could we come tuesday", DAYS[0], None),
        (HOURS, "a space on Friday morning", None, HOURS[:2]),
        (HOURS, "a space on Friday after 3", HOURS[3], None),
        (HOURS, "can we come at 5", None, HOURS[3:]),
        (HOURS, "I leave work at 5. Is there a space on Friday?", None, HOURS),
    ],
)
async def test_only_words_that_are_about_a_list_pick_from_it_or_narrow_it(open_talk, spaces, text, picked, shown):
    talk = await open_talk(STUDIO, {"spaces": lambda: {"spaces": spaces}})
    turn = await talk.say(ask_for("hire"), text=text)
    assert turn.slots.get("space") == picked
    assert picked or [option.label for option in turn.options] == shown


async def test_a_follow_up_that_names_another_item_gets_it(open_talk):
    talk = await open_talk(CLASSES)
    await talk.say(ask_for("join"), give(lesson="Late yoga"), YES)
    again = ask_for("join").model_copy(update={"act": Act.AGAIN})
    assert (await talk.say(again, text="and spin too")).slots == {"lesson": "Spin"}
