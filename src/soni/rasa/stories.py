"""Cuts rules and stories into what the assistant does after each request, and after each form."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, islice, takewhile
from typing import Literal

from soni.flows.node import Node
from soni.lang.en.rasa import INFORMING, NO_INTENTS, YES_INTENTS
from soni.rasa.names import python_name, words
from soni.rasa.nlu import unmarked
from soni.rasa.nodes import entries, items, named, text, value
from soni.rasa.predicates import equals
from soni.rasa.steps import PLUMBING, Steps

_ANSWERS = YES_INTENTS | NO_INTENTS
_STEP_KEYS = (
    "intent",
    "user",
    "entities",
    "action",
    "bot",
    "slot_was_set",
    "active_loop",
    "checkpoint",
    "or",
    "metadata",
)
_MOST_PATHS = 200
ANSWER_KINDS, CONDITION_KINDS = ("yes", "no", "inform"), ("given", "only if")

RawStep = dict[str, Node]
EventKind = Literal["action", "bot", "form", "given", "only if", "yes", "no", "inform"]


@dataclass(frozen=True)
class Event:
    #: `given` is a condition that tells this story from others; `only if` is a rule's, which always applies.
    kind: EventKind
    name: str
    node: Node = field(compare=False)
    entities: tuple[str, ...] = field(default=(), compare=False)


Path = list[Event]


@dataclass(frozen=True)
class _Way:
    """What one rule or story does after an intent."""

    path: Path
    #: Whether it is a rule that holds at any time. Rasa refuses two of those that nothing tells apart.
    is_rule: bool
    #: The value that the message gives to each entity.
    entities: dict[str, str]

    @cached_property
    def opening(self) -> tuple[Path, Path]:
        """Its conditions and its steps, up to the first question."""
        asks = next((n for n, event in enumerate(self.path) if event.kind in ("form", *ANSWER_KINDS)), None)
        events = self.path if asks is None else self.path[: asks + (self.path[asks].kind == "form")]
        conditions = [event for event in events if event.kind in CONDITION_KINDS]
        return conditions, [event for event in events if event not in conditions]

    def is_confused_with(self, other: "_Way") -> bool:
        """Whether the message decides between the two in Rasa, and nothing that is converted does."""
        differ = any(other.entities.get(name, given) != given for name, given in self.entities.items())
        by_message = differ or (self.is_rule and other.is_rule)
        return by_message and self.opening[0] == other.opening[0] and self.opening[1] != other.opening[1]


class Stories:
    def __init__(self, shared: Steps) -> None:
        self._shared, self._project = shared, shared.project
        self.after_intent: dict[str, list[Path]] = {}
        #: From end-to-end stories, which give the user's words in place of an intent.
        self.after_words: dict[str, list[Path]] = {}
        self.after_action: dict[str, list[Path]] = {}
        self._ways: dict[str, list[_Way]] = {}
        stories = [
            entries(
                node, ("rule", "story", "steps", "condition", "metadata", "wait_for_user_input", "conversation_start")
            )
            for node in (*self._project.rules, *self._project.stories)
        ]
        self._stories = [[entries(step, _STEP_KEYS) for step in items(story.get("steps"))] for story in stories]
        self._openers = {text(steps[0].get("intent")) for steps in self._stories if steps}
        for intent, node in self._project.intents.items():
            if trigger := entries(node).get("triggers"):
                self.after_intent[intent] = [[Event("action", text(trigger), trigger)]]
        for story, steps in zip(stories, self._stories, strict=True):
            if value(story.get("conversation_start")) is True:
                story["conversation_start"].reject(
                    '"conversation_start" is not converted', "The rule applies at any time."
                )
            if steps and "checkpoint" not in steps[0]:
                paths = list(islice(self._unfold(steps, frozenset()), _MOST_PATHS + 1))
                if len(paths) > _MOST_PATHS:
                    story["steps"].reject(
                        f"only {_MOST_PATHS} ways through this story are read", "Check the flows made from it."
                    )
                is_rule = "rule" in story and value(story.get("conversation_start")) is not True
                for path in paths:
                    self._cut([entries(item) for item in items(story.get("condition"))], path, is_rule)

    def is_undecided(self, intent: str) -> bool:
        """Whether some of its examples ask for a way that is not followed, and would start another."""
        return any(one.is_confused_with(other) for one, other in combinations(self._ways.get(intent, ()), 2))

    def _unfold(self, steps: list[RawStep], passed: frozenset[str]) -> Iterator[list[RawStep]]:
        """Every way through its `or` steps and checkpoints."""
        fork = next((n for n, step in enumerate(steps) if step.keys() & {"or", "checkpoint"}), None)
        if fork is None:
            yield steps
            return
        head, step, rest = steps[:fork], steps[fork], steps[fork + 1 :]
        name = text(step.get("checkpoint"))
        if "or" in step:
            ways = [[entries(item), *rest] for item in items(step["or"])]
        else:
            joined = (other for other in self._stories if other and text(other[0].get("checkpoint")) == name)
            ways = [other[1:] for other in joined if name not in passed] + [rest] * bool(rest)
        for way in ways or [[]]:
            yield from (head + tail for tail in self._unfold(way, passed | {name}))

    def _cut(self, conditions: list[RawStep], steps: list[RawStep], is_rule: bool) -> None:
        form = next((text(step["active_loop"]) for step in conditions if "active_loop" in step), "")
        opening = [event for step in conditions for event in self._given(step, "only if")]
        path: Path | None = None
        while steps:
            step, *steps = steps
            action = text(step.get("action"))
            if step.keys() & {"intent", "user"}:
                if interrupted := form or _asked_again(path, step, steps):
                    steps = self._interrupt(interrupted, step, steps)[0 if form else 1 :]
                else:
                    path = self._hear(step, path, opening, is_rule)
            elif "active_loop" in step:
                form = text(step["active_loop"])
            elif "slot_was_set" in step:
                (opening if path is None else path).extend(self._given(step, "given"))
            elif path is None and action and action not in PLUMBING:
                self.after_action.setdefault(action, []).append(path := [*opening])
            elif path is not None and not (form and action == form) and (events := self._does(step)):
                path += events
                form = action if action in self._project.forms else ""

    def _does(self, step: RawStep) -> Path:
        if "bot" in step:
            return [Event("bot", text(step["bot"]), step["bot"])]
        if not (action := text(step.get("action"))) or action in PLUMBING:
            return []
        return [Event("form" if action in self._project.forms else "action", action, step["action"])]

    def _hear(self, step: RawStep, path: Path | None, opening: Path, is_rule: bool) -> Path:
        """An answer goes on with the path. Anything else is a request, and starts one."""
        node, intent = step.get("intent") or step["user"], text(step.get("intent"))
        last = next((event for event in reversed(path or ()) if event.kind != "given"), None)
        entities = tuple(
            text(entries(item).get("entity")) or next(iter(named(item)), "") for item in items(step.get("entities"))
        )
        was_asked = bool(last and entities and "_ask_" in last.name and intent not in self._openers)
        if path is not None and last and (intent in _ANSWERS or _informs(intent) or was_asked):
            kind: EventKind = "yes" if intent in YES_INTENTS else "no" if intent in NO_INTENTS else "inform"
            path.append(Event(kind, "", node, entities))
            return path
        started = [*opening] if path is None else []
        if intent in _ANSWERS:
            node.reject(
                f'"{intent}" answers no question here, so what follows is not converted', 'Put it after a "confirm".'
            )
        else:
            requests = self.after_intent if intent else self.after_words
            requests.setdefault(intent or unmarked(text(node)), []).append(started)
            self._ways.setdefault(intent, []).append(_Way(started, is_rule, _entity_values(step)))
        return started

    def _interrupt(self, form: str, step: RawStep, steps: list[RawStep]) -> list[RawStep]:
        """Reads what happens between a message and the return to a form or a question. Returns the steps after that."""
        back = next((n for n, later in enumerate(steps) if text(later.get("action")) == form), len(steps))
        aside, intent = steps[:back], text(step.get("intent"))
        stops = any(text(later.get("action")).startswith("action_deactivate") for later in aside)
        if stops or any(
            later.keys() & {"intent", "user"} or ("active_loop" in later and not text(later["active_loop"]))
            for later in aside
        ):
            (step.get("intent") or step["user"]).reject(
                f'this way out of "{form}" is not converted', "In Soni the user can cancel any flow."
            )
            return steps[back:]
        events = [event for later in aside for event in self._does(later)]
        if events and intent and intent not in _ANSWERS and not _informs(intent):
            self.after_intent.setdefault(intent, []).append(events)
        elif events:
            events[0].node.reject(f'this step in the middle of "{form}" is not converted', "Add it to the flow.")
        return steps[back:]

    def _given(self, step: RawStep, kind: Literal["given", "only if"]) -> Path:
        parts = []
        for name, node in named(step.get("slot_was_set")).items():
            slot, types = python_name(name), self._shared.types
            settings, declared = entries(self._project.slots.get(slot)), types.declared_type(slot)
            if (
                slot not in self._project.slots
                or declared in ("any", "unfeaturized")
                or value(settings.get("influence_conversation")) is False
            ):
                continue
            # Of other slots, Rasa's policies see only whether they are set.
            is_exact = node.name == name and (node.is_null or declared in ("bool", "categorical", "float"))
            parts.append(equals(slot, node.data(), types.type_of(slot)) if is_exact else f"{slot} != null")
        return [Event(kind, " and ".join(parts), step["slot_was_set"])] if parts else []


def _asked_again(path: Path | None, message: RawStep, steps: list[RawStep]) -> str:
    """The question, if the message is an aside after which the story puts it again."""
    question, intent = path[-1].name if path else "", text(message.get("intent"))
    reply = takewhile(lambda step: not step.keys() & {"intent", "user"}, steps)
    is_aside = "_ask_" in question and intent not in _ANSWERS and not _informs(intent)
    return question if is_aside and any(text(step.get("action")) == question for step in reply) else ""


def _entity_values(step: RawStep) -> dict[str, str]:
    """An entity is written as `name: value`, or with the keys `entity` and `value`."""
    values: dict[str, str] = {}
    for written in map(entries, items(step.get("entities"))):
        pairs = {text(written["entity"]): written.get("value")} if "entity" in written else written
        values |= {name: text(node).casefold() for name, node in pairs.items() if text(node)}
    return values


def _informs(intent: str) -> bool:
    return bool(INFORMING.intersection(words(intent)[:1]))
