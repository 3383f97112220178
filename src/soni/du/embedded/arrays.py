"""Nested dataclasses and lists as named arrays. Unlike a pickle, loading those runs no code."""

import logging
import uuid
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any, get_args, get_origin

import numpy as np

logger = logging.getLogger("soni")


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


def load_cached(path: Path) -> dict[str, Any] | None:
    """`None` if it is not there, or not whole."""
    try:
        with path.open("rb") as file, np.load(file) as arrays:
            return dict(arrays)
    except Exception as error:  # A damaged zip file fails in many ways.
        logger.debug("%s could not be read: %r", path, error)
        return None


def save_cached(path: Path, arrays: Mapping[str, Any], what: str) -> None:
    """Whole or not at all. A cache that cannot be written only costs time."""
    partial = path.with_name(f"{uuid.uuid4().hex}.partial.npz")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        np.savez(partial, **arrays)
        partial.replace(path)
    except OSError as error:
        logger.info("%s was not cached (%s). Set SONI_CACHE_DIR to a folder that can be written.", what, error)
        with suppress(OSError):
            partial.unlink()
