"""What `enum` and `choice` share: a closed set of values, picked by their labels."""

from collections.abc import Sequence
from copy import copy
from typing import ClassVar, Self

from soni.values.base import Choice, Conventions, Mention, Purpose, Refusal, SlotType
from soni.values.choices.labels import Labels
from soni.values.choices.picking import Pick, find_picks, index_labels, picked
from soni.values.choices.unlisted import find_unlisted
from soni.values.writing import write_value

_MOST_NAMED = 8
_MOST_SAMPLES = 12


class ListedType(SlotType):
    #: Whether the user sees the values in order, so that "the second one" means something.
    is_shown_in_order: ClassVar[bool]
    _choices: tuple[Choice, ...] = ()
    _labels: Labels | None = None
    _many = False

    @property
    def choices(self) -> tuple[Choice, ...]:
        return self._choices

    def for_slot(self, purpose: Purpose, conventions: Conventions) -> Self:
        fitted = copy(self)
        fitted._many = purpose.many
        return fitted

    def find(self, text: str, conventions: Conventions) -> list[Mention]:
        """For a list, an item that is not on offer is a bare mention, which `parse` refuses."""
        mentions, picks = [], self._picks(text, conventions)
        for found in picks:
            words = self._choices[found.items[0]].label if len(found.items) == 1 else text[found.start : found.end]
            bare = found.weak or not (found.whole or self.is_shown_in_order)
            mentions.append(Mention(found.start, found.end, words, bare, found.ruled_out))
        for start, end in find_unlisted(text, picks, conventions.language) if self._many and picks else ():
            mentions.append(Mention(start, end, text[start:end], bare=True))
        return sorted(mentions, key=lambda mention: mention.start)

    def _picks(self, text: str, conventions: Conventions) -> list[Pick]:
        if self._labels is None or self._labels.language is not conventions.language:
            self._labels = index_labels(self._choices, conventions.language)
        return find_picks(text, self._labels, positions=self.is_shown_in_order, many=self._many)

    def pick_one(self, text: str, conventions: Conventions) -> object:
        """The one value that some words mean. Raises `Refusal`."""
        items = picked(self._picks(text, conventions), len(self._choices))
        if len(items) > 1:
            raise Refusal("value_ambiguous", choices=tuple(self._choices[item] for item in items))
        if not items:
            raise _not_listed(self._choices)
        return self._choices[items[0]].value

    def write(self, value: object, conventions: Conventions) -> str:
        return write_value(value, conventions)

    def samples(self, conventions: Conventions) -> list[str]:
        return [choice.label for choice in self._choices[:_MOST_SAMPLES]]


def _not_listed(choices: Sequence[Choice]) -> Refusal:
    if not 0 < len(choices) <= _MOST_NAMED:
        return Refusal("not_on_the_list")
    separator = "; " if any("," in choice.label for choice in choices) else ", "
    return Refusal("not_one_of", values=separator.join(choice.label for choice in choices))


def as_label(raw: object) -> str | None:
    """A text, number or boolean as YAML spells it; `None` for anything else."""
    if isinstance(raw, bool):
        return str(raw).lower()
    if isinstance(raw, int) and raw.bit_length() > 256:
        return None
    return str(raw) if isinstance(raw, str | int | float) else None
