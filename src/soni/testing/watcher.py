"""Stands between an assistant and its actions, to note each call and to answer for those that are stubbed."""

import copy
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from soni.actions.base import Action
from soni.actions.python import CONTEXT_PARAMETER
from soni.actions.threads import call_off_loop
from soni.flows.models import Definition


@dataclass
class WatchedCall:
    name: str
    arguments: dict[str, object]
    #: Whether the action is only ever a slot's validator.
    validates: bool
    returned: object = None
    #: The name of the exception that it raised.
    raised: str | None = None
    seconds: float = 0


class Watcher:
    """Give the assistant `definition`, whose actions go through this."""

    def __init__(self, definition: Definition) -> None:
        flows = definition.flows.values()
        in_steps = {step.action for flow in flows for step in flow.steps}
        self._validators = {slot.validate for flow in flows for slot in flow.slots.values()} - in_steps
        self._calls: list[WatchedCall] = []
        #: What is called in an action's place.
        self.stand_ins: Mapping[str, Callable[..., object]] = {}
        watched = {name: replace(item, function=partial(self._call, item)) for name, item in definition.actions.items()}
        self.definition = replace(definition, actions=watched)

    def take_calls(self) -> list[WatchedCall]:
        """The calls since this was last asked."""
        calls, self._calls = self._calls, []
        return calls

    async def _call(self, action: Action, /, *positional: object, **named: object) -> object:
        given = dict(zip((parameter.name for parameter in action.positional), positional, strict=True)) | named
        given.pop(CONTEXT_PARAMETER, None)
        call = WatchedCall(action.name, copy.deepcopy(given), action.name in self._validators)
        began = time.perf_counter()
        self._calls.append(call)
        function = self.stand_ins.get(action.name, action.function)
        try:
            call.returned = await call_off_loop(partial(function, *positional, **named))
        except BaseException as error:
            call.raised = type(error).__name__
            raise
        finally:
            call.seconds = time.perf_counter() - began
        with suppress(TypeError):  # what cannot be copied cannot be stored either, and the manager says so
            call.returned = copy.deepcopy(call.returned)
        return call.returned
