"""What the user has said once is not asked for again."""

from datetime import date

import pytest
from scripted import OFF_TOPIC, ask_for, give, reading

from soni.du.models import Act, SlotValue

CLEANERS = """
flows:
  status:
    description: See how a job stands
    slots: {ticket: &ticket {type: pattern, regex: 'T\\d{3}', why: It is on your receipt.}}
    steps: [{collect: ticket}, {say: "{ticket} is being pressed."}]
  deliver:
    description: Have clothes brought home
    slots:
      ticket: *ticket
      day: {type: date, min: in 2 days}
      window: {type: choice, from: windows}
      bag: {type: choice, from: bags}
      count: {type: integer, default: 1}
      fault: {type: enum, values: {stain: ["won't come out"], tear: []}, optional: true}
    steps: [{collect: ticket}, {collect: day}, {action: look}, {collect: window}, {collect: bag}, {confirm: true}]
"""
LISTS = {"windows": ["9:00 to 12:00", "13:00 to 16:00"], "bags": ["Paper bag", "Cotton bag", "Box"]}


@pytest.fixture
async def talk(open_talk):
    return await open_talk(CLEANERS, {"look": lambda: LISTS})


def marked(text, *parts):
    items = [SlotValue(name=n, value=p, span=(text.index(p), text.index(p) + len(p))) for n, p in parts]
    return reading("slot_value", slots=items)


@pytest.mark.parametrize(
    ("text", "ticket"),
    [
        ("could you bring it round", "T204"),
        ("deliver that ticket", "T204"),
        ("I'd like a delivery", None),
        ("is it too late to deliver another", None),
        ("is it possible to deliver a ticket", None),
    ],
)
async def test_a_request_that_points_back_keeps_the_last_flows_code(talk, text, ticket):
    await talk.say(ask_for("status", ticket="T204"))
    assert (await talk.say(ask_for("deliver"), text=text)).slots.get("ticket") == ticket


async def test_a_code_in_the_request_wins_over_the_last_one(talk):
    await talk.say(ask_for("status", ticket="T204"))
    assert (await talk.say(ask_for("deliver", ticket="T311"), text="bring it, T311")).slots["ticket"] == "T311"


async def test_a_side_flow_takes_the_open_flows_code_unless_it_is_sensitive(open_talk):
    for option, is_told in (("", True), (", sensitive: true", False)):
        talk = await open_talk(CLEANERS.replace("receipt.}}", f"receipt.{option}}}}}"), {"look": lambda: LISTS})
        await talk.say(ask_for("deliver", ticket="T204"))
        turn = await talk.say(ask_for("status"), text="is it ready")
        assert ("T204 is being pressed" in talk.text, turn.asking) == (is_told, "day" if is_told else "ticket")


@pytest.mark.parametrize(
    ("text", "window"),
    [("Thursday afternoon", "13:00 to 16:00"), ("Thursday, lovely", None), ("Thursday, but not the afternoon", None)],
)
async def test_an_answer_may_pick_from_the_next_list(talk, text, window):
    await talk.say(ask_for("deliver", ticket="T204"))
    turn = await talk.say(marked(text, ("day", "Thursday")), text=text)
    assert turn.slots.get("window") == window


@pytest.mark.parametrize(("words", "day"), [("asap", 9), ("the earliest you can", 9), ("tomorrow", None)])
async def test_the_soonest_day_is_the_first_that_is_allowed(talk, words, day):
    turn = await talk.say(ask_for("deliver", ticket="T204"), give(day=words))
    assert turn.slots.get("day") == (day and date(2027, 6, day))


async def test_a_week_goes_with_both_of_its_days(talk):
    await talk.say(ask_for("deliver", ticket="T204"))
    text = "next week Tuesday or Friday"
    turn = await talk.say(marked(text, ("day", "next week Tuesday"), ("day", "Friday")), text=text)
    assert [option.value for option in turn.options] == [date(2027, 6, 15), date(2027, 6, 18)]


@pytest.mark.parametrize("words", ["bags", "other bags"])
async def test_a_noun_that_fits_the_picked_item_asks_for_no_other(talk, words):
    await talk.say(ask_for("deliver", ticket="T204", day="Friday"), give(window="the first"), give(bag="cotton"))
    turn = await talk.say(reading("modification", values={"count": "2", "bag": words}))
    assert (turn.slots["count"], turn.slots.get("bag") == "Cotton bag") == (2, words == "bags")


async def test_a_synonym_is_known_without_its_apostrophe(talk):
    assert (await talk.say(ask_for("deliver", fault="it wont come out"))).slots["fault"] == "stain"


async def test_a_likely_why_is_answered(talk):
    turn = await talk.say(ask_for("status"), reading("clarification", 0.6, act=Act.WHY))
    assert turn.messages[0] == "It is on your receipt."


async def test_guesses_that_are_turned_down_are_not_offered_again(talk):
    turn = await talk.say(reading("interruption", 0.6, command="status", alternatives=["deliver"]))
    assert "Did you mean" in turn.messages[0]
    await talk.say(OFF_TOPIC, text="no, I want my shoes mended")
    assert "Did you mean" not in talk.text


@pytest.mark.parametrize(
    ("held", "words", "day"),
    [("23 June", "Friday", 25), ("23 June", "Monday", 21), ("23 June", "this Friday", 11), ("Thursday", "Friday", 11)],
)
async def test_a_weekday_that_replaces_a_far_day_is_in_its_week(talk, held, words, day):
    turn = await talk.say(ask_for("deliver", ticket="T204", day=held), reading("modification", values={"day": words}))
    assert turn.slots["day"] == date(2027, 6, day)


@pytest.mark.parametrize(
    ("text", "window"),
    [("bring it Friday", "Friday 11 June"), ("waiting since Friday", None), ("I paid last Friday", None)],
)
async def test_a_day_in_the_past_picks_no_coming_one(open_talk, text, window):
    talk = await open_talk(CLEANERS, {"look": lambda: LISTS | {"windows": ["Thursday 10 June", "Friday 11 June"]}})
    turn = await talk.say(ask_for("deliver", ticket="T204", day="9 June"), text=text)
    assert turn.slots.get("window") == window


async def test_a_count_that_is_also_given_in_full_is_no_fault(talk):
    items = [SlotValue(name="count", value="my son too", stance="relative"), SlotValue(name="count", value="3")]
    turn = await talk.say(ask_for("deliver", ticket="T204", count="2"), reading("modification", slots=items))
    assert (turn.slots["count"], "in full" in talk.text) == (3, False)


@pytest.mark.parametrize(("text", "is_asked"), [("and the box too", True), ("the box, too heavy otherwise", False)])
async def test_one_more_item_does_not_replace_the_first_in_silence(talk, text, is_asked):
    await talk.say(ask_for("deliver", ticket="T204", day="Friday"), give(window="the first"), give(bag="cotton"))
    turn = await talk.say(marked(text, ("bag", "box")), text=text)
    assert ([option.label for option in turn.options] == ["Cotton bag", "Box"]) == is_asked
    assert (turn.slots.get("bag") == "Box") != is_asked
