"""Writes a new assistant."""

import json
from pathlib import Path

from soni.errors import SoniError
from soni.flows.loader import flow_files
from soni.testing.files import write_file
from soni.workbench.schema import flow_schema, tests_schema

_STARTER = Path(__file__).parent / "starter"


def write_starter(folder: Path) -> list[Path]:
    """The files that were written. None is ever written over."""
    sources = (file for file in sorted(_STARTER.rglob("*")) if file.suffix in (".yaml", ".py"))
    texts = {folder / file.relative_to(_STARTER): file.read_text(encoding="utf-8") for file in sources}
    for name, schema in (("soni.schema.json", flow_schema()), ("soni-tests.schema.json", tests_schema())):
        texts[folder / name] = json.dumps(schema, indent=2) + "\n"
    # Any other YAML file there would be merged into the assistant.
    if in_the_way := [file for file in (*texts, *flow_files(folder)) if file.is_file()]:
        raise SoniError(f"{in_the_way[0]} is already there, so nothing was written. Name a new folder.")
    for file, text in texts.items():
        write_file(file, text)
    return list(texts)
