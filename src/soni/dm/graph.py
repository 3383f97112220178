"""The one graph that every assistant's turns run through. It has no cycles, so a turn always ends.

    understand -> decide -+-> execute -+-> end
                          |            +-> confirm -> end
                          +-> confirm -> end
                          +-> clarify -> end

`run_turn` gives it the conversation and an empty reply as its state, and the message in its frozen context.
`understand` adds the reading and its interpretation, and `decide` the decision. `execute` works on the conversation and
the reply, and returns them. `confirm` and `clarify` return a longer reply, and a new conversation if they add options.
"""

from functools import cache
from typing import Literal

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph

from soni.dm.nodes import TurnState
from soni.dm.nodes.clarify import clarify
from soni.dm.nodes.confirm import confirm
from soni.dm.nodes.decide import decide
from soni.dm.nodes.execute import execute
from soni.dm.nodes.understand import understand
from soni.dm.state.context import TurnContext
from soni.dm.state.conversation import Confirmation
from soni.dm.state.turn import DecisionAction, Rule
from soni.dm.tracing import traced

TurnGraph = CompiledStateGraph[TurnState, TurnContext, TurnState, TurnState]


@cache
def turn_graph() -> TurnGraph:
    graph = StateGraph(TurnState, context_schema=TurnContext)
    graph.add_node("understand", traced(understand))  # reads the message, and works out which move it is
    graph.add_node("decide", traced(decide))  # is the reading sure enough to act on?
    graph.add_node("execute", traced(execute))  # makes the move, and steps through the flows to their next question
    graph.add_node("confirm", traced(confirm))  # asks for a yes
    graph.add_node("clarify", traced(clarify))  # asks what was meant

    graph.add_edge(START, "understand")
    graph.add_edge("understand", "decide")
    graph.add_conditional_edges("decide", after_decide, ["execute", "confirm", "clarify"])
    graph.add_conditional_edges("execute", after_execute, ["confirm", END])
    graph.add_edge("confirm", END)
    graph.add_edge("clarify", END)
    # Inside someone else's graph it must not inherit their checkpointer: the store keeps the state.
    return graph.compile(checkpointer=False, name="soni")


async def after_decide(state: TurnState) -> Literal["execute", "confirm", "clarify"]:
    decision = state["decision"]
    if decision.action is DecisionAction.CONFIRM:
        return "confirm"
    # A sure reading with one bad value still has its good ones taken, and only `execute` has effects.
    partly_good = decision.rule is Rule.REFUSED_VALUE and state["interpretation"].meets_bar
    return "clarify" if decision.action is DecisionAction.CLARIFY and not partly_good else "execute"


async def after_execute(state: TurnState) -> Literal["confirm", "__end__"]:
    confirming = isinstance(state["conversation"].front, Confirmation)
    return "confirm" if confirming and not state["interpretation"].asks_for_time else "__end__"
