"""The one graph that every assistant's turns run through. It has no cycles, so a turn always ends."""

from functools import cache

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph

from soni.dm.nodes import TurnState
from soni.dm.nodes.clarify import clarify
from soni.dm.nodes.confirm import confirm
from soni.dm.nodes.decide import after_decide, decide
from soni.dm.nodes.execute import after_execute, execute
from soni.dm.nodes.understand import understand
from soni.dm.tracing import traced

TurnGraph = CompiledStateGraph[TurnState, None, TurnState, TurnState]


@cache
def turn_graph() -> TurnGraph:
    graph = StateGraph(TurnState)
    for node in (understand, decide, confirm, execute, clarify):
        graph.add_node(node.__name__, traced(node))
    graph.add_edge(START, "understand")
    graph.add_edge("understand", "decide")
    graph.add_conditional_edges("decide", after_decide, ["execute", "confirm", "clarify"])
    graph.add_conditional_edges("execute", after_execute, ["confirm", END])
    graph.add_edge("confirm", END)
    graph.add_edge("clarify", END)
    # Inside someone else's graph it must not inherit their checkpointer: the store keeps the state.
    return graph.compile(checkpointer=False, name="soni")
