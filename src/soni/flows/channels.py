"""`settings.channels`: where `soni serve` reaches users. Their secrets are in the environment, never here."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from soni.flows.node import Node

#: Each channel's keys. Its name and a colon begin the ids of its conversations.
CHANNEL_KEYS: Mapping[str, tuple[str, ...]] = {
    "web": ("greeting",),
    "slack": (),
    "telegram": (),
    "sms": ("number",),
    "whatsapp": ("number",),
    "voice": ("greeting", "speaker", "min_confidence", "transfer_to"),
}
#: Replies are posted to these from the store. On the others, the user's side comes to fetch them.
POSTED_CHANNELS = frozenset({"slack", "telegram", "sms", "whatsapp"})
_NUMBER = re.compile(r"\+[1-9][0-9]{6,14}|[0-9]{3,8}")


@dataclass(frozen=True)
class ChannelSettings:
    greeting: str | None = None
    number: str = ""
    speaker: str | None = None
    min_confidence: float = 0.8
    transfer_to: str | None = None


def _read_number(node: Node) -> str:
    """In full, or a short code."""
    written = node.text()
    number = re.sub(r"[\s().-]", "", written.removeprefix("whatsapp:"))
    if written and not _NUMBER.fullmatch(number):
        node.reject(f'"{written}" is not a whole phone number', "Write it with its country code: +1 415 555 0100.")
    return number


_READERS: Mapping[str, Callable[[Node], Any]] = {
    "greeting": Node.text,
    "number": _read_number,
    "speaker": Node.text,
    "min_confidence": lambda node: node.number(0, 1),
    "transfer_to": _read_number,
}


def read_channels(node: Node) -> dict[str, ChannelSettings]:
    """A mapping, or a list of the names of channels that need no settings."""
    if isinstance(node.content, list) and any(isinstance(item.content, dict) for item in node.content):
        node.reject('a list of "channels" holds only names', 'To give settings, take the list\'s "-" or brackets out.')
        return {}
    if isinstance(node.content, dict):
        named = {name: (item, item.mapping(CHANNEL_KEYS[name])) for name, item in node.mapping(CHANNEL_KEYS).items()}
    else:
        named = {name: (item, {}) for name, item in node.some_of(CHANNEL_KEYS, "channel").items()}
    channels = {}
    for name, (item, entries) in named.items():
        if "number" in CHANNEL_KEYS[name] and "number" not in entries:
            item.reject(f'the channel "{name}" has no "number"', f"Write yours: {name}: {{number: +14155550100}}.")
        channels[name] = ChannelSettings(**{key: _READERS[key](entry) for key, entry in entries.items()})
    return channels
