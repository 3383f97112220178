"""Rasa's NLU data: examples with their entities, synonyms and regular expressions."""

import json
import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

import regex

from soni.flows.node import Node
from soni.rasa.names import python_name
from soni.rasa.nodes import entries, items, text
from soni.rasa.project import Project

# The lengths are bounded, or each mark that is never closed would be read to the end of the line.
_DETAILS = r"(\{[^}]{1,500}+\})"
_MARKUP = re.compile(
    rf"\[([^\[\]]++)\](?:\(([^:)]{{1,200}}+)(?::([^)]{{1,500}}+))?\)|{_DETAILS}|\[\s*+{_DETAILS}[^\]]{{0,2000}}+\])"
)
#: The longest that a project's own regex may take over one example.
_REGEX_SECONDS = 0.5


@dataclass(frozen=True)
class Entity:
    words: str
    name: str
    role: str = ""
    value: str = ""

    @classmethod
    def of(cls, marked: re.Match[str]) -> "Entity":
        words, name, value, *details = marked.groups()
        try:
            written = json.loads(next(filter(None, details), "{}"))
        except ValueError:
            written = {}
        name, value = written.get("entity", name or ""), written.get("value", value or "")
        return cls(words, str(name), str(written.get("role", "")), str(value))


def unmarked(example: str) -> str:
    return _MARKUP.sub(r"\1", example)


class Nlu:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._examples: dict[str, list[str]] = defaultdict(list)
        #: By the value in lower case.
        self.synonyms: dict[str, list[str]] = defaultdict(list)
        self._regexes: dict[str, list[str]] = defaultdict(list)
        self._unused: dict[tuple[str, str], Node] = {}
        tables = {"intent": self._examples, "synonym": self.synonyms, "regex": self._regexes, "lookup": {}}
        for node in project.nlu:
            written = entries(node, (*tables, "examples", "metadata"))
            for kind in tables.keys() & written.keys():
                name = text(written[kind]).lower() if kind == "synonym" else text(written[kind])
                tables[kind].setdefault(name, []).extend(_lines(written.get("examples")))
                self._unused.setdefault((kind, name), node)
        for intent in self.intents:
            for entity in self.entities(intent):
                if entity.value:
                    self.synonyms[entity.value.lower()].append(entity.words)

    @property
    def intents(self) -> list[str]:
        return list(self._examples)

    def entities(self, intent: str) -> list[Entity]:
        return [Entity.of(marked) for line in self._examples.get(intent, ()) for marked in _MARKUP.finditer(line)]

    def examples(self, intent: str, slots: Collection[str] = ()) -> list[str]:
        """With the entities that fill these slots marked in Soni's way, and the others as plain words."""

        def mark(marked: re.Match[str]) -> str:
            entity = Entity.of(marked)
            filled = [*self._project.slots_for(entity.name, entity.role), python_name(entity.name)]
            return next((f"[{entity.words}]({slot})" for slot in filled if slot in slots), entity.words)

        self.use("intent", intent)
        return list(dict.fromkeys(_MARKUP.sub(mark, line) for line in self._examples.get(intent, ())))

    def synonyms_of(self, value: str) -> list[str]:
        self.use("synonym", value.lower())
        return self.synonyms.get(value.lower(), [])

    def regex_of(self, entity: str) -> str | None:
        """Only where it fits all of the entity's examples, since to Rasa it may be no more than a hint."""
        found = [re.sub(r"^(\^|\\b)|(\$|\\b)$", "", line) for line in self._regexes.get(entity, ())]
        joined = "|".join(found)
        marked = (item.words for intent in self.intents for item in self.entities(intent) if item.name == entity)
        try:
            re.compile(joined)
            if not found or not all(regex.fullmatch(joined, said, regex.I, timeout=_REGEX_SECONDS) for said in marked):
                return None
        except (re.error, regex.error, TimeoutError):
            return None
        self.use("regex", entity)
        return joined

    def use(self, kind: str, name: str) -> None:
        self._unused.pop((kind, name), None)

    def note_unused(self) -> None:
        remedies = {
            "intent": "No flow starts with it. Soni reads answers, yes, no and cancel without examples.",
            "synonym": "Synonyms belong to the values of an enum slot.",
            "regex": 'To hold a slot to it, use "type: pattern".',
            "lookup": 'Soni finds names without a list. To allow only these, use "type: enum".',
        }
        for (kind, name), node in self._unused.items():
            node.reject(f'the {kind} "{name}" is not converted', remedies[kind])


def _lines(node: Node | None) -> list[str]:
    if node and isinstance(node.content, str):
        lines = [line.strip().removeprefix("-") for line in text(node).splitlines() if line.strip()[:1] != "#"]
    else:
        lines = [text(entries(item).get("text", item)) for item in items(node)]
    return [line.strip() for line in lines if line.strip()]
