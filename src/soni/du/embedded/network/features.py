"""The network's inputs: a message's tokens, then the question's, the flow's and one for each slot, each with flags."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from soni.du.embedded.encoder import Encoded, Floats, unit
from soni.du.embedded.network.profiles import FlowProfile, Profiles
from soni.du.embedded.network.scene import Scene, Setting
from soni.du.models import SlotInfo
from soni.values.base import Conventions, Mention, Refusal

KINDS = (
    *("text", "message", "person", "city", "email", "phone", "pattern", "boolean"),
    *("integer", "number", "money", "date", "time", "duration", "enum", "choice"),
)
#: How a word of the message relates to one slot.
Pair = IntEnum(
    "Pair",
    "MENTION BARE HELD NEW ECHO AFTER_ECHO BEFORE_ECHO AFTER_CUE NEAR_NAME NEAR_VALUE SHIFT BESIDE_HELD",
    start=0,
)
Flag = IntEnum(
    "Flag",
    "WORD QUESTION DESCRIPTION SLOT CAPITAL CAPITALS DIGIT JOINED PLACE UNCASED IN_QUESTION IN_FLOW NEAR_FLOW "
    "NEAREST_EXAMPLE MEAN_EXAMPLE EXAMPLES IS_ASKED FILLED MANY OPTIONAL LATER_OF_KIND EARLIER_OF_KIND MENTIONED",
    start=0,
)
# After the flags come the pairs with the asked slot and with any slot, the setting, and two kinds: the asked slot's,
# and a slot's own.
_ASKED_PAIRS, _ANY_PAIRS, _SETTING, _ASKED_KIND, _KIND, FLAGS = np.cumsum(
    [len(Flag), len(Pair), len(Pair), len(Setting), len(KINDS), len(KINDS)]
).tolist()
#: The network puts its own two tokens here, before the message.
LEAD = 2
_QUESTION_TOKENS, _DESCRIPTION_TOKENS, MOST_CHOICES = 16, 8, 40


@dataclass(frozen=True)
class Inputs:
    #: (sequence, width) and (sequence, FLAGS)
    tokens: Floats
    flags: Floats
    #: Where each slot stands in the sequence. The first is "no slot", and stands at the start.
    slots: NDArray[np.int64]
    #: (words, slots, pairs)
    pairs: Floats
    #: (choices, width): the values of the enums. The first is "none of them".
    choices: Floats
    #: (words, choices): how near in meaning each is to each.
    likeness: Floats


def mentions_in(text: str, slots: Mapping[str, SlotInfo], conventions: Conventions) -> dict[str, list[Mention]]:
    return {name: slot.type.find(text, conventions) for name, slot in slots.items()}


def shifts_in(text: str, scene: Scene, conventions: Conventions) -> dict[str, list[Mention]]:
    """The expressions that count from a value, for each slot whose type has one in play."""
    kinds = {slot.type.name for name, slot in scene.slots.items() if scene.held.get(name) is not None}
    return {
        name: slot.type.find_shifts(text, conventions) if slot.type.name in kinds else []
        for name, slot in scene.slots.items()
    }


def listed_values(slots: Mapping[str, SlotInfo]) -> list[tuple[str, str]]:
    """The slot and label of each choice that the network weighs. A list that is looked up would cost a pass an item."""
    enums = [slot for slot in slots.values() if slot.type.name == "enum"]
    return [(slot.name, choice.label) for slot in enums for choice in (slot.type.choices or ())[:MOST_CHOICES]]


def parsed(slot: SlotInfo, words: object, conventions: Conventions) -> object | None:
    try:
        return slot.type.parse(words, conventions)
    except Refusal:
        return None


def make_inputs(
    message: Encoded,
    scene: Scene,
    mentions: Mapping[str, Sequence[Mention]],
    shifts: Mapping[str, Sequence[Mention]],
    conventions: Conventions,
    profiles: Profiles,
) -> Inputs:
    flow = profiles.flow(scene.flow.description or scene.flow.name, scene.flow.examples) if scene.flow else None
    slots, meanings, width = list(scene.slots.values()), unit(message.tokens), message.tokens.shape[1]
    pairs = np.zeros((len(message.ids), len(slots) + 1, len(Pair)), np.float32)
    for column, slot in enumerate(slots, 1):
        _compare_values(pairs[:, column], message, slot, scene.held.get(slot.name), mentions[slot.name], conventions)
        _compare_words(pairs[:, column], message, meanings, slot, flow, profiles)
        for shift in shifts[slot.name]:
            pairs[message.tokens_in(shift.start, shift.end), column, Pair.SHIFT] = 1

    empty = np.zeros((0, width), np.float32)
    groups = [
        np.zeros((LEAD, width), np.float32),
        message.middle,
        profiles.question(scene.question).middle[-_QUESTION_TOKENS:] if scene.question else empty,
        flow.description.middle[:_DESCRIPTION_TOKENS] if flow else empty,
        np.stack([profiles.slot(slot).token for slot in slots]) if slots else empty,
    ]
    starts = np.cumsum([len(group) for group in groups]).tolist()
    flags = np.zeros((starts[-1], FLAGS), np.float32)
    for role, start, end in zip((Flag.WORD, Flag.QUESTION, Flag.DESCRIPTION, Flag.SLOT), starts, starts[1:]):  # noqa: B905
        flags[start:end, role] = 1
    flags[:, _SETTING:_ASKED_KIND] = [setting in scene.setting for setting in Setting]
    words = flags[LEAD : starts[1]]
    _flag_words(words, message)
    words[:, _ANY_PAIRS:_SETTING] = pairs.max(axis=1)
    if scene.question:
        words[:, Flag.IN_QUESTION] = _among(message, profiles.ids(scene.question[-400:]))
    if scene.asked and scene.asked in scene.slots:
        flags[:, _ASKED_KIND:_KIND] = [scene.slots[scene.asked].type.name == kind for kind in KINDS]
        words[:, _ASKED_PAIRS:_ANY_PAIRS] = pairs[:, 1 + list(scene.slots).index(scene.asked)]
    if flow:
        nearness = flow.vectors @ message.vector
        words[:, Flag.IN_FLOW], words[:, Flag.NEAR_FLOW] = (
            _among(message, flow.ids),
            _nearest(meanings, flow.tokens.astype(np.float32)),
        )
        flags[:, Flag.NEAREST_EXAMPLE : Flag.EXAMPLES + 1] = nearness.max(), nearness.mean(), len(nearness) ** -0.5
    _flag_slots(flags[starts[-2] :], scene, mentions)

    labels = [profiles.text(label.replace("_", " ")).vector for _, label in listed_values(scene.slots)]
    choices = np.stack([np.zeros(width, np.float32), *labels])
    places = np.array([0, *range(starts[-2], starts[-1])], dtype=np.int64)
    return Inputs(np.concatenate(groups), flags, places, pairs, choices, meanings @ choices.T)


def _among(message: Encoded, ids: Collection[int]) -> list[bool]:
    return [token in ids for token in message.ids.tolist()]


def _nearest(meanings: Floats, others: Floats) -> Floats:
    nearest: Floats = (meanings @ others.T).max(axis=1, initial=0)
    return nearest


def _flag_words(flags: Floats, message: Encoded) -> None:
    text, spans = message.text, message.offsets.tolist()
    joined = [start > 0 and text[start - 1].isalnum() and text[start].isalnum() for start, _ in spans]
    pieces = [text[start:end] for start, end in spans]
    flags[:, Flag.CAPITAL] = [piece[0].isupper() for piece in pieces]
    flags[:, Flag.CAPITALS] = [len(piece) > 1 and piece.isupper() for piece in pieces]
    flags[:, Flag.DIGIT] = [any(map(str.isdigit, piece)) for piece in pieces]
    flags[:, Flag.JOINED] = joined
    flags[:, Flag.PLACE] = np.arange(1, len(spans) + 1) / max(len(spans), 1)
    flags[:, Flag.UNCASED] = text[1:].islower() or text.isupper()


def _flag_slots(flags: Floats, scene: Scene, mentions: Mapping[str, Sequence[Mention]]) -> None:
    kinds = [slot.type.name for slot in scene.slots.values()]
    for place, (row, slot) in enumerate(zip(flags, scene.slots.values(), strict=True)):
        row[Flag.IS_ASKED : Flag.MENTIONED + 1] = (
            slot.name == scene.asked,
            scene.held.get(slot.name) is not None,
            slot.many,
            slot.optional,
            kinds[place] in kinds[:place],
            kinds[place] in kinds[place + 1 :],
            bool(mentions[slot.name]),
        )
        row[_KIND:] = [kinds[place] == kind for kind in KINDS]


def _compare_values(
    pairs: Floats, message: Encoded, slot: SlotInfo, held: object, mentions: Sequence[Mention], conventions: Conventions
) -> None:
    """What the slot's type can read, and whether that is what the slot holds."""
    items = held if isinstance(held, list) else [held]
    for mention in mentions:
        within = message.tokens_in(mention.start, mention.end)
        pairs[within, Pair.BARE if mention.bare else Pair.MENTION] = -1 if mention.ruled_out else 1
        if held is not None:
            pairs[within, Pair.HELD if parsed(slot, mention.text, conventions) in items else Pair.NEW] = 1
    if slot.type.reading == "phrase":
        text = message.text.lower()
        for item in items:
            if isinstance(item, str) and (start := text.find(item.lower())) >= 0:
                pairs[message.tokens_in(start, start + len(item)), Pair.HELD] = 1
    # Of two slots of one type, the old value tells which one the new value is for.
    pairs[:, Pair.BESIDE_HELD] = pairs[:, Pair.HELD].any() - pairs[:, Pair.HELD]


def _compare_words(
    pairs: Floats, message: Encoded, meanings: Floats, slot: SlotInfo, flow: FlowProfile | None, profiles: Profiles
) -> None:
    """How the words resemble those that the author wrote for the slot, and those that the examples mark."""
    profile = profiles.slot(slot)
    pairs[:, Pair.ECHO] = echo = _among(message, profile.ids)
    pairs[1:, Pair.AFTER_ECHO], pairs[:-1, Pair.BEFORE_ECHO] = echo[:-1], echo[1:]
    pairs[:, Pair.NEAR_NAME] = _nearest(meanings, profile.tokens)
    if flow and slot.name in flow.values:
        pairs[:, Pair.NEAR_VALUE] = _nearest(meanings, flow.values[slot.name])
        pairs[1:, Pair.AFTER_CUE] = _among(message, flow.cues[slot.name])[:-1]
