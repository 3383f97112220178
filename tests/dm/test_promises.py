"""Random readings, redeliveries, restarts, edits, crashes, pauses, silences and starts, against promises 1, 2 and 4.

The checks use only what a caller and the actions can see.
"""

import random
import re
import sqlite3
from contextlib import closing, suppress

import pytest
from scripted import CANCEL, DECLINE, HUMAN, MAYBE, NO, NOISE, OFF_TOPIC, OK, REPEAT, RESTART, WHY, YES, edit, reading

from soni import StoreError
from soni.du.models import Act, Ambiguity, SlotValue

MAX_ATTEMPTS, CONFIRM_WITHIN, STEPS = 3, 30, 250
FLOWS = """
settings: {page_size: 2}
memory: {user: ann_0}
faq: [{questions: [Hours?], answer: Always.}, {questions: [Tips?], answer: Always., offer: tip}]
flows:
  buy:
    when: user != 'nobody_0'
    slots:
      size: {type: integer, min: 1, max: 4, validate: check_0}
      parts: {type: choice, from: stock, many: true}
      note: {type: text, optional: true}
    steps:
      - collect: size
      - action: stock
      - collect: parts
      - call: contact
      - action: quote
      - confirm: "buy {user} {size} {parts} {email} {price}"
      - {action: buy, risk: high, on_error: [{say: Failed.}]}
      - collect: note
  contact:
    slots: {email: {type: email, default: a@example.com}}
    steps: [{collect: email}, {action: send, resend: 20}]
  tip:
    undoes: buy
    when: user != 'nobody_0'
    slots: {size: {type: integer, min: 1, max: 4, validate: check_0}}
    steps: [{collect: size}, {action: tip, risk: medium, retry: true}, {link: joke}]
  give:
    when: user != 'nobody_0'
    slots: {size: {type: integer, min: 1, max: 4, validate: check_0}}
    steps: [{collect: size}, {call: round}]
  round:
    when: false
    steps: [{action: give, risk: high, on_error: [{call: round}]}, {call: round}]
  joke: {steps: [{say: Ha.}]}
"""
VALUES = {
    "size": [1, 2, 3, 9, "lots"],
    "parts": ["red bolt", "red nut", "cog", "red", "bolt and cog", "nothing like it"],
    "email": ["b@example.com", "c@example.com", "nope"],
    "note": ["hello"],
}
ASIDES = [WHY, REPEAT, reading("digression", faq="Hours?"), reading("digression", faq="Tips?")]
FAIR_QUESTIONS = [reading("clarification", act=Act.OPTIONS), reading("clarification", act=Act.RECALL)]
#: An "ok" after one of these is no yes.
SIDE_ANSWERS = ("Always.", "I only go ahead", "Back to this", "Sorry, I can't help")
OTHERS = [
    NO,
    NO,
    MAYBE,
    NOISE,
    NOISE,
    OFF_TOPIC,
    CANCEL,
    RESTART,
    DECLINE,
    HUMAN,
    reading("modification", change="size"),
]


def off_the_script(rng, values):
    def named(stance):
        return [SlotValue(name=name, value=value, stance=stance) for name, value in values.items()]

    return rng.choice(
        [
            *FAIR_QUESTIONS,
            reading("clarification", act=Act.QUESTION, mentions=named("asked")),
            reading("continuation", act=Act.RULE_OUT, mentions=named("denied")),
            reading("correction", slots=[SlotValue(name="size", value="one more", stance="relative")]),
            reading("modification", act=Act.BACK),
            reading("interruption", act=Act.AGAIN, command=rng.choice(["buy", "tip"]), values=values),
            reading("cancellation", act=Act.UNDO),
            reading("digression", act=Act.NOT_A_REQUEST, command="buy"),
            reading("continuation", act=Act.RESUME),
            reading("continuation", act=Act.RESEND),
        ]
    )


def random_reading(rng, turn):
    values = {name: rng.choice(VALUES[name]) for name in rng.sample(sorted(VALUES), rng.choice([0, 1, 1, 2]))}
    if rng.random() < 0.15:
        chosen = off_the_script(rng, values)
    elif turn and turn.asking and rng.random() < 0.5:
        chosen = reading("slot_value", values={turn.asking: rng.choice(VALUES[turn.asking])})
    elif turn and turn.state in ("confirming", "clarifying") and rng.random() < 0.7:
        with_values = reading("confirmation", confirmation_value=True, values=values)
        chosen = rng.choice([YES, YES, YES, OK, OK, OK, with_values, *ASIDES])
    elif not turn or not turn.flow or rng.random() < 0.2:
        flows = rng.sample(["buy", "buy", "tip", "give", "joke", "unknown"], 2)
        further = flows[1:] if rng.random() < 0.2 else []
        chosen = reading(
            "interruption", values=values, command=flows[0], alternatives=flows[1:], further_requests=further
        )
    else:
        part = edit("parts", rng.choice(["add", "remove"]), rng.choice(VALUES["parts"]))
        chosen = rng.choice([YES, part, reading("correction", values=values), *ASIDES, *OTHERS])
    if rng.random() < 0.7:
        return chosen
    doubt = {"confidence": rng.random(), "quality": rng.random(), "ambiguity": rng.choice([None, *Ambiguity])}
    return chosen.model_copy(update=doubt)


class Session:
    def __init__(self, seed):
        self.rng, self.talk = random.Random(seed), None
        self.turn, self.sent, self.keys, self.runs, self.failures = None, [], {}, [], 0
        #: The confirmation on show, as its text and when the look-up behind it was last shown anew.
        self.shown, self.agreed, self.cut_off, self.quotes = None, None, False, 0
        self.actions = {"stock": self.stock, "quote": self.quote, "buy": self.buy, "tip": self.tip, "give": self.give}
        self.actions["send"] = lambda email: {"sent_to": email}
        self.actions |= {f"check_{number}": lambda: None for number in range(STEPS)}
        #: Whether the flows have been edited since they were last stepped through.
        self.flows, self.edits, self.edited = FLOWS, 0, False

    def stock(self, size):
        return {"stock": ["red bolt", "red nut", "cog"][: 5 - size]}

    def quote(self, size, parts):
        self.quotes += 1
        return {"price": self.quotes}

    def buy(self, user, size, parts, email, price, sent_to, ctx):
        assert sent_to == email or self.runs.append("a purchase on the code of another address")
        listed = " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))
        assert ctx.idempotency_key not in self.keys or self.runs.append("the same purchase again")
        self.record(f"buy {user} {size} {listed} {email} {price}", ctx.idempotency_key)
        if self.rng.random() < 0.1:
            raise RuntimeError

    def tip(self, size, ctx):
        if self.keys.get(ctx.idempotency_key) != (text := f"Tip. Size: {size}. Shall I go ahead?"):
            self.record(text, ctx.idempotency_key)

    def give(self, size, ctx):
        self.record(f"Round. Size: {size}. Shall I go ahead?", ctx.idempotency_key)
        if self.rng.random() < 0.5:
            raise RuntimeError

    async def edit(self):
        """A starting value of memory, every `when` or every validator."""
        self.edits, self.edited, name = self.edits + 1, True, self.rng.choice(["ann", "nobody", "check"])
        self.flows = re.sub(rf"{name}_\d+", f"{name}_{self.edits}", self.flows)
        await self.talk.load(self.flows)

    def record(self, text, key):
        self.keys[key] = text
        self.runs.append(text)
        if self.rng.random() < 0.2:
            with closing(sqlite3.connect(self.talk.path.with_name("soni.db"))) as db, db:
                db.execute("UPDATE soni_conversations SET token = NULL, held_until = NULL")

    async def step(self):
        rng, talk, self.agreed, self.runs = self.rng, self.talk, None, []
        roll, before = rng.random(), self.turn
        if roll < 0.06 and self.sent:
            await self.redeliver()
        elif roll < 0.09:
            await (talk.load() if roll < 0.075 else self.edit())
        elif roll < 0.13:
            talk.wait(rng.choice([5, 20, 40, 90]))
        elif roll < 0.15:
            self.see(await talk.bot.pause("c"))
        elif roll < 0.18:
            self.see(await talk.bot.start("c", rng.choice(["buy", "tip"]), {"size": 2}))
        elif roll < 0.20 or (before and before.state == "paused" and roll < 0.6):
            last, turn = await talk.bot.get("c"), await talk.bot.resume("c")
            if turn != last:
                self.see(turn)
        else:
            await self.send()
        assert self.runs in ([], [self.agreed]), "promises 1 and 2: one run at most, and of what was just agreed to"

    async def send(self):
        rng, talk, before = self.rng, self.talk, self.turn
        move, message_id = random_reading(rng, before), f"m{len(self.sent)}"
        option = rng.choice(before.options) if before and before.options and rng.random() < 0.3 else None
        if self.shown and not self.cut_off and not self.edited and self.is_a_yes(move, option):
            text, since = self.shown
            self.agreed = text if (talk.now - since).total_seconds() <= CONFIRM_WITHIN * 60 else None
        values = {"user": rng.choice(["ann", "bob"])} if rng.random() < 0.05 else None
        self.sent.append([message_id, None])
        self.cut_off = True
        with suppress(StoreError):
            self.sent[-1][1] = turn = await talk.say(
                move, message_id=message_id, option=option and option.id, values=values
            )
            if option is None and move in FAIR_QUESTIONS and turn.decision:
                assert not turn.decision.failed_attempt, "a fair question costs nothing"
            self.count_failure(before, turn)
            self.see(turn)

    def is_a_yes(self, move, option):
        before = self.turn
        said_yes = option is None and move.confirmation_value is True and move.confidence >= 0.7
        if move.act is OK.act and any(text.startswith(SIDE_ANSWERS) for text in before.messages):
            said_yes = False
        if move.act is OK.act and before.decision and before.decision.rule == "remark" and not before.steps:
            said_yes = False
        if before.state == "clarifying":  # only a yes that was read back can be picked
            return (option.value == "agree") if option else said_yes and before.options[0].value == "agree"
        return before.state == "confirming" and (option.value if option else said_yes)

    async def redeliver(self):
        message_id, first = self.rng.choice(self.sent)
        if first is not None:
            assert await self.talk.say(YES, message_id=message_id) == first, "promise 2: the first answer"
        else:
            turn = await self.talk.say(YES, message_id=message_id)
            if turn == await self.talk.bot.get("c"):
                self.see(turn)

    def count_failure(self, before, turn):
        moved = before is None or turn.ended or turn.steps or (turn.flow, turn.slots) != (before.flow, before.slots)
        answered = (
            before
            and before.state in ("confirming", "clarifying")
            and turn.decision
            and turn.decision.action == "execute"
        )
        if moved or answered or turn.state in ("escalated", "paused") or not turn.flow:
            self.failures = 0
        elif turn.decision.action in ("clarify", "confirm"):
            self.failures += 1
        assert self.failures <= MAX_ATTEMPTS, "promise 4: a question ends"

    def see(self, turn):
        self.turn, self.cut_off = turn, self.cut_off and turn.state == "paused"
        self.edited &= not turn.steps
        assert turn.messages or turn.state == "paused"
        if turn.understanding is None and (turn.steps or turn.ended):  # the backend moved things on
            self.failures = 0
        if turn.state == "confirming":
            text = turn.messages[-1]
            anew = not self.shown or self.shown[0] != text or (text.startswith(("Tip", "Round")) and turn.steps)
            self.shown = (text, self.talk.now) if anew else self.shown


@pytest.mark.parametrize("seed", range(12))
async def test_the_promises_hold(open_talk, seed):
    session = Session(seed)
    session.talk = await open_talk(FLOWS, session.actions)
    for _ in range(STEPS):
        await session.step()
    assert session.keys, "the walk must reach a risky action to show anything"
