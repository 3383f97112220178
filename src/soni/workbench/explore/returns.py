"""What an action returns and needs, as far as its source says. Nothing is run."""

import ast
import inspect
import re
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from soni.actions.base import Action

#: Stands for a value that the source computes.
COMPUTED = object()
_DEEPEST_HELPER = 3


@dataclass(frozen=True)
class Shape:
    """One `return`: its keys, each with a constant or `COMPUTED`."""

    entries: Mapping[str, object] = field(default_factory=dict)
    #: Whether it may have any other key as well.
    is_open: bool = False


_ANYTHING = Shape(is_open=True)


def shapes_of(action: Action) -> list[Shape]:
    shapes: list[Shape] = []
    for shape in _returned_by(action.function, _DEEPEST_HELPER):
        shapes += [] if shape in shapes else [shape]
    if len(shapes) == 1:  # a lone constant is a placeholder for the real thing
        return [Shape(dict.fromkeys(shapes[0].entries, COMPUTED), shapes[0].is_open)]
    return shapes


def takes_none(action: Action, name: str) -> bool | None:
    """Whether the parameter's annotation allows `None`. Without one, there is no telling."""
    parameter = inspect.signature(action.function).parameters.get(name)
    if parameter is None or (annotation := parameter.annotation) is inspect.Parameter.empty:
        return None
    outermost = re.sub(r"(?i)(dict|list|mapping)\[.*\]", "", str(annotation))
    return re.search(r"\b(None|NoneType|Optional|Any|object)\b", outermost) is not None


def _returned_by(function: object, depth: int) -> list[Shape]:
    if not inspect.isfunction(function) or hasattr(function, "__wrapped__") or depth < 0:
        return [_ANYTHING]
    try:
        tree = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    except (OSError, SyntaxError, IndexError):
        return [_ANYTHING]
    if not isinstance(tree, ast.FunctionDef | ast.AsyncFunctionDef):
        return [_ANYTHING]
    shapes = [shape for value in _return_values(tree) for shape in _shapes(value, function.__globals__, depth)]
    return shapes or [_ANYTHING if isinstance(tree.body[-1], ast.Raise) else Shape()]


def _return_values(tree: ast.AST) -> Iterator[ast.expr | None]:
    for child in ast.iter_child_nodes(tree):
        if isinstance(child, ast.Return):
            yield child.value
        elif not isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield from _return_values(child)


def _shapes(value: ast.expr | None, names: Mapping[str, object], depth: int) -> list[Shape]:
    match value:
        case None | ast.Constant() | ast.JoinedStr():
            return [Shape()]
        case ast.IfExp(body=first, orelse=second):
            return [*_shapes(first, names, depth), *_shapes(second, names, depth)]
        case ast.Await(value=inner):
            return _shapes(inner, names, depth)
        case ast.Call(func=ast.Name(id=helper)):
            return _returned_by(names.get(helper), depth - 1)
        case ast.Dict(keys=keys, values=values):
            entries = {
                key.value: item.value if isinstance(item, ast.Constant) else COMPUTED
                for key, item in zip(keys, values, strict=True)
                if isinstance(key, ast.Constant) and isinstance(key.value, str)
            }
            return [Shape(entries, is_open=len(entries) < len(keys))]
    return [_ANYTHING]
