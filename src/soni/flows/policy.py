"""The thresholds that decide what is done with a reading."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from soni.flows.node import Node

PROFILES = {"conservative": 0.85, "balanced": 0.70, "aggressive": 0.60}


@dataclass(frozen=True)
class Weights:
    confidence: float = 0.30
    validation: float = 0.30
    quality: float = 0.30
    complexity: float = 0.05
    history: float = 0.05


@dataclass(frozen=True)
class Trust:
    threshold: float = 0.9
    min_history: int = 10


@dataclass(frozen=True)
class Policy:
    high: float = PROFILES["balanced"]
    medium: float = 0.40
    critical: float = 0.25
    max_attempts: int = 3
    low_confidence: str = "rephrase"
    weights: Weights = field(default_factory=Weights)
    show_confidence: bool = False
    confirm_changes: bool = False
    trust: Trust | None = None


POLICY_KEYS = ("profile", *(key.name for key in fields(Policy)))


def read_policy(node: Node | None, base: Policy) -> Policy:
    """`base` with what the node overrides."""
    if node is None:
        return base
    entries = node.mapping(POLICY_KEYS)
    changes: dict[str, Any] = {key: _read_entry(key, item, base) for key, item in entries.items() if key != "profile"}
    if "profile" in entries and (profile := entries["profile"].one_of(PROFILES)):
        changes.setdefault("high", PROFILES[profile])
    policy = replace(base, **changes)
    # A default gives way to a lower threshold that was written above it.
    if "medium" not in changes:
        policy = replace(policy, medium=min(policy.medium, policy.high))
    if "critical" not in changes:
        policy = replace(policy, critical=min(policy.critical, policy.medium))
    if not policy.critical <= policy.medium <= policy.high:
        found = f"critical {policy.critical:g}, medium {policy.medium:g}, high {policy.high:g}"
        node.reject(f"the thresholds are out of order: {found}", "Make critical <= medium <= high.")
    return policy


def _read_entry(key: str, node: Node, base: Policy) -> object:
    match key:
        case "max_attempts":
            return node.number(1, whole=True)
        case "low_confidence":
            return node.one_of(("rephrase", "escalate")) or base.low_confidence
        case "show_confidence" | "confirm_changes":
            return node.flag()
        case "weights":
            return _read_weights(node, base.weights)
        case "trust":
            return _read_trust(node)
    return node.number(0, 1)


def _read_weights(node: Node, base: Weights) -> Weights:
    weights = replace(base, **{key: item.number(0, 1) for key, item in node.mapping(vars(base)).items()})
    if not math.isclose(total := sum(vars(weights).values()), 1, abs_tol=1e-6):
        node.reject(f"the weights sum to {total:g}", f"Make {', '.join(vars(base))} sum to 1.")
    return weights


def _read_trust(node: Node) -> Trust | None:
    if node.data() in (None, False, "off"):
        return None
    entries: Mapping[str, Node] = {} if node.data() is True else node.mapping(("threshold", "min_history"))
    return Trust(
        entries["threshold"].number(0, 1) if "threshold" in entries else Trust.threshold,
        int(entries["min_history"].number(1, whole=True)) if "min_history" in entries else Trust.min_history,
    )
