"""`enum`: one of the author's `values`, spelt as the author spelt it."""

from collections.abc import Mapping
from enum import Enum
from typing import ClassVar

from soni.values.base import Choice, Conventions, OptionError
from soni.values.types.listed import ListedType, as_label

_SCALAR = {"type": ["string", "number", "boolean"]}
_REMEDY = "write `values: [small, large]`, or with synonyms `values: {small: [little], large: [big]}`"


class EnumType(ListedType):
    name = "enum"
    option_schemas: ClassVar[Mapping[str, Mapping[str, object]]] = {
        "values": {
            "type": ["array", "object"],
            "items": _SCALAR,
            "additionalProperties": {"type": ["array", "string", "number", "boolean", "null"], "items": _SCALAR},
            "description": "A list of values, or a map of each value to its synonyms.",
        }
    }
    is_shown_in_order = False

    def __init__(self, options: Mapping[str, object]) -> None:
        super().__init__(options)
        values = options.get("values")
        if not values or not isinstance(values, Mapping | list | tuple):
            cause = f"values: {values!r} is not a list or a map" if values else "an enum slot needs `values`"
            raise OptionError("values", cause, _REMEDY)
        pairs = values.items() if isinstance(values, Mapping) else [(value, None) for value in values]
        self._choices = tuple(Choice(_name(value), _name(value), _synonyms(synonyms)) for value, synonyms in pairs)
        self._values: set[str] = set()
        for choice in self._choices:
            if choice.label in self._values:
                raise OptionError("values", f"{choice.label!r} is among the values twice", "remove one")
            self._values.add(choice.label)

    def parse(self, raw: object, conventions: Conventions) -> object:
        text = as_label(raw.value if isinstance(raw, Enum) else raw) or ""
        return text if text in self._values else self.pick_one(text, conventions)


def _name(raw: object) -> str:
    name = as_label(raw)
    if name is None or not name.strip():
        raise OptionError("values", f"{raw!r} cannot be a value or a synonym", _REMEDY)
    return name


def _synonyms(raw: object) -> tuple[str, ...]:
    return () if raw is None else tuple(map(_name, raw if isinstance(raw, list | tuple) else [raw]))
