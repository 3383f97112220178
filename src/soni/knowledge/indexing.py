"""Reads and encodes an assistant's documents. Each is cached by its content, so an edit indexes only that file."""

import hashlib
import json
import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import astuple
from functools import cache
from pathlib import Path

import numpy as np
from tqdm import tqdm

from soni.du.download import cache_folder, file_digest
from soni.du.embedded.arrays import load_cached, save_cached
from soni.du.embedded.encoder import Encoder
from soni.errors import FlowError, Mistake
from soni.flows.documents import Document
from soni.knowledge.formats import Unreadable, read_sections
from soni.knowledge.index import Shelf
from soni.knowledge.passages import Passage, split

logger = logging.getLogger("soni")

_MOST_MEGABYTES = 50
_SECONDS_KEPT_UNUSED = 30 * 24 * 3600


def read_passages(documents: Sequence[Document]) -> list[list[Passage]]:
    """Each document's. Raises `FlowError` with every file that cannot be read."""
    passages, mistakes = [], []
    for document in tqdm(documents, "Reading documents", unit="file", delay=2, leave=False, disable=None):
        try:
            sections = read_sections(document.name, _content(document))
            passages.append([passage for section in sections for passage in split(section)])
        except Unreadable as error:
            cause, remedy = error.args
            node = document.node
            mistakes.append(Mistake(node.file, node.line, f'cannot read "{document.name}": {cause}', remedy))
    if mistakes:
        raise FlowError(mistakes)
    return passages


def load_shelves(documents: Sequence[Document], encoder: Encoder) -> list[tuple[str, Shelf]]:
    """Those that hold text, by name. A cache that cannot be read or written only costs time."""
    paths = [_cache_path(document, encoder) for document in documents]
    shelves = {number: shelf for number, path in enumerate(paths) if path and (shelf := _load(path))}
    missing = [number for number in range(len(documents)) if number not in shelves]
    read = read_passages([documents[number] for number in missing])
    with tqdm(desc="Indexing documents", total=sum(map(len, read)), unit="passage", delay=1, disable=None) as bar:
        for number, passages in zip(missing, read, strict=True):
            shelves[number] = Shelf.encode(passages, encoder, bar.update)
            # A file that was saved meanwhile must not be cached under its old content.
            if (path := paths[number]) and path == _cache_path(documents[number], encoder):
                _save(shelves[number], path)
    if missing:
        logger.info("Indexed %d of %d documents.", len(missing), len(documents))
        _prune()
    named = [(document.name, shelves[number]) for number, document in enumerate(documents)]
    for name in (name for name, shelf in named if not shelf.passages):
        logger.warning("The document %s has no text.", name)
    return [(name, shelf) for name, shelf in named if shelf.passages]


def _content(document: Document) -> bytes:
    try:
        if document.path.stat().st_size > _MOST_MEGABYTES * 1_000_000:
            raise Unreadable(f"it is over {_MOST_MEGABYTES} MB", "Split it.")
        return document.path.read_bytes()
    except OSError as error:
        raise Unreadable(error.strerror, "Check its path and permissions.") from error


def _cache_path(document: Document, encoder: Encoder) -> Path | None:
    try:
        digest = hashlib.sha256(_content(document))
    except Unreadable:
        return None
    digest.update(ascii((_code_digest(), encoder.fingerprint, document.path.name)).encode())
    return cache_folder() / "documents" / f"{digest.hexdigest()}.npz"


@cache
def _code_digest() -> list[str]:
    """Changes with anything that a shelf is made by, so no version number has to be remembered."""
    soni = Path(__file__).parents[1]
    makers = ("knowledge/formats", "knowledge/passages", "knowledge/index", "du/embedded/tokenizer", "lang/en/words")
    return [file_digest(soni / f"{name}.py") for name in makers]


def _load(path: Path) -> Shelf | None:
    if not (arrays := load_cached(path)):
        return None
    with suppress(OSError):
        path.touch()
    passages = [Passage(*fields) for fields in json.loads(arrays["passages"].tobytes())]
    return Shelf(passages, arrays["vectors"], arrays["terms"], arrays["lengths"])


def _save(shelf: Shelf, path: Path) -> None:
    passages = np.frombuffer(json.dumps([astuple(passage) for passage in shelf.passages]).encode(), np.uint8)
    save_cached(path, vars(shelf) | {"passages": passages}, "A document")


def _prune() -> None:
    with suppress(OSError):
        for path in (cache_folder() / "documents").glob("*.npz"):
            if path.stat().st_mtime < time.time() - _SECONDS_KEPT_UNUSED:
                path.unlink()
