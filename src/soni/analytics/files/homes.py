"""Finds where in the author's files an edit belongs."""

from pathlib import Path

from soni.analytics.files.yaml_edits import Address
from soni.flows.loader import flow_files
from soni.flows.source import read_yaml


def find_homes(path: Path) -> dict[tuple[str, str], tuple[Path, Address]]:
    """Where each flow and FAQ is written, and the best place for the overall policy."""
    homes: dict[tuple[str, str], tuple[Path, Address]] = {}
    best_for_policy = -1
    for file in flow_files(path):
        for number, document in enumerate(read_yaml(file, []) or ()):
            sections = document.mapping()
            for name in sections["flows"].mapping() if "flows" in sections else ():
                homes["flows", name] = file, (number, "flows", name)
            for position, faq in enumerate(sections["faq"].items() if "faq" in sections else ()):
                homes["faq", faq.mapping()["questions"].items()[0].text()] = file, (number, "faq", position)
            fitness = 1 + ("policy" in sections["settings"].mapping()) if "settings" in sections else 0
            if sections and fitness > best_for_policy:
                homes["settings", "policy"], best_for_policy = (file, (number, "settings")), fitness
    return homes
