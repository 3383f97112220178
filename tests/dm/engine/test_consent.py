"""Promise 1: what a yes covers, and where a change takes the flow."""

import asyncio

import pytest
from scripted import CANCEL, MAYBE, NO, REPEAT, YES, ask_for, give, reading

from soni.du.models import SlotValue

HOTEL = """
flows:
  stay:
    description: Book a room
    slots:
      town: {type: city, ask: "Where?"}
      nights: {type: integer, min: 1, max: 20, ask: "How long?"}
      guests: {type: integer, default: 1}
      stars: {type: integer, ask: "How was that?"}
    steps:
      - collect: town
      - {action: text_code, once: true}
      - action: rate
      - collect: nights
      - if: nights > 7
        then: [{set: {perk: " with breakfast"}}]
      - confirm: "{town}, {nights} nights at {rate}{perk}?"
      - {action: reserve, risk: high}
      - collect: stars
  weather:
    description: Weather
    steps: [{say: Sunny.}]
"""
TO_CONFIRMATION = ask_for("stay", town="Oslo", nights=2)


@pytest.fixture
async def hotel(open_talk):
    calls, rates = [], iter(range(100, 1000, 10))
    actions = {
        "text_code": lambda: calls.append("code"),
        "rate": lambda town: calls.append("rate") or {"rate": next(rates)},
        "reserve": lambda town, nights, guests, rate: calls.append((town, nights, guests, rate)),
    }
    talk = await open_talk(HOTEL, actions)
    talk.calls = calls
    return talk


async def test_a_change_repeats_only_what_used_the_value(hotel):
    await hotel.say(TO_CONFIRMATION, give(nights=3))
    assert hotel.calls == ["code", "rate"]
    await hotel.say(give(town="Bergen"), YES)
    assert hotel.calls == ["code", "rate", "rate", ("Bergen", 3, 1, 110)]


async def test_going_back_undoes_what_a_branch_set(hotel):
    await hotel.say(ask_for("stay", town="Oslo", nights=9))
    assert "breakfast" in hotel.text
    await hotel.say(give(nights=2))
    assert hotel.text == "Oslo, 2 nights at 100?"


async def test_a_yes_with_a_new_value_is_asked_again_and_one_with_the_same_value_is_a_yes(hotel):
    turn = await hotel.say(TO_CONFIRMATION, reading("confirmation", values={"guests": 2}, confirmation_value=True))
    assert (turn.state, hotel.calls[2:]) == ("confirming", [])
    await hotel.say(reading("confirmation", values={"guests": "two"}, confirmation_value=True))
    assert hotel.calls[2:] == [("Oslo", 2, 2, 100)]


async def test_a_yes_with_the_same_request_for_other_values_is_a_change(hotel):
    slots = [SlotValue(name="nights", value=5, flow="stay")]
    yes_but = reading("confirmation", confirmation_value=True, further_requests=["stay"], slots=slots)
    turn = await hotel.say(TO_CONFIRMATION, yes_but)
    assert (turn.state, turn.slots["nights"], hotel.calls[2:]) == ("confirming", 5, [])


async def test_a_yes_with_a_refused_value_runs_nothing(hotel):
    turn = await hotel.say(TO_CONFIRMATION, reading("confirmation", values={"nights": 90}, confirmation_value=True))
    assert (turn.state, turn.slots["nights"], hotel.calls[2:], "20" in hotel.text) == ("confirming", 2, [], True)


async def test_a_yes_to_what_shall_i_change_only_shows_the_confirmation(hotel):
    turn = await hotel.say(TO_CONFIRMATION, NO)
    assert [option.value for option in turn.options] == ["town", "nights", "guests"]
    assert ((await hotel.say(YES)).state, hotel.calls[2:]) == ("confirming", [])


async def test_naming_a_slot_asks_for_it_and_a_no_keeps_the_old_value(hotel):
    assert (await hotel.say(TO_CONFIRMATION, NO, "Nights")).asking == "nights"
    turn = await hotel.say(NO)
    assert (turn.state, turn.slots["nights"]) == ("confirming", 2)


@pytest.mark.parametrize("meanwhile", [[], [REPEAT], [MAYBE]])
async def test_an_old_confirmation_is_looked_up_again(hotel, meanwhile):
    await hotel.say(TO_CONFIRMATION)
    hotel.wait(31)
    turn = await hotel.say(*meanwhile, YES)
    assert (turn.state, hotel.calls, "110" in hotel.text) == ("confirming", ["code", "rate", "rate"], True)


@pytest.mark.parametrize("move", [ask_for("weather"), give(nights=3)])
async def test_showing_an_old_confirmation_again_does_not_make_its_price_fresh(hotel, move):
    await hotel.say(TO_CONFIRMATION)
    hotel.wait(31)
    await hotel.say(move, YES)
    assert hotel.calls[-1][-1] == 110


async def test_a_value_that_was_acted_on_cannot_change(hotel):
    turn = await hotel.say(TO_CONFIRMATION, YES, give(town="Bergen"))
    assert (turn.asking, turn.slots["town"], "can't change the town" in hotel.text) == ("stars", "Oslo", True)
    await hotel.say(CANCEL)
    assert "already done still stands" in hotel.text


async def test_a_yes_sent_before_the_confirmation_existed_does_not_count(hotel):
    await hotel.say(ask_for("stay", town="Oslo"))
    hotel.readings = {"two": give(nights=2), "yes": YES}
    turns = await asyncio.gather(hotel.bot.send("c", "two"), hotel.bot.send("c", "yes"))
    assert ([turn.state for turn in turns], hotel.calls[2:]) == (["confirming"] * 2, [])


async def test_an_edited_flow_is_gone_through_again(hotel):
    await hotel.say(TO_CONFIRMATION)
    await hotel.load(HOTEL.replace("nights at", "nights, each"))
    turn = await hotel.say(YES)
    assert (turn.state, turn.messages[-1]) == ("confirming", "Oslo, 2 nights, each 110?")


async def test_an_edit_drops_a_value_that_no_longer_fits(hotel):
    await hotel.say(TO_CONFIRMATION)
    await hotel.load(HOTEL.replace("min: 1", "min: 3"))
    turn = await hotel.say(YES)
    assert (turn.asking, turn.slots) == ("nights", {"town": "Oslo", "guests": 1})


@pytest.mark.parametrize(("moves", "old", "new"), [([YES], "nights at", "nights, each"), ([], "stay:", "room:")])
async def test_an_edit_ends_a_flow_that_has_acted_or_is_gone(hotel, moves, old, new):
    await hotel.say(TO_CONFIRMATION, *moves)
    before = list(hotel.calls)
    await hotel.load(HOTEL.replace(old, new))
    turn = await hotel.say(YES)
    assert (turn.flow, "has changed" in hotel.text, hotel.calls) == (None, True, before)


@pytest.mark.parametrize(
    ("steps", "paid", "state"),
    [
        ("{action: pay, risk: high}, {action: pay, risk: medium}", 2, "idle"),
        ("{call: payment}", 1, "idle"),
        ("{link: payment}", 0, "confirming"),
        ("{set: {amount: 9}}, {action: pay, risk: high}", 0, "confirming"),
        ("{id: again, action: pay, risk: high}, {goto: again}", 1, "confirming"),
    ],
)
async def test_how_far_one_yes_reaches(open_talk, steps, paid, state):
    flows = """
    flows:
      buy:
        slots: {amount: {type: integer, default: 5}}
        steps: [{confirm: true}, STEPS]
      payment:
        slots: {amount: {type: integer, default: 1}}
        steps: [{action: pay, risk: high}]
    """
    payments = []
    talk = await open_talk(flows.replace("STEPS", steps), {"pay": lambda amount: payments.append(amount)})
    assert ((await talk.say(ask_for("buy"), YES)).state, payments) == (state, [5] * paid)


async def test_each_round_of_a_loop_has_its_own_values(open_talk):
    flows = """
    flows:
      pay:
        slots: {amount: {type: integer}}
        steps: [{id: top, collect: amount}, {action: pay, risk: high}, {set: {amount: null}}, {goto: top}]
    """
    paid = []
    talk = await open_talk(flows, {"pay": lambda amount: paid.append(amount)})
    await talk.say(ask_for("pay", amount=1), YES, give(amount=2), give(amount=3), YES)
    assert paid == [1, 3]


async def test_a_callers_value_can_be_corrected_inside_the_called_flow(open_talk):
    flows = """
    flows:
      ship:
        slots: {kilos: {type: integer}}
        steps: [{collect: kilos}, {action: price}, {call: contact}, {confirm: "{price} for {email}?"}]
      contact:
        slots: {email: {type: email}}
        steps: [{collect: email}]
    """
    talk = await open_talk(flows, {"price": lambda kilos: {"price": kilos * 3}})
    assert (await talk.say(ask_for("ship", kilos=2), give(kilos=4))).asking == "email"
    await talk.say(give(email="a@example.com"), give(email="b@example.com"))
    assert talk.turn.messages == ["12 for b@example.com?"]


@pytest.mark.parametrize(
    "steps",
    [
        "[{action: pay, risk: high}, {call: again}]",
        "[{action: pay, risk: high}, {call: relay}]",
        "[{if: not deeper, then: [{set: {deeper: true}}, {call: again}]}, {action: pay, risk: high}]",
    ],
)
async def test_a_flow_that_calls_itself_needs_a_yes_for_each_round(open_talk, steps):
    flows = f"""
    flows:
      buy: {{steps: [{{set: {{deeper: false}}}}, {{confirm: Sure?}}, {{call: again}}]}}
      again: {{steps: {steps}}}
      relay: {{steps: [{{call: again}}]}}
    """
    payments = []
    talk = await open_talk(flows, {"pay": lambda: payments.append(1)})
    assert ((await talk.say(ask_for("buy"), YES)).state, payments) == ("confirming", [1])
    await talk.say(YES)
    assert payments == [1, 1]


TOP_UP = """
memory: {card: visa, theme: dark}
flows:
  top_up:
    when: card != null
    slots: {amount: {type: integer, validate: allow}}
    steps: [{collect: amount}, {confirm: "{amount} by {card}?"}, {action: pay, risk: high}, {say: Paid.}]
"""


@pytest.mark.parametrize(
    ("old", "new", "last"),
    [
        ("card: visa", "card: amex", "5 by amex?"),
        ("card != null", "card == null", "I can't do that for you at the moment."),
        ("validate: allow", "validate: refuse", "What is the amount?"),
        ("theme: dark", "theme: light", "Paid."),
    ],
)
async def test_a_yes_outlives_no_edit_that_bears_on_it(open_talk, old, new, last):
    talk = await open_talk(TOP_UP, {"allow": lambda: None, "refuse": lambda: "Too much.", "pay": lambda card: None})
    await talk.say(ask_for("top_up", amount=5))
    await talk.load(TOP_UP.replace(old, new))
    assert (await talk.say(YES)).messages[-1] == last
