"""Values that YAML has no form for, written as `{$date: 2027-03-01}`."""

from collections.abc import Callable, Mapping
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from uuid import UUID

from soni.flows.node import Node
from soni.values.codec import plain

# A datetime is a date too, so it comes first.
_TAGS: Mapping[str, tuple[type, Callable[[str], object], str]] = {
    "$datetime": (datetime, datetime.fromisoformat, "2027-03-01 09:00"),
    "$date": (date, date.fromisoformat, "2027-03-01"),
    "$time": (time, time.fromisoformat, "09:00"),
    "$seconds": (timedelta, lambda text: timedelta(seconds=float(text)), "90"),
    "$decimal": (Decimal, Decimal, "12.50"),
    "$uuid": (UUID, UUID, str(UUID(int=1))),
}


def is_tagged(node: Node) -> bool:
    return isinstance(node.content, dict) and len(node.content) == 1 and next(iter(node.content)).startswith("$")


def read_value(node: Node) -> object:
    if isinstance(node.content, list):
        return [read_value(item) for item in node.content]
    if not isinstance(node.content, dict):
        return node.data()
    if not is_tagged(node):
        return {key: read_value(item) for key, item in node.content.items()}
    for tag, item in node.mapping(_TAGS).items():
        _, parse, example = _TAGS[tag]
        try:
            return parse(item.text() or example)
        except (ValueError, ArithmeticError):
            item.reject(f'"{tag}" cannot be "{item.content}"', f"Write it like {example}.")
    return None


def to_literal(value: object) -> object:
    """Plain data that `read_value` reads back as this value."""
    if isinstance(value, Mapping):
        return {str(key): to_literal(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [to_literal(item) for item in value]
    tag = next((tag for tag, (kind, _, _) in _TAGS.items() if isinstance(value, kind)), None)
    return {tag: plain(value)} if tag else plain(value)
