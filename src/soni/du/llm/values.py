"""Finds in the message the values that a model wrote."""

import re
from collections.abc import Collection, Iterator, Mapping
from datetime import UTC, datetime
from typing import Any

from soni.du.llm.briefing import slots_of
from soni.du.llm.privacy import HIDDEN
from soni.du.models import DialogueContext, SlotInfo, SlotValue
from soni.values.base import Conventions, Refusal

STANCES = ("given", "relative", "denied", "asked")
OPERATIONS = ("set", "add", "remove")
_NOTHING = {"", "none", "null", "n/a", "unknown"}


def meaning(value: object, slot: SlotInfo | None, context: DialogueContext) -> object:
    """A value as its slot's parser reads it, so that two wordings of it are equal. `None` if it is refused."""
    try:
        parsed = slot.type.parse(value, context.conventions or Conventions(datetime.now(UTC))) if slot else value
    except Refusal:
        return None
    return parsed.casefold() if isinstance(parsed, str) else parsed


def word(value: object) -> str:
    return re.sub(r"[\s-]+", "_", str(value).strip(" \n\"'`.").casefold())


def listed(written: object) -> list[object]:
    return written if isinstance(written, list) else [] if written is None else [written]


def place_of(words: str, message: str) -> re.Match[str] | None:
    return re.search(rf"(?<!\w){re.escape(words)}(?!\w)", message, re.IGNORECASE) if words else None


def found_values(
    written: object, message: str, context: DialogueContext, command: str | None, further: Collection[str] = ()
) -> Iterator[SlotValue]:
    """Each is for `command`, or without one the open flow, unless it names one of the `further` requests."""
    for item in _items(written):
        flow = next((name for name in further if word(name) == word(item.get("flow"))), None)
        slots = slots_of(flow or command, context)
        name = next((name for name in slots if word(name) == word(item["name"])), None)
        if name is None or not isinstance(item["value"], str | int | float):
            continue
        slot, stance, operation = slots[name], word(item.get("stance")), word(item.get("operation"))
        known: dict[str, Any] = {"name": name, "flow": flow}
        known |= {"stance": stance} if stance in STANCES else {}
        known |= {"operation": operation} if operation in OPERATIONS and slot and slot.many else {}
        if value := _placed(SlotValue(value=str(item["value"]).strip(), **known), slot, message, context):
            yield value


def _placed(value: SlotValue, slot: SlotInfo | None, message: str, context: DialogueContext) -> SlotValue | None:
    words = value.value
    if words.casefold() in _NOTHING or HIDDEN in words:
        return None
    if slot and slot.type.reading == "whole":
        return value.model_copy(update={"value": message, "span": (0, len(message))})
    if place := place_of(words, message):
        # The user's own words go on even if they will be refused, so that the reply can name the limit.
        return value.model_copy(update={"value": place[0], "span": place.span()})
    if slot and not slot.sensitive and _may_be_reworded(slot) and meaning(words, slot, context) is not None:
        return value
    return None


def _may_be_reworded(slot: SlotInfo) -> bool:
    """A count, a day or a choice can be put in other words. A name, an address or a code can only be made up."""
    return bool(slot.type.choices) or slot.type.name in ("boolean", "integer", "number", "date", "time", "duration")


def _items(written: object) -> Iterator[dict[str, object]]:
    for item in listed(written):
        if isinstance(item, Mapping):
            is_record = {"name", "value"} <= item.keys()
            for record in [item] if is_record else [{"name": name, "value": value} for name, value in item.items()]:
                yield from ({**record, "value": one} for one in listed(record["value"]))
