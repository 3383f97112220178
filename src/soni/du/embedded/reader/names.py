"""The reading of a message that is only a name, when a name was asked for."""

import re

from soni.du.embedded.reader.message import Message
from soni.du.embedded.reader.readings import giving
from soni.du.models import NLUOutput, SlotInfo, SlotValue

_ONLY_A_NAME = re.compile(
    r"\s*(?P<lead>(?:for|under|it['’]?s) )?(?P<name>[^\W\d_][\w'’-]+(?: (?!please\b)[^\W\d_][\w'’-]+){0,2})"
    r"(?:,? please)?[\s.!]*",
    re.IGNORECASE,
)
_SURE, _POSSIBLE = 0.85, 0.55


def capitalised_name(message: Message, slot: SlotInfo) -> NLUOutput | None:
    """The heads doubt a name that they never met, or that sounds like a reply. Its capitals settle that."""
    match = _ONLY_A_NAME.fullmatch(message.text) if slot.type.name in ("person", "city") and not slot.many else None
    if match is None or not all(word.istitle() for word in match["name"].split()):
        return None
    # Any word has a capital at the start of a message, so there it only earns a "did you mean?".
    is_everyday = any(message.heads.acts.knows(word.casefold()) for word in match["name"].split())
    if not match["lead"] and (is_everyday or message.news):
        return None
    for value in message.news:
        if value.confidence >= _SURE or message.slots[value.name].type.reading == "parsed":
            return None
    confidence = _SURE if match["lead"] else _POSSIBLE
    value = SlotValue(name=slot.name, value=match["name"], confidence=confidence, span=match.span("name"))
    return giving(message, [value], confidence)
