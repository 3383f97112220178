"""Dotted names such as `card.label`, which templates and conditions share."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Reference:
    name: str
    keys: tuple[str, ...] = ()

    @classmethod
    def parse(cls, dotted: str) -> "Reference":
        """Raises `ValueError`."""
        name, *keys = parts = dotted.strip().split(".")
        if not all(part.isidentifier() and not part.startswith("__") for part in parts):
            raise ValueError(f'"{dotted}" is not the name of a value')
        return cls(name, tuple(keys))

    def read(self, values: Mapping[str, object]) -> object:
        """Only a mapping's keys are read, never an attribute. What is missing is `None`."""
        value = values.get(self.name)
        for key in self.keys:
            value = [_key(item, key) for item in value] if isinstance(value, list) else _key(value, key)
        return value

    def __str__(self) -> str:
        return ".".join((self.name, *self.keys))


def _key(item: object, key: str) -> object:
    if isinstance(item, Mapping):
        return item.get(key)
    # A list's item that is a plain text is its own label.
    return item if key == "label" and isinstance(item, str) else None
