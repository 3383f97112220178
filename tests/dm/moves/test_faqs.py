"""FAQs that read memory, hold under a condition, or offer a flow."""

import pytest
from scripted import NO, OK, REPEAT, YES, ask_for, give, reading

from soni.du.models import Act

FLOWS = """
memory: {plan: null, autopay: false}
faq:
  - {questions: ["Format?"], answer: "Write {plan} in braces."}
  - {questions: ["Plan?"], when: plan != null, say: "You are on {plan.name}.", else: {answer: Sign in first.}}
  - {questions: ["Perks?"], when: plan != null, answer: Free calls.}
  - {questions: ["Autopay?"], answer: By direct debit., offer: autopay, ask: "Shall I set that up?"}
flows:
  autopay:
    description: Set up autopay
    when: not autopay
    steps: [{action: set_up, risk: high}, {set: {autopay: true}}]
  pay:
    slots: {receipt: {type: boolean, ask: "A receipt?"}}
    steps: [{collect: receipt}, {confirm: "Pay?"}, {action: pay, risk: high}]
"""
AUTOPAY = reading("digression", faq="Autopay?")


@pytest.fixture
async def talk(open_talk):
    done = []
    talk = await open_talk(FLOWS, {"pay": lambda: done.append("pay"), "set_up": lambda: done.append("set_up")})
    talk.done = done
    return talk


@pytest.mark.parametrize(
    ("faq", "plan", "answer"),
    [
        ("Format?", {"name": "Max"}, "Write {plan} in braces."),
        ("Plan?", {"name": "{Max}"}, "You are on {Max}."),
        ("Plan?", None, "Sign in first."),
        ("Perks?", None, "I can't answer that for you at the moment."),
    ],
)
async def test_an_answer_follows_memory(talk, faq, plan, answer):
    assert (await talk.say(reading("digression", faq=faq), values={"plan": plan})).messages == [answer]


@pytest.mark.parametrize("yes", [YES, OK])
async def test_a_yes_starts_the_offered_flow_and_agrees_to_no_action(talk, yes):
    assert (await talk.say(AUTOPAY)).messages == ["By direct debit.", "Shall I set that up?"]
    await talk.load()
    turn = await talk.say(REPEAT, yes)
    assert (turn.flow, turn.state, talk.done) == ("autopay", "confirming", [])
    assert (await talk.say(YES, AUTOPAY)).messages == ["By direct debit."]
    assert talk.done == ["set_up"]


async def test_turning_offers_down_costs_nothing_and_answers_no_other_question(talk):
    turn = await talk.say(ask_for("pay"), *[AUTOPAY, NO] * 5)
    assert (turn.messages, turn.slots) == (["All right.", "A receipt?"], {})
    assert (await talk.say(AUTOPAY, YES, YES)).asking == "receipt"
    assert talk.done == ["set_up"]


async def test_an_offer_lapses(talk):
    assert (await talk.say(AUTOPAY, reading("continuation", act=Act.THANKS), YES)).flow is None


async def test_nothing_is_offered_at_a_confirmation(talk):
    assert (await talk.say(ask_for("pay", receipt=True), AUTOPAY)).messages == ["By direct debit.", "Pay?"]
    assert (await talk.say(OK)).messages == ["Pay?"]
    assert talk.done == []


async def test_nothing_is_offered_beside_an_answer_that_leads_to_a_confirmation(talk):
    beside = give(receipt=True).model_copy(update={"faq": "Autopay?"})
    assert (await talk.say(ask_for("pay"), beside)).messages == ["By direct debit.", "Pay?"]
