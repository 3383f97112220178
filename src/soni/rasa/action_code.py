"""Reads the source of a project's custom actions, never running it, to learn what each one takes and gives."""

import ast
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field

from soni.rasa.names import python_name
from soni.rasa.nodes import entries
from soni.rasa.project import Project

_SDK_BASES = frozenset({"Action", "ValidationAction", "FormValidationAction", "ABC"})
_RICH = frozenset({"buttons", "image", "json_message", "custom", "attachment", "elements"})
_NOT_CARRIED = {
    **dict.fromkeys(("ReminderScheduled", "ReminderCancelled"), "Have the backend call bot.start when it is due."),
    **dict.fromkeys(("ConversationPaused", "ConversationResumed"), 'Use a "handoff" step.'),
    **dict.fromkeys(("UserUtteranceReverted", "ActionReverted", "UserUttered"), 'Use "if" and "goto" steps.'),
    **dict.fromkeys(("ActiveLoop", "LoopInterrupted", "ActionExecutionRejected"), 'Use "if" and "goto" steps.'),
    "FollowupAction": 'It is followed to a custom action or a response. For a form or a flow, use a "link" step.',
    **dict.fromkeys(("events", "events_after_latest_restart", "get_last_event_for"), "The tracker has only this turn."),
    **dict.fromkeys(("get_intent_of_latest_message", "intent", "stack"), "The tracker has no intent and no stack."),
}
Definition = ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef | ast.Assign | ast.AnnAssign
Method = ast.FunctionDef | ast.AsyncFunctionDef


@dataclass
class Behaviour:
    """Of an action, or of one slot's method in a validator. The defaults are for code that cannot be seen."""

    #: `None` if it may read any slot.
    reads: set[str] | None = None
    writes: set[str] = field(default_factory=set)
    entities: set[str] = field(default_factory=set)
    responses: set[str] = field(default_factory=set)
    speaks: bool = True
    sends_data: bool = True
    #: Whether, as a validator, it does no more than keep or empty its slot.
    only_checks: bool = False


class ActionCode:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._definitions: dict[str, list[tuple[str, Definition]]] = {}
        self._classes: dict[str, tuple[str, ast.ClassDef]] = {}
        for path in project.python_files:
            try:
                with warnings.catch_warnings(action="ignore"):
                    module = ast.parse(path.read_bytes())
            except (OSError, SyntaxError, ValueError, RecursionError):
                continue  # its actions count as unseen
            for node in module.body:
                if isinstance(node, Definition):
                    self._definitions.setdefault(_name_of(node), []).append((str(path), node))
        for file, node in (found for same_name in self._definitions.values() for found in same_name):
            if isinstance(node, ast.ClassDef) and (name := self._action_name(node)):
                self._classes.setdefault(name, (file, node))

    def __contains__(self, action: str) -> bool:
        return action in self._classes

    def behaviour(self, action: str) -> Behaviour:
        return self._study(*self._classes[action]) if action in self._classes else Behaviour()

    def validator(self, action: str, slot: str) -> Behaviour | None:
        """`None` if the action is seen not to check this slot."""
        if action not in self._classes:
            return Behaviour()
        file, owner = self._classes[action]
        methods = {node.name: node for node in owner.body if isinstance(node, Method)}
        for name, method in methods.items():
            if name == "required_slots" or name.startswith("extract_"):
                remedy = 'Soni asks for the slots that the domain lists, and fills them itself. Use "if" steps.'
                self._project.note(file, method.lineno, f'"{name}" does not steer the form', remedy)
        whole = self._study(file, owner)
        if own := methods.get(f"validate_{slot}"):
            whole.only_checks = _returns_only(own, slot)
        elif "run" in methods or not _bases(owner) <= _SDK_BASES:
            whole.only_checks = "run" in methods and _only_empties(owner, slot)
        else:
            return None
        return whole

    def _action_name(self, owner: ast.ClassDef) -> str | None:
        for method in owner.body:
            if isinstance(method, Method) and method.name == "name":
                return next((self._text(node.value) for node in ast.walk(method) if isinstance(node, ast.Return)), None)
        return "action_validate_slot_mappings" if "ValidationAction" in _bases(owner) else None

    def _text(self, node: ast.expr | None) -> str | None:
        """A text that is written in place, or once as a module's constant."""
        if isinstance(node, ast.Name) and len(found := self._definitions.get(node.id, [])) == 1:
            node = getattr(found[0][1], "value", None)
        return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None

    def _reach(self, file: str, start: Definition) -> Iterator[tuple[str, ast.AST]]:
        """All of its code, and that of whatever it names in the project."""
        waiting, seen = [(file, start)], {_name_of(start)}
        while waiting:
            file, definition = waiting.pop()
            for node in ast.walk(definition):
                yield file, node
                if isinstance(node, ast.Name | ast.Attribute) and (name := _last_name(node)) not in seen:
                    seen.add(name)
                    waiting += self._definitions.get(name, ())

    def _study(self, file: str, owner: ast.ClassDef) -> Behaviour:
        if not _bases(owner) <= _SDK_BASES | self._definitions.keys():
            return Behaviour()
        reached = list(self._reach(file, owner))
        nodes = [node for _, node in reached]
        self._note_limits(reached)
        calls = [node for node in nodes if isinstance(node, ast.Call)]
        texts = {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
        spoken = [call for call in calls if _last_name(call.func).startswith("utter_")]
        known = {"super", *self._definitions, *(node.name for node in nodes if isinstance(node, Method))}
        handed_on = {_last_name(item) for call in calls if _last_name(call.func) not in known for item in _given(call)}
        follows_up = any(_last_name(call.func) == "FollowupAction" for call in calls)
        unseen_speech = follows_up or "dispatcher" in handed_on
        named = [word.value for call in spoken for word in call.keywords if word.arg in ("response", "template")]
        is_open = follows_up or "tracker" in handed_on or not all(map(self._text, named))
        responses = texts & self._project.responses.keys()
        shown = {key for name in responses for item in self._project.responses[name].items() for key in entries(item)}
        shown |= {word.arg or "" for call in spoken for word in call.keywords}
        return Behaviour(
            reads=None if is_open else self._slots_read(nodes),
            writes={python_name(name) for name in self._first_arguments(calls, "SlotSet") if name},
            entities={name for name in self._first_arguments(calls, "get_latest_entity_values") if name}
            | (texts & self._project.entities.keys() if "entities" in texts else set()),
            responses=responses,
            speaks=bool(spoken) or unseen_speech,
            sends_data=unseen_speech or not shown.isdisjoint(_RICH),
        )

    def _first_arguments(self, calls: list[ast.Call], function: str) -> list[str | None]:
        return [self._text(next(iter(_given(call)), None)) for call in calls if _last_name(call.func) == function]

    def _slots_read(self, nodes: list[ast.AST]) -> set[str] | None:
        names = self._first_arguments([node for node in nodes if isinstance(node, ast.Call)], "get_slot")
        uses = sum(
            isinstance(n, ast.Attribute) and n.attr in ("slots", "current_slot_values", "current_state") for n in nodes
        )
        for node in nodes:
            match node:
                case (
                    ast.Subscript(value=ast.Attribute(attr="slots"), slice=key)
                    | ast.Call(func=ast.Attribute(attr="get", value=ast.Attribute(attr="slots")), args=[key, *_])
                ):
                    names.append(self._text(key))
                    uses -= 1
        return None if uses or None in names else {python_name(name) for name in names if name}

    def _note_limits(self, reached: list[tuple[str, ast.AST]]) -> None:
        for file, node in reached:
            match node:
                case ast.Call(func=ast.Name(id=name)) | ast.Attribute(value=ast.Name(id="tracker"), attr=name):
                    pass
                case ast.Subscript(value=ast.Attribute(attr="latest_message"), slice=ast.Constant(value=str(name))):
                    pass
                case _:
                    continue
            if name in _NOT_CARRIED:
                self._project.note(file, node.lineno, f'"{name}" does not work as in Rasa', _NOT_CARRIED[name])


def _name_of(node: Definition) -> str:
    if isinstance(node, ast.Assign | ast.AnnAssign):
        return _last_name(node.targets[0] if isinstance(node, ast.Assign) else node.target)
    return node.name


def _last_name(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def _bases(owner: ast.ClassDef) -> set[str]:
    return set(map(_last_name, owner.bases))


def _given(call: ast.Call) -> list[ast.expr]:
    return [*call.args, *(word.value for word in call.keywords)]


def _returns_only(method: Method, slot: str) -> bool:
    """Whether every return is `{slot: None}`, or `{slot: value}` with the value that it was given."""
    given = [parameter.arg for parameter in method.args.args[1:2]]
    nodes = list(ast.walk(method))
    if any(isinstance(node, ast.Name) and node.id in given and isinstance(node.ctx, ast.Store) for node in nodes):
        return False
    allowed = {f"return {{{slot!r}: {kept}}}" for kept in (*given, "None")}
    return all(ast.unparse(node) in allowed for node in nodes if isinstance(node, ast.Return))


def _only_empties(owner: ast.ClassDef, slot: str) -> bool:
    events = [node for node in ast.walk(owner) if isinstance(node, ast.Call) and _last_name(node.func) == "SlotSet"]
    return bool(events) and all([ast.unparse(item) for item in _given(call)] == [repr(slot), "None"] for call in events)
