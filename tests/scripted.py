"""Scripted readings, and a conversation that plays them through the public API."""

import textwrap
from datetime import UTC, datetime, timedelta

from soni import Assistant
from soni.du.models import Act, MessageType, NLUOutput, SlotValue

NOW = datetime(2027, 6, 7, 9, tzinfo=UTC)


def reading(kind, confidence=0.99, values=None, **more):
    slots = [SlotValue(name=name, value=value) for name, value in (values or {}).items()]
    return NLUOutput(**{"message_type": MessageType(kind), "confidence": confidence, "slots": slots, **more})


def ask_for(flow, **values):
    return reading("interruption", values=values, command=flow)


def give(**values):
    return reading("slot_value", values=values)


def edit(slot, operation, *items):
    return reading("modification", slots=[SlotValue(name=slot, value=item, operation=operation) for item in items])


YES = reading("confirmation", confirmation_value=True)
OK = reading("confirmation", confirmation_value=True, act=Act.ACKNOWLEDGE)
NO = reading("confirmation", confirmation_value=False)
MAYBE = reading("confirmation", 0.5)
CANCEL = reading("cancellation")
RESTART = reading("cancellation", act=Act.RESTART)
DECLINE = reading("slot_value", act=Act.DECLINE)
WHY = reading("clarification", act=Act.WHY)
REPEAT = reading("clarification", act=Act.REPEAT)
HUMAN = reading("digression", act=Act.HUMAN)
OFF_TOPIC = reading("digression", 0.1, act=Act.OUT_OF_SCOPE)
NOISE = reading("continuation", 0.1, act=Act.UNSURE)


class Talk:
    """One conversation, "c". Its clock stands still until `wait` moves it."""

    def __init__(self, folder, actions, options):
        self.path, self.actions, self.options = folder / "flows.yaml", actions, options
        self.now, self.readings, self.bot, self.context = NOW, {}, None, None

    async def load(self, flows=None):
        """Start a new assistant, as after a restart."""
        if self.bot:
            await self.bot.close()
        if flows:
            self.path.write_text(textwrap.dedent(flows), encoding="utf-8")
        self.bot = Assistant.load(
            self.path, actions=self.actions, clock=lambda: self.now, du=self._read, **self.options
        )

    def _read(self, user_message, context):
        self.context = context
        return self.readings.get(user_message, NOISE)

    def wait(self, minutes):
        self.now += timedelta(minutes=minutes)

    async def say(self, *moves, text="words", **options):
        """Each move is a reading, or a text that the reader makes nothing of."""
        for move in moves:
            self.readings = {} if isinstance(move, str) else {text: move}
            self.turn = await self.bot.send("c", move if isinstance(move, str) else text, **options)
        self.text = "\n".join(self.turn.messages)
        return self.turn
