"""Keeps fitted indexes on disk, so that a second load encodes nothing."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from soni.du.download import cache_folder, file_digest
from soni.du.embedded.arrays import flatten, load_cached, rebuild, save_cached
from soni.du.embedded.encoder import Encoder
from soni.du.embedded.routing.index import Index
from soni.du.embedded.routing.shipped import SETTINGS_FILE, WEIGHTS_FILE, load_shipped, load_strays
from soni.du.embedded.routing.targets import Target

_MOST_FILES = 48


def fitted_index(targets: Sequence[Target], encoder: Encoder, folder: Path) -> Index:
    """From the cache if it is there and whole. A cache that cannot be read or written only costs time."""
    key = ascii((_code_digest(folder), encoder.fingerprint, [(target.texts, target.values) for target in targets]))
    path = cache_folder() / "routers" / f"{hashlib.sha256(key.encode()).hexdigest()}.npz"
    if arrays := load_cached(path):
        index: Index = rebuild(Index, arrays, "index")
    else:
        index = Index.fit(targets, load_strays(folder, encoder), encoder.encode, load_shipped(folder).settings)
        save_cached(path, dict(flatten(index, "index")), "The router")
    with suppress(OSError):
        _prune(path)
    return index


@cache
def _code_digest(folder: Path) -> list[str]:
    """Changes with anything that an index is made by, so no version number has to be remembered."""
    here = Path(__file__).parent
    code = sorted([*here.glob("*.py"), *here.parent.glob("*.py")])
    return [file_digest(path) for path in (folder / WEIGHTS_FILE, folder / SETTINGS_FILE, *code)]


def _prune(used: Path) -> None:
    """Keeps the files that were used last."""
    if used.exists():
        used.touch()
    for path in sorted(used.parent.glob("*.npz"), key=lambda path: path.stat().st_mtime)[:-_MOST_FILES]:
        path.unlink()
