"""Matching a message against a list: by label, synonym, position or superlative."""
