"""`Stay`: a flow's first day, with the slot that holds its last day or its length."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

from soni.flows.slots import Slot
from soni.values.base import Conventions
from soni.values.choices.phrases import Phrases
from soni.values.text import calendar
from soni.values.text.meanings import Measure
from soni.values.text.scan import Scan, scan
from soni.values.text.site import Site
from soni.values.text.units import is_within_a_day, months_and_days
from soni.values.types.date import DateType


@dataclass(frozen=True)
class Stay:
    start: Slot
    end: Slot
    #: What `end` counts. `None` where it is a date.
    unit: str | None = None
    #: Whether `end` is the last day of it, and not the day of going back.
    includes_end: bool = False

    @classmethod
    def of(cls, slots: Mapping[str, Slot], conventions: Conventions) -> "Stay | None":
        """A second date is an end only if its author's words say so. It may as well be a date of birth."""
        plain = [slot for slot in slots.values() if not (slot.many or slot.sensitive)]
        dates = [slot for slot in plain if slot.type.name == "date"]
        for start, end in pairwise(dates):
            is_last = _is_called(end, "place_last", conventions, of_a_day=True)
            is_end = is_last or any(_is_called(end, cue, conventions) for cue in ("before_an_end", "later_date"))
            if is_end and _is_past(start, conventions) == _is_past(end, conventions):
                return cls(start, end, includes_end=is_last)
        units = ((slot, getattr(slot.type, "unit", None)) for slot in plain)
        lengths = [(slot, unit) for slot, unit in units if unit in ("day", "night")]
        return cls(dates[0], *lengths[0]) if len(dates) == 1 == len(lengths) else None

    def ends(self, first: date, length: Measure) -> list[date]:
        """There are two where people differ on whether the last day counts."""
        (months, days), unit = months_and_days(length) or (0, 0), length[-1].unit
        less = [0] if unit == "night" else [1] if self.includes_end else [1, 0] if unit == "day" else [0]
        return [day for each in less for day in calendar.moved(first, months, days - each)]


def counts(first: date, last: date, unit: str | None) -> list[int]:
    """The nights between two days, or the days with and without the last, on which people differ."""
    nights = (last - first).days
    return [] if nights <= 0 else [nights] if unit == "night" else [nights, nights + 1] if unit == "day" else []


def only_length(message: Scan) -> tuple[Site, Measure] | None:
    """The message's one length in whole days or more."""
    found = [
        (site, meaning.values[0])
        for site, meaning in message.each("measure")
        if len(meaning.values) == 1 and not (meaning.bare or message.has(site, "date"))
        if not is_within_a_day(meaning.values[0]) and max(months_and_days(meaning.values[0]) or (0,)) > 0
    ]
    return found[0] if len(found) == 1 else None


def is_one_day(words: str, conventions: Conventions) -> bool:
    """Whether words for an end only point back at the first day, as "that day only" does."""
    message, phrases = scan(words, conventions), Phrases(words, conventions.language)
    pointers = [each for each in phrases.find("pointing") if each.meaning == "that"]
    days = {word for site, unit in message.anywhere("unit") if unit == "day" for word in site.words}
    said, cues = [word for word in phrases.words if word.isalnum()], conventions.language.cues
    known = {phrases.word(each.start) for each in pointers} | set(map(conventions.language.singular, days))
    known |= cues["only"] | {"1"} | (conventions.language.stop_words - cues["list_joiner"])
    points = bool(pointers) or not cues["only"].isdisjoint(said)
    return points and known.issuperset(said) and not DateType({}).find_shifts(words, conventions)


def _is_called(slot: Slot, cue: str, conventions: Conventions, *, of_a_day: bool = False) -> bool:
    """`of_a_day` tells the "last day" from the "last visit". A slot's name is often English in any language."""
    texts = f"{slot.label}. {slot.description}. {slot.ask.source if slot.ask else ''}"
    for message in (scan(texts, conventions), scan(slot.name.replace("_", " "), conventions.in_english)):
        if of_a_day and any(site.follows(cue) for site, unit in message.anywhere("unit") if unit == "day"):
            return True
        if not of_a_day and message.site(0, len(message.tokens)).holds(cue):
            return True
    return False


def _is_past(slot: Slot, conventions: Conventions) -> bool:
    """The day of a purchase begins nothing that the day of its return would end."""
    latest = slot.type.limits(conventions)[1] if isinstance(slot.type, DateType) else None
    return latest is not None and latest <= conventions.now.date()
