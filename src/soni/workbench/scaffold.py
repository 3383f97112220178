"""Writes a new assistant."""

import json
from pathlib import Path

from soni.lang import PACKS
from soni.testing.files import write_assistant
from soni.workbench.schema import flow_schema, tests_schema

_ACTIONS = Path(__file__).with_name("starter_actions.py")


def write_starter(folder: Path, language: str = "en") -> list[Path]:
    """The files that were written."""
    starter = PACKS / language / "starter"
    sources = {"actions.py": _ACTIONS}
    sources |= {str(file.relative_to(starter)): file for file in sorted(starter.rglob("*.yaml"))}
    texts = {name: file.read_text(encoding="utf-8") for name, file in sources.items()}
    for name, schema in (("soni.schema.json", flow_schema()), ("soni-tests.schema.json", tests_schema())):
        texts[name] = json.dumps(schema, indent=2) + "\n"
    write_assistant(folder, texts)
    return [folder / name for name in texts]
