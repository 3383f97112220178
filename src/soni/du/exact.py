"""The first tier: a message that is an open option's label needs no model."""

from soni.du.models import Act, Ambiguity, DialogueContext, MessageType, NLUOutput, OpenOption
from soni.lang.wording import wording


def read_exactly(text: str, context: DialogueContext) -> NLUOutput | None:
    said = wording(text, marks=True)
    named = [option for option in context.options if wording(option.label, marks=True) == said]
    return picked(named[0], 1.0, "exact") if said and len(named) == 1 else None


def picked(option: OpenOption, confidence: float, tier: str = "embedded") -> NLUOutput:
    """The reading of a message that picks this option."""
    reading = NLUOutput(
        message_type=MessageType.SLOT_VALUE, confidence=confidence, ambiguity=Ambiguity.CLEAR, quality=1.0, tier=tier
    )
    if option.kind == "more":
        reading.message_type, reading.act = MessageType.CONTINUATION, Act.MORE
    else:
        reading.option = option.id
    if option.kind == "flow":
        reading.command = str(option.value)
    return reading
