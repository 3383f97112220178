"""Every slot type by its name in YAML, and the sentences that their refusals name."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from pkgutil import iter_modules
from types import MappingProxyType

from soni.lang.en import ENGLISH
from soni.values import types
from soni.values.base import SlotType


def _discover() -> Iterator[type[SlotType]]:
    for module in iter_modules(types.__path__, f"{types.__name__}."):
        for member in vars(import_module(module.name)).values():
            if isinstance(member, type) and issubclass(member, SlotType) and "name" in vars(member):
                yield member


SLOT_TYPES: Mapping[str, type[SlotType]] = MappingProxyType({kind.name: kind for kind in _discover()})

#: Plain `{name}` templates, filled with `{slot}` and a refusal's details.
VALUE_RESPONSES: Mapping[str, str] = MappingProxyType(ENGLISH.refusals)
