"""`choice`: one item of a list among the flow's values. Items are texts, or mappings with a `label`."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import ClassVar, Self

from soni.values.base import Choice, Conventions, OptionError, Purpose
from soni.values.choices.phrases import Phrases, scale_named
from soni.values.types.listed import ListedType, as_label
from soni.values.writing import write_value

# Labels are read back in the conversation's language, and must not change from one day to the next.
_FOR_LABELS = Conventions(datetime(1, 1, 1, tzinfo=UTC))


class ChoiceType(ListedType):
    name = "choice"
    option_schemas: ClassVar[Mapping[str, Mapping[str, object]]] = {
        "from": {"type": "string", "description": "The name of the flow's value that holds the list."},
        "tell": {
            "type": ["array", "object", "string"],
            "items": {"type": "string"},
            "additionalProperties": {"type": ["array", "object", "string", "null"], "items": {"type": "string"}},
            "description": "The items' fields that users may be told: a list, or a map of each to what it is called.",
        },
    }
    is_shown_in_order = True

    def __init__(
        self, options: Mapping[str, object], items: Sequence[object] = (), written: Conventions = _FOR_LABELS
    ) -> None:
        super().__init__(options)
        self._written = written
        source = options.get("from")
        if not isinstance(source, str) or not all(part.isidentifier() for part in source.split(".")):
            cause = "a choice slot needs `from`" if source is None else f"from: {source!r} is not a value's name"
            remedy = "name a list that an action returns, such as `from: cards`; for a fixed list use `type: enum`"
            raise OptionError("from", cause, remedy)
        self._path = source.split(".")
        self._told = _read_told(options.get("tell"))
        self._choices = tuple(
            replace(choice, details=self._details(choice.value)) for choice in _choices_of(items, written)
        )

    @property
    def needs(self) -> tuple[str, ...]:
        return (self._path[0],)

    def for_slot(self, purpose: Purpose, conventions: Conventions) -> Self:
        fitted = super().for_slot(purpose, conventions)
        if conventions.language is not _FOR_LABELS.language:
            fitted._written = replace(conventions, now=_FOR_LABELS.now)
        return fitted

    def bind(self, values: Mapping[str, object]) -> "ChoiceType":
        items: object = values
        for key in self._path:
            items = items.get(key) if isinstance(items, Mapping) else None
        bound = ChoiceType(self.options, items if isinstance(items, list | tuple) else (), self._written)
        bound._many = self._many
        return bound

    def parse(self, raw: object, conventions: Conventions) -> object:
        for choice in self._choices:
            if choice.value == raw:
                return choice.value
        # Only words are matched loosely: an item that has left the list, or an id, must not become another item.
        named = [choice for choice in self._choices if choice.label == as_label(raw)]
        return named[0].value if named else self.pick_one(raw if isinstance(raw, str) else "", conventions)

    def fields_asked(self, question: str, conventions: Conventions) -> list[str]:
        """The labels of the fields that a question names."""

        def nouns(text: str, *, whole: bool = False) -> set[str]:
            words = Phrases(text, conventions.language).words
            telling = [word for word in words if word not in conventions.language.stop_words]
            return {scale_named(word, conventions.language) for word in (words if whole else telling or words)}

        said = nouns(question, whole=True) if self._told else set()
        names = ((called[0], [key.replace("_", " "), *called]) for key, called in self._told.items())
        return [label for label, texts in names if any(nouns(text) and nouns(text) <= said for text in texts)]

    def _details(self, item: object) -> tuple[tuple[str, str], ...]:
        fields = item if isinstance(item, Mapping) else {}
        told = ((names[0], fields.get(key)) for key, names in self._told.items())
        return tuple((label, write_value(value, self._written)) for label, value in told if value is not None)


def _read_told(written: object) -> dict[str, list[str]]:
    """Each field with its label, and then the other words by which users ask for it."""
    listed = written if isinstance(written, Mapping | list | tuple) else [] if written is None else [written]
    told = {}
    for key in listed:
        called = listed[key] if isinstance(listed, Mapping) else None
        names = list(called) if isinstance(called, list | tuple) else [] if called is None else [called]
        if not all(isinstance(name, str) and name.strip() for name in (key, *names)):
            remedy = "write `tell: [duration, stops]`, or with labels `tell: {duration: flight time}`"
            raise OptionError("tell", f"tell: {key!r} is not a field's name with what it is called", remedy)
        told[str(key)] = names or [str(key).replace("_", " ")]
    return told


def _choices_of(items: Sequence[object], written: Conventions) -> tuple[Choice, ...]:
    """Different items with one label are numbered, so that each can be told from the others."""
    labelled: list[tuple[str, int, object]] = []
    namesakes: dict[str, list[object]] = defaultdict(list)
    for item in items:
        label = write_value(item, written)
        if label.strip() and item not in namesakes[label]:
            namesakes[label].append(item)
            labelled.append((label, len(namesakes[label]), item))
    return tuple(
        Choice(label, item) if len(namesakes[label]) == 1 else Choice(f"{label} ({number})", item, (label,))
        for label, number, item in labelled
    )
