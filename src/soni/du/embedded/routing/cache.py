"""Keeps fitted indexes on disk, so that a second load encodes nothing."""

import hashlib
import logging
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path
from typing import Any, get_args, get_origin

import numpy as np

from soni.du.download import cache_folder, file_digest
from soni.du.embedded.encoder import Encoder
from soni.du.embedded.routing.index import Index
from soni.du.embedded.routing.shipped import WEIGHTS, strays_for
from soni.du.embedded.routing.targets import Target

logger = logging.getLogger("soni")

# Fewer texts than this are fitted in under a tenth of a second.
_FEWEST_TEXTS = 30
_MOST_FILES = 24


def fitted_index(targets: Sequence[Target], encoder: Encoder) -> Index:
    """From the cache if it is there and whole. A cache that cannot be read or written only costs time."""
    if encoder.is_default and sum(len(target.texts) for target in targets) < _FEWEST_TEXTS:
        return Index.fit(targets, strays_for(encoder), encoder.encode)
    key = ascii((_code_digest(), encoder.fingerprint, [(target.texts, target.values) for target in targets]))
    path = cache_folder() / "routers" / f"{hashlib.sha256(key.encode()).hexdigest()}.npz"
    try:
        with path.open("rb") as file, np.load(file) as arrays:
            index: Index = _rebuild(Index, arrays, "index")
    except Exception as error:  # A damaged zip file fails in many ways.
        logger.debug("Fitting a router, since %s could not be read: %r", path, error)
        index = Index.fit(targets, strays_for(encoder), encoder.encode)
        _save(index, path)
    with suppress(OSError):
        _prune(path)
    return index


@cache
def _code_digest() -> list[str]:
    """Changes with anything that an index is made by, so no version number has to be remembered."""
    here = Path(__file__).parent
    return [file_digest(path) for path in (WEIGHTS, *sorted([*here.glob("*.py"), *here.parent.glob("*.py")]))]


def _save(index: Index, path: Path) -> None:
    partial = path.with_name(f"{uuid.uuid4().hex}.partial.npz")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        np.savez(partial, **dict(_flatten(index, "index")))
        partial.replace(path)
    except OSError as error:
        logger.info("The router was not cached (%s). Set SONI_CACHE_DIR to a folder that can be written.", error)
        with suppress(OSError):
            partial.unlink()


def _prune(used: Path) -> None:
    """Keeps the files that were used last."""
    if used.exists():
        used.touch()
    for path in sorted(used.parent.glob("*.npz"), key=lambda path: path.stat().st_mtime)[:-_MOST_FILES]:
        path.unlink()


def _flatten(value: Any, name: str) -> Iterator[tuple[str, Any]]:
    """Nested dataclasses and lists as named arrays. Unlike a pickle, loading those runs no code."""
    if is_dataclass(value):
        for field in fields(value):
            yield from _flatten(getattr(value, field.name), f"{name}.{field.name}")
    elif isinstance(value, list):
        yield name, len(value)
        for number, item in enumerate(value):
            yield from _flatten(item, f"{name}.{number}")
    else:
        yield name, value


def _rebuild(kind: Any, arrays: Mapping[str, Any], name: str) -> Any:
    if isinstance(kind, type) and is_dataclass(kind):
        return kind(*(_rebuild(field.type, arrays, f"{name}.{field.name}") for field in fields(kind)))
    if get_origin(kind) is list:
        return [_rebuild(get_args(kind)[0], arrays, f"{name}.{number}") for number in range(arrays[name])]
    return arrays[name]
