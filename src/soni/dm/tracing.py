"""What tracers see of a turn. OpenTelemetry gets spans with no text and no value; LangChain's tracers get nothing."""

import contextvars
import functools
import sys
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Protocol

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.runnables.config import var_child_runnable_config
from langgraph.runtime import Runtime
from langgraph.types import Command
from langsmith.run_helpers import tracing_context

from soni.dm.nodes import GraphNode, TurnState
from soni.dm.state.context import TurnContext
from soni.dm.state.turn import Decision, Turn
from soni.du.models import NLUOutput

if TYPE_CHECKING:
    from opentelemetry.trace import Span, Tracer


class _RuntimeNode(Protocol):
    def __call__(self, state: TurnState, *, runtime: Runtime[TurnContext]) -> Awaitable[object]: ...


@contextmanager
def hidden_from_langchain() -> Iterator[None]:
    """The graph's state holds the user's raw words, so a host's callbacks, streams and checkpointer must not reach it.

    Use it in a task of its own: it changes that task's context for good.
    """
    var_child_runnable_config.set(None)
    for variable, value in contextvars.copy_context().items():
        if isinstance(value, BaseCallbackHandler):  # such as those of `collect_runs` and `tracing_v2_enabled`
            variable.set(None)
    with tracing_context(enabled=False, parent=False):
        yield


async def trace_turn(conversation_id: str, event: str, work: Awaitable[Turn]) -> Turn:
    if (tracer := _tracer()) is None:
        return await work
    with _span(tracer, "soni.turn") as span:
        _note(span, {"conversation_id": conversation_id, "event": event})
        turn = await work
        ended = [f"{ended.flow}:{ended.outcome}" for ended in turn.ended]
        _note(span, {"state": turn.state.value, "flow": turn.flow, "asking": turn.asking, "ended": ended})
        return turn


def traced(node: GraphNode, route: Callable[[TurnState], str] | None = None) -> _RuntimeNode:
    """The node as LangGraph calls it, in a span of its own. `route` names the next node from the state after it."""

    async def run(state: TurnState, *, runtime: Runtime[TurnContext]) -> TurnState | Command[Any]:
        if (tracer := _tracer()) is None:
            update = await node(state, runtime.context)
        else:
            with _span(tracer, f"soni.{node.__name__}") as span:
                update = await node(state, runtime.context)
                _note(span, _of_reading(update.get("reading")) | _of_decision(update.get("decision")))
                _note(span, {"steps": [f"{flow}:{step}" for flow, step in state["reply"].steps]})
        return Command(update=update, goto=route(state | update)) if route else update

    return run


def trace_ids() -> dict[str, str]:
    """The present span's ids, to tie a log record to it."""
    trace = sys.modules.get("opentelemetry.trace")
    if trace is None or not (context := trace.get_current_span().get_span_context()).is_valid:
        return {}
    return {"trace_id": f"{context.trace_id:032x}", "span_id": f"{context.span_id:016x}"}


def _tracer() -> "Tracer | None":
    """Tracing is on once the application has set a provider. One that never imported the API cannot have."""
    trace = sys.modules.get("opentelemetry.trace")
    if trace is None or isinstance(provider := trace.get_tracer_provider(), trace.ProxyTracerProvider):
        return None
    return _tracer_of(provider)


@functools.cache
def _tracer_of(provider: Any) -> "Tracer":
    tracer: Tracer = provider.get_tracer("soni")
    return tracer


@contextmanager
def _span(tracer: "Tracer", name: str) -> Iterator["Span"]:
    from opentelemetry.trace import StatusCode

    # An exception's text may quote a sensitive value, so only its type is kept.
    with tracer.start_as_current_span(name, record_exception=False, set_status_on_exception=False) as span:
        try:
            yield span
        except Exception as error:
            span.set_status(StatusCode.ERROR)
            span.set_attribute("error.type", type(error).__name__)
            raise


def _note(span: "Span", attributes: Mapping[str, Any]) -> None:
    span.set_attributes({f"soni.{name}": value for name, value in attributes.items() if value not in (None, [])})


def _of_reading(reading: NLUOutput | None) -> dict[str, object]:
    if reading is None:
        return {}
    return {
        "message_type": reading.message_type.value,
        "confidence": reading.confidence,
        "command": reading.command,
        "slots": [item.name for item in reading.slots],
        "tier": reading.tier,
    }


def _of_decision(decision: Decision | None) -> dict[str, object]:
    return {"decision": decision.action.value, "rule": decision.rule.value} if decision else {}
