"""Turns Rasa's predicates (the `pypred` language) into Soni's conditions."""

import json
import re
from collections.abc import Callable

from soni.flows.node import Node
from soni.rasa.names import NUMERIC_TYPES, python_name
from soni.rasa.nodes import text

_TOKEN = re.compile(r"""\s*("[^"]*"|'[^']*'|[<>!=]=|[<>=(){}]|[^\s<>!=(){}"']+|\S)""")
_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_CONSTANTS = {"true": "true", "false": "false", "null": "null", "none": "null", "undefined": "null", "empty": "empty"}
_OPERATORS = {"=": "==", "is": "==", **{same: same for same in ("==", "!=", "<", "<=", ">", ">=", "contains")}}

#: A slot's type in Soni, or `None` if there is no such slot.
TypeOf = Callable[[str], str | None]


def convert_condition(node: Node, type_of: TypeOf) -> str:
    """One that cannot be converted is noted, and never holds."""
    try:
        return _Parser(_TOKEN.findall(text(node)), type_of).whole()
    except (ValueError, RecursionError) as error:
        node.reject(f'the condition "{text(node)}" is not converted: {error}', 'It is written as "false". Rewrite it.')
        return "false"


def literal(value: object, kind: str | None) -> str:
    """The value in the slot's own terms: Rasa lets "3" stand for 3, and 3 for "3"."""
    spelt = value if isinstance(value, str) else json.dumps(value)
    if value is None or (spelt.lower() in ("true", "false") and (kind == "boolean" or isinstance(value, bool))):
        return json.dumps(spelt) if kind == "enum" and value is not None else spelt.lower()
    if kind == "boolean" and spelt.lower() in ("yes", "no"):
        return "true" if spelt.lower() == "yes" else "false"
    if _NUMBER.fullmatch(spelt) and (kind in NUMERIC_TYPES or (kind != "enum" and spelt is not value)):
        return spelt
    return json.dumps(spelt, ensure_ascii=False)


def equals(slot: str, value: object, kind: str | None) -> str:
    return f"{slot} == {literal(value, kind)}"


def negated(condition: str) -> str:
    if re.fullmatch(r"(not )?[\w.]+", condition):
        return condition.removeprefix("not ") if condition.startswith("not ") else f"not {condition}"
    if simple := re.fullmatch(r'([\w.]+) ([=!])= ([\w.]+|"[^"]*")', condition):
        return f"{simple[1]} {'!' if simple[2] == '=' else '='}= {simple[3]}"
    return f"not ({condition})"


class _Parser:
    def __init__(self, tokens: list[str], type_of: TypeOf) -> None:
        self._tokens, self._type_of = tokens, type_of

    def whole(self) -> str:
        condition = self._expression()
        if self._tokens:
            raise ValueError(f'Soni has no "{self._tokens[0]}"')
        return condition

    def _take(self, *wanted: str) -> str | None:
        return self._tokens.pop(0).lower() if self._tokens and self._tokens[0].lower() in wanted else None

    def _next(self) -> str:
        if not self._tokens:
            raise ValueError("it ends too soon")
        return self._tokens.pop(0)

    def _expression(self) -> str:
        condition = self._term()
        while joint := self._take("and", "or"):
            condition += f" {joint} {self._term()}"
        return condition

    def _term(self) -> str:
        if self._take("not"):
            return f"not {self._term()}"
        if self._take("("):
            inner = self._expression()
            if not self._take(")"):
                raise ValueError("a bracket is not closed")
            return f"({inner})"
        left = self._operand()
        if (written := self._take(*_OPERATORS)) is None:
            return self._spell(left, [])
        operator = "!=" if written == "is" and self._take("not") else _OPERATORS[written]
        right = self._operand()
        a, b = self._spell(left, right), self._spell(right, left)
        if b == "empty":
            return f"not {a}" if operator == "==" else a
        return f"{b} in {a}" if operator == "contains" else f"{a} {operator} {b}"

    def _operand(self) -> list[str]:
        """One token, or a set's tokens after its brace."""
        tokens = [self._next()]
        while tokens[0] == "{" and not self._take("}"):
            tokens.append(self._next())
        return tokens

    def _spell(self, operand: list[str], other: list[str]) -> str:
        token = operand[0]
        kind = self._type_of(_slot_in(other[0])) if other else None
        if token == "{":
            return f"[{', '.join(self._spell([item], other) for item in operand[1:] if item != ',')}]"
        if token[0] in "\"'":
            return literal(token[1:-1], kind)
        if _NUMBER.fullmatch(token):
            return literal(float(token) if "." in token else int(token), kind)
        if token.lower() in _CONSTANTS:
            return _CONSTANTS[token.lower()]
        if self._type_of(slot := _slot_in(token)) is None:
            raise ValueError(f'"{token}" is not a slot')
        return ".".join([slot, *map(python_name, token.removeprefix("slots.").split(".")[1:])])


def _slot_in(token: str) -> str:
    return python_name(token.removeprefix("slots.").split(".")[0])
