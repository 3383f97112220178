"""Writes tuned thresholds into the author's files."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from soni.analytics.files.homes import find_homes
from soni.analytics.files.yaml_edits import Edit, rewrite
from soni.analytics.tune.thresholds import Thresholds
from soni.flows.models import Definition
from soni.flows.policy import Policy

Policies = dict[str | None, dict[str, float]]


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
    homes = find_homes(path)
    for name, changes in policies.items():
        file, address = homes["settings", "policy"] if name is None else homes["flows", name]
        edits[file].append(Edit((*address, "policy"), changes))
    rewrite(edits)
    return list(edits)
