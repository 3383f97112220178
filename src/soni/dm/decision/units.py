"""Answers to "For how many days?" that are not in its unit: a count of something else, or an end date or time."""

from datetime import date, time

from soni.dm.slots.stays import counts
from soni.dm.state.dialogue import Dialogue
from soni.du.models import Act, MessageType, NLUOutput, SlotValue
from soni.values.base import Refusal
from soni.values.text.dates import day_after, find_dates
from soni.values.text.scan import scan
from soni.values.text.site import Site
from soni.values.text.times import find_times
from soni.values.text.units import DIMENSION
from soni.values.types.number import IntegerType

#: The cue may stand a little before its date: "back on the Friday".
_REACH = 3


def in_units(dialogue: Dialogue, reading: NLUOutput, text: str) -> NLUOutput:
    slots = [_with_its_noun(dialogue, item, text) for item in reading.slots]
    reading = reading.model_copy(update={"slots": slots})
    return _as_hours(dialogue, reading, text) or _as_length(dialogue, reading, text)


def _with_its_noun(dialogue: Dialogue, item: SlotValue, text: str) -> SlotValue:
    """A reader may hand over only the 2 of "2 boxes". With its noun, the slot refuses it."""
    slot = dialogue.slots_of(dialogue.run).get(item.name) if dialogue.run and item.name == dialogue.asking else None
    if slot is None or not isinstance(slot.type, IntegerType) or not slot.type.unit:
        return item
    if len(mentions := slot.type.find(text, dialogue.conventions)) == 1:
        try:
            slot.type.parse(mentions[0].text, dialogue.conventions)
        except Refusal as refusal:
            if refusal.response == "wrong_unit":
                return item.model_copy(update={"value": mentions[0].text})
    return item


def _as_hours(dialogue: Dialogue, reading: NLUOutput, text: str) -> NLUOutput | None:
    """ "Until 6" is no change to the time that it starts at."""
    if (run := dialogue.run) is None or len(reading.slots) != 1 or reading.message_type is MessageType.INTERRUPTION:
        return None
    slots, values, [item] = dialogue.slots_of(run), dialogue.values_of(run), reading.slots
    asked = slots.get(dialogue.asking or "")
    starts = {name: start for name in slots if isinstance(start := values.get(name), time)}
    if asked is None or len(starts) != 1 or item.name not in (asked.name, *starts):
        return None
    if asked.type.name != "duration" and getattr(asked.type, "unit", None) not in ("hour", "minute"):
        return None
    found = find_times(scan(text, dialogue.conventions))
    if len(found) != 1 or not found[0].meaning.values or not _is_an_end(found[0].site):
        return None
    [start] = starts.values()
    minutes = min((60 * (end.hour - start.hour) + end.minute - start.minute) % 1440 for end in found[0].meaning.values)
    length = SlotValue(
        name=asked.name, value=f"{minutes} {dialogue.conventions.language.word_for('unit', 'minute', 1)}"
    )
    return reading.model_copy(update={"message_type": MessageType.SLOT_VALUE, "change": None, "slots": [length]})


def _is_an_end(site: Site) -> bool:
    return any(site.follows("before_an_end", distance) for distance in range(1, _REACH + 1))


def _as_length(dialogue: Dialogue, reading: NLUOutput, text: str) -> NLUOutput:
    """An end date is no change to the start. Its count takes its place, or nothing if that cannot be worked out."""
    if (run := dialogue.run) is None or len(reading.slots) != 1 or reading.message_type is MessageType.INTERRUPTION:
        return reading
    slots, values, [item] = dialogue.slots_of(run), dialogue.values_of(run), reading.slots
    asked = slots.get(dialogue.asking or "")
    unit = asked.type.unit if asked and isinstance(asked.type, IntegerType) else None
    dates = {name: day for name in slots if isinstance(day := values.get(name), date)}
    if asked is None or DIMENSION.get(unit or "") != "duration":
        return reading
    if item.name not in (*dates, asked.name):
        return reading
    if len(found := find_dates(scan(text, dialogue.conventions))) != 1:
        return reading
    site = found[0].site
    if found[0].meaning.bare and not (site.follows("before_an_end", 2) or site.first.is_word):
        return reading  # No article makes the number a day.
    is_end = _is_an_end(site)
    words, start = text[site.first.start : site.last.end], next(iter(dates.values()), None)
    # A day of the month may look like a count, as in "hasta el 26".
    is_count = item.name == asked.name and bool(asked.type.find(text, dialogue.conventions))
    if not (is_end or (site.is_whole and not is_count)) or (is_count and not site.ends_phrase):
        return reading
    end = day_after(start, words, dialogue.conventions) if start and is_end and len(dates) == 1 else None
    lengths = counts(start, end, unit) if start and end else []  # Two values for one slot are asked about.
    if not lengths and item.name == asked.name:
        return reading  # The slot says why it refuses a date.
    given = [SlotValue(name=asked.name, value=count) for count in lengths]
    change = {"message_type": MessageType.SLOT_VALUE, "change": None, "act": None if given else Act.UNSURE}
    return reading.model_copy(update={**change, "slots": given})
