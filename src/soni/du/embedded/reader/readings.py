"""The kinds of reading that can be given in any state."""

from typing import Any

from soni.du.embedded.acts import GRAMMAR, Move, Situation
from soni.du.embedded.reader.message import WORD, Message
from soni.du.models import Act, Ambiguity, MessageType, NLUOutput, SlotValue
from soni.values.base import Choice
from soni.values.choices.picking import pick

#: A reading that is at least this sure is rated clear. It is the default bar for one.
_CLEAR = 0.75
#: No head is ever certain.
_SUREST = 0.99

BUILT_IN: dict[Move, tuple[MessageType, Act | None]] = {
    Move.CANCEL: (MessageType.CANCELLATION, None),
    Move.RESTART: (MessageType.CANCELLATION, Act.RESTART),
    Move.GREETING: (MessageType.CONTINUATION, Act.GREETING),
    Move.THANKS: (MessageType.CONTINUATION, Act.THANKS),
    Move.GOODBYE: (MessageType.CONTINUATION, Act.GOODBYE),
    Move.WAIT: (MessageType.CONTINUATION, Act.WAIT),
    Move.MORE: (MessageType.CONTINUATION, Act.MORE),
    Move.WHY: (MessageType.CLARIFICATION, Act.WHY),
    Move.REPEAT: (MessageType.CLARIFICATION, Act.REPEAT),
    Move.HELP: (MessageType.CLARIFICATION, Act.HELP),
    Move.HUMAN: (MessageType.DIGRESSION, Act.HUMAN),
    Move.IDENTITY: (MessageType.DIGRESSION, Act.IDENTITY),
}
#: The moves that can carry a value.
GIVING = (Move.ANSWER, Move.YES_WITH_VALUE, Move.CORRECTION, Move.MODIFICATION)
#: The moves that can ask for a flow or an FAQ.
ASKING = (Move.REQUEST, Move.QUESTION, Move.YES_WITH_REQUEST)
_DENYING = frozenset(("no", "don't", "dont", "without", "drop", "cancel", "forget", "scrap", "remove", "skip"))
# Mistaking one of a group for another does no harm: either way the question is put again.
_ALIKE = ((Move.WHY, Move.REPEAT, Move.HELP), (Move.GREETING, Move.THANKS, Move.WAIT))


def reading(kind: MessageType, confidence: float, **fields: Any) -> NLUOutput:
    fields.setdefault("ambiguity", Ambiguity.CLEAR if confidence >= _CLEAR else None)
    return NLUOutput(message_type=kind, confidence=min(max(confidence, 0.0), _SUREST), tier="embedded", **fields)


def built_in(message: Message) -> NLUOutput | None:
    """A cancel, a why, a greeting and the like, where that is the message's likeliest move."""
    move = message.moves.best
    if move not in BUILT_IN:
        return None
    if message.flow and _is_about_a_slot(message, move):
        return None
    kind, act = BUILT_IN[move]
    confidence = message.moves(*next((group for group in _ALIKE if move in group), (move,)))
    if move is Move.WAIT:
        confidence += message.moves(Move.REQUEST)  # What the user has to do meanwhile sounds like a request.
    if move is Move.CANCEL and message.situation is Situation.SLOT:
        confidence = message.moves(Move.CANCEL, Move.DECLINE)  # Without a value that it needs, the flow cannot go on.
    return reading(kind, confidence, act=act) if confidence >= 0.5 else None


def _is_about_a_slot(message: Message, move: Move) -> bool:
    if message.moves(Move.CHANGE) >= 0.2 and message.found.named:
        return True
    if len(message.words) < 3 or move not in (Move.CANCEL, Move.GREETING, Move.THANKS, Move.WAIT):
        return False
    sure = [value for value in message.news if value.confidence >= 0.75]
    if move is Move.CANCEL:  # "Drop the breakfast" drops no flow.
        return any(value.operation == "remove" for value in sure) or _extra_refused(message) is not None
    if message.asked is None or (move is Move.WAIT and message.asked.type.name != "duration"):
        return False
    answers = [value.span[0] for value in sure if value.span and value.name == message.asked.name]
    return 0 in answers if move is Move.WAIT else bool(answers)


def _extra_refused(message: Message) -> str | None:
    """A boolean slot that a message of refusal names."""
    if message.moves(Move.CANCEL, Move.NO, Move.DECLINE, Move.MODIFICATION, Move.CORRECTION) < 0.6:
        return None
    if _DENYING.isdisjoint(word.replace("’", "'") for word in message.words):
        return None
    flow = message.catalog.flows.get(message.flow or "")
    said = set(message.words) - GRAMMAR - set(WORD.findall(f"{message.flow} {flow and flow.description}".casefold()))
    booleans = (slot.name for slot in message.slots.values() if slot.type.name == "boolean")
    return next((name for name in booleans if said & set(WORD.findall(name.casefold()))), None)


def no_answer() -> NLUOutput:
    return reading(MessageType.CONTINUATION, 0.3, act=Act.UNSURE, quality=0.0, ambiguity=Ambiguity.UNCERTAIN)


def yes_or_no(value: bool, confidence: float) -> NLUOutput:
    return reading(MessageType.CONFIRMATION, confidence, confirmation_value=value, quality=1.0)


def unclear(message: Message) -> NLUOutput:
    confidence = min(0.5, max(0.1, message.moves(Move.UNSURE, Move.CONDITIONAL)))
    return reading(MessageType.CONFIRMATION, confidence, quality=0.0, ambiguity=Ambiguity.UNCERTAIN)


def giving(message: Message, values: list[SlotValue], confidence: float) -> NLUOutput:
    """Values for the active flow: an answer, or a change to earlier ones."""
    answers = message.asked is not None and any(value.name == message.asked.name for value in values)
    changes = any(message.context.current_slots.get(value.name) is not None for value in values)
    if answers or not (changes or message.context.conversation_state == "confirming"):
        kind = MessageType.SLOT_VALUE
    elif message.moves(Move.CORRECTION) > message.moves(Move.MODIFICATION):
        kind = MessageType.CORRECTION
    else:
        kind = MessageType.MODIFICATION
    parsing = sum(message.parsed(message.slots[value.name], value.value) is not None for value in values) / len(values)
    on_point = 1.0 if answers or kind is not MessageType.SLOT_VALUE else 0.7
    return reading(kind, confidence, slots=values, quality=on_point * parsing * (1 - message.found.unexplained))


def naming(message: Message) -> NLUOutput | None:
    """A slot that the user wants to change, with no new value; or a boolean one that they turn off."""
    found = message.found
    if (extra := _extra_refused(message)) and message.context.current_slots.get(extra):
        return giving(message, [SlotValue(name=extra, value=False, confidence=0.85)], 0.85)
    wish = message.moves(Move.CHANGE, Move.NO, Move.CORRECTION, Move.MODIFICATION, Move.CONDITIONAL)
    if wish < 0.3 or (found.named is None and message.moves(Move.CHANGE) < 0.5):
        return None
    spelt = slots_named(message)
    if len(spelt) == 1 and found.named in (None, spelt[0]):
        return reading(MessageType.MODIFICATION, 0.95, change=spelt[0])
    return reading(MessageType.MODIFICATION, found.named_confidence, change=found.named) if found.named else None


def slots_named(message: Message) -> list[str]:
    """The slots whose names or descriptions the message uses."""
    slots = list(message.slots.values())
    choices = [Choice(s.name.replace("_", " "), s.name, (s.description,) if s.description else ()) for s in slots]
    return [slots[index].name for index in pick(message.text, choices, positions=False)]
