"""Slot types: finding, parsing, checking and writing values."""
