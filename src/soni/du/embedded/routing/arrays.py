"""Nested dataclasses and lists as named arrays. Unlike a pickle, loading those runs no code."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from typing import Any, get_args, get_origin


def flatten(value: Any, name: str) -> Iterator[tuple[str, Any]]:
    if is_dataclass(value):
        for field in fields(value):
            yield from flatten(getattr(value, field.name), f"{name}.{field.name}")
    elif isinstance(value, list):
        yield name, len(value)
        for number, item in enumerate(value):
            yield from flatten(item, f"{name}.{number}")
    else:
        yield name, value


def rebuild(kind: Any, arrays: Mapping[str, Any], name: str) -> Any:
    if isinstance(kind, type) and is_dataclass(kind):
        return kind(*(rebuild(field.type, arrays, f"{name}.{field.name}") for field in fields(kind)))
    if get_origin(kind) is list:
        return [rebuild(get_args(kind)[0], arrays, f"{name}.{number}") for number in range(arrays[name])]
    return arrays[name]
