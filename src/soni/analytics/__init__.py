"""Evaluates an assistant, and draws reports, thresholds and examples from its log."""
