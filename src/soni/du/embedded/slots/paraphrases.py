"""Which of a slot's choices is meant by words that are none of its labels."""

import math

import numpy as np

from soni.du.embedded.encoder import Floats
from soni.du.embedded.slots.features import Target
from soni.du.embedded.slots.profiles import stems

# "Medium" is near to "small" too, but about as near to "large". A synonym leads the other choices by this much,
# which nine in ten such unlisted siblings do not reach among the model-written choices.
_LEAST_LEAD = 0.26
_SHARPNESS = 14.0
_PARTLY_SPELT = 0.6
# The encoder puts opposites close together, so it cannot tell which size these are.
_SIZES = {"big": "large", "little": "small", "mid": "medium", "middle": "medium"}


def nearest_choice(said: str, vectors: Floats, target: Target) -> tuple[str, float] | None:
    """The label that shares a telling word with what was said, else one that is clearly the nearest in meaning.

    It comes with the probability that it is meant.
    """
    choices, spelt = target.slot.type.choices or (), stems(said) - target.profile.about.stems
    shared = [len(spelt & stems(" ".join((choice.label, *choice.synonyms)))) for choice in choices]
    if most := max(shared, default=0):
        if shared.count(most) > 1:
            return None  # The type's own refusal asks about just those.
        return choices[shared.index(most)].label, 1.0 if most == len(spelt) else _PARTLY_SPELT
    size = next((_SIZES[word] for word in sorted(spelt) if word in _SIZES), None)
    if sized := [choice for choice in choices if choice.label.casefold() == size]:
        return sized[0].label, 1.0 if len(spelt) == 1 else _PARTLY_SPELT
    if len(target.profile.known) < 2:
        return None
    meaning = vectors.sum(axis=0)
    likeness = np.array([phrase.vector for phrase in target.profile.known]) @ meaning / (np.linalg.norm(meaning) + 1e-6)
    lead = float(likeness.max() - np.sort(likeness)[:-1].mean())
    if lead < _LEAST_LEAD:
        return None
    return choices[int(likeness.argmax())].label, 1 / (1 + math.exp(-0.5 - _SHARPNESS * (lead - _LEAST_LEAD)))
