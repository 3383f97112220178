"""Walks every flow with every kind of user move, on the real dialogue manager and without the real actions."""

from soni.workbench.explore.findings import Finding, Kind, Report
from soni.workbench.explore.search import explore

__all__ = ["Finding", "Kind", "Report", "explore"]
