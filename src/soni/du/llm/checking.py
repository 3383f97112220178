"""Makes a reading out of whatever a model wrote. Nothing in it is trusted."""

import re
from collections.abc import Mapping
from typing import Any

from soni.du.llm.briefing import Briefing, slots_of
from soni.du.llm.values import found_values, listed, meaning, place_of, word
from soni.du.models import Act, MessageType, NLUOutput, SlotValue
from soni.du.signature import ACTS

VALUE_TYPES = (MessageType.SLOT_VALUE, MessageType.CORRECTION, MessageType.MODIFICATION)
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_GIVING = ("given", "relative")
#: With these, a flow that is named is not asked for.
_ABOUT_A_FLOW = (Act.NOT_A_REQUEST, Act.OUT_OF_SCOPE, Act.UNDO, Act.RESUME, Act.RESTART, Act.QUESTION, Act.RECALL)
_MOST_LISTED = 8
#: One short question, with no link, address, markup or figure that an order in the message could have put there.
_QUESTION = re.compile(r"(?:[^\W\d_]|[ ,'’\"-]){3,160}\?")


class BadOutput(Exception):
    """What the model wrote is no reading. The text never quotes it, since it may quote the user."""


def checked(fields: Mapping[str, Any], message: str, briefing: Briefing) -> NLUOutput:
    """The confidence is left at 0: a number that a model writes says little."""
    try:
        kind = MessageType(word(fields.get("message_type")).removeprefix("messagetype."))
    except ValueError:
        raise BadOutput("it named no known message_type") from None
    reading = NLUOutput(message_type=kind, confidence=0)
    act = next((act for act in ACTS if act == word(fields.get("act")).removeprefix("act.")), None)
    _read_requests(reading, act, fields, briefing)
    _read_values(reading, act, fields, message, briefing)
    _read_act(reading, act, fields, briefing)
    if reading.message_type is MessageType.SLOT_VALUE and not (reading.slots or reading.act or reading.option):
        raise BadOutput("it gave no value that fits a slot")
    parsed = [value.stance == "relative" or _meaning(value, reading, briefing) is not None for value in reading.slots]
    reading.quality = sum(parsed) / len(parsed) if parsed else 1.0
    places = (place_of(str(words).strip(), message) for words in listed(fields.get("leftover"))[:_MOST_LISTED])
    reading.leftover = [place.span() for place in places if place]
    question = fields.get("clarification")
    if isinstance(question, str) and _QUESTION.fullmatch(question.strip()):
        reading.clarification = question.strip()
    return reading


def _read_requests(reading: NLUOutput, act: Act | None, fields: Mapping[str, Any], briefing: Briefing) -> None:
    flows, faqs = ({word(c.name): c.name for c in briefing.shortlist if c.kind == kind} for kind in ("flow", "faq"))
    command, kind = word(fields.get("command")), reading.message_type
    may_ask = kind in (MessageType.INTERRUPTION, MessageType.DIGRESSION) or briefing.current_flow == "none"
    reading.faq = faqs.get(word(fields.get("faq")))
    if act is Act.AGAIN:
        if briefing.last_flow is None or flows.get(command, briefing.last_flow) != briefing.last_flow:
            raise BadOutput("it asked again for a flow that had not just ended")
        reading.message_type, reading.command = MessageType.INTERRUPTION, briefing.last_flow
    elif act in _ABOUT_A_FLOW:
        reading.faq = reading.faq or faqs.get(command)
    elif may_ask and command in flows:
        reading.message_type, reading.command = MessageType.INTERRUPTION, flows[command]
    elif may_ask and command in faqs:
        reading.message_type, reading.faq = MessageType.DIGRESSION, faqs[command]
    elif kind is MessageType.INTERRUPTION and not (act or reading.faq or fields.get("option")):
        raise BadOutput("it named no available flow")
    if reading.command is None and reading.message_type is MessageType.INTERRUPTION:
        reading.message_type = MessageType.DIGRESSION
    further = dict.fromkeys(flows.get(word(name)) for name in listed(fields.get("further_requests")))
    reading.further_requests = [name for name in further if name and name != reading.command]


def _read_values(
    reading: NLUOutput, act: Act | None, fields: Mapping[str, Any], message: str, briefing: Briefing
) -> None:
    def values_under(key: str) -> list[SlotValue]:
        return list(found_values(fields.get(key), message, briefing, reading.command, reading.further_requests))

    written = values_under("slots")
    if act in (Act.RULE_OUT, Act.QUESTION, Act.OPTIONS):
        written, named = [], [*written, *values_under("mentions")]
    else:
        named = [*(value for value in written if value.stance not in _GIVING), *values_under("mentions")]
    usual = "denied" if act is Act.RULE_OUT else "asked"
    reading.mentions = [v.model_copy(update={"stance": usual}) if v.stance in _GIVING else v for v in named]
    given = [value for value in written if value.stance in _GIVING]
    gives = reading.message_type in VALUE_TYPES or reading.command
    reading.slots = [value for value in given if gives or value.flow]
    if reading.message_type is MessageType.CONFIRMATION:
        said = _TRUTHS.get(word(fields.get("confirmation_value")))
        denies = any(value.stance == "denied" for value in reading.mentions)
        changes = any(_changes_a_value(value, briefing) for value in given if not value.flow)
        reading.confirmation_value = None if said and (denies or changes) else said


def _read_act(reading: NLUOutput, act: Act | None, fields: Mapping[str, Any], briefing: Briefing) -> None:
    """An act sets the type, unless the message also does something that outweighs it."""
    own_values = any(not value.flow for value in reading.slots)
    if act is None and reading.mentions and not own_values and reading.message_type in VALUE_TYPES:
        act = Act.RULE_OUT if reading.mentions[0].stance == "denied" else Act.QUESTION
    if act in (Act.AGAIN, Act.ACKNOWLEDGE):
        reading.act = act if reading.command or reading.confirmation_value else None
    elif reading.faq and not (own_values or reading.command or reading.confirmation_value is not None):
        reading.message_type = MessageType.DIGRESSION
    elif act and not (own_values or reading.command or (reading.confirmation_value and act is Act.THANKS)):
        reading.message_type, reading.act, reading.confirmation_value = ACTS[act][0], act, None
    if reading.act is Act.NOT_A_REQUEST:
        reading.command = next((n for n in briefing.available_flows if word(n) == word(fields.get("command"))), None)
    slots = [*slots_of(None, briefing), *slots_of(briefing.last_flow, briefing)]
    about = next((name for name in slots if word(name) == word(fields.get("about"))), None)
    if reading.act is Act.RECALL:
        reading.about = about
    elif reading.message_type in (MessageType.MODIFICATION, MessageType.CORRECTION) and not (reading.act or own_values):
        reading.change = about
    if not (reading.act or reading.slots) and (option := _option(fields.get("option"), briefing)):
        reading.message_type, reading.option = MessageType.SLOT_VALUE, option
        reading.command = reading.faq = reading.confirmation_value = None


def _option(written: object, briefing: Briefing) -> str | None:
    """Picking the only option is a yes to it, and so may be picking a reading that is offered back."""
    if briefing.conversation_state != "clarifying" or len(briefing.options) < 2:
        return None
    safe = (one for one in briefing.options if one.kind not in ("reading", "more") and one.value is not True)
    return next((option.id for option in safe if written and word(option.label) == word(written)), None)


def _meaning(value: SlotValue, reading: NLUOutput, briefing: Briefing) -> object:
    return meaning(value.value, slots_of(value.flow or reading.command, briefing)[value.name], briefing)


def _changes_a_value(value: SlotValue, briefing: Briefing) -> bool:
    slot, present = slots_of(None, briefing)[value.name], briefing.current_slots.get(value.name, "")
    return value.span is not None and meaning(value.value, slot, briefing) != meaning(present, slot, briefing)
