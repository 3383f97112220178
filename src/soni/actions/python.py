"""An author's Python functions, and what each one takes."""

import copy
import importlib.util
import inspect
import sys
import traceback
import uuid
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from types import ModuleType

from soni.actions.base import Action, ActionContext
from soni.actions.threads import call_off_loop
from soni.errors import Mistake, SoniError

CONTEXT_PARAMETER = "ctx"

ActionSource = Mapping[str, Callable[..., object]] | ModuleType


class FunctionToolset:
    """A `Toolset` that calls each action's `function`, with its parameters filled by name."""

    _actions: Mapping[str, Action]

    def list(self) -> Mapping[str, Action]:
        return self._actions

    async def open(self) -> None:
        """Functions hold no connection of Soni's."""

    async def close(self) -> None:
        """Nothing was opened."""

    async def call(self, action: Action, values: Mapping[str, object], context: ActionContext) -> object:
        taken = {name: value for name, value in values.items() if action.takes(name) and name != CONTEXT_PARAMETER}
        # A copy, so that an action that changes a list in place cannot change the conversation.
        arguments: dict[str, object] = dict.fromkeys(action.required) | copy.deepcopy(taken)
        if action.takes_context:
            arguments[CONTEXT_PARAMETER] = context
        positional = [arguments.pop(parameter.name, parameter.default) for parameter in action.positional]
        return await call_off_loop(partial(action.function, *positional, **arguments))


class PythonToolset(FunctionToolset):
    def __init__(self, source: ActionSource) -> None:
        self._actions = {name: self._describe(name, function) for name, function in functions_of(source).items()}

    def _describe(self, name: str, function: Callable[..., object]) -> Action:
        try:
            declared = tuple(inspect.signature(function).parameters.values())
        except ValueError:  # some built-in functions have no signature
            declared = ()
        named = [p for p in declared if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
        values = [p for p in named if p.name != CONTEXT_PARAMETER]
        return Action(
            name,
            self,
            function,
            parameters=tuple(p.name for p in values),
            required=frozenset(p.name for p in values if p.default is p.empty),
            takes_all=any(p.kind is p.VAR_KEYWORD for p in declared),
            positional=tuple(p for p in named if p.kind is p.POSITIONAL_ONLY),
            takes_context=len(values) < len(named),
        )


def functions_of(source: ActionSource) -> Mapping[str, Callable[..., object]]:
    if isinstance(source, ModuleType):
        public = {name: item for name, item in vars(source).items() if not name.startswith("_")}
        source = {name: item for name, item in public.items() if callable(item) and not inspect.isclass(item)}
    if not isinstance(source, Mapping):
        raise SoniError(f"actions= takes a mapping of name to function, or a module, not a {type(source).__name__}.")
    for name, function in source.items():
        if not callable(function):
            raise SoniError(f'The action "{name}" is a {type(function).__name__}, not a function.')
    return source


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
    except (Exception, SystemExit) as error:
        del sys.modules[name]
        cause = f"importing it raised {type(error).__name__}: {error}"
        mistakes.append(Mistake(*_place_of(error, file), cause, "Mend the Python code."))
        return None
    finally:
        sys.path.remove(folder)
    return module


def is_authors(file: str, folder: Path) -> bool:
    """Whether a Python file is the assistant's own. A virtual environment may lie in its folder too."""
    return Path(file).is_relative_to(folder) and "site-packages" not in Path(file).relative_to(folder).parts


def _place_of(error: BaseException, file: Path) -> tuple[str, int]:
    """The last line of the author's own code that was reached, which may be in a module that `file` imports."""
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    places += [(error.filename or "", error.lineno)] if isinstance(error, SyntaxError) else []
    folder = file.resolve().parent
    name, line = next((place for place in reversed(places) if is_authors(place[0], folder)), (file.resolve(), 1))
    return str(file if Path(name) == file.resolve() else name), line or 1
