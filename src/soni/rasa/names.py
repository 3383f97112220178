"""Rasa's names as Soni's, and as words."""

import keyword
import re
from collections.abc import Collection

from soni.flows.slots import RESERVED_NAMES

#: The values in which a custom action's messages come back: their text, and what else they hold.
REPLY, REPLY_DATA = "action_reply", "action_reply_data"
FOR_THE_FRONT_END = ("buttons", "quick_replies", "image", "attachment", "elements", "custom")
#: Where a Rasa form keeps what Soni calls `asking`.
REQUESTED_SLOT = "requested_slot"
NUMERIC_TYPES = ("integer", "number", "money")


def python_name(name: str) -> str:
    """Rasa allows any text as a name. Soni's are also the names of functions and their parameters."""
    spelt = re.sub(r"\W", "_", name).lstrip("_")
    if not spelt.isidentifier():
        spelt = "n" + re.sub(r"[^A-Za-z0-9_]", "_", spelt)
    return f"{spelt}_" if keyword.iskeyword(spelt) or spelt in RESERVED_NAMES or spelt in ("none", "handoff") else spelt


def words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def unused_name(name: str, taken: Collection[str]) -> str:
    return next(found for n in range(1, len(taken) + 2) if (found := name if n == 1 else f"{name}_{n}") not in taken)
