"""Reads Rasa's YAML leniently. A node's `reject` is how the importer notes what it leaves behind."""

from collections.abc import Collection

from soni.flows.node import Node


def entries(node: Node | None, converted: Collection[str] | None = None) -> dict[str, Node]:
    """A mapping's entries. Each key that is not among `converted` is noted."""
    found = node.content if node and isinstance(node.content, dict) else {}
    for key, item in found.items():
        if converted is not None and key not in converted:
            item.reject(f'"{key}" is not converted', "Soni has nothing like it.")
    return found


def items(node: Node | None) -> list[Node]:
    return node.items() if node else []


def text(node: Node | None) -> str:
    return node.content.strip() if node and isinstance(node.content, str) and not node.is_null else ""


def value(node: Node | None) -> object:
    return node.data() if node else None


def named(node: Node | None) -> dict[str, Node]:
    """A mapping, or a list in which each item is a name or a name with its settings."""
    found: dict[str, Node] = {}
    for item in items(node):
        found |= entries(item) or ({text(item): item} if text(item) else {})
    return found
