"""Readings of a message that arrives while a slot is asked for."""

from soni.du.embedded.acts import Move
from soni.du.embedded.reader.detours import (
    CLAUSE_END,
    aside,
    asks_an_faq,
    elsewhere,
    request_after_opener,
    turns_away,
    with_aside,
)
from soni.du.embedded.reader.message import WORD, Message
from soni.du.embedded.reader.names import capitalised_name
from soni.du.embedded.reader.options import pick_by_name, pick_by_position
from soni.du.embedded.reader.readings import ASKING, GIVING, built_in, giving, naming, no_answer, reading
from soni.du.embedded.reader.requests import out_of_scope, request
from soni.du.models import Act, MessageType, NLUOutput, SlotInfo, SlotValue

# All else that is said to a `message` slot is its value.
_BREAK_IN = (Move.CANCEL, Move.RESTART, Move.WHY, Move.REPEAT, Move.WAIT, Move.HUMAN)
_REFUSING = (Move.DECLINE, Move.NO, Move.GOODBYE)
_ANSWERING = (*GIVING, Move.YES, Move.NO, Move.DECLINE)
_NON_ANSWERS = (Move.YES, Move.NO, Move.UNSURE, Move.DECLINE, Move.CHATTER, Move.CONDITIONAL)


def read_answer(message: Message) -> NLUOutput:
    asked = message.asked
    if asked and asked.type.reading == "whole":
        return _whole(message, asked)
    if asked and asked.type.name == "boolean" and (answer := _yes_or_no(message, asked)):
        return answer
    if asked and (answer := _plain_value(message, asked)):
        return answer
    if detour := request_after_opener(message):
        return detour
    if (act := built_in(message)) and not _names_a_choice(message):
        return request(message) if turns_away(message) else _surer_answer(message, act) or act
    return (
        (pick_by_position(message, asked) if asked and message.context.conversation_state != "clarifying" else None)
        or _declined(message)
        or _answer_with_aside(message)
        or (request(message) if turns_away(message) else None)
        or (pick_by_name(message, asked) if asked else None)
        or (capitalised_name(message, asked) if asked else None)
        or _values(message)
        or naming(message)
        or _nothing_found(message)
    )


def _surer_answer(message: Message, act: NLUOutput) -> NLUOutput | None:
    """An answer that only sounds like a built-in act, as "Stop Street" sounds like a cancel."""
    asked = message.asked
    if asked is None or act.confidence >= 0.9:
        return None
    if chosen := pick_by_name(message, asked):
        return chosen
    is_surer = any(value.name == asked.name and value.confidence > max(act.confidence, 0.8) for value in message.news)
    may_yield = bool(asked.type.choices) or act.confidence < 0.75
    return giving(message, message.news, message.found.confidence) if is_surer and may_yield else None


def _as_value(message: Message, slot: SlotInfo, confidence: float, quality: float) -> NLUOutput:
    text = message.text.strip()
    start = message.text.index(text)
    value = SlotValue(name=slot.name, value=text, confidence=confidence, span=(start, start + len(text)))
    return reading(MessageType.SLOT_VALUE, confidence, slots=[value], quality=quality)


def _whole(message: Message, slot: SlotInfo) -> NLUOutput:
    moves, short = message.moves, len(message.words) <= 9
    if not message.text.strip():
        return no_answer()
    clearly = moves(moves.best) >= (0.6 if len(message.words) <= 3 else 0.85)
    if short and message.words and moves.best in _BREAK_IN and clearly and (act := built_in(message)):
        return act
    # "No feathers" is a wish and no refusal, because it has a subject of its own.
    if short and slot.optional and moves(*_REFUSING) >= 0.85 and _has_no_subject(message):
        return reading(MessageType.SLOT_VALUE, moves(*_REFUSING), act=Act.DECLINE)
    return request(message) if asks_an_faq(message) else _as_value(message, slot, 0.99, 1.0)


def _has_no_subject(message: Message) -> bool:
    topic = message.topic.casefold()
    return all(message.heads.acts.knows(word) or word[:4] in topic for word in message.words)


def _yes_or_no(message: Message, slot: SlotInfo) -> NLUOutput | None:
    moves = message.moves
    yes, no = moves(Move.YES, Move.YES_WITH_VALUE, Move.YES_WITH_REQUEST), moves(Move.NO)
    if not slot.optional:
        no = moves(Move.NO, Move.DECLINE)
    if moves(Move.UNSURE, Move.CONDITIONAL) >= 0.5:
        return no_answer()
    if max(yes, no) < 0.6:
        implied = any(value.name == slot.name and value.confidence >= 0.9 for value in message.news)
        answers = implied and moves(*_ANSWERING) >= 0.7
        return giving(message, message.news, message.found.confidence) if answers else None
    answer = SlotValue(name=slot.name, value=yes > no, confidence=max(yes, no))
    others = [value for value in message.news if value.name != slot.name and value.span]
    # Only the slot reader knows what the slot is about, and so what "I don't mind sharing" says of it.
    implied_value = next((value for value in message.news if value.name == slot.name), answer)
    if len(message.words) > 4 and implied_value.confidence > answer.confidence:
        answer = implied_value
    first = WORD.search(message.text)
    if first and (side := aside(message, first.span())):
        return with_aside(giving(message, [answer], answer.confidence), message, *side)
    return giving(message, [answer, *others], answer.confidence)


def _plain_value(message: Message, slot: SlotInfo) -> NLUOutput | None:
    """A message that is nothing but one value of a checked type is that value, whatever else it sounds like."""
    if slot.type.reading != "parsed" or slot.many or (len(message.words) > 6 and not slot.type.distinctive):
        return None
    if message.context.options and pick_by_position(message, slot):
        return None
    said = message.text.strip(" \t\r\n.!")
    mentions = slot.type.find(message.text, message.conventions)
    if len(mentions) != 1 or message.text[mentions[0].start : mentions[0].end] != said:
        return None
    [mention] = mentions
    if message.parsed(slot, mention.text) is None:
        return None
    value = SlotValue(name=slot.name, value=mention.text, confidence=0.99, span=(mention.start, mention.end))
    return reading(MessageType.SLOT_VALUE, value.confidence, slots=[value], quality=1.0)


def _names_a_choice(message: Message) -> bool:
    """Whether the message holds one of the asked slot's own values, as "I want to cancel" may for an enum."""
    slot = message.asked
    if slot is None or slot.type.name == "boolean" or message.moves.best in (Move.WHY, Move.REPEAT, Move.MORE):
        return False
    said = f" {' '.join(message.words)} "
    names = (name for choice in slot.type.choices or () for name in (choice.label, *choice.synonyms))
    return any(name.isascii() and len(name) > 3 and f" {name.casefold()} " in said for name in names)


def _declined(message: Message) -> NLUOutput | None:
    slot, refusing = message.asked, message.moves(*_REFUSING)
    if slot and slot.optional and not message.news and message.moves(Move.DECLINE) >= 0.2:
        refusing = message.moves(*_REFUSING, Move.MODIFICATION, Move.CANCEL)  # "Forget the phone."
    if slot is None or refusing < 0.6:
        return None
    # "None" and "nobody" answer "how many?".
    if any(message.slots[value.name].type.reading == "parsed" and value.confidence > 0.7 for value in message.news):
        return None
    if slot.optional or message.moves.best is Move.DECLINE:
        return reading(MessageType.SLOT_VALUE, refusing, act=Act.DECLINE)
    return naming(message) or no_answer()


def _answer_with_aside(message: Message) -> NLUOutput | None:
    asked = message.asked and message.asked.name
    answer = next((value for value in message.news if value.name == asked), None)
    if answer is None or answer.span is None or not (side := aside(message, answer.span)):
        return None
    guess, (start, end) = side
    values = [value for value in message.news if value.span and not start <= value.span[0] < end]
    return with_aside(giving(message, values, answer.confidence), message, guess, (start, end))


def _values(message: Message) -> NLUOutput | None:
    values, moves = message.news, message.moves
    # Any words can be a name, so a name needs the message to be an answer at all.
    doubt = moves(*_NON_ANSWERS, Move.QUESTION, Move.CHANGE)
    checked = [value for value in values if message.slots[value.name].type.reading == "parsed" and value.span]
    if doubt > (0.85 if message.found.confidence >= 0.7 else 0.6) and not _names_a_choice(message):
        values = checked
    if not values or (moves(Move.QUESTION) > 0.9 and not checked):
        return None
    confidence = message.found.confidence if values == message.news else min(value.confidence for value in values)
    if _names_a_choice(message):
        confidence = max(confidence, 0.9)
    return giving(message, values, confidence)


def _nothing_found(message: Message) -> NLUOutput:
    slot, moves = message.asked, message.moves
    if message.found.values and moves(*GIVING, Move.REQUEST) >= 0.5:
        return giving(message, message.found.values, message.found.confidence)
    if slot and moves(*GIVING) >= 0.6 and slot.type.name != "boolean":
        if message.parsed(slot, message.text) is None:
            return _as_value(message, slot, 0.5, 0.0)  # The type's refusal says what is wanted.
        if len(message.words) <= (3 if slot.type.reading == "phrase" else 12):
            return _as_value(message, slot, (0.55 if slot.type.reading == "phrase" else 0.8) * moves(*GIVING), 0.7)
    if slot and slot.type.choices and 0 < len(message.words) <= 4 and not message.is_question:
        is_a_try = moves(*GIVING, Move.CHATTER, Move.REQUEST) >= 0.6 and message.routing.none >= 0.5
        if is_a_try and message.parsed(slot, message.text) is None:
            return _as_value(message, slot, 0.3, 0.0)
    parting = CLAUSE_END.search(message.text)
    if parting and (waiting := message.moves_of(message.text[: parting.start()])(Move.WAIT)) >= 0.9:
        return reading(MessageType.CONTINUATION, waiting, act=Act.WAIT)
    if moves(*ASKING) >= 0.5:
        if elsewhere(message) is None and message.routing.none < 0.5:
            return reading(MessageType.CLARIFICATION, moves(*ASKING), act=Act.REPEAT)  # It asks for this very flow.
        return out_of_scope(message.routing)
    return no_answer()
