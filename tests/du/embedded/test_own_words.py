"""Whole turns in the user's own words: free text, the dates of a request, and what only looks like a yes."""

from datetime import UTC, date, datetime

import pytest

from soni import Assistant

FLOWS = """
flows:
  leave_choir:
    description: Leave the choir
    examples: [I want to leave the choir, end my membership]
    slots:
      reason: {type: text, description: reason for leaving, ask: "Why are you leaving?"}
      name: {type: person, description: member's name, ask: "What is your full name?"}
      address: {type: text, description: postal address, ask: "Where shall we send your refund?"}
      years: {type: integer, optional: true, description: years of membership, ask: "How many years were you with us?"}
      last_day: {type: date, description: last day, ask: "Which is your last day?"}
    steps:
      [{collect: reason}, {collect: name}, {collect: address}, {collect: years}, {collect: last_day}, {confirm: true}]
"""
ANSWERS = {"reason": "moving abroad", "name": "Ada Pole", "address": "3 Dock Road", "years": 2}


@pytest.fixture
async def answer(tmp_path):
    (tmp_path / "flows.yaml").write_text(FLOWS)
    async with Assistant.load(tmp_path / "flows.yaml", clock=lambda: datetime(2030, 5, 8, tzinfo=UTC)) as bot:

        async def say(slot, *texts):
            await bot.start("c", "leave_choir", {name: value for name, value in ANSWERS.items() if name != slot})
            for text in texts:
                turn = await bot.send("c", text)
            return turn

        yield say


@pytest.mark.parametrize(
    "text", ["my shifts clash with rehearsals", "lost my voice", "the new conductor shouts at us", "too pricey"]
)
async def test_a_reason_is_taken_whole(answer, text):
    assert (await answer("reason", text)).slots["reason"] == text


@pytest.mark.parametrize(
    ("slot", "text", "value"),
    [
        ("address", "to Flat 2, Weavers Yard, Halifax", "Flat 2, Weavers Yard, Halifax"),
        ("address", "77 Pecan Ct, Unit 4, Tulsa, OK 74105", "77 Pecan Ct, Unit 4, Tulsa, OK 74105"),
        ("name", "Joost van Dalen", "Joost van Dalen"),
    ],
)
async def test_an_address_or_a_name_is_one_value(answer, slot, text, value):
    assert (await answer(slot, text)).slots[slot] == value


async def test_an_optional_value_that_is_not_known_is_left_out(answer):
    turn = await answer("years", "hmm, not sure")
    assert (turn.asking, turn.slots["years"]) == ("last_day", None)


async def test_a_date_in_full_is_not_taken_for_an_option_that_shares_its_weekday(answer):
    turn = await answer("last_day", "Friday or Saturday", "make it Friday 12 July")
    assert turn.slots["last_day"] == date(2030, 7, 12)


async def test_a_request_that_is_sent_twice_is_no_yes(tmp_path):
    (tmp_path / "flows.yaml").write_text(
        "flows: {tip: {description: Tip the driver, examples: ['tip the driver [$5](sum)'], "
        "slots: {sum: {type: money}}, steps: [{collect: sum}, {action: tip, risk: high}]}}"
    )
    tips = []
    async with Assistant.load(tmp_path / "flows.yaml", actions={"tip": lambda sum: tips.append(sum)}) as bot:
        for text in ["tip the driver $8", "tip the driver $8"]:
            await bot.send("c", text)
        assert tips == []
        for text in ["that's right", "tip the driver $8", "yes"]:
            await bot.send("c", text)
    assert tips == [8, 8]


HOSTEL = """
flows:
  book_bed:
    description: Book a bed
    examples: [I need a bed, book a bunk]
    slots:
      arrival: {type: date, min: today, ask: "When do you arrive?"}
      nights: {type: integer, ask: "For how many nights?"}
    steps: [{collect: arrival}, {collect: nights}, {confirm: true}]
  drop_bed:
    description: Cancel a bed
    examples: [cancel my bed]
    slots: {born: {type: date, max: today, description: date of birth}}
    steps: [{collect: born}, {confirm: true}]
"""


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("I need a bed for 4 nights from 3 June", {"arrival": date(2030, 6, 3), "nights": 4}),
        ("cancel my bed on Monday", {}),
        ("cancel my bed, my date of birth is 9 May 1991", {"born": date(1991, 5, 9)}),
    ],
)
async def test_the_dates_of_a_request(tmp_path, text, slots):
    (tmp_path / "flows.yaml").write_text(HOSTEL)
    async with Assistant.load(tmp_path / "flows.yaml", clock=lambda: datetime(2030, 5, 8, tzinfo=UTC)) as bot:
        turn = await bot.send("c", text)
    assert (turn.flow is not None, turn.slots) == (True, slots)


@pytest.mark.parametrize(
    ("texts", "is_done"),
    [
        (["👍"], True),
        (["Is there parking?", "👍"], False),
        (["Is there parking?", "ok 👌"], False),
        (["Is there parking?", "yes 👍"], True),
    ],
)
async def test_an_emoji_after_a_side_answer_only_acknowledges_it(tmp_path, texts, is_done):
    (tmp_path / "flows.yaml").write_text(HOSTEL + "faq: [{questions: ['Is there parking?'], answer: In the yard.}]")
    async with Assistant.load(tmp_path / "flows.yaml") as bot:
        await bot.start("c", "book_bed", {"arrival": "tomorrow", "nights": 2})
        for text in texts:
            turn = await bot.send("c", text)
    assert bool(turn.ended) == is_done
