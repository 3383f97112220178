"""The one graph that every assistant's turns run through. It has no cycles, so a turn always ends.

    understand -> decide -+-> execute -+-> end
                          |            +-> confirm -> end
                          +-> confirm -> end
                          +-> clarify -> end

`run_turn` gives it the conversation and an empty reply as its state, and the message in its frozen context.

- `understand` reads the message and works out which move it is. It returns the reading and its interpretation.
- `decide` says whether that is sure enough to act on. It returns the decision.
- `execute` makes the move, and steps through the flows to their next question. It returns the conversation and reply.
- `confirm` asks for a yes, and `clarify` what was meant. They return a longer reply, and a new conversation if they
  add options.
"""

from functools import cache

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
    graph.add_node("understand", traced(understand))
    # These two name the next node themselves, as a conditional edge costs about a tenth of a turn's time.
    graph.add_node("decide", traced(decide, after_decide), destinations=("execute", "confirm", "clarify"))
    graph.add_node("execute", traced(execute, after_execute), destinations=("confirm", END))
    graph.add_node("confirm", traced(confirm))
    graph.add_node("clarify", traced(clarify))
    graph.add_edge(START, "understand")
    graph.add_edge("understand", "decide")
    graph.add_edge("confirm", END)
    graph.add_edge("clarify", END)
    # Inside someone else's graph it must not inherit their checkpointer: the store keeps the state.
    return graph.compile(checkpointer=False, name="soni")


def after_decide(state: TurnState) -> str:
    decision = state["decision"]
    if decision.action is DecisionAction.CONFIRM:
        return "confirm"
    # A sure reading with one bad value still has its good ones taken, and only `execute` has effects.
    partly_good = decision.rule is Rule.REFUSED_VALUE and state["interpretation"].meets_bar
    return "clarify" if decision.action is DecisionAction.CLARIFY and not partly_good else "execute"


def after_execute(state: TurnState) -> str:
    confirming = isinstance(state["conversation"].front, Confirmation)
    return "confirm" if confirming and not state["interpretation"].asks_for_time else END
