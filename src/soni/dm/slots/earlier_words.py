"""A day or a time that the talk so far completes: "next week", then "Wednesday"; "Friday evening", then "at 7"."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date, time

from soni.dm.state.dialogue import Dialogue
from soni.dm.state.run import Run
from soni.flows.slots import Slot
from soni.values.base import Conventions
from soni.values.text.dates import find_dates, without_month, without_week
from soni.values.text.meanings import Meaning, Reading
from soni.values.text.scan import Scan, scan
from soni.values.text.times import DAY_PARTS, find_times

_FINDERS: Mapping[str, Callable[[Scan], Sequence[Reading[object]]]] = {"date": find_dates, "time": find_times}


def completed(dialogue: Dialogue, run: Run, slot: Slot, words: str) -> str:
    """The words, with what they leave open and the talk settles."""
    held, conventions = dialogue.values_of(run).get(slot.name), dialogue.conventions
    if slot.type.name == "date" and slot.name in run.vague:
        message, vague = scan(words, conventions), run.vague[slot.name]
        if without_month(message) or without_week(message):
            joined = (f"{words} {rest}" for rest in (vague, *_months(vague, conventions)))
            return next((text for text in joined if _whole_day(text, conventions)), words)
    if slot.type.name != "time":
        return words
    clocks = [reading.meaning.values for reading in find_times(scan(words, conventions)) if reading.meaning.values]
    if not clocks and isinstance(held, time):  # "No, in the evening"
        return _settled(dialogue, f"{held.hour % 12 or 12}:{held.minute:02} {words}", held) or words
    if held is None and len(clocks) == 1 and len(clocks[0]) == 2:
        parts = [*filter(None, [run.vague.get(slot.name)]), *_parts_of_the_day(dialogue, run)]
        return next(filter(None, (_settled(dialogue, f"{words} {part}") for part in parts)), words)
    return words


def days_in_months_named(dialogue: Dialogue, words: str) -> list[date]:
    """For a day without its month, that day of each month that the user has lately named by itself."""
    conventions = dialogue.conventions
    if without_month(scan(words, conventions)) is None:
        return []
    lines = (text for role, text in dialogue.conversation.talk.lines if role == "user")
    days = (_whole_day(f"{words} {month}", conventions) for text in lines for month in _months(text, conventions))
    return list(dict.fromkeys(day.values[0] for day in days if day and not day.ask))


def _months(text: str, conventions: Conventions) -> Iterator[str]:
    """Those that stand without a day: "in May", "the second week of May"."""
    for reading in find_dates(scan(text, conventions)):
        if not reading.meaning.values:
            yield from (word for word in reading.site.words if word in conventions.language.cues["month_name"])


def _whole_day(text: str, conventions: Conventions) -> Meaning[date] | None:
    found = find_dates(scan(text, conventions))
    return next((each.meaning for each in found if each.site.is_whole and each.meaning.values), None)


def _settled(dialogue: Dialogue, words: str, besides: time | None = None) -> str | None:
    found = [value for reading in find_times(scan(words, dialogue.conventions)) for value in reading.meaning.values]
    return found[0].isoformat() if len(found) == 1 and found[0] != besides else None


def _parts_of_the_day(dialogue: Dialogue, run: Run) -> Iterator[str]:
    """Those that the user said of the run's day, if it has only one."""
    days = [value for value in run.values.values() if isinstance(value, date)]
    lines = (text for role, text in reversed(dialogue.conversation.talk.lines) if role == "user" and len(days) == 1)
    for reading in (reading for text in lines for reading in find_dates(scan(text, dialogue.conventions))):
        site = reading.site._replace(stop=reading.site.stop + 1)
        if days[0] in reading.meaning.values:
            yield from (word for word in site.words if any(word in site.language.cues[part] for part in DAY_PARTS))


def on_show(dialogue: Dialogue, run: Run, kind: str) -> Iterator[object]:
    """The day or time of an item that was picked, else the only one in what the flow has looked up and shows."""
    values, slots = dialogue.values_of(run), dialogue.slots_of(run)
    yield from in_picked_labels(dialogue, slots, values, kind)
    said = "\n".join(text for role, text in dialogue.conversation.talk.lines if role == "assistant")
    in_questions = {name for slot in slots.values() if slot.ask for name in slot.ask.names}
    results = {
        name: dialogue.write(value)
        for name, value in run.values.items()
        if name not in slots and isinstance(value, str | date | time)
    }
    shown = (text for name, text in results.items() if name in in_questions or text in said)
    if len(found := {value for text in shown for value in _stated(dialogue, text, kind)}) == 1:
        yield from found


def in_picked_labels(
    dialogue: Dialogue, slots: Mapping[str, Slot], values: Mapping[str, object], kind: str
) -> Iterator[object]:
    """Such as the day of the appointment that is being moved."""
    for slot in slots.values():
        if slot.type.needs and not slot.many and values.get(slot.name) is not None:
            yield from _stated(dialogue, dialogue.write(values[slot.name], slot), kind)


def _stated(dialogue: Dialogue, text: str, kind: str) -> Iterator[object]:
    readings = _FINDERS[kind](scan(text, dialogue.conventions)) if kind in _FINDERS else ()
    return (each.meaning.values[0] for each in readings if each.meaning.values and not each.meaning.bare)
