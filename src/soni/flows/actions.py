"""An author's Python functions, and what each one takes."""

import importlib.util
import inspect
import sys
import traceback
import uuid
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from soni.errors import Mistake, SoniError

CONTEXT_PARAMETER = "ctx"
HANDOFF_ACTION = "handoff"
DEFAULT_TIMEOUT = 30.0

ActionSource = Mapping[str, Callable[..., object]] | ModuleType


@dataclass(frozen=True)
class Action:
    name: str
    function: Callable[..., object]
    #: The names of the values that it takes, and those of them that have no default.
    parameters: tuple[str, ...]
    required: frozenset[str]
    #: Parameters before a `/`, which may include `ctx`.
    positional: tuple[inspect.Parameter, ...]
    takes_all: bool
    takes_context: bool

    @classmethod
    def of(cls, name: str, function: Callable[..., object]) -> "Action":
        try:
            declared = list(inspect.signature(function).parameters.values())
        except ValueError:  # some built-in functions have no signature
            declared = []
        named = [p for p in declared if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
        values = [p for p in named if p.name != CONTEXT_PARAMETER]
        return cls(
            name,
            function,
            parameters=tuple(p.name for p in values),
            required=frozenset(p.name for p in values if p.default is p.empty),
            positional=tuple(p for p in named if p.kind is p.POSITIONAL_ONLY),
            takes_all=any(p.kind is p.VAR_KEYWORD for p in declared),
            takes_context=len(values) < len(named),
        )

    def takes(self, name: str) -> bool:
        return self.takes_all or name in self.parameters


def collect_actions(source: ActionSource) -> dict[str, Action]:
    if isinstance(source, ModuleType):
        public = {name: item for name, item in vars(source).items() if not name.startswith("_")}
        source = {name: item for name, item in public.items() if callable(item) and not inspect.isclass(item)}
    if not isinstance(source, Mapping):
        raise SoniError(f"actions= takes a mapping of name to function, or a module, not a {type(source).__name__}.")
    for name, function in source.items():
        if not callable(function):
            raise SoniError(f'The action "{name}" is a {type(function).__name__}, not a function.')
    return {name: Action.of(name, function) for name, function in source.items()}


def import_actions(file: Path, mistakes: list[Mistake]) -> ModuleType | None:
    """Run an `actions.py` as a module of its own, so that two assistants in one process never share one."""
    name, folder = f"soni_actions_{uuid.uuid4().hex}", str(file.resolve().parent)
    spec = importlib.util.spec_from_file_location(name, file.resolve(), submodule_search_locations=[folder])
    assert spec and spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    sys.path.insert(0, folder)
    try:
        # Compiled afresh: cached bytecode misses an edit made within a second of the last.
        exec(compile(file.read_bytes(), str(file.resolve()), "exec"), vars(module))
    except Exception as error:
        del sys.modules[name]
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == spec.origin]
        line = (lines[-1] if lines else getattr(error, "lineno", None)) or 1
        cause = f"importing it raised {type(error).__name__}: {error}"
        mistakes.append(Mistake(str(file), line, cause, "Mend the Python code."))
        return None
    finally:
        sys.path.remove(folder)
    return module
