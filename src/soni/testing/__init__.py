"""Conversation tests, written in YAML."""

from soni.testing.cases import Case, load_tests
from soni.testing.runner import Failure, Result, run_tests

__all__ = ["Case", "Failure", "Result", "load_tests", "run_tests"]
