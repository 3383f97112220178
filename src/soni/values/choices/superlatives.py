"""The item that "the cheapest" or "the earliest" means, where every label shows one price or one time of day."""

import re
from collections.abc import Iterator, Sequence

from soni.values.choices.labels import Hit, Labels
from soni.values.choices.words import Word
from soni.values.text.spelling import MONTHS

_AMOUNT = r"\d+(?:[.,]\d+)*"
_PRICE = re.compile(rf"([$€£¥₹]) ?({_AMOUNT})|({_AMOUNT}) ?([$€£¥₹]|(?:USD|EUR|GBP|CHF|CAD|AUD)\b)")
_CLOCK = re.compile(r"\b(\d\d?)(?::(\d\d)(?: ?([ap])\.?m\b)?| ?([ap])\.?m\b)", re.IGNORECASE)
_DAY = re.compile(
    r"\b(?:(?:mon|tues?|wed(?:nes)?|thur?s?|fri|sat(?:ur)?|sun)(?:day)?|today|tomorrow|sept|\d+(?:st|nd|rd|th)"
    rf"|{'|'.join(f'{month[:3]}|{month}' for month in MONTHS)})\b|\d[/-]\d|\d\.\d\d?\.",
    re.IGNORECASE,
)
# For each word: what it compares, whether it wants the most, and whether it only compares two.
_WORDS = {
    "cheapest": ("price", False, False),
    "cheaper": ("price", False, True),
    "dearest": ("price", True, False),
    "priciest": ("price", True, False),
    "earliest": ("time", False, False),
    "soonest": ("time", False, False),
    "earlier": ("time", False, True),
    "latest": ("time", True, False),
    "later": ("time", True, True),
}


def find_extremes(words: Sequence[Word], labels: Labels) -> Iterator[Hit]:
    """A tie, or "the cheaper one" of more than two, is a hit on each item that it could mean."""
    typed = ["", "", *(word.typed.lower() for word in words), ""]
    for index, word in enumerate(words):
        second_last, last, here, following = typed[index : index + 4]
        costs = here == "expensive" and last in ("most", "least")
        measure, most, of_two = ("price", last == "most", False) if costs else _WORDS.get(here, ("", False, False))
        if not measure or labels.holds(word.key) or (second_last, last) == ("at", "the"):
            continue
        if of_two and last != "the" and following != "one":
            continue  # "Maybe later."
        sizes = _prices(labels.labels) if measure == "price" else _times(labels.labels)
        if len(set(sizes)) < 2:
            continue
        wanted, opposite = (max(sizes), min(sizes)) if most else (min(sizes), max(sizes))
        items = frozenset(n for n, size in enumerate(sizes) if (size != opposite if of_two else size == wanted))
        yield Hit(index - costs, index + (following == "one"), items, items)


def _prices(labels: Sequence[str]) -> list[float]:
    found = [_PRICE.findall(label) for label in labels]
    if any(len(prices) != 1 for prices in found) or len({sign or unit for [(sign, _, _, unit)] in found}) != 1:
        return []
    return [_amount(after_sign or before_unit) for [(_, after_sign, before_unit, _)] in found]


def _amount(text: str) -> float:
    """Either mark may be the decimal one, but only a group of thousands has three digits."""
    *whole, last = re.split("[.,]", text)
    return float("".join(whole) + ("." if whole and len(last) != 3 else "") + last)


def _times(labels: Sequence[str]) -> list[float]:
    """Each label's first time, in minutes. Where labels name days, the time of day does not order them."""
    clocks = [clock for label in labels if not _DAY.search(_CLOCK.sub("", label)) and (clock := _CLOCK.search(label))]
    if len(clocks) != len(labels):
        return []
    minutes: list[float] = []
    for clock in clocks:
        hour, half = int(clock[1]), (clock[3] or clock[4] or "").lower()
        minutes.append(60 * (hour % 12 + 12 * (half == "p") if half else hour) + int(clock[2] or 0))
    return minutes
