"""Contexts and embedded readings to set a model's reading against."""

import dspy

from soni.du.embedded.routing import Guess, Routing
from soni.du.first_reading import FirstReading
from soni.du.llm.settings import LMSettings
from soni.du.llm.tier import ModelTier
from soni.du.models import Act, Ambiguity, DialogueContext, NLUOutput, SlotInfo
from soni.du.signature import UnderstandSignature
from soni.values.registry import SLOT_TYPES

IDLE = DialogueContext(available_flows={"order_cake": "Order a cake", "track_order": "Track an order"}, bar=0.75)
TYPES = {"town": "city", "portions": "integer", "candles": "boolean"}
ASKING = DialogueContext(
    current_flow="order_cake",
    conversation_state="waiting_for_slot",
    current_prompted_slot="portions",
    expected_slots=list(TYPES),
    slot_info={name: SlotInfo(name, SLOT_TYPES[kind]({})) for name, kind in TYPES.items()},
)
CONFIRMING = ASKING.model_copy(update={"conversation_state": "confirming", "current_prompted_slot": None})
CAKE = {"message_type": "interruption", "command": "order_cake"}
TRACK = {"message_type": "interruption", "command": "track_order"}
NO_ANSWER = NLUOutput(message_type="continuation", act=Act.UNSURE, confidence=0.3, tier="embedded")


def guess(confidence):
    return NLUOutput(**CAKE, confidence=confidence, quality=1, tier="embedded")


def read(lm, embedded, context=IDLE, message="about a cake", cot=False, **settings):
    tier = ModelTier(LMSettings(lm, **settings))
    routing = Routing((Guess("flow", "order_cake", embedded.confidence),), 0.1, Ambiguity.CLEAR)
    first = FirstReading(message, context, embedded, lambda: routing, lambda _: embedded)
    return tier.read(first, (dspy.ChainOfThought if cot else dspy.Predict)(UnderstandSignature))
