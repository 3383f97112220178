"""Values to JSON and back, with their types."""

import json
import math
from collections.abc import Callable, Mapping
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from enum import Enum
from itertools import repeat
from typing import Any
from uuid import UUID

MOST_LEVELS = 50
_TAG = "$"
_AS_THEY_ARE = (str, type(None), int, float)
# A datetime is a date too, so it comes first.
_AS_TEXT: Mapping[str, tuple[type, Callable[[str], object]]] = {
    "datetime": (datetime, datetime.fromisoformat),
    "date": (date, date.fromisoformat),
    "time": (time, time.fromisoformat),
    "decimal": (Decimal, Decimal),
    "uuid": (UUID, UUID),
}


class Unstorable(ValueError):
    """A value has no JSON form."""


def dumps(value: object) -> str:
    """ASCII JSON, so that a NUL or a lone surrogate is safe in any database. Raises `Unstorable`."""
    try:
        return json.dumps(_encode(value), separators=(",", ":"))
    except RecursionError:
        raise Unstorable("a value that contains itself cannot be stored") from None
    except ValueError as error:
        raise Unstorable(str(error)) from None


def loads(text: str) -> Any:
    return json.loads(text, object_hook=_decode)


def stored_form(value: object) -> Any:
    """A copy of the value as it would come back from a store. Raises `Unstorable`."""
    return loads(dumps(value))


def check_depth(value: object, levels: int = MOST_LEVELS) -> None:
    """Raises `Unstorable`. Copying, writing and saving a value all recurse, and must not fail in a later turn."""
    if isinstance(value, Mapping | list | tuple):
        if levels < 0:
            raise Unstorable(f"a value nested more than {MOST_LEVELS} deep, or that contains itself, cannot be stored")
        for item in value.values() if isinstance(value, Mapping) else value:
            check_depth(item, levels - 1)


def plain(value: object) -> Any:
    """The value as plain JSON for other programs: dates and decimals as text, durations in seconds."""
    if isinstance(value, Enum):
        return plain(value.value)
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, timedelta):
        return value.total_seconds()
    return value.isoformat() if isinstance(value, date | time) else str(value)


def _encode(value: object) -> object:
    # Every turn encodes its whole state, so the commonest items are spared a call.
    if isinstance(value, _AS_THEY_ARE):
        return value
    if isinstance(value, list):
        return [item if isinstance(item, _AS_THEY_ARE) else _encode(item) for item in value]
    if isinstance(value, (dict, Mapping)):
        if _TAG not in value and all(map(isinstance, value, repeat(str))):
            return {key: item if isinstance(item, _AS_THEY_ARE) else _encode(item) for key, item in value.items()}
        return {_TAG: "map", "v": [[_encode(key), _encode(item)] for key, item in value.items()]}
    if isinstance(value, tuple):
        return {_TAG: "tuple", "v": [_encode(item) for item in value]}
    if isinstance(value, timedelta):
        return {_TAG: "duration", "v": [value.days, value.seconds, value.microseconds]}
    if isinstance(value, Enum):
        return _encode(value.value)
    for tag, (kind, _) in _AS_TEXT.items():
        if isinstance(value, kind):
            return {_TAG: tag, "v": str(value)}
    raise ValueError(f"a value of type {type(value).__name__} cannot be stored")


def _decode(item: dict[str, Any]) -> object:
    match item.get(_TAG):
        case None:
            return item
        case "map":
            return dict(item["v"])
        case "tuple":
            return tuple(item["v"])
        case "duration":
            return timedelta(*item["v"])
        case tag:
            return _AS_TEXT[tag][1](item["v"])
