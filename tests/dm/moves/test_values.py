"""What an author can turn on: reading changes back, an offer of more help, and the message's text for an action."""

import pytest
from scripted import CANCEL, HUMAN, NO, YES, ask_for, give, reading

TRIP = """
settings: {policy: {confirm_changes: true}}
responses: {anything_else: "Anything else?"}
flows:
  trip:
    slots:
      city: {type: city, ask: "Where to?"}
      seats: {type: integer, ask: "How many?"}
    steps: [{collect: city}, {collect: seats}, {confirm: "{seats} to {city}?"}, {say: Booked.}]
  hours: {steps: [{action: note}, {say: All day.}]}
"""


@pytest.fixture
async def talk(open_talk):
    heard = []
    talk = await open_talk(TRIP, {"note": lambda ctx: heard.append(ctx.text)})
    talk.heard = heard
    return talk


async def test_a_change_is_taken_only_after_a_yes(talk):
    turn = await talk.say(ask_for("trip", city="Lyon"), give(city="Nice"))
    assert (turn.state, turn.slots, turn.decision.rule) == ("clarifying", {"city": "Lyon"}, "changed_value")
    assert (await talk.say(NO)).slots == {"city": "Lyon"}
    turn = await talk.say(give(city="Nice"), YES)
    assert turn.messages == ["I've changed the city to Nice.", "How many?"]


async def test_the_yes_to_a_change_is_no_yes_to_the_confirmation(talk):
    turn = await talk.say(ask_for("trip", city="Lyon", seats=2), give(seats=3), YES)
    assert (turn.state, turn.messages) == ("confirming", ["I've changed the seats to 3.", "3 to Lyon?"])


async def test_a_value_that_was_asked_for_again_is_not_read_back(talk):
    turn = await talk.say(ask_for("trip", city="Lyon"), reading("modification", change="city"), give(city="Nice"))
    assert (turn.asking, turn.slots) == ("seats", {"city": "Nice"})


async def test_changes_that_are_never_agreed_to_come_to_an_end(talk):
    turn = await talk.say(ask_for("trip", city="Lyon"), *(give(city=city) for city in ("Nice", "Pau", "Metz", "Sens")))
    assert turn.state == "escalated"


async def test_more_help_is_offered_only_when_the_last_flow_ends(talk):
    assert "Anything else?" not in (await talk.say(ask_for("trip"), ask_for("hours"))).messages
    assert (await talk.say(CANCEL)).messages[-1] == "Anything else?"
    assert (await talk.say(ask_for("hours"))).messages == ["All day.", "Anything else?"]
    assert "Anything else?" not in (await talk.say(ask_for("trip"), HUMAN)).messages


async def test_an_action_sees_the_message(talk):
    await talk.say(ask_for("hours"), text="when are you open")
    await talk.bot.start("c", "hours")
    assert talk.heard == ["when are you open", ""]
