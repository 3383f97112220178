"""Promises 2 and 3: actions that fail, hang or are cut off."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal

import pytest
from scripted import YES, ask_for, give

from soni import Busy, OutcomeUnknown, StoreError

SHOP = """
settings: {busy_after: 0.2}
flows:
  buy:
    slots: {count: {type: integer, max: 5, default: 1}}
    steps: [{call: pay}, {say: Bought.}]
  pay:
    steps: [{action: charge, risk: high OPTIONS}, {action: receipt}, {say: Paid.}]
"""


@pytest.fixture
def shop(open_talk):
    async def open_(charge, options="", receipt=lambda: None):
        talk = await open_talk(SHOP.replace(" OPTIONS", options), {"charge": charge, "receipt": receipt})
        await talk.say(ask_for("buy"))
        return talk

    return open_


def declined():
    raise RuntimeError("internal detail")


@pytest.mark.parametrize(
    ("options", "messages"),
    [
        ("", ["Sorry, something went wrong, and I couldn't finish that."]),
        (", on_error: [{say: Declined.}]", ["Declined."]),
        (", on_error: [{say: Declined.}, {goto: end}]", ["Declined.", "Bought."]),
    ],
)
async def test_a_failure_ends_the_caller_too_unless_the_author_goes_on(shop, options, messages):
    turn = await (await shop(declined, options)).say(YES)
    assert (turn.messages, turn.ended[0].outcome) == (messages, "failed")


@pytest.mark.parametrize("result", [{"handle": object()}, {"count": 6}, {1: "x"}])
async def test_a_result_that_cannot_be_kept_is_a_failure(shop, result):
    turn = await (await shop(lambda: result, ", on_error: [{say: Declined.}]")).say(YES)
    assert turn.messages == ["Declined."]


@pytest.mark.parametrize("error", [SystemExit, StopIteration, asyncio.CancelledError])
async def test_unusual_exceptions_are_failures_too(shop, error):
    def charge():
        raise error

    assert [ended.outcome for ended in (await (await shop(charge)).say(YES)).ended] == ["failed", "failed"]


async def test_a_failure_after_the_deed_does_not_deny_the_deed(shop):
    talk = await shop(lambda: None, receipt=declined)
    await talk.say(YES)
    assert "already done still stands" in talk.text


async def test_a_locked_conversation_is_busy_and_the_message_can_be_sent_again(shop):
    release = asyncio.Event()
    talk = await shop(release.wait)
    paying = asyncio.create_task(talk.say(YES))
    await asyncio.sleep(0)
    with pytest.raises(Busy):
        await talk.bot.send("c", "hello", message_id="m")
    release.set()
    await paying
    assert (await talk.bot.send("c", "hello", message_id="m")).state == "idle"


def lose_the_lease(talk):
    """What the store sees of a worker that dies: the lease runs out, and nothing more is written."""
    with closing(sqlite3.connect(talk.path.with_name("soni.db"))) as db, db:
        db.execute("UPDATE soni_conversations SET token = NULL, held_until = NULL")


@pytest.mark.parametrize(("options", "calls", "state"), [("", 1, "escalated"), (", retry: true", 2, "idle")])
async def test_a_crash_inside_an_action(shop, options, calls, state):
    keys = []

    def charge(ctx):
        keys.append(ctx.idempotency_key)
        if len(keys) == 1:
            lose_the_lease(talk)

    talk = await shop(charge, options)
    with pytest.raises(StoreError):
        await talk.say(YES, message_id="m1")
    turn = await talk.say(ask_for("buy"), message_id="m2")
    assert (len(keys), len(set(keys)), turn.state) == (calls, 1, state)
    assert (await talk.say(YES, message_id="m1")).messages == turn.messages


async def test_a_crash_after_an_action_finishes_the_flow_without_it(shop):
    charged, crashes = [], [True]
    talk = await shop(lambda: charged.append(1), receipt=lambda: crashes and crashes.pop() and lose_the_lease(talk))
    with pytest.raises(StoreError):
        await talk.say(YES, text="go on")
    assert ((await talk.say("anyone?")).messages, charged) == (["Paid.", "Bought."], [1])
    assert [item.text for item in await talk.bot.history("c") if item.role == "user"][1:] == ["go on", "anyone?"]


async def test_a_loop_that_never_waits_is_cut_off(open_talk, caplog):
    talk = await open_talk("flows: {spin: {steps: [{id: top, set: {x: 1}}, {goto: top}]}}")
    turn = await talk.say(ask_for("spin"))
    assert (turn.ended[0].outcome, "flows.yaml:1" in caplog.text) == ("failed", True)


async def test_values_keep_their_types_over_a_restart(open_talk):
    found = {
        "list": [date(2027, 1, 2), time(3, 4), datetime(2027, 1, 2, tzinfo=UTC), timedelta(hours=1), Decimal("1.10")],
        "map": {1: ("a", None), "$": "tag", "text": "a\0b \ud83d"},
    }
    flows = "flows: {f: {slots: {n: {type: integer}}, steps: [{action: find}, {collect: n}]}}"
    talk = await open_talk(flows, {"find": lambda: found})
    await talk.say(ask_for("f"))
    await talk.load()
    turn = await talk.say(give(n=1))
    assert turn.ended[0].values == {**found, "n": 1}
    assert await talk.bot.get("c") == turn


async def test_a_confirmation_is_not_shown_with_a_hole_in_it(open_talk, caplog):
    talk = await open_talk('flows: {f: {steps: [{action: quote}, {confirm: "Pay {price}?"}]}}', {"quote": lambda: {}})
    assert ((await talk.say(ask_for("f"))).state, '"price"' in caplog.text) == ("idle", True)


async def test_a_validator_waits_for_the_other_value_that_it_takes(open_talk):
    flows = """
    flows:
      trip:
        slots: {leave: {type: date}, back: {type: date, validate: in_order}}
        steps: [{collect: leave}, {collect: back}]
    """
    talk = await open_talk(flows, {"in_order": lambda leave, back: "Too early." if back < leave else None})
    turn = await talk.say(ask_for("trip", back="2027-07-01"), give(leave="2027-07-05"))
    assert (turn.asking, turn.messages[0], list(turn.slots)) == ("back", "Too early.", ["leave"])


async def test_an_action_that_cannot_tell_what_it_did_is_neither_success_nor_failure(shop):
    def charge():
        raise OutcomeUnknown("no answer")

    talk = await shop(charge, ", retry: true, on_error: [{say: Declined.}]")
    assert (await talk.say(YES)).state == "escalated"
    assert "unknown" in talk.text and "Declined." not in talk.text


async def test_a_result_nested_too_deeply_is_a_failure(shop, caplog):
    receipt = {}
    for _ in range(300):
        receipt = {"inner": receipt}
    talk = await shop(lambda: receipt)
    assert (await talk.say(YES)).ended[-1].outcome == "failed"
    assert "nested more than 50 deep" in caplog.text
