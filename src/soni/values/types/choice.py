"""`choice`: one item of a list among the flow's values. Items are texts, or mappings with a `label`."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import ClassVar

from soni.values.base import Choice, Conventions, OptionError
from soni.values.types.listed import ListedType, as_label
from soni.values.writing import write_value

# Labels are read back as English, and must not change from one day to the next.
_FOR_LABELS = Conventions(datetime(1, 1, 1, tzinfo=UTC))


class ChoiceType(ListedType):
    name = "choice"
    option_schemas: ClassVar[Mapping[str, Mapping[str, object]]] = {
        "from": {"type": "string", "description": "The name of the flow's value that holds the list."}
    }
    is_shown_in_order = True

    def __init__(self, options: Mapping[str, object], items: Sequence[object] = ()) -> None:
        super().__init__(options)
        source = options.get("from")
        if not isinstance(source, str) or not all(part.isidentifier() for part in source.split(".")):
            cause = "a choice slot needs `from`" if source is None else f"from: {source!r} is not a value's name"
            remedy = "name a list that an action returns, such as `from: cards`; for a fixed list use `type: enum`"
            raise OptionError("from", cause, remedy)
        self._path = source.split(".")
        self._choices = _choices_of(items)

    @property
    def needs(self) -> tuple[str, ...]:
        return (self._path[0],)

    def bind(self, values: Mapping[str, object]) -> "ChoiceType":
        items: object = values
        for key in self._path:
            items = items.get(key) if isinstance(items, Mapping) else None
        bound = ChoiceType(self.options, items if isinstance(items, list | tuple) else ())
        bound._many = self._many
        return bound

    def parse(self, raw: object, conventions: Conventions) -> object:
        for choice in self._choices:
            if choice.value == raw:
                return choice.value
        # Only words are matched loosely: an item that has left the list, or an id, must not become another item.
        named = [choice for choice in self._choices if choice.label == as_label(raw)]
        return named[0].value if named else self.pick_one(raw if isinstance(raw, str) else "", conventions)


def _choices_of(items: Sequence[object]) -> tuple[Choice, ...]:
    """Different items with one label are numbered, so that each can be told from the others."""
    labelled: list[tuple[str, int, object]] = []
    namesakes: dict[str, list[object]] = defaultdict(list)
    for item in items:
        label = write_value(item, _FOR_LABELS)
        if label.strip() and item not in namesakes[label]:
            namesakes[label].append(item)
            labelled.append((label, len(namesakes[label]), item))
    return tuple(
        Choice(label, item) if len(namesakes[label]) == 1 else Choice(f"{label} ({number})", item, (label,))
        for label, number, item in labelled
    )
