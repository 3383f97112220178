"""What counts as a yes."""

import pytest
from scripted import MAYBE, OFF_TOPIC, OK, REPEAT, WHY, YES, ask_for, give, reading

from soni.du.models import Act

RENT = """
faq: [{questions: [Helmets?], answer: They are free.}]
flows:
  rent:
    slots:
      hours: {type: integer, max: 8}
      insured: {type: boolean, ask: "Insure it?"}
    steps: [{collect: insured}, {confirm: "Rent it?"}, {action: rent, risk: high}]
  weather: {steps: [{say: Sunny.}]}
"""
FAQ = reading("digression", faq="Helmets?")
THANKS = reading("continuation", act=Act.THANKS)


@pytest.fixture
def hire(open_talk):
    async def open_(flows=RENT):
        rented = []
        talk = await open_talk(flows, {"rent": lambda: rented.append(1)})
        talk.rented = rented
        await talk.say(ask_for("rent", insured=False))
        return talk

    return open_


async def test_a_confirmations_options_are_picked_by_id_or_label_and_never_by_position(hire):
    talk = await hire()
    yes, no = talk.turn.options
    assert (yes.value, no.value) == (True, False)
    assert ((await talk.say("the first one")).state, talk.context.options) == ("confirming", [])
    await talk.say(reading("slot_value", option=yes.id))
    assert (await talk.say(no.label)).state == "clarifying"
    await talk.say(give(hours=2))
    assert ((await talk.say("", option=yes.id)).state, talk.rented) == ("confirming", [])
    await talk.say("", option=talk.turn.options[0].id)
    assert talk.rented == [1]


@pytest.mark.parametrize("nod", [OK, THANKS])
@pytest.mark.parametrize(
    "aside",
    [
        FAQ,
        WHY,
        OFF_TOPIC,
        ask_for("weather"),
        give(hours=9),
        reading("slot_value", values={"hours": 2}, faq="Helmets?"),
    ],
)
async def test_a_nod_to_a_side_answer_only_shows_the_confirmation_alone(hire, aside, nod):
    talk = await hire()
    turn = await talk.say(aside, nod)
    assert (turn.messages, turn.decision.failed_attempt, talk.rented) == (["Rent it?"], False, [])
    await talk.say(OK)
    assert talk.rented == [1]


@pytest.mark.parametrize("moves", [[OK], [REPEAT, OK], [MAYBE, OK], [give(hours=2), OK], [FAQ, YES]])
async def test_a_yes_is_to_the_last_thing_said(hire, moves):
    talk = await hire()
    await talk.say(*moves)
    assert talk.rented == [1]


async def test_a_nod_to_a_side_answer_fills_no_boolean(hire):
    talk = await hire()
    turn = await talk.say(reading("modification", change="insured"), FAQ, OK)
    assert (turn.messages, turn.slots) == (["Insure it?"], {"insured": False})


@pytest.mark.parametrize(
    "flows", [RENT.replace('"Rent it?"', '"Rent it?", strict: true'), f"settings: {{strict: true}}{RENT}"]
)
@pytest.mark.parametrize(("text", "runs"), [("YES!", 1), ("Yes, go ahead", 1), ("yes please", 0), ("fine by me", 0)])
async def test_a_strict_confirmation_takes_its_option_or_the_bare_word(hire, flows, text, runs):
    talk = await hire(flows)
    await talk.say(YES, text=text)
    assert (len(talk.rented), 'just the word "yes"' in talk.text) == (runs, not runs)


async def test_loose_yeses_to_a_strict_confirmation_come_to_an_end(hire):
    talk = await hire(f"settings: {{strict: true}}{RENT}")
    assert ((await talk.say(YES, YES, YES)).state, talk.rented) == ("escalated", [])
