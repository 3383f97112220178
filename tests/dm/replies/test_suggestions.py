"""What happens when a reading is not acted on, and the user's asides."""

import pytest
from scripted import HUMAN, NO, NOISE, OFF_TOPIC, REPEAT, RESTART, WHY, YES, ask_for, give, reading

from soni.du.models import Act, Ambiguity, SlotValue

CAFE = """
settings: {SETTINGS}
faq: [{questions: [Do you have wifi?], answer: We do.}]
flows:
  order:
    description: Order a drink
    examples: [one tea please]
    slots:
      drink: {type: enum, values: [tea, coffee], ask: "Which drink?", why: So that we can make it.}
      day: {type: date, ask: "When?"}
    steps: [{collect: drink}, {collect: day}, {confirm: true}]
  hours: {description: Opening hours, steps: [{say: All day.}]}
  search: {when: false, steps: [{say: "Nothing on {text}."}], slots: {text: {type: message}}}
"""
UNSURE = reading("interruption", 0.5, {"drink": "tea"}, command="order", alternatives=["search", "hours"])


@pytest.fixture
def cafe(open_talk):
    return lambda settings="", **actions: open_talk(CAFE.replace("SETTINGS", settings), actions)


@pytest.mark.parametrize("pick", ["Order a drink", "the first one", "1"])
async def test_picking_a_guess_keeps_its_values(cafe, pick):
    talk = await cafe()
    assert [option.value for option in (await talk.say(UNSURE)).options] == ["order", "hours"]
    assert (await talk.say(pick)).slots == {"drink": "tea"}


async def test_noise_and_asides_leave_the_options_open(cafe):
    talk = await cafe()
    options = (await talk.say(UNSURE)).options
    assert (await talk.say(NOISE, WHY, REPEAT)).options == options


async def test_a_no_to_the_guesses_returns_to_the_flows_question(cafe):
    talk = await cafe()
    turn = await talk.say(ask_for("order"), reading("interruption", 0.5, command="hours"), NO)
    assert (turn.asking, turn.messages[-1]) == ("drink", "Which drink?")
    assert (await talk.say(NOISE)).asking == "drink"
    assert (await talk.say(NOISE)).state == "escalated"


async def test_an_option_of_an_earlier_question_is_no_answer(cafe):
    talk = await cafe()
    tea, coffee = (await talk.say(ask_for("order"))).options
    await talk.say(give(drink="tea"), option=tea.id)
    turn = await talk.say(give(drink="coffee"), option=coffee.id)
    assert (turn.slots, turn.asking) == ({"drink": "tea"}, "day")


async def test_an_ambiguous_date_is_asked_about(cafe):
    talk = await cafe()
    turn = await talk.say(ask_for("order", drink="tea", day="8/9/2027"))
    assert (turn.state, sorted(str(option.value) for option in turn.options)) == (
        "clarifying",
        ["2027-08-09", "2027-09-08"],
    )
    assert (await talk.say(turn.options[1].label)).slots["day"] == turn.options[1].value


async def test_several_requests_are_done_in_the_order_picked(cafe):
    talk = await cafe()
    slots = [SlotValue(name="drink", value="tea", flow="order")]
    both = reading(
        "interruption", command="hours", further_requests=["order"], slots=slots, ambiguity=Ambiguity.COMPLEX
    )
    assert (await talk.say(both, "Order a drink")).asking == "day"
    turn = await talk.say(give(day="tomorrow"), YES)
    assert (turn.messages[-1], [ended.flow for ended in turn.ended]) == ("All day.", ["order", "hours"])


async def test_an_faq_beside_an_answer(cafe):
    talk = await cafe()
    turn = await talk.say(ask_for("order"), reading("slot_value", values={"drink": "tea"}, faq="Do you have wifi?"))
    assert turn.messages == ["We do.", "When?"]


async def test_asides_are_no_failed_attempts_and_no_progress(cafe):
    talk = await cafe()
    asides = [WHY, REPEAT, *(reading("continuation", act=act) for act in (Act.WAIT, Act.GREETING, Act.THANKS))]
    assert (await talk.say(ask_for("order"), NOISE, NOISE, *asides)).asking == "drink"
    assert (await talk.say(NOISE)).state == "escalated"


async def test_repeating_a_value_that_is_already_there_cannot_go_on_for_ever(cafe):
    talk = await cafe()
    assert (await talk.say(ask_for("order", drink="tea"), *[give(drink="tea")] * 3)).state == "escalated"


async def test_starting_over_empties_the_flow(cafe):
    turn = await (await cafe()).say(ask_for("order", drink="tea"), RESTART)
    assert (turn.asking, turn.slots) == ("drink", {})


async def test_the_fallback_flow_gets_the_message_and_does_not_hide_a_loop(cafe):
    talk = await cafe("fallback: search")
    turn = await talk.say(*[OFF_TOPIC] * 5, text="{parking}")
    assert (turn.messages, turn.handled) == (["Nothing on {parking}."], False)
    assert (await talk.say(ask_for("order"), *[OFF_TOPIC] * 3)).state == "escalated"


async def test_an_escalation_pauses_only_if_the_person_was_reached(cafe):
    reasons = []
    talk = await cafe("pause_on_escalation: true", handoff=lambda reason, drink: reasons.append((reason, drink)))
    assert (await talk.say(ask_for("order", drink="tea"), HUMAN)).state == "paused"
    assert [(reason.split(". ")[0], drink) for reason, drink in reasons] == [("The user asked for a person", "tea")]
    talk = await cafe("pause_on_escalation: true", handoff=lambda: 1 / 0)
    assert ((await talk.say(HUMAN)).state, "couldn't reach" in talk.text) == ("escalated", True)


async def test_the_reader_is_told_where_the_conversation_stands(cafe):
    talk = await cafe()
    await talk.say(ask_for("order", drink="tea"), NOISE)
    assert talk.context.model_dump(include={"conversation_state", "current_prompted_slot", "current_slots"}) == {
        "conversation_state": "waiting_for_slot",
        "current_prompted_slot": "day",
        "current_slots": {"drink": "tea"},
    }
    assert list(talk.context.available_flows) == ["order", "hours"]
