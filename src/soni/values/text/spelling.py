"""Abbreviations and typos of the words that dates, times and amounts are made of."""

from functools import lru_cache

from rapidfuzz.distance import OSA

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)

_VARIANTS = {
    "monday": "mon",
    "tuesday": "tue tues",
    "wednesday": "wed weds wendsday wensday",
    "thursday": "thu thur thurs",
    "friday": "fri",
    "saturday": "sat",
    "sunday": "sun",
    "january": "jan",
    "february": "feb",
    "march": "mar mrach marhc marh",
    "april": "apr",
    "june": "jun",
    "july": "jul",
    "august": "aug",
    "september": "sep sept",
    "october": "oct",
    "november": "nov",
    "december": "dec",
    "today": "tdy tody todya toady todays",
    "tomorrow": "tmr tmrw tmw tmrrw tmro tomo tomoz tomoro tomm",
    "tonight": "tonite tnite",
    "yesterday": "yday",
    "night": "nite",
    "next": "nxt",
    "week": "wk",
    "weeks": "wks",
    "quarter": "qtr",
    "christmas": "xmas",
    "forty": "fourty",
    "ninety": "ninty",
    "ninth": "nineth",
    "twelfth": "twelth twelveth",
    "eighth": "eigth",
    "nineteen": "ninteen",
    "fourteen": "forteen",
    "fifteen": "fiveteen",
}
_STANDARD = {variant: word for word, variants in _VARIANTS.items() for variant in variants.split()}
_STANDARD |= {f"{hour}ish": hour for hour in "two three four five six seven eight nine ten eleven twelve".split()}

# How many slips each word survives. Short words are absent: one slip makes them another word.
_SLIPS = {
    **dict.fromkeys(("monday", "friday", "sunday", "april", "august", "tonight", "morning", "evening"), 1),
    **dict.fromkeys(("minutes", "dollars", "quarter", "hundred", "thousand", "midnight", "october"), 1),
    **dict.fromkeys(("tuesday", "wednesday", "thursday", "saturday", "tomorrow", "yesterday", "afternoon"), 2),
    **dict.fromkeys(("january", "february", "september", "november", "december"), 2),
}
_REAL_NEIGHBOURS = frozenset(
    "augusta augusto auguste frida sundae sundry mourning moaning mooring morphing moving minute dollar "
    "quarters quartet hundreds thousands hundredth thousandth eventing thursby saturn".split()
)


@lru_cache(maxsize=4096)
def standard_spelling(word: str) -> str:
    """The calendar or number word that a lower-case word stands for, or else the word itself."""
    if word in _STANDARD:
        return _STANDARD[word]
    if not 5 <= len(word) <= 11 or word in _SLIPS or word in _REAL_NEIGHBOURS:
        return word
    near = [
        (slips, known)
        for known, allowed in _SLIPS.items()
        if known[0] == word[0] and (slips := OSA.distance(word, known)) <= allowed
    ]
    return min(near)[1] if near else word
