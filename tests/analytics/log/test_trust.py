import asyncio

import pytest
from scripted import CANCEL, NO, YES, ask_for, give, reading

from soni import Assistant

FLOWS = """
settings:
  policy: {trust: {threshold: 0.8, min_history: 10}}
flows:
  top_up:
    slots: &slots
      amount: {type: integer, max: 100}
    steps: [{collect: amount}, {action: pay, risk: medium}]
  transfer:
    slots: *slots
    steps: [{collect: amount}, {action: pay, risk: high}]
  donate:
    slots: *slots
    steps: [{collect: amount}, {confirm: true}, {action: pay, risk: medium}]
"""


def order(confidence=0.95, flow="top_up", **more):
    return reading("interruption", confidence, {"amount": 5}, command=flow, **more)


class Bank:
    def __init__(self, path, store):
        self.path, self.store, self.paid, self.readings, self.talks = path, store, [], {}, 0
        self.load()

    def load(self):
        self.bot = Assistant.load(
            self.path,
            actions={"pay": lambda amount: self.paid.append(amount)},
            store=self.store,
            du=lambda user_message, context: self.readings[user_message],
        )

    async def talk(self, *moves, user="ana", conversation=None):
        """The state after the last move."""
        self.talks += 1
        conversation = conversation or f"c{self.talks}"
        for move in moves:
            text, move = move if isinstance(move, tuple) else (f"words {chr(0x4E00 + len(self.readings))}", move)
            self.readings[text] = move
            turn = await self.bot.send(conversation, text, metadata={"user_id": user})
        return turn.state

    async def earn(self, times=10, moves=None, **who):
        for _ in range(times):
            await self.talk(*(moves or (order(), YES)), **who)


@pytest.fixture(params=["memory", "sqlite", "postgres"])
def store(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return f"sqlite:///{tmp_path}/soni.db" if request.param == "sqlite" else "memory"


@pytest.fixture
async def bank(store, tmp_path):
    (tmp_path / "flows.yaml").write_text(FLOWS)
    bank = Bank(tmp_path / "flows.yaml", store)
    yield bank
    await bank.bot.close()


async def test_trust_follows_one_user_across_conversations_and_restarts(bank):
    await bank.earn(9)
    assert await bank.talk(order()) == "confirming"
    await bank.earn(1)
    if bank.store != "memory":
        await bank.bot.close()
        bank.load()
    assert (await bank.talk(order()), len(bank.paid)) == ("idle", 11)
    assert await bank.talk(order(), user="ben") == "confirming"


async def test_what_trust_never_covers(bank):
    await bank.earn()
    assert await bank.talk(order(flow="transfer")) == "confirming"
    assert await bank.talk(order(flow="donate")) == "confirming"
    assert await bank.talk(order(0.85)) == "confirming", "another tenth has no history"
    assert await bank.talk(ask_for("top_up"), reading("slot_value", 0.75, {"amount": 5})) == "confirming"
    assert await bank.talk(order(ambiguity="ambiguous"), YES) == "confirming"
    assert await bank.talk(ask_for("top_up", amount=500), give(amount=5)) == "confirming"
    assert (await bank.bot.start("s", "top_up", {"amount": 5}, metadata={"user_id": "ana"})).state == "confirming"
    assert len(bank.paid) == 10


async def test_every_tenth_time_it_asks_and_trust_can_be_lost(bank):
    await bank.earn()
    for _ in range(2):
        assert [await bank.talk(order()) for _ in range(9)] == ["idle"] * 9
        assert await bank.talk(order(), NO) == "clarifying"
    assert await bank.talk(order()) == "confirming", "10 right of 12 is under 90%"


async def test_two_conversations_at_once_cannot_step_over_the_tenth(bank):
    await bank.earn()
    await bank.earn(8, [order()])
    states = await asyncio.gather(bank.talk(order()), bank.talk(order()))
    assert "confirming" in [*states, await bank.talk(order())]


@pytest.mark.parametrize("answer", [[NO], [CANCEL], [give(amount=7), CANCEL]])
async def test_a_reading_is_only_right_after_a_yes_with_nothing_changed(bank, answer):
    await bank.earn(2, [order(), *answer])
    await bank.earn()
    assert await bank.talk(order()) == "confirming"


async def test_a_vague_reading_needs_a_better_record(bank):
    await bank.earn(1, [order(), NO])
    await bank.earn(9)
    assert await bank.talk(order()) == "idle"
    assert await bank.talk(order(ambiguity="uncertain"), YES) == "confirming"


async def test_a_yes_after_picking_another_flow_earns_the_reading_nothing(bank):
    misread = order(flow="transfer", ambiguity="ambiguous", alternatives=["top_up"])
    await bank.earn(10, [misread, ("Top up", give()), YES])
    assert (len(bank.paid), await bank.talk(order())) == (10, "confirming")


@pytest.mark.parametrize("user", [None, ""])
async def test_without_a_user_trust_stays_in_its_conversation_and_is_erased_with_it(bank, user):
    await bank.earn(user=user, conversation="mine")
    assert await bank.talk(order(), user=user, conversation="mine") == "idle"
    assert await bank.talk(order(), user=user) == "confirming"
    await bank.bot.forget("mine")
    assert await bank.talk(order(), user=user, conversation="mine") == "confirming"
