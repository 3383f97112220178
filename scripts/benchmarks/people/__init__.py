"""Harnesses on what real people wrote."""
