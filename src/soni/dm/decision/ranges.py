"""A first day that comes with its end: "3 to 10 May", "Friday, for a week", "just today"."""

from collections.abc import Sequence
from datetime import date

from soni.dm.slots.grounding import Grounding
from soni.dm.slots.stays import Stay, counts, only_length
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.place import Place
from soni.dm.state.run import Run
from soni.du.models import MessageType, NLUOutput, SlotValue
from soni.values.base import Refusal
from soni.values.text.dates import day_after, find_dates, is_range
from soni.values.text.scan import scan
from soni.values.text.site import Site

#: How many words may stand between a length and its first day: "a week of unpaid leave from Monday".
_REACH = 4


def with_both_ends(dialogue: Dialogue, reading: NLUOutput, text: str) -> NLUOutput:
    """A reader may give both days to the first one's slot, or pass over what says when it ends."""
    conventions, run = dialogue.conventions, _run_of(dialogue, reading) if reading.slots else None
    if run is None or (stay := Stay.of(dialogue.slots_of(run), conventions)) is None:
        return reading
    items = [item for item in reading.slots if item.name == stay.start.name and item.flow in (None, run.place.flow)]
    days = find_dates(scan(text, conventions)) if items else []
    if not days or days[0].site.is_denied or any(item.name == stay.end.name for item in reading.slots):
        return reading
    given = [day.meaning.values[:1] for item in items for day in find_dates(scan(str(item.value), conventions))]
    if days[0].meaning.values[:1] not in given:
        return reading
    is_open = stay.end.name not in run.values or stay.end.name in run.defaulted
    start, others = items[0], [item for item in reading.slots if item not in items]
    ends: Sequence[object] = ()
    if len(days) == 2 and _is_a_stay(dialogue, run, days[0].site, days[1].site):
        start = start.model_copy(update={"value": days[0].text or _words(text, days[0].site)})
        first = _parsed(dialogue, run, stay, start)
        if first and (last := day_after(first, _words(text, days[1].site), conventions)):
            ends = counts(first, last, stay.unit) if stay.unit else [last]
            ends = [end for end in ends if end == run.values.get(stay.end.name)] or ends
    elif len(days) == 1 == len(items) and is_open:
        first = _parsed(dialogue, run, stay, start)
        if length := _length_beside(text, days[0].site) or (first and _earlier_length(dialogue, run, stay)):
            ends = [length] if first or stay.unit or not run.begun else []
        elif first and (days[0].site.follows("only") or days[0].site.precedes("only")):
            ends = [first] if stay.includes_end else [1] if stay.unit == "day" else []
    new = [SlotValue(name=stay.end.name, value=end, flow=start.flow) for end in ends]
    return reading.model_copy(update={"slots": [*others, start, *new]}) if new else reading


def _run_of(dialogue: Dialogue, reading: NLUOutput) -> Run | None:
    """The run that the reading's values are for, or an empty one like it."""
    flow, run = dialogue.definition.flows.get(reading.command or ""), dialogue.run
    if reading.message_type is not MessageType.INTERRUPTION or (run and run.place.flow == reading.command):
        return run
    return Run([Place(flow.name)], {flow.name: flow.version}) if flow else None


def _is_a_stay(dialogue: Dialogue, run: Run, first: Site, second: Site) -> bool:
    """Whether the second day ends what the first begins. "Move it from Monday to Friday" has an old day and a new."""
    between = first.between(second)
    if second.is_denied or any(map(between.holds, ("denial", "list_but"))):
        return False
    if between.holds("joins_alternatives") and not between.is_only("joins_a_range"):
        return False
    if between.holds("later_date") or between.holds("before_an_end"):
        return True
    stem = first.language.stem
    said = [*first._replace(start=0).words, *dialogue.definition.flows[run.place.flow].description.lower().split()[:1]]
    may_change = not set(map(stem, dialogue.words.undoing.keep)).isdisjoint(map(stem, said))
    may_change |= first.follows("opens_a_range") and any(isinstance(value, date) for value in run.values.values())
    return is_range(first, between) and not (may_change and between.last.is_word)


def _length_beside(text: str, day: Site) -> str | None:
    """One that follows the day at once, or leads up to it within a clause."""
    if (found := only_length(scan(text, day.conventions))) is None or found[0].is_denied:
        return None
    site = found[0]
    if site.start < day.start:
        between = site.between(day).words
        is_beside = all(map(str.isalpha, between))
    else:
        between = day.between(site).words
        is_beside = site.follows("before_a_length") or between in ([], [","])
    return _words(text, site) if is_beside and len(between) <= _REACH else None


def _earlier_length(dialogue: Dialogue, run: Run, stay: Stay) -> str | None:
    """One that came before there was a day to count it from."""
    words = run.vague.get(stay.end.name, "")
    return words if only_length(scan(words, dialogue.conventions)) else None


def _parsed(dialogue: Dialogue, run: Run, stay: Stay, item: SlotValue) -> date | None:
    try:
        day = Grounding(dialogue, run, {}, ()).parse(stay.start, item)
    except Refusal:
        return None
    return day if isinstance(day, date) else None


def _words(text: str, site: Site) -> str:
    return text[site.first.start : site.last.end]
