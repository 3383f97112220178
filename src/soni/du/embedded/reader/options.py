"""Readings of a message that answers a list of options."""

from collections.abc import Sequence

from soni.du.embedded.acts import Move
from soni.du.embedded.reader.detours import turns_away
from soni.du.embedded.reader.message import Message
from soni.du.embedded.reader.readings import ASKING, GIVING, giving, slots_named, yes_or_no
from soni.du.embedded.reader.requests import request
from soni.du.exact import picked
from soni.du.models import NLUOutput, OpenOption, SlotInfo, SlotValue
from soni.values.base import Choice
from soni.values.choices.picking import find_picks, index_labels, pick

_SURE = 0.95
_ALL_OF_THEM = frozenset(("both", "all", "everything"))


def _shown(message: Message) -> list[OpenOption]:
    return [option for option in message.context.options if option.kind != "more"]


def _pointed_at(message: Message, options: Sequence[OpenOption], *, positions: bool = True) -> list[OpenOption]:
    choices = [Choice(option.label, option.id) for option in options]
    return [options[index] for index in pick(message.text, choices, positions=positions)]


def pick_by_position(message: Message, slot: SlotInfo) -> NLUOutput | None:
    """A position counts among the values on show, which may be one page of many. A name is left to the slot's type."""
    options = _shown(message)
    if not options or message.moves(*ASKING, Move.UNSURE) > 0.8:
        return None
    if pick(message.text, slot.type.choices or (), positions=False):
        return None
    meant = _pointed_at(message, options)
    if not meant or (len(meant) > 1 and (not slot.many or len(options) < len(slot.type.choices or ()) == len(meant))):
        return None
    others = [value for value in message.news if value.name != slot.name and _is_no_position(message, value)]
    if not slot.many and not others:
        return picked(meant[0], _SURE)
    values = [SlotValue(name=slot.name, value=option.label, confidence=_SURE) for option in meant]
    return giving(message, [*values, *others], _SURE)


def pick_by_name(message: Message, slot: SlotInfo) -> NLUOutput | None:
    """The asked slot's own values are trusted where they are named, unless the words went to another slot."""
    choices = slot.type.choices
    if not choices or slot.type.name == "boolean" or message.moves(Move.QUESTION, Move.UNSURE) > 0.6:
        return None
    if slot.many and message.context.current_slots.get(slot.name):
        return None  # Only the slot reader tells adding from taking away.
    others = [value for value in message.news if value.name != slot.name]
    # An item may share its words with the label of what was picked before it, as it does with its order.
    rivals = others if slot.many else message.found.values
    taken = [value.span for value in rivals if value.name != slot.name and value.span]
    picks = [
        found
        for found in find_picks(message.text, index_labels(choices), positions=False, many=slot.many)
        if not (found.weak or found.ruled_out or any(start < found.end and found.start < end for start, end in taken))
    ]
    mine = [value for value in message.news if value.name == slot.name]
    if not picks or (len(picks) > 1 and not slot.many) or len(mine) > len(picks):
        return None
    if len(mine) == len(picks) and message.found.confidence >= _SURE:
        return None
    if message.moves(Move.NO, Move.DECLINE, Move.CHATTER) > 0.6:
        return None
    values = [
        SlotValue(
            name=slot.name,
            value=choices[found.items[0]].label if len(found.items) == 1 else message.text[found.start : found.end],
            confidence=_SURE,
            span=(found.start, found.end),
        )
        for found in picks
    ]
    return giving(message, [*values, *others], min([_SURE, *(value.confidence for value in others)]))


def _is_no_position(message: Message, value: SlotValue) -> bool:
    """Whether a value's words are its own: "the second" would pass for a date, and "2" for a count."""
    if value.span is None:
        return False
    rest = message.text[: value.span[0]] + message.text[value.span[1] :]
    return bool(pick(rest, [Choice(option.label, option.id) for option in _shown(message)]))


def pick_option(message: Message) -> NLUOutput | None:
    """The answer to "which did you mean?" or "what shall I change?"."""
    options = _shown(message)
    kinds = {option.kind for option in options}
    if not options or (message.moves(Move.UNSURE) > 0.9 and "flow" not in kinds):
        return None
    if "slot" in kinds:
        return _pick_slot(message, options)
    if kinds & {"flow", "faq"}:
        return _pick_request(message, options)
    meant = _pointed_at(message, options)
    if len(options) == 1 and (message.news or message.moves(Move.NO) > 0.5):
        return None
    return picked(meant[0], _SURE) if len(meant) == 1 else None


def _pick_slot(message: Message, options: list[OpenOption]) -> NLUOutput | None:
    meant = _pointed_at(message, options)
    by_position = len(meant) == 1 and not _pointed_at(message, options, positions=False)
    # With a date among the slots, "the second" could be either; "the second one" and "2" are positions.
    if by_position and (not message.news or len(message.words) == 1 or message.words[-1] in ("one", "option")):
        return picked(meant[0], _SURE)
    if message.moves(*ASKING) > 0.8 and turns_away(message):
        return None
    if message.news and not (len(meant) == 1 and message.found.confidence < 0.5):
        return None
    named = next((option for option in options if option.value == message.found.named), None)
    if len(meant) == 1 and not by_position:
        return picked(meant[0], _SURE)
    names = slots_named(message)
    spelt = [option for option in options if option.value in names]
    if len(spelt) == 1 and named in (None, spelt[0]):
        return picked(spelt[0], _SURE)
    return picked(named, message.found.named_confidence) if named else None


def _pick_request(message: Message, options: list[OpenOption]) -> NLUOutput | None:
    routing, meant = message.routing, _pointed_at(message, options)
    by_name = _pointed_at(message, options, positions=False)
    if len(meant) == 1 and not by_name:
        return picked(meant[0], _SURE)
    if len(meant) == len(options) > 1 and _ALL_OF_THEM.intersection(message.words):
        return yes_or_no(True, _SURE)  # "Both" takes several requests as they came.
    meant = by_name
    if message.moves(Move.NO, Move.DECLINE, Move.UNSURE) > 0.8 and len(meant) != 1:
        return None
    odds: dict[tuple[str, str], float] = {(guess.kind, guess.name): guess.probability for guess in routing.guesses}
    shares = [odds.get((option.kind, str(option.value)), 0.0) for option in options]
    best = routing.guesses[0] if routing.guesses else None
    if best and best.probability >= 0.8 and not (len(meant) == 1 and len(message.words) <= 3):
        offered = options[shares.index(max(shares))]
        has_values = best.kind == "flow" and message.found_for(best.name).values
        return picked(offered, _SURE) if offered.value == best.name and not has_values else request(message)
    if len(meant) == 1 and (len(options) > 1 or message.moves(*GIVING) > 0.5):
        return picked(meant[0], 0.9)
    # The question narrows the field, so a guess that is weak among all flows can be sure among those on show.
    if len(options) > 1 and max(shares) >= 0.25 and max(shares) >= 0.8 * (1 - routing.none):
        return picked(options[shares.index(max(shares))], max(shares) / sum(shares))
    return None
