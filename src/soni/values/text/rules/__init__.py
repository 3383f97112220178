"""What each form of the grammar means, in any language. A pack names these rules and gives each its word orders."""

from soni.values.text.rules import dates, measures, money, numbers, parties, periods, shifts, times

__all__ = ["dates", "measures", "money", "numbers", "parties", "periods", "shifts", "times"]
