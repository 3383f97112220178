"""Flows, and the graph that every turn runs through, in Mermaid."""

import re
import textwrap
from collections.abc import Iterable, Iterator

from soni.dm.graph import turn_graph
from soni.flows.models import Flow
from soni.flows.node import Node
from soni.flows.steps.action import RunAction
from soni.flows.steps.base import Ending, Step

_ENDINGS = {
    Ending.COMPLETED: "end",
    Ending.DECLINED: "declined",
    Ending.FAILED: "failed",
    Ending.FAILED_AND_HANDLED: "failed, and handled",
}
_SHAPES = {
    "collect": "[/{}/]",
    "confirm": "{{{{{}}}}}",
    "if": "{{{}}}",
    "call": "[[{}]]",
    "link": "[[{}]]",
    "say": "({})",
}
_WIDTH, _MOST_LINES = 36, 4


def written(node: Node) -> str:
    """What stands after a step's key, on one line."""
    if isinstance(node.content, dict):
        return ", ".join(f"{key} = {written(item)}" for key, item in node.content.items())
    return f"[{', '.join(map(written, node.content))}]" if isinstance(node.content, list) else node.content.strip()


def draw_flows(flows: Iterable[Flow]) -> str:
    lines = ["flowchart TD"]
    for number, flow in enumerate(flows):
        lines += [f"    {line}" for line in _flow_lines(flow, f"f{number}_")]
    return "\n".join(lines)


def draw_turn_graph() -> str:
    graph, lines = turn_graph().get_graph(), ["flowchart TD"]
    names = {"__start__": "message([message])", "__end__": "reply([reply])"}
    for edge in graph.edges:
        arrow = "-.->" if edge.conditional else "-->"
        lines.append(f"    {names.get(edge.source, edge.source)} {arrow} {names.get(edge.target, edge.target)}")
    return "\n".join(lines)


def _flow_lines(flow: Flow, prefix: str) -> Iterator[str]:
    def name(target: int) -> str:
        return f"{prefix}{target}" if target >= 0 else f"{prefix}{Ending(target).name.lower()}"

    yield f"{prefix}start([{_label(flow.name)}]) --> {name(0)}"
    for step in flow.steps:
        risk = step.call.risk if isinstance(step, RunAction) else "low"
        text = f"{step.key}: {written(step.node)}{'' if risk == 'low' else f' ({risk} risk)'}"
        yield name(step.index) + _SHAPES.get(step.key, "[{}]").format(_label(text))
    for step in flow.steps:
        yield from (f"{name(step.index)} {arrow} {name(target)}" for arrow, target in _edges(step))
    for ending in sorted({target for step in flow.steps for target in step.successors if target < 0}, reverse=True):
        yield f"{name(ending)}([{_label(_ENDINGS[Ending(ending)])}])"


def _edges(step: Step) -> Iterator[tuple[str, int]]:
    forks = [key for key, ending in step.branch_endings.items() if ending is None]
    yield from ((f"-->|{key}|", step.branches.get(key, step.next)) for key in forks)
    if step.continues and not forks:
        yield "-->", step.next
    yield from ((f"-.->|{key}|", target) for key, target in step.branches.items() if key not in forks)


def _label(text: str) -> str:
    """Anything that Mermaid or HTML could take for markup is written as its code."""
    lines = textwrap.wrap(text, _WIDTH, max_lines=_MOST_LINES, placeholder="…")
    escaped = (re.sub(r"""["#&<>`%$\\*]""", lambda found: f"#{ord(found[0])};", line) for line in lines)
    return f'"{"<br>".join(escaped)}"'
