"""Texts with `{name}` in them. Nothing in a template is evaluated, and nothing in a value is expanded."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from soni.flows.node import Node
from soni.flows.references import Reference

_BRACES = re.compile(r"(\{\{|\}\}|\{[^{}]*\}|[{}])")


@dataclass(frozen=True)
class Template:
    source: str
    parts: tuple[str | Reference, ...]

    @classmethod
    def parse(cls, source: str) -> "Template":
        """Raises `ValueError`."""
        parts: list[str | Reference] = []
        for piece in filter(None, _BRACES.split(source)):
            if piece in ("{{", "}}"):
                parts.append(piece[0])
            elif piece in "{}":
                raise ValueError(f'a "{piece}" stands alone')
            else:
                parts.append(Reference.parse(piece[1:-1]) if piece[0] == "{" else piece)
        return cls(source, tuple(parts))

    @classmethod
    def read(cls, node: Node) -> "Template":
        source = node.text()
        try:
            return cls.parse(source)
        except ValueError as error:
            remedy = 'Write {name} or {name.key} for a value, and "{{" or "}}" for a brace.'
            node.reject(f'broken template "{source}": {error}', remedy)
            return cls(source, ())

    @property
    def references(self) -> tuple[Reference, ...]:
        return tuple(part for part in self.parts if isinstance(part, Reference))

    @property
    def names(self) -> list[str]:
        return [reference.name for reference in self.references]

    def render(self, write: Callable[[Reference], str]) -> str:
        return "".join(part if isinstance(part, str) else write(part) for part in self.parts)

    def fill(self, /, **texts: str) -> str:
        return self.render(lambda reference: texts.get(reference.name, ""))


def read_structure(node: Node) -> object:
    """Plain data in which each text with a brace is a `Template`."""
    if isinstance(node.content, dict):
        return {key: read_structure(item) for key, item in node.content.items()}
    if isinstance(node.content, list):
        return [read_structure(item) for item in node.content]
    return Template.read(node) if _BRACES.search(node.content) else node.data()


def references_in(structure: object) -> Iterator[Reference]:
    if isinstance(structure, Template):
        yield from structure.references
    elif isinstance(structure, dict | list):
        for item in structure.values() if isinstance(structure, dict) else structure:
            yield from references_in(item)
