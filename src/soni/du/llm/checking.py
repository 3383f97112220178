"""Makes a reading out of whatever a model wrote. Nothing in it is trusted."""

import re
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from typing import Any

from soni.du.llm.briefing import Briefing, slots_of
from soni.du.llm.privacy import HIDDEN
from soni.du.models import DialogueContext, MessageType, NLUOutput, SlotInfo, SlotValue
from soni.values.base import Conventions, Refusal

VALUE_TYPES = (MessageType.SLOT_VALUE, MessageType.CORRECTION, MessageType.MODIFICATION)
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_NOTHING = {"", "none", "null", "n/a", "unknown"}
#: One short question, with no link, address, markup or figure that an order in the message could have put there.
_QUESTION = re.compile(r"(?:[^\W\d_]|[ ,'’\"-]){3,160}\?")


class BadOutput(Exception):
    """What the model wrote is no reading. The text never quotes it, since it may quote the user."""


def checked(fields: Mapping[str, Any], message: str, briefing: Briefing) -> NLUOutput:
    """The confidence is left at 0: a number that a model writes says little."""
    try:
        kind = MessageType(_word(fields.get("message_type")).removeprefix("messagetype."))
    except ValueError:
        raise BadOutput("it named no known message_type") from None
    reading = NLUOutput(message_type=kind, confidence=0)
    named = next((c for c in briefing.shortlist if _word(c.name) == _word(fields.get("command"))), None)
    if named and (kind in (MessageType.INTERRUPTION, MessageType.DIGRESSION) or briefing.current_flow == "none"):
        if named.kind == "faq":
            reading.message_type, reading.faq = MessageType.DIGRESSION, named.name
        else:
            reading.message_type, reading.command = MessageType.INTERRUPTION, named.name
    elif kind is MessageType.INTERRUPTION:
        raise BadOutput("it named no available flow")
    if reading.message_type is MessageType.CONFIRMATION:
        reading.confirmation_value = _TRUTHS.get(_word(fields.get("confirmation_value")))
    if reading.message_type in VALUE_TYPES or reading.command:
        reading.slots = list(_values(fields.get("slots"), slots_of(reading.command, briefing), message, briefing))
    elif reading.confirmation_value and _changes_a_value(fields.get("slots"), message, briefing):
        reading.confirmation_value = None
    if reading.message_type is MessageType.SLOT_VALUE and not reading.slots:
        raise BadOutput("it gave no value that fits a slot")
    slots = slots_of(reading.command, briefing)
    parsed = [meaning(value.value, slots[value.name], briefing) is not None for value in reading.slots]
    reading.quality = sum(parsed) / len(parsed) if parsed else 1.0
    question = fields.get("clarification")
    if isinstance(question, str) and _QUESTION.fullmatch(question.strip()):
        reading.clarification = question.strip()
    return reading


def meaning(value: object, slot: SlotInfo | None, context: DialogueContext) -> object:
    """A value as its slot's parser reads it, so that two wordings of it are equal. `None` if it is refused."""
    try:
        parsed = slot.type.parse(value, context.conventions or Conventions(datetime.now(UTC))) if slot else value
    except Refusal:
        return None
    return parsed.casefold() if isinstance(parsed, str) else parsed


def _word(value: object) -> str:
    return re.sub(r"[\s-]+", "_", str(value).strip(" \n\"'`.").casefold())


def _changes_a_value(written: object, message: str, briefing: Briefing) -> bool:
    slots = slots_of(None, briefing)
    return any(
        value.span
        and meaning(value.value, slots[value.name], briefing)
        != meaning(briefing.current_slots.get(value.name, ""), slots[value.name], briefing)
        for value in _values(written, slots, message, briefing)
    )


def _values(
    written: object, slots: Mapping[str, SlotInfo | None], message: str, context: DialogueContext
) -> Iterator[SlotValue]:
    names = {_word(name): name for name in slots}
    for name, raw in _pairs(written):
        if _word(name) not in names or not isinstance(raw, str | int | float):
            continue
        name, words = names[_word(name)], str(raw).strip()
        slot = slots[name]
        if words.casefold() in _NOTHING or HIDDEN in words:
            continue
        if slot and slot.type.reading == "whole":
            yield SlotValue(name=name, value=message, span=(0, len(message)))
        elif place := re.search(rf"(?<!\w){re.escape(words)}(?!\w)", message, re.IGNORECASE):
            # The user's own words go on even if they will be refused, so that the reply can name the limit.
            yield SlotValue(name=name, value=place[0], span=place.span())
        elif slot and not slot.sensitive and _may_be_reworded(slot) and meaning(words, slot, context) is not None:
            yield SlotValue(name=name, value=words)


def _may_be_reworded(slot: SlotInfo) -> bool:
    """A count, a day or a choice can be put in other words. A name, an address or a code can only be made up."""
    return bool(slot.type.choices) or slot.type.name in ("boolean", "integer", "number", "date", "time", "duration")


def _pairs(written: object) -> Iterator[tuple[str, object]]:
    for item in written if isinstance(written, list) else [written]:
        if isinstance(item, Mapping):
            for name, value in [(item["name"], item["value"])] if {"name", "value"} <= item.keys() else item.items():
                yield from ((str(name), one) for one in (value if isinstance(value, list) else [value]))
