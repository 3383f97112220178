"""Words for one slot that a reader has cut up or cut short, and that the rest of the message settles."""

from contextlib import suppress
from itertools import pairwise

from soni.dm.state.dialogue import Dialogue
from soni.dm.state.lists import OptionList
from soni.du.models import MessageType, NLUOutput, SlotValue
from soni.flows.slots import Slot
from soni.values.base import Refusal
from soni.values.choices.phrases import Phrases
from soni.values.text.dates import day_after
from soni.values.text.scan import scan
from soni.values.types.date import DateType
from soni.values.types.number import IntegerType, NumberType


def with_parts_joined(dialogue: Dialogue, reading: NLUOutput, text: str) -> NLUOutput:
    starting = dialogue.definition.flows.get(reading.command or "")
    if reading.message_type is MessageType.INTERRUPTION:
        slots = starting.slots if starting else {}
    else:
        slots = dialogue.slots_of(dialogue.run) if dialogue.run else {}
    given = reading.slots
    for slot in (slot for slot in slots.values() if not (slot.many or slot.sensitive)):
        items = [item for item in given if item.name == slot.name and item.flow in (None, reading.command)]
        if not items or not all(isinstance(item.value, str) and item.stance == "given" for item in items):
            continue
        values: list[object] = []
        if not starting and (held := _held_beside(dialogue, slot, items, text)) is not None:
            values = [dialogue.write(held, slot), items[0].value]
        elif isinstance(slot.type, IntegerType | NumberType):
            values = _total(dialogue, slot.type, items, text)
        elif isinstance(slot.type, DateType):
            values = _in_one_week(dialogue, slot.type, items)
        elif len(given) > len(items) and dialogue.run and not starting:
            options = OptionList.of(dialogue, dialogue.run, slot.name)
            given = [item for item in given if not (item in items and options and _is_the_held(options, item.value))]
        elif len(given) == 1 and dialogue.run and reading.message_type is MessageType.SLOT_VALUE:
            options = OptionList.of(dialogue, dialogue.run, slot.name)
            values = _ranked_among(options, items[0].value, text) if options and options.is_asked else []
        if values:
            new = (items[0].model_copy(update={"value": value}) for value in values)
            given = [*(item for item in given if item not in items), *new]
    return reading.model_copy(update={"slots": given})


def _held_beside(dialogue: Dialogue, slot: Slot, items: list[SlotValue], text: str) -> object:
    """In "and the blue one too", the new value does not replace the slot's own. They are two, and are asked about."""
    if not (dialogue.run and len(items) == 1 and items[0].span) or slot.type.name not in ("enum", "choice", "pattern"):
        return None
    after = Phrases(text[items[0].span[1] :], dialogue.conventions.language)
    adds = any(
        each.meaning == "too" and each.start <= 1 and not after.word(each.stop).isalpha()
        for each in after.find("steering")
    )
    is_own = slot.name not in (*dialogue.run.defaulted, *dialogue.run.locked)
    return dialogue.values_of(dialogue.run).get(slot.name) if adds and is_own else None


def _total(dialogue: Dialogue, kind: IntegerType | NumberType, items: list[SlotValue], text: str) -> list[object]:
    """The first number of "8, including 3 children", or the last of "2 here and 3 there, so 5"."""
    said = {token.text for item in items for token in scan(item.value, dialogue.conventions).tokens}
    found = [
        (each.site, each.meaning.values[0])
        for each in kind.read(scan(text, dialogue.conventions))
        if len(each.meaning.values) == 1 and not said.isdisjoint(each.site.words)
    ]
    gaps = [first.between(second) for (first, _), (second, _) in pairwise(found)]
    if not gaps or any(gap.holds("denial") or gap.holds("joins_alternatives") for gap in gaps):
        return []
    (last, total), numbers = found[-1], [number for _, number in found]
    if gaps[0].holds("including") and numbers[0] >= sum(numbers[1:]):
        return [numbers[0]]
    is_stated = any(last.follows("sums_up", distance) or last.precedes("in_all", distance) for distance in (1, 2))
    return [total] if is_stated and total >= sum(numbers[:-1]) else []


def _in_one_week(dialogue: Dialogue, kind: DateType, items: list[SlotValue]) -> list[object]:
    """In "next week, Monday or Friday", the week is that of both days."""
    conventions = dialogue.conventions
    if len(items) != 2 or all(unit != "week" for _, unit in scan(items[0].value, conventions).anywhere("unit")):
        return []
    with suppress(Refusal):
        if second := day_after(first := kind.parse(items[0].value, conventions), items[1].value, conventions):
            return [first, second]
    return []


def _is_the_held(options: OptionList, words: str) -> bool:
    """In "make it two pizzas", the noun fits the one that was picked, and asks for no other."""
    places = options.describe(words).picks() or []
    is_other = not options.dialogue.conventions.language.cues["list_other"].isdisjoint(words.casefold().split())
    return len(places) > 1 and options.focus.held in places and not (options.is_asked or is_other)


def _ranked_among(options: OptionList, words: str, text: str) -> list[object]:
    """In "after lunch, the earliest", the ranking is among the items that the other words leave."""
    if not (part := options.describe(words)).is_a_ranking:
        return []
    alone, whole = part.picks(), options.describe(text).picks()
    if not (alone and whole) or alone == whole:
        return []
    # Where the ranking picks one by itself, the other words may be about something else.
    return [options.choices[place].value for place in sorted({*whole, *(alone if len(alone) == 1 else ())})]
