"""Finds the Rasa projects under a folder."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from soni.errors import SoniError
from soni.flows.source import read_text

YAML_SUFFIXES = (".yml", ".yaml")
_NOT_SOURCES = frozenset({"node_modules", "site-packages", "__pycache__"})
_DOMAIN_KEYS = frozenset({"intents", "slots", "responses", "templates", "forms", "actions", "entities"})
_TOP_KEY = re.compile(r"^[\"']?(\w+)[\"']?[ \t]*:", re.MULTILINE)


@dataclass(frozen=True)
class ProjectFiles:
    root: Path
    #: Its own files, and the end-to-end tests that lie outside every project.
    files: list[Path]
    others: list[Path]


def top_keys(file: Path) -> set[str]:
    """Without parsing it, so that a broken file is still known for what it is."""
    try:
        return set(_TOP_KEY.findall(read_text(file, errors="replace")))
    except OSError:
        return set()


def find_project(source: Path) -> ProjectFiles:
    """Of several projects: the outermost, then one with flows, then the largest."""
    if not source.is_dir():
        raise SoniError(f"{source} is not a folder. Name the one that holds the Rasa project.")
    files = list(_files_under(source))
    keys = {file: top_keys(file) for file in files if file.suffix.lower() in YAML_SUFFIXES}
    domains = [file for file in keys if keys[file] & _DOMAIN_KEYS]
    roots = {root for file in domains if (root := _root_of(file, source))}
    if not roots and any(found & {"nlu", "rules", "stories", "intents"} for found in keys.values()):
        roots = {source}
    if not roots:
        raise SoniError(f"There is no Rasa project under {source}: no domain.yml, domain folder or training data.")
    owned: dict[Path | None, list[Path]] = {root: [] for root in (*roots, None)}
    for file in files:
        owned[next((folder for folder in file.parents if folder in roots), None)].append(file)

    def rank(root: Path) -> tuple[bool, bool, int]:
        own = [keys[file] for file in owned[root] if file in keys]
        return not roots.intersection(root.parents), any("flows" in found for found in own), len(own)

    chosen = max(sorted(roots), key=rank)
    loose_tests = [file for file in owned[None] if "test_cases" in keys.get(file, ())]
    return ProjectFiles(chosen, owned[chosen] + loose_tests, sorted(roots - {chosen}))


def _root_of(file: Path, source: Path) -> Path | None:
    """The folder that holds `domain.yml` or `domain/`, or the one above it where that is inside `data/`."""
    parts = file.relative_to(source).parts
    for depth, part in enumerate(parts):
        if re.match(r"domains?(\W|_|$)", part.lower()):
            return source.joinpath(*parts[: depth - (parts[depth - 1 : depth] == ("data",))])
    return None


def _files_under(source: Path) -> Iterator[Path]:
    seen: set[Path] = set()
    for folder, below, names in os.walk(source, followlinks=True):
        here = Path(folder)
        if here.resolve() in seen or "pyvenv.cfg" in names:
            below.clear()
            continue
        seen.add(here.resolve())
        below[:] = sorted(name for name in below if not name.startswith(".") and name not in _NOT_SOURCES)
        yield from (here / name for name in sorted(names) if not name.startswith("."))
