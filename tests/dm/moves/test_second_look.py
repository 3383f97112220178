"""Whole conversations in which a reading leads nowhere, and the words or the talk say what was meant."""

from datetime import date

import pytest
from scripted import CANCEL, DECLINE, MAYBE, NO, NOISE, OFF_TOPIC, REPEAT, WHY, YES, ask_for, give, reading

from soni.du.models import Act, Ambiguity, SlotValue

MARINA = """
faq:
  - {questions: ["What does it cost to rent a kayak?"], answer: Ten an hour.}
  - {questions: ["Are there showers?"], answer: There are.}
flows:
  rent_kayak:
    description: Rent a kayak
    examples: ["a kayak for [birdwatching](purpose)"]
    slots:
      day: {type: date, ask: "When?"}
      boat: {type: choice, from: boats, ask: "Which boat?", tell: [hull, weight]}
      purpose: {type: text, ask: "What for?"}
      email: {type: email, optional: true, ask: "Your email?"}
      tip: {type: money}
    steps:
      - {collect: day}
      - {action: boats}
      - {collect: boat}
      - {collect: purpose}
      - {collect: email}
      - {confirm: "Rent it?"}
      - {action: rent, risk: high}
  join_lesson:
    description: Join a sailing lesson
    slots: {day: {type: date}, pupil: {type: text, ask: "Who?"}, tip: {type: money}}
    steps: [{collect: day}, {collect: pupil}, {confirm: "Join it?"}]
"""
HERON = {"label": "Heron single", "hull": "plywood", "weight": "14 kg"}
OTTER = {"label": "Otter tandem", "hull": "fibreglass", "weight": "31 kg"}
DAY = date(2027, 7, 9)
AT_THE_BOAT = [ask_for("rent_kayak", day="9 July")]
AT_THE_EMAIL = [*AT_THE_BOAT, give(boat="Otter"), give(purpose="fishing")]
AT_THE_END = [*AT_THE_EMAIL, DECLINE]
LESSON, MAYBE_A_LESSON = ask_for("join_lesson"), reading("interruption", 0.5, command="join_lesson")
THANKS, SMALL_TALK = reading("continuation", act=Act.THANKS), reading("continuation")
PRICE, SHOWERS = (reading("digression", faq=q) for q in ("What does it cost to rent a kayak?", "Are there showers?"))
OPTIONS = reading("clarification", act=Act.OPTIONS)


@pytest.fixture
async def talk(open_talk):
    rented = []
    talk = await open_talk(
        MARINA, {"boats": lambda: {"boats": [HERON, OTTER]}, "rent": lambda boat: rented.append(boat)}
    )
    talk.rented = rented
    return talk


async def test_a_no_to_a_guess_is_no_second_failure(talk):
    turn = await talk.say(*AT_THE_BOAT, MAYBE_A_LESSON, NOISE, NO)
    assert (turn.state, turn.asking) == ("waiting_for_slot", "boat")
    assert (await talk.say(MAYBE_A_LESSON)).state == "escalated"


async def test_a_no_to_a_reading_that_was_read_back_counts(talk):
    vague = reading("interruption", 0.9, command="join_lesson", ambiguity=Ambiguity.UNCERTAIN)
    assert (await talk.say(*AT_THE_BOAT, vague, NO, NOISE)).state == "escalated"


async def test_a_menu_leaves_out_the_flow_under_way(talk):
    turn = await talk.say(*AT_THE_BOAT, MAYBE_A_LESSON.model_copy(update={"alternatives": ["rent_kayak"]}))
    assert [option.value for option in turn.options] == ["join_lesson"]
    doubtful_no = reading("confirmation", 0.6, confirmation_value=False)
    assert (await talk.say(doubtful_no, text="no, we were talking about boats")).asking == "boat"


@pytest.mark.parametrize(("text", "state"), [("yep, skip that", "confirming"), ("not what I said", "escalated")])
async def test_agreeing_to_a_guess_by_repeating_it(talk, text, state):
    doubtful = reading("slot_value", 0.5, act=Act.DECLINE)
    await talk.say(*AT_THE_EMAIL, NOISE, doubtful)
    assert (await talk.say(doubtful, text=text)).state == state


@pytest.mark.parametrize(
    "text", ["I don't need a kayak, sign me up for sailing", "no, not the kayak. Sailing!", "sailing instead"]
)
async def test_a_flow_that_is_turned_down_ends_and_hands_its_values_on(talk, text):
    await talk.say(ask_for("rent_kayak", day="9 July", tip="5"))
    turn = await talk.say(LESSON, text=text)
    assert (turn.slots, [ended.outcome for ended in turn.ended]) == ({"day": DAY}, ["cancelled"])
    assert (await talk.say(give(pupil="Ada"), YES)).state == "idle"


async def test_a_flow_is_turned_down_by_way_of_a_menu_or_a_cancel(talk):
    await talk.say(*AT_THE_BOAT)
    await talk.say(MAYBE_A_LESSON, text="we didn't want a kayak but teaching")
    assert (await talk.say(YES)).slots == {"day": DAY}
    turn = await talk.say(reading("cancellation", further_requests=["rent_kayak"]))
    assert (turn.slots, turn.asking) == ({"day": DAY}, "boat")
    assert (await talk.say(CANCEL)).state == "idle"


@pytest.mark.parametrize(
    "text",
    [
        "I'd like a lesson too",
        "I don't want the kayak until I've had a lesson",
        "I don't want to capsize the kayak, so teach me",
        "I'm not sure about the kayak, any lessons?",
        "I can't choose a boat, give me a lesson instead",
    ],
)
async def test_any_other_request_only_interrupts(talk, text):
    await talk.say(*AT_THE_BOAT)
    assert (await talk.say(LESSON, text=text)).slots == {}
    assert (await talk.say(CANCEL)).asking == "boat"


@pytest.mark.parametrize(
    ("move", "text"),
    [
        (THANKS, "thanks, we don't need a kayak"),
        (NOISE, "I do not want a boat"),
        (MAYBE_A_LESSON, "cancel my kayak"),
    ],
)
async def test_a_flow_that_is_turned_down_in_passing_is_asked_about(talk, move, text):
    await talk.say(*AT_THE_BOAT)
    assert (await talk.say(move, text=text)).messages == ["Did you mean: Drop this request?"]
    assert (await talk.say(YES)).state == "idle"


@pytest.mark.parametrize(
    ("move", "text"),
    [
        (NOISE, "none of it"),
        (REPEAT, "rent the thing"),
        (MAYBE, "please proceed"),
        (DECLINE, "words"),
        (give(boat="Otter"), "keep the Otter"),
    ],
)
async def test_with_nothing_to_change_the_confirmation_comes_back(talk, move, text):
    await talk.say(*AT_THE_END, NO)
    turn = await talk.say(move, text=text)
    assert (turn.messages, turn.state, talk.rented) == (["Rent it?"], "confirming", [])
    await talk.say(YES)
    assert talk.rented == [OTTER]


@pytest.mark.parametrize("text", ["zebra", "the purpose is not right"])
async def test_other_noise_leaves_the_question_of_what_to_change(talk, text):
    assert (await talk.say(*AT_THE_END, NO, text)).state == "clarifying"


async def test_a_doubtful_cancel_with_nothing_under_way_is_not_asked_about(talk):
    turn = await talk.say(MAYBE_A_LESSON, reading("cancellation", 0.6))
    assert (turn.state, turn.options) == ("idle", [])


@pytest.mark.parametrize(
    ("move", "text", "label"),
    [
        (reading("cancellation", 0.6), "no need", "Leave out the email"),
        (OFF_TOPIC, "I never had one", "Leave out the email"),
        (reading("cancellation", 0.6), "better cancel", "Drop this request"),
    ],
)
async def test_a_vague_refusal_at_an_optional_slot(talk, move, text, label):
    await talk.say(*AT_THE_EMAIL)
    assert [option.label for option in (await talk.say(move, text=text)).options] == [label]


@pytest.mark.parametrize(
    ("move", "text", "messages"),
    [
        (give(boat="that one"), "yes that one", ["What for?"]),
        (NOISE, "Yes, that works", ["What for?"]),
        (SHOWERS, "Yes. Can we wash afterwards?", ["There are.", "What for?"]),
        (YES.model_copy(update={"faq": SHOWERS.faq}), "right, and showers?", ["There are.", "What for?"]),
    ],
)
async def test_a_yes_to_a_guess_with_a_pointer_or_a_question(talk, move, text, messages):
    await talk.say(*AT_THE_BOAT, reading("slot_value", 0.5, {"boat": "Otter"}))
    turn = await talk.say(move, text=text)
    assert (turn.slots["boat"], turn.messages) == (OTTER, messages)


@pytest.mark.parametrize("text", ["ok, can we wash?", "Yes, but can we wash?"])
async def test_a_question_after_less_than_a_yes_picks_nothing(talk, text):
    await talk.say(*AT_THE_BOAT, reading("slot_value", 0.5, {"boat": "Otter"}))
    assert "boat" not in (await talk.say(SHOWERS, text=text)).slots


async def test_a_go_ahead_is_for_the_flow_that_was_spoken_of(talk):
    await talk.say(PRICE)
    assert (await talk.say(SMALL_TALK, text="fine, rent it")).flow == "rent_kayak"
    await talk.say(CANCEL, PRICE)
    assert (await talk.say(SMALL_TALK, text="go ahead")).messages == ["I can do this now: Rent a kayak. Shall I?"]
    assert (await talk.say(YES)).flow == "rent_kayak"
    await talk.say(CANCEL, MAYBE_A_LESSON, NO)
    assert [option.value for option in (await talk.say(SMALL_TALK, text="oh, go on")).options] == ["join_lesson"]


@pytest.mark.parametrize(("faq", "text"), [(SHOWERS, "go ahead"), (PRICE, "ok"), (PRICE, "I won't rent it")])
async def test_nothing_else_after_an_faq_starts_a_flow(talk, faq, text):
    await talk.say(faq)
    assert (await talk.say(SMALL_TALK, text=text)).state == "idle"


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("what hull has the Otter?", "This is all I have on it: Otter tandem (hull: fibreglass)."),
        ("which boat is the tandem?", "That would be this one: Otter tandem (hull: fibreglass, weight: 31 kg)."),
        ("is there a tandem?", "That would be this one: Otter tandem (hull: fibreglass, weight: 31 kg)."),
    ],
)
async def test_a_detail_is_told_in_other_words_than_a_find(talk, text, answer):
    await talk.say(*AT_THE_BOAT)
    assert (await talk.say(OPTIONS, text=text)).messages[0] == answer


async def test_a_question_about_the_item_that_is_picked(talk):
    await talk.say(*AT_THE_BOAT)
    turn = await talk.say(give(boat="Heron"), text="The Heron. What is its hull?")
    assert turn.messages == ["This is all I have on it: Heron single (hull: plywood).", "What for?"]
    turn = await talk.say(WHY, text="and what weight?")
    assert turn.messages == ["This is all I have on it: Heron single (weight: 14 kg).", "What for?"]


async def test_only_the_author_has_a_sample_of_free_text(talk):
    poor = reading("continuation", 0.3, act=Act.UNSURE)
    assert '"birdwatching"' in (await talk.say(*AT_THE_BOAT, give(boat="Otter"), poor)).messages[0]
    turn = await talk.say(ask_for("join_lesson", day="9 July"), poor)
    assert turn.messages == ["Sorry, I didn't get that.", "Who?"]


@pytest.mark.parametrize(
    ("move", "text", "answer"),
    [(DECLINE, "let me sleep on it", "Take your time."), (reading("continuation", act=Act.GOODBYE), "bye", "Goodbye!")],
)
async def test_a_user_who_leaves_is_not_pressed(talk, move, text, answer):
    await talk.say(*AT_THE_BOAT)
    assert (await talk.say(move, text=text)).messages == [answer]
    assert (await talk.say(give(boat="Otter"))).slots["boat"] == OTTER


@pytest.mark.parametrize("text", ["I don't mind", "either boat works"])
async def test_a_user_who_does_not_mind_is_offered_the_first(talk, text):
    await talk.say(*AT_THE_BOAT)
    assert (await talk.say(DECLINE, text=text)).messages == ["How about Heron single?"]
    assert (await talk.say(YES)).slots["boat"] == HERON


@pytest.mark.parametrize(
    ("text", "boat"), [("next the Heron", HERON), ("and a canoe", None), ("the same once more", OTTER)]
)
async def test_again_with_a_new_subject_keeps_no_item(talk, text, boat):
    await talk.say(*AT_THE_END, YES)
    turn = await talk.say(reading("interruption", command="rent_kayak", act=Act.AGAIN), text=text)
    assert (turn.slots.get("boat"), turn.slots["day"]) == (boat, DAY)


async def test_again_with_a_new_subject_and_no_list_is_asked_about(talk):
    await talk.say(ask_for("join_lesson", day="9 July", pupil="Ada"), YES)
    turn = await talk.say(reading("interruption", command="join_lesson", act=Act.AGAIN), text="and her wetsuit?")
    assert (turn.state, turn.slots) == ("clarifying", {})


@pytest.mark.parametrize(("confidence", "messages"), [(0.5, 1), (0.9, 2)])
async def test_words_that_were_hardly_meant_for_a_slot_get_no_complaint(talk, confidence, messages):
    day = SlotValue(name="day", value="the estuary", confidence=confidence)
    turn = await talk.say(reading("interruption", command="rent_kayak", slots=[day]))
    assert (len(turn.messages), turn.asking) == (messages, "day")


@pytest.mark.parametrize(
    ("language", "indifferent", "turning_down"),
    [
        ("es", "me da igual", "no quiero un kayak, sino una clase"),
        ("fr", "n'importe lequel", "je ne veux pas de kayak, mais un cours"),
        ("de", "ist mir egal", "ich möchte keinen Kayak, sondern einen Kurs"),
        ("it", "è uguale", "non voglio un kayak, ma una lezione"),
        ("pt", "tanto faz", "não quero um kayak, e sim uma aula"),
    ],
)
async def test_the_other_languages(open_talk, language, indifferent, turning_down):
    actions = {"boats": lambda: {"boats": [HERON, OTTER]}, "rent": lambda: None}
    talk = await open_talk(f"settings: {{language: {language}}}{MARINA}", actions)
    await talk.say(ask_for("rent_kayak", day="2027-07-09"))
    assert [option.value for option in (await talk.say(DECLINE, text=indifferent)).options] == [HERON]
    await talk.say(YES)
    assert (await talk.say(LESSON, text=turning_down)).slots == {"day": DAY}
