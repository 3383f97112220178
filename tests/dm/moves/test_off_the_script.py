"""Whole conversations in which the user asks, points, denies, goes back and follows up."""

from datetime import date, time

import pytest
from scripted import CANCEL, HUMAN, NO, OFF_TOPIC, YES, ask_for, give, reading

from soni import FlowError
from soni.du.models import Act, Ambiguity, SlotValue

HARBOUR = """
settings: {locale: en_GB}
faq: [{questions: [Is there parking?], answer: There is.}]
flows:
  book_ferry:
    description: Book a ferry crossing
    slots:
      day: {type: date, min: today}
      sailing: {type: choice, from: sailings, tell: {duration: [crossing time, takes]}}
      back: {type: date, min: today, label: return date}
    steps: [{collect: day}, {action: find}, {collect: sailing}, {collect: back}, {action: book, risk: high}]
  cancel_ferry:
    description: Cancel a ferry crossing
    slots: {code: {type: pattern, regex: 'F\\d{4}'}}
    steps: [{collect: code}, {action: cancel, risk: high}]
  picnic:
    description: Order a picnic
    slots:
      size: {type: enum, values: [small, large]}
      food: {type: enum, many: true, values: [bread, cheese, figs]}
      pin: {type: pattern, regex: '\\d{4}', sensitive: true}
      at: {type: time}
    steps: [{collect: size}, {collect: food}, {collect: pin}, {collect: at}, {action: pack, risk: high}]
  tour:
    description: Join a harbour tour
    slots: {people: {type: integer}}
    steps: [{collect: people}, {action: pack, risk: high}]
  tides:
    description: Look up the tides
    slots: {day: {type: date}}
    steps: [{collect: day}, {say: "High water on {day} is at noon."}]
"""
SAILINGS = [("07:00 Seabird, €30", "3 hours"), ("11:00 Arrow, €55", "1 hour"), ("19:30 Seabird, €24", "4 hours")]
OPTIONS = reading("clarification", act=Act.OPTIONS)
BACK = reading("modification", act=Act.BACK)
UNDO = reading("cancellation", act=Act.UNDO)
RECALL = reading("clarification", act=Act.RECALL)
RESUME = reading("continuation", act=Act.RESUME)
BOOKING = [ask_for("book_ferry", day="9 July"), give(sailing="Arrow"), give(back="20 July")]
PICNIC = [ask_for("picnic", size="small", food="figs"), give(pin="4821")]


def mention(act, stance, **values):
    mentions = [SlotValue(name=name, value=value, stance=stance) for name, value in values.items()]
    return reading("continuation" if act is Act.RULE_OUT else "clarification", act=act, mentions=mentions)


def deny(**values):
    return mention(Act.RULE_OUT, "denied", **values)


def several(name, *words, stance="given", kind="slot_value", **more):
    return reading(kind, slots=[SlotValue(name=name, value=each, stance=stance) for each in words], **more)


def again(flow, **values):
    return reading("interruption", values=values, command=flow, act=Act.AGAIN)


def labels(turn):
    return [option.label[:5] for option in turn.options]


@pytest.fixture
async def talk(open_talk):
    calls = []

    def find(day):
        running = SAILINGS if day.weekday() < 5 else SAILINGS[::2]
        return {"sailings": [{"label": label, "duration": length, "margin": "12%"} for label, length in running]}

    def book(day, sailing):
        calls.append(("book", day))
        return {"ticket": "F1234"}

    actions = {"find": find, "book": book, "cancel": lambda code: calls.append(("cancel", code)), "pack": lambda: None}
    talk = await open_talk(HARBOUR, actions)
    talk.calls = calls
    return talk


@pytest.mark.parametrize("pick", [YES, give(sailing="that one")])
async def test_the_item_that_was_named_can_be_picked_after_a_restart(talk, pick):
    await talk.say(BOOKING[0])
    turn = await talk.say(OPTIONS, text="which is cheapest?")
    assert "€24" in talk.text and "€30" not in talk.text and "sailing" not in turn.slots
    await talk.load()
    assert "19:30" in (await talk.say(pick)).slots["sailing"]["label"]


async def test_a_question_narrows_the_options_and_earlier_buttons_keep_their_meaning(talk):
    first = await talk.say(BOOKING[0])
    assert labels(await talk.say(OPTIONS, text="anything under 50?")) == ["07:00", "19:30"]
    assert "19:30" in (await talk.say(give(sailing="the second"))).slots["sailing"]["label"]
    assert "07:00" in (await talk.say(give(sailing="the other one"))).slots["sailing"]["label"]
    first = await talk.say(BACK)
    await talk.say(OPTIONS, text="anything under 50?")
    assert "11:00" in (await talk.say("x", option=first.options[1].id)).slots["sailing"]["label"]


async def test_asking_for_more_brings_the_whole_list_back(talk):
    await talk.say(BOOKING[0], deny(sailing="Arrow"))
    assert len((await talk.say(reading("continuation", act=Act.MORE))).options) == 3


async def test_a_question_that_the_labels_answer_is_in_scope(talk):
    await talk.say(BOOKING[0])
    assert (await talk.say(OFF_TOPIC, text="what is the fare on the Arrow")).handled and "€55" in talk.text
    assert not (await talk.say(OFF_TOPIC, text="will it rain")).handled


async def test_fair_questions_never_escalate(talk):
    await talk.say(BOOKING[0])
    for text, said in [("any under 5?", "none"), ("say them again", "Arrow"), ("and the quickest?", "1 hour")] * 2:
        turn = await talk.say(OPTIONS, text=text)
        assert said in talk.text and turn.asking == "sailing" and "12%" not in talk.text


async def test_an_unanswerable_question_that_is_repeated_ends_with_a_person(talk):
    question = mention(Act.QUESTION, "asked", day="Friday")
    await talk.say(ask_for("book_ferry"), text="a ferry")
    turn = await talk.say(*[question] * 3)
    assert (turn.asking, turn.slots) == ("day", {})
    assert (await talk.say(question)).state == "escalated"


async def test_a_question_about_an_item_makes_it_that_one(talk):
    await talk.say(BOOKING[0], mention(Act.QUESTION, "asked", sailing="the Arrow"))
    assert "€55" in talk.text and "1 hour" in talk.text
    assert "Arrow" in (await talk.say(give(sailing="it"))).slots["sailing"]["label"]


async def test_a_description_that_fits_several_is_asked_about_among_those(talk):
    assert labels(await talk.say(BOOKING[0], give(sailing="Seabird"))) == ["07:00", "19:30"]
    assert "07:00" in (await talk.say(give(sailing="the dearer one"))).slots["sailing"]["label"]


async def test_the_other_one_switches_where_the_reader_found_no_value(talk):
    await talk.say(ask_for("picnic", size="small"))
    assert (await talk.say(reading("modification"), text="no, the other one")).slots["size"] == "large"


async def test_ruling_out_narrows_the_list_and_picks_the_last_one_left(talk):
    assert labels(await talk.say(BOOKING[0], deny(sailing="Arrow"))) == ["07:00", "19:30"]
    assert "19:30" in (await talk.say(deny(sailing="not the first"))).slots["sailing"]["label"]


async def test_ruling_out_a_held_value_reopens_its_slot_and_the_next_counts_from_it(talk):
    turn = await talk.say(*BOOKING, deny(back="20 July"))
    assert turn.asking == "back" and "back" not in turn.slots
    turn = await talk.say(several("back", "a day later", stance="relative"))
    assert (turn.state, turn.slots["back"], talk.calls) == ("confirming", date(2027, 7, 21), [])


@pytest.mark.parametrize(
    ("words", "stance", "day"),
    [("two days after that", "relative", (7, 11)), ("the 17th", "given", (7, 17)), ("the 2nd", "given", (8, 2))],
)
async def test_a_date_counts_from_the_one_before_it(talk, words, stance, day):
    turn = await talk.say(*BOOKING[:2], several("back", words, stance=stance))
    assert turn.slots["back"] == date(2027, *day)


async def test_a_relative_value_needs_an_anchor(talk):
    assert (await talk.say(*PICNIC, several("at", "an hour later", stance="relative"))).asking == "at"
    turn = await talk.say(give(at="1 pm"), several("at", "an hour later", stance="relative"))
    assert turn.slots["at"] == time(14)


async def test_a_number_in_relative_words_of_an_unknown_kind_is_not_the_new_value(talk):
    unknown = several("people", "two of the cousins", stance="relative", kind="modification")
    turn = await talk.say(ask_for("tour", people="6"), unknown)
    assert turn.slots.get("people") != 2 and not talk.calls


@pytest.mark.parametrize(
    ("words", "hour"), [("half 7", time(19, 30)), ("5", time(17)), ("11", time(11)), ("7am", time(7))]
)
async def test_a_time_with_no_am_or_pm_stays_near_the_one_that_it_replaces(talk, words, hour):
    assert (await talk.say(*PICNIC, give(at="7 pm"), give(at=words))).slots["at"] == hour


async def test_the_other_one_is_what_is_not_denied(talk):
    denied = [SlotValue(name="sailing", value="Seabird", stance="denied")]
    turn = await talk.say(BOOKING[0], several("sailing", "the other one", mentions=denied))
    assert "Arrow" in turn.slots["sailing"]["label"]


async def test_a_whole_list_is_taken_less_what_is_denied(talk):
    but_figs = several("food", "everything", mentions=[SlotValue(name="food", value="figs", stance="denied")])
    assert (await talk.say(ask_for("picnic", size="small"), but_figs)).slots["food"] == ["bread", "cheese"]


async def test_going_back_asks_again_and_looks_the_list_up_anew(talk):
    assert (await talk.say(*BOOKING, BACK)).asking == "back"
    turn = await talk.say(BACK, BACK)
    assert (turn.asking, turn.slots) == ("day", {})
    assert labels(await talk.say(give(day="10 July"))) == ["07:00", "19:30"]


async def test_going_back_at_the_first_question_cancels_nothing(talk):
    assert (await talk.say(ask_for("book_ferry"), BACK)).asking == "day"


async def test_a_recap_leaves_secrets_out(talk):
    turn = await talk.say(*PICNIC, RECALL)
    assert "small" in talk.text and "figs" in talk.text and "4821" not in talk.text and turn.asking == "at"
    await talk.say(reading("clarification", act=Act.RECALL, about="size"))
    assert "small" in talk.text and "figs" not in talk.text


async def test_a_follow_up_keeps_the_answers_and_needs_a_new_yes(talk):
    faq = reading("digression", faq="Is there parking?")
    turn = await talk.say(*BOOKING, YES, faq, again("book_ferry", day="12 July"))
    assert (talk.context.last_flow, talk.context.last_slots["day"]) == ("book_ferry", date(2027, 7, 9))
    assert (turn.state, turn.slots["back"], len(talk.calls)) == ("confirming", date(2027, 7, 20), 1)
    turn = await talk.say(
        YES, several("day", "two days earlier", stance="relative", kind="interruption", act=Act.AGAIN)
    )
    assert (turn.asking, turn.slots["day"]) == ("sailing", date(2027, 7, 10))


async def test_a_secret_does_not_outlive_its_flow(talk):
    turn = await talk.say(*PICNIC, give(at="1 pm"), YES, again("picnic"), text="same again")
    assert (turn.asking, turn.slots["food"]) == ("pin", ["figs"]) and "pin" not in talk.context.last_slots


@pytest.mark.parametrize("move", [UNDO, CANCEL])
async def test_taking_back_starts_the_flow_that_undoes_it(talk, move):
    assert (await talk.say(*BOOKING, YES, move)).flow == "cancel_ferry"
    await talk.say(YES)
    assert talk.calls[1:] == [("cancel", "F1234")]
    assert (await talk.say(move)).flow is None and "already" in talk.text


async def test_with_no_flow_to_undo_it_it_is_already_done(talk):
    assert (await talk.say(*PICNIC, give(at="1 pm"), YES, UNDO)).flow is None and "already" in talk.text


async def test_the_author_names_the_flows_that_undo_one(talk):
    undoing = "\n  {0}: {{description: {0} it, undoes: picnic, steps: [{{confirm: true}}]}}"
    await talk.load(HARBOUR + undoing.format("Unpack") + undoing.format("Donate"))
    assert labels(await talk.say(*PICNIC, give(at="1 pm"), YES, UNDO)) == ["Unpac", "Donat"]
    assert (await talk.say("Donate it")).flow == "Donate"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("Look up the tides", "x\n    undoes: picnik", "picnik"), ("[crossing time, takes]", "{a: b}", "tell")],
)
async def test_mistakes_in_the_keys_are_named(talk, old, new, cause):
    with pytest.raises(FlowError, match=cause):
        await talk.load(HARBOUR.replace(old, new))


async def test_a_dropped_flow_is_resumed_only_on_request(talk):
    turn = await talk.say(*BOOKING[:2], HUMAN, RESUME)
    assert (turn.asking, turn.slots["day"]) == ("back", date(2027, 7, 9))
    assert (await talk.say(HUMAN, ask_for("book_ferry"))).slots == {}


async def test_a_remark_about_a_task_starts_nothing(talk):
    for confidence in (0.99, 0.1, 0.5, 0.99):
        turn = await talk.say(reading("digression", confidence, act=Act.NOT_A_REQUEST, command="picnic"))
        assert (turn.state, turn.flow) == ("idle", None) and "Order a picnic" in talk.text


async def test_two_values_for_one_slot_are_asked_about(talk):
    turn = await talk.say(ask_for("tides"), several("day", "Thursday", "Friday"))
    assert turn.slots == {} and "Thursday" in talk.text and "Friday" in talk.text
    assert "11 June" in (await talk.say("the second")).messages[0]


async def test_an_item_that_is_not_on_offer_is_named(talk):
    turn = await talk.say(ask_for("picnic", size="small"), several("food", "bread", "{caviar}"))
    assert turn.slots["food"] == ["bread"] and '"{caviar}"' in talk.text


async def test_a_part_that_nothing_serves_is_owned_up_to_without_its_secrets(talk):
    await talk.say(*PICNIC)
    text = "1 pm, and wash my car, and text 4821 to me"
    await talk.say(reading("slot_value", values={"at": "1 pm"}, leftover=[(10, 21), (27, 42)]), text=text)
    assert '"wash my car"' in talk.turn.messages[0] and "4821" not in "".join(talk.turn.messages[:-1])


async def test_a_request_at_a_menu_goes_first_and_the_others_follow(talk):
    further = ["picnic", "tides"]
    await talk.say(reading("interruption", command="book_ferry", further_requests=further, ambiguity=Ambiguity.COMPLEX))
    turn = await talk.say(ask_for("tides", day="Friday"))
    assert "High water" in talk.text and turn.flow == "book_ferry"
    assert (await talk.say(CANCEL)).flow == "picnic"


@pytest.mark.parametrize("move", [CANCEL, NO])
async def test_a_request_beside_a_cancel_or_a_no_is_served(talk, move):
    assert (await talk.say(*BOOKING, move.model_copy(update={"further_requests": ["picnic"]}))).flow == "picnic"
