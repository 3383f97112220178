"""An item that is picked in other words than its label's: "the scary one" for a horror film."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from soni.du.embedded.encoder import Floats
from soni.du.embedded.network.features import MOST_CHOICES, parsed
from soni.du.embedded.reader.message import Message
from soni.du.models import SlotInfo
from soni.values.base import Choice
from soni.values.choices.describing import Description, Focus
from soni.values.choices.scales import LABEL_PARTS

_WORD = re.compile(r"[^\W\d_]{2,}")
#: Each part of each label costs a pass of the encoder, the first time.
_MOST_ITEMS, _MOST_NAMES = 12, 24


class Paraphrase(NamedTuple):
    label: str
    #: How much nearer in meaning the words are to it than to any other item.
    lead: float


def paraphrased(message: Message, slot: SlotInfo, words: str) -> Paraphrase | None:
    """`None` also where the words themselves pick, rank or point."""
    choices, conventions = slot.type.choices or (), message.conventions
    if not 1 < len(choices) <= _MOST_ITEMS or not (said := _telling(message, words)):
        return None
    focus = Focus(range(len(choices)), range(len(choices)))
    if (
        parsed(slot, words, conventions) is not None
        or Description(words, choices, focus, conventions).picks() is not None
    ):
        return None
    meaning = message.meaning(said)
    nearness = [
        (max((float(meaning @ message.meaning(part)) for part in _parts(message, choice)), default=0), choice.label)
        for choice in choices
    ]
    (second, _), (first, label) = sorted(nearness)[-2:]
    return Paraphrase(label, first - second)


def nearness_to_values(message: Message, slot: SlotInfo, words: str) -> Floats:
    """How near the words are to each of an enum's values or its synonyms, when both are put as answers to the slot."""
    topic = slot.description or slot.name.replace("_", " ")
    said, choices = message.meaning(f"{topic}: {words}"), (slot.type.choices or ())[:MOST_CHOICES]
    names = ((choice.label, *choice.synonyms)[: max(_MOST_NAMES // len(choices), 1)] for choice in choices)
    return np.array([max(said @ message.meaning(f"{topic}: {name}") for name in each) for each in names], np.float32)


def _parts(message: Message, choice: Choice) -> Iterator[str]:
    parts = [*LABEL_PARTS.split(choice.label), *(text for _, text in choice.details)]
    return filter(None, (_telling(message, part) for part in parts))


def _telling(message: Message, text: str) -> str:
    language = message.conventions.language
    idle = language.stop_words | language.cues["pronoun_one"] | language.cues["list_ones"]
    return " ".join(word for word in _WORD.findall(text.casefold()) if word not in idle)
