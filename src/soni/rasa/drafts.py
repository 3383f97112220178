"""Soni's flows and FAQs as plain data, while they are put together."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from soni.flows.node import Node
from soni.flows.templates import Template
from soni.rasa.predicates import negated

Step = dict[str, Any]


@dataclass
class Draft:
    name: str
    description: str
    #: Where it comes from.
    node: Node
    #: A Rasa flow's own description, if users can start it.
    purpose: str | None = None
    intents: list[str] = field(default_factory=list)
    examples: list[str] = field(default_factory=list)
    when: str | None = None
    slots: dict[str, dict[str, Any]] = field(default_factory=dict)
    steps: list[Step] = field(default_factory=list)
    ids: set[str] = field(default_factory=set)
    #: The slots that outlast it.
    keeps: set[str] = field(default_factory=set)
    #: Those that have become `confirm` steps.
    confirms: set[str] = field(default_factory=set)
    #: Those that the user may not give before they are asked for.
    asked_afresh: set[str] = field(default_factory=set)

    def written(self) -> dict[str, Any]:
        when = False if self.when == "false" else self.when
        parts = {"when": when, "examples": self.examples or None, "slots": self.slots or None, "steps": self.steps}
        return {"description": self.description} | {key: part for key, part in parts.items() if part is not None}


def branches(arms: list[tuple[str | None, list[Step]]]) -> list[Step]:
    """The first arm whose condition holds. One with no condition always does."""
    if not arms:
        return []
    (condition, steps), otherwise = arms[0], branches(arms[1:])
    if condition is None or steps == otherwise:
        return steps
    if steps and otherwise and steps[-1] == otherwise[-1] and "if" not in steps[-1]:
        return [*branches([(condition, steps[:-1]), (None, otherwise[:-1])]), steps[-1]]
    if not steps:
        return [{"if": negated(condition), "then": otherwise}]
    if not otherwise or "goto" in steps[-1]:
        return [{"if": condition, "then": steps}, *otherwise]
    return [{"if": condition, "then": steps, "else": otherwise}]


def guard_confirmed_actions(steps: list[Step]) -> None:
    """An action that only a yes leads to is what the yes is for: Soni then never runs it twice."""
    confirmed = False
    for step in steps:
        confirmed &= "id" not in step
        if confirmed and "action" in step:
            step["risk"] = "high"
        confirmed = "confirm" in step or (confirmed and bool(step.keys() & {"say", "set"}))
        for key in ("then", "else"):
            guard_confirmed_actions(step.get(key, []))


def walk(steps: list[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from walk([*step.get("then", ()), *step.get("else", ())])


def names_in_condition(condition: str) -> set[str]:
    return {node.id for node in ast.walk(ast.parse(condition, mode="eval")) if isinstance(node, ast.Name)}


def names_read(step: Step, draft: Draft) -> set[str]:
    if "if" in step:
        return names_in_condition(step["if"])
    ask = draft.slots[step["collect"]].get("ask") if "collect" in step else None
    texts = _texts([ask, *(step.get(key) for key in ("say", "data", "confirm", "set"))])
    return {reference.name for text in texts for reference in Template.parse(text).references}


def _texts(structure: object) -> Iterator[str]:
    if isinstance(structure, str) and re.search("[{}]", structure):
        yield structure
    elif isinstance(structure, dict | list):
        for item in structure.values() if isinstance(structure, dict) else structure:
            yield from _texts(item)
