"""Scanning a message for numbers, dates, times, durations and money."""
