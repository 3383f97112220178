"""Rewrites what earlier releases stored into today's format."""

from typing import Any


def conversation_from_format_1(fields: dict[str, Any]) -> None:
    """Format 1 had every field of a run, and of the talk, side by side."""
    fields["talk"] = _take(fields, "last_messages", lines="recent")
    for run in fields["stack"]:
        run |= _take(run, first_message="opener")
        run["checkpoints"] = _take(run, "acted", "locked", "results_once", "skip_once", points="checkpoints")
        run["consent"] = _take(run, "agreement", "shown_at")
        run["certainty"] = _take(run, "ambiguities", pending="readings", lowest="lowest_confidence")
        running = _take(run, idempotency_key="running", may_retry="retry")
        run["running"] = running if running.get("idempotency_key") else None


def _take(fields: dict[str, Any], *same: str, **renamed: str) -> dict[str, Any]:
    return {new: fields.pop(old) for new, old in ({name: name for name in same} | renamed).items() if old in fields}
