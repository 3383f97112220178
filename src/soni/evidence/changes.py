"""The two changes that evidence leads to, new examples and new thresholds, as edits of the author's files."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from soni.evidence.labelled import Labelled, known_wordings, wording
from soni.evidence.tuning import Thresholds
from soni.evidence.yaml_edits import Address, Edit, rewrite
from soni.flows.loader import flow_files
from soni.flows.models import Definition
from soni.flows.policy import Policy
from soni.flows.source import read_yaml
from soni.reading import make_catalog

Policies = dict[str | None, dict[str, float]]


def add_examples(path: Path, definition: Definition, accepted: Iterable[Labelled]) -> list[Labelled]:
    """Returns those that were added: the ones that are in scope, and that the assistant did not have."""
    known, added = known_wordings(make_catalog(definition)), []
    texts: defaultdict[str, list[str]] = defaultdict(list)
    for text, label in accepted:
        if label is not None and wording(text) not in known:
            known.add(wording(text))
            # With a space between them, "[this](that)" is no longer a slot's markup.
            texts[label].append(text.replace("](", "] ("))
            added.append(Labelled(text, label))
    edits: defaultdict[Path, list[Edit]] = defaultdict(list)
    homes = _homes(path)
    for label, new in texts.items():
        section, key = ("flows", "examples") if label in definition.flows else ("faq", "questions")
        file, address = homes[section, label]
        edits[file].append(Edit((*address, key), new))
    rewrite(edits)
    return added


def _homes(path: Path) -> dict[tuple[str, str], tuple[Path, Address]]:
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


def policies_for(definition: Definition, thresholds: Thresholds) -> Policies:
    """What to write under `settings.policy` (the key `None`) and under each flow's `policy`."""
    overall = _thresholds(definition.settings.policy, thresholds.high)
    policies: Policies = {None: overall}
    for name, flow in definition.flows.items():
        entries = flow.node.mapping()
        own = (
            entries["policy"].mapping().keys() & {"profile", "high", "medium", "critical"}
            if "policy" in entries
            else ()
        )
        # A flow's own threshold would override the one that carries the guarantee.
        if not flow.hidden and (name in thresholds.flows or own):
            policies[name] = _thresholds(flow.policy, thresholds.of(name))
    return policies


def _thresholds(present: Policy, high: float) -> dict[str, float]:
    """`medium` and `critical` change only where they would be left at or above the threshold over them."""
    changes = {"high": high}
    if present.medium >= high:
        changes["medium"] = min(Policy.medium, high)
    if present.critical >= (medium := changes.get("medium", present.medium)):
        changes["critical"] = min(Policy.critical, medium)
    return changes


def as_document(policies: Policies) -> dict[str, Any]:
    flows = {name: {"policy": changes} for name, changes in policies.items() if name is not None}
    return {"settings": {"policy": policies[None]}} | ({"flows": flows} if flows else {})


def write_policies(path: Path, policies: Policies) -> list[Path]:
    """Returns the files that were changed."""
    edits: defaultdict[Path, list[Edit]] = defaultdict(list)
    homes = _homes(path)
    for name, changes in policies.items():
        file, address = homes["settings", "policy"] if name is None else homes["flows", name]
        edits[file].append(Edit((*address, "policy"), changes))
    rewrite(edits)
    return list(edits)
