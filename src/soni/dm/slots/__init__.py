"""Checks values, and writes them into a run."""
