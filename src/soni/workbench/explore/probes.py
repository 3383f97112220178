"""The comparisons in a condition, and the values that fall on each side of them."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal

from soni.flows.conditions import LITERALS, Condition, parse_condition
from soni.flows.node import Node
from soni.flows.references import Reference
from soni.values.base import Conventions, Refusal
from soni.values.registry import SLOT_TYPES

OTHER = "other"


@dataclass(frozen=True)
class Probe:
    """One comparison, as it bears on one value."""

    subject: Reference
    #: The comparison alone, and the name that it has for the subject, which a `set` may have copied.
    test: Condition
    named: Reference
    constants: tuple[object, ...] = ()
    peers: tuple[Reference, ...] = ()
    #: "truth": it stands alone. "order": <, >. "holds": something is `in` it. "equality": all else.
    kind: str = "equality"

    @property
    def allows_empty(self) -> bool:
        return self.kind == "truth" or None in self.constants

    def outcome(self, value: object, conventions: Conventions) -> object:
        """The same for two values that the comparison cannot tell apart."""
        if self.peers or self.test.has_sums:
            return repr(value)
        for key in reversed(self.named.keys):
            value = {key: value}
        return self.test.allows({self.named.name: value}, conventions)

    def values_around(self, anchors: list[object], conventions: Conventions) -> list[object]:
        """`anchors` are values that its peers may have."""
        if self.kind == "truth":
            return [True, False]
        if self.kind == "holds":
            return [*([item] for item in (*self.constants, *anchors)), *self.constants, []]
        items = [part for item in (*self.constants, *anchors) for part in (item if isinstance(item, list) else [item])]
        if self.kind == "order":
            items = [_as_ordered(item, conventions) for item in items]
        return [near for item in items for near in neighbours(item)]


def neighbours(value: object) -> list[object]:
    with suppress(OverflowError):
        match value:
            case None:
                return [None]
            case bool():
                return [value, not value]
            case int() | float() | Decimal():
                fine = Decimal("0.01") if isinstance(value, Decimal) else 0.01
                return [value, value + 1, value - 1, value + fine, value - fine]  # type: ignore[operator]
            case date():
                return [value, value + timedelta(days=1), value - timedelta(days=1)]
            case time():
                moment = datetime.combine(date(2000, 1, 2), value)
                return [(moment + timedelta(minutes=step)).time() for step in (0, 1, -1)]
            case timedelta():
                return [value, value + timedelta(minutes=1), value - timedelta(minutes=1)]
    return [value, OTHER]


def probes_of(condition: Condition) -> list[Probe]:
    return list(_probes(parse_condition(condition.source)))


def conditions_in(step: object) -> list[Condition]:
    return [part for part in vars(step).values() if isinstance(part, Condition)]


def _probes(tree: ast.expr) -> Iterator[Probe]:
    match tree:
        case ast.BoolOp(values=parts):
            yield from (probe for part in parts for probe in _probes(part))
        case ast.UnaryOp(op=ast.Not(), operand=inner):
            yield from _probes(inner)
        case ast.Compare(left=left, ops=ops, comparators=others):
            for op, first, second in zip(ops, [left, *others], others, strict=False):
                yield from _compared(op, first, second)
        case _ if subject := _reference(tree):
            yield Probe(subject, _condition(tree), subject, kind="truth")


def _compared(op: ast.cmpop, left: ast.expr, right: ast.expr) -> Iterator[Probe]:
    test = _condition(ast.Compare(left, [op], [right]))
    for side, other in ((left, right), (right, left)):
        for part in _items(side):
            if subject := _reference(part):
                beside = [item for item in _items(side) if isinstance(side, ast.BinOp) and item is not part]
                peers = tuple(filter(None, map(_reference, [*_items(other), *beside])))
                constants = tuple(value for item in _items(other) for value in _constant(item))
                holds = isinstance(op, ast.In | ast.NotIn) and part is right
                kind = "order" if isinstance(op, ast.Lt | ast.LtE | ast.Gt | ast.GtE) else "equality"
                yield Probe(subject, test, subject, constants, peers, "holds" if holds else kind)


def _items(tree: ast.expr) -> list[ast.expr]:
    if isinstance(tree, ast.BinOp):
        return [*_items(tree.left), *_items(tree.right)]
    return tree.elts if isinstance(tree, ast.List | ast.Tuple) else [tree]


def _reference(tree: ast.expr) -> Reference | None:
    if isinstance(tree, ast.Name | ast.Attribute) and (name := ast.unparse(tree)).lower() not in LITERALS:
        return Reference.parse(name)
    return None


def _constant(tree: ast.expr) -> list[object]:
    if isinstance(tree, ast.Name) and tree.id.lower() in LITERALS:
        return [LITERALS[tree.id.lower()]]
    try:
        return [ast.literal_eval(tree)]
    except ValueError:
        return []


def _condition(tree: ast.expr) -> Condition:
    return Condition.read(Node(ast.unparse(tree), "", 0, "if", [], quoted=True))


def _as_ordered(value: object, conventions: Conventions) -> object:
    """A condition can only spell a date, a time or a duration as text."""
    for kind in ("date", "time", "duration") if isinstance(value, str) else ():
        with suppress(Refusal):
            return SLOT_TYPES[kind]({}).parse(value, conventions)
    return value
