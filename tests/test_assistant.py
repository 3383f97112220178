"""Lists, memory, pauses and the backend's side."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from scripted import DECLINE, NOISE, YES, ask_for, edit, give

from soni import SoniError, SyncAssistant

LIBRARY = """
settings: {page_size: 3}
memory: {member: null}
flows:
  sign_in:
    when: member == null
    slots: {member: {type: person}, pin: {type: integer, sensitive: true}}
    steps: [{collect: member}, {collect: pin}]
  sign_out: {steps: [{set: {member: null}}]}
  borrow:
    when: member != null
    slots:
      shelf: {type: text, default: novels}
      books: {type: choice, from: stock, many: true, ask: "Which?"}
      note: {type: message, optional: true}
    steps:
      - action: stock
      - collect: books
      - collect: note
      - confirm: "{books} for {member}?"
      - {action: lend, risk: medium}
      - {say: Enjoy., data: {ids: "{books.id}", line: "For {member}"}}
"""
TITLES = ["Red Harvest", "Red Dragon", "Emma", "Dracula", "Beloved", "Ulysses", "Middlemarch"]
SHELVES = {"novels": [{"label": title, "id": n} for n, title in enumerate(TITLES)], "poems": ["Ariel"], "maps": []}


@pytest.fixture
async def library(open_talk):
    lent = []
    actions = {
        "stock": lambda shelf: {"stock": SHELVES[shelf]},
        "lend": lambda member, note: lent.append((member, note)),
    }
    talk = await open_talk(LIBRARY, actions)
    talk.lent = lent
    await talk.say(ask_for("borrow"), values={"member": "Kim"})
    return talk


def labels(turn):
    return [option.label for option in turn.options]


async def test_a_long_list_comes_a_page_at_a_time_and_any_item_can_be_named(library):
    assert labels(library.turn) == [*TITLES[:3], "More"]
    assert labels(await library.say("more")) == [*TITLES[3:6], "More"]
    await library.say("the second one", edit("books", "add", "middlemarsh"), DECLINE, YES)
    assert (library.turn.data, library.lent) == ({"ids": [4, 6], "line": "For Kim"}, [("Kim", None)])


async def test_two_items_that_fit_lead_to_a_question_about_those_two(library):
    assert labels(await library.say(edit("books", "set", "emma", "the red one"))) == ["Red Harvest", "Red Dragon"]
    assert [book["label"] for book in (await library.say("Red Dragon")).slots["books"]] == ["Emma", "Red Dragon"]


async def test_taking_the_last_item_off_asks_again(library):
    assert (await library.say(give(books="Emma"), edit("books", "remove", "Emma"))).asking == "books"


async def test_a_pick_does_not_outlive_its_list(library):
    turn = await library.say(give(books="Emma"), DECLINE, give(shelf="poems"))
    assert (turn.asking, labels(turn), "books" in turn.slots) == ("books", ["Ariel"], False)


async def test_an_ambiguous_pick_beside_a_change_of_list_is_asked_from_the_new_list(library):
    turn = await library.say(give(books="red", shelf="poems"), "Ariel")
    assert (turn.asking, turn.slots["books"]) == ("note", ["Ariel"])


async def test_an_empty_list_is_said_to_be_empty(library):
    turn = await library.say(give(shelf="maps"))
    assert (turn.state, "empty" in library.text) == ("idle", True)


async def test_an_item_named_before_its_list_is_known(library):
    turn = await library.bot.start("c", "borrow", {"books": "dracula"})
    assert (turn.asking, turn.slots["books"][0]["id"]) == ("note", 3)


@pytest.mark.parametrize(
    ("text", "card"),
    [("block my visa", "Visa card"), ("block the 4410", "Amex 4410"), ("block my card", None), ("not the visa", None)],
)
async def test_a_request_can_name_an_item_of_a_list_that_is_still_to_be_looked_up(open_talk, text, card):
    flows = """
    flows:
      block:
        description: Block a card
        slots: {card: {type: choice, from: cards}}
        steps: [{action: cards}, {collect: card}, {confirm: true}]
    """
    talk = await open_talk(flows, {"cards": lambda: {"cards": ["Visa card", "Amex 4410"]}})
    assert (await talk.say(ask_for("block"), text=text)).slots.get("card") == card


async def test_a_required_slot_cannot_be_declined(library):
    assert ((await library.say(DECLINE)).asking, "I need the books" in library.text) == ("books", True)


async def test_a_yes_does_not_cover_another_member(library):
    await library.say(give(books="Emma"), DECLINE)
    await library.say(YES, values={"member": "Sam"})
    assert (library.lent, library.turn.messages[-1]) == ([], "Emma for Sam?")
    await library.say(YES, values={"member": "Sam"})
    assert library.lent == [("Sam", None)]


async def test_a_flow_does_not_resume_past_its_guard(library):
    turn = await library.say(ask_for("sign_out"))
    assert (turn.flow, [ended.outcome for ended in turn.ended]) == (None, ["completed", "cancelled"])
    assert ((await library.say(ask_for("borrow"))).handled, library.turn.flow) == (False, None)


async def test_a_flow_is_not_stopped_by_the_memory_that_it_writes_itself(library):
    await library.say(ask_for("sign_out"), ask_for("sign_in", member="Ada"))
    assert (await library.say(ask_for("borrow", shelf="maps"))).asking == "pin"


async def test_a_pause_records_runs_nothing_and_does_not_expire(library):
    await library.say(give(books="Emma"), DECLINE)
    await library.bot.pause("c")
    library.wait(600)
    assert ((await library.say(YES)).messages, (await library.bot.start("c", "sign_out")).state) == ([], "paused")
    turn = await library.bot.resume("c")
    assert (turn.state, turn.messages[-1], library.lent) == ("confirming", "Emma for Kim?", [])


async def test_the_backends_facts_come_after_the_expiry(library):
    library.wait(61)
    turn = await library.say(ask_for("borrow"), values={"member": "Kim"})
    assert ([ended.outcome for ended in turn.ended], turn.asking) == (["expired"], "books")


async def test_forgetting_leaves_nothing_in_the_files(library):
    await library.say(give(books="Emma"), give(note="zebra-marker"), text="zebra-marker", message_id=None)
    await library.say(NOISE, message_id="m1")
    await library.bot.forget("c")
    assert not [file for file in library.path.parent.glob("soni.db*") if b"zebra-marker" in file.read_bytes()]
    assert (await library.bot.get("c"), await library.bot.history("c")) == (None, [])


async def test_a_turn_is_plain_json(library):
    whole = (await library.say(give(books="Emma"))).to_dict()
    assert json.loads(json.dumps(whole)) == whole
    assert (whole["state"], whole["decision"]["action"]) == ("waiting_for_slot", "execute")


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda bot: bot.start("c", "borow"), "borrow"),
        (lambda bot: bot.start("c", "borrow", {"shelve": "x"}), "shelf"),
        (lambda bot: bot.start("c", "sign_in", {"pin": "abc"}), "pin"),
        (lambda bot: bot.send("c", "hi", values={"member": object()}), "object"),
        (lambda bot: bot.send("", "hi"), "conversation id"),
        (lambda bot: bot.send("c", None), "str"),
    ],
)
async def test_a_bad_call_names_its_cause_and_changes_nothing(library, call, named):
    with pytest.raises(SoniError, match=named):
        await call(library.bot)
    assert await library.bot.get("c") == library.turn


def test_the_sync_assistant_from_many_threads(tmp_path):
    (tmp_path / "f.yaml").write_text('flows: {echo: {slots: {n: {type: integer}}, steps: [{say: "{n}"}]}}')
    with SyncAssistant.load(tmp_path, du=lambda user_message, context: ask_for("echo", n=user_message)) as bot:
        with ThreadPoolExecutor(8) as threads:
            replies = list(threads.map(lambda n: bot.send(f"c{n % 3}", str(n)).messages, range(30)))
        assert (replies, len(bot.history("c0"))) == ([[str(n)] for n in range(30)], 20)
