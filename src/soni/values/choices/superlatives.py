"""The item that "the cheapest" or "the earliest" means, where every label shows one price or one time of day."""

import re
from collections.abc import Iterator, Sequence

from soni.lang.pack import Language
from soni.values.choices.labels import Hit, Labels
from soni.values.choices.words import Word, words_of

_AMOUNT = r"(?<![\d.,])\d++(?:[.,]\d++)*+"
_PRICE = re.compile(rf"([$€£¥₹]) ?({_AMOUNT})|({_AMOUNT}) ?([$€£¥₹]|(?:USD|EUR|GBP|CHF|CAD|AUD)\b)")
_CLOCK = re.compile(r"\b(\d\d?)(?::(\d\d)(?: ?([ap])\.?m\b)?| ?([ap])\.?m\b)", re.IGNORECASE)
_DAY_IN_FIGURES = re.compile(r"\d[/-]\d|\d\.\d\d?\.")
# For each cue: what it compares, whether it wants the most, and whether it only compares two.
_CUES = {
    "lowest_price": ("price", False, False),
    "lower_price": ("price", False, True),
    "highest_price": ("price", True, False),
    "lowest_time": ("time", False, False),
    "lower_time": ("time", False, True),
    "highest_time": ("time", True, False),
    "higher_time": ("time", True, True),
}


def find_extremes(words: Sequence[Word], labels: Labels) -> Iterator[Hit]:
    """A tie, or "the cheaper one" of more than two, is a hit on each item that it could mean."""
    cues = labels.language.cues
    meanings = {word: meaning for cue, meaning in _CUES.items() for word in cues[cue]}
    typed = ["", "", *(word.typed.lower() for word in words), ""]
    for index, word in enumerate(words):
        second_last, last, here, following = typed[index : index + 4]
        in_two_words = f"{last}_{here}" in meanings
        measure, most, of_two = meanings.get(f"{last}_{here}" if in_two_words else here, ("", False, False))
        if not measure or labels.holds(word.key) or f"{second_last}_{last}" in cues["before_an_idiom_superlative"]:
            continue
        has_pronoun = following in cues["pronoun_one"]
        if of_two and last not in cues["definite"] and not has_pronoun:
            continue  # "Maybe later."
        sizes = _prices(labels.labels) if measure == "price" else _times(labels.labels, labels.language)
        if len(set(sizes)) < 2:
            continue
        wanted, opposite = (max(sizes), min(sizes)) if most else (min(sizes), max(sizes))
        items = frozenset(n for n, size in enumerate(sizes) if (size != opposite if of_two else size == wanted))
        yield Hit(index - in_two_words, index + has_pronoun, items, items)


def _prices(labels: Sequence[str]) -> list[float]:
    found = [_PRICE.findall(label) for label in labels]
    if any(len(prices) != 1 for prices in found) or len({sign or unit for [(sign, _, _, unit)] in found}) != 1:
        return []
    return [_amount(after_sign or before_unit) for [(_, after_sign, before_unit, _)] in found]


def _amount(text: str) -> float:
    """Either mark may be the decimal one, but only a group of thousands has three digits."""
    *whole, last = re.split("[.,]", text)
    return float("".join(whole) + ("." if whole and len(last) != 3 else "") + last)


def _names_a_day(label: str, language: Language) -> bool:
    named = any(
        word.is_ordinal or word.is_a("day_name") or word.is_a("month_name") for word in words_of(label, language)
    )
    return named or bool(_DAY_IN_FIGURES.search(label))


def _times(labels: Sequence[str], language: Language) -> list[float]:
    """Each label's first time, in minutes. Where labels name days, the time of day does not order them."""
    clocks = [
        clock
        for label in labels
        if not _names_a_day(_CLOCK.sub("", label), language) and (clock := _CLOCK.search(label))
    ]
    if len(clocks) != len(labels):
        return []
    minutes: list[float] = []
    for clock in clocks:
        hour, half = int(clock[1]), (clock[3] or clock[4] or "").lower()
        minutes.append(60 * (hour % 12 + 12 * (half == "p") if half else hour) + int(clock[2] or 0))
    return minutes
