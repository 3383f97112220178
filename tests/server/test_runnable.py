"""`as_runnable`, alone and as a node of a host's graph."""

import pytest
from langchain_core.messages import AIMessage, HumanMessage
from langchain_core.tracers.context import collect_runs
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langsmith import tracing_context
from langsmith.utils import tracing_is_enabled

from soni import SoniError, SyncAssistant

THREAD = {"configurable": {"thread_id": 7}}


def host_graph(bot, saver):
    return StateGraph(MessagesState).add_node("bot", bot.as_runnable()).add_edge(START, "bot").compile(saver)


async def test_a_node_that_runs_again_repeats_no_action_and_no_reply(shop):
    graph = host_graph(shop.load(), InMemorySaver())
    asked = (await graph.ainvoke({"messages": ["order"]}, THREAD))["messages"][-1]
    pressed = HumanMessage("that", additional_kwargs={"option": asked.response_metadata["options"][1]["id"]})
    for message in (pressed, HumanMessage("yes", id="m1"), HumanMessage("yes", id="m1")):
        state = await graph.ainvoke({"messages": [message]}, THREAD)
    assert [message.content for message in state["messages"][3:]] == ["A large one?", "yes", "One moment.\nOrdered."]
    assert shop.calls == [("large", {})]
    await shop.bot.pause("7")
    assert (await graph.ainvoke({"messages": ["hello"]}, THREAD))["messages"][-1].type == "human"


async def test_the_host_sees_nothing_inside_a_turn(shop):
    graph = host_graph(shop.load(), saver := InMemorySaver())
    await graph.ainvoke({"messages": ["unlock"]}, THREAD)
    with collect_runs() as collected:
        seen = [event async for event in graph.astream_events({"messages": ["135790"]}, THREAD)]
        await shop.bot.send("direct", "hello")
    assert {event["name"] for event in seen} == {"LangGraph", "bot", "soni"}
    assert {key for run in collected.traced_runs for key in run.inputs} <= {"messages", "input"}
    assert "135790" not in repr(
        [event["data"]["output"] for event in seen if event["name"] == "soni" and "output" in event["data"]]
    )
    parts = [part async for part in graph.astream({"messages": ["hello"]}, THREAD, stream_mode="debug", subgraphs=True)]
    assert {namespace for namespace, _ in parts} == {()}
    assert {saved.config["configurable"]["checkpoint_ns"] for saved in saver.list(None)} == {""}


async def test_langsmith_is_off_inside_a_turn_and_on_again_after_it(shop):
    inside = []
    with tracing_context(enabled="local"):
        await shop.load().send("c", "hello", on_message=lambda _: inside.append(tracing_is_enabled()))
        assert (inside, tracing_is_enabled()) == ([False], "local")


@pytest.mark.parametrize(
    "given",
    ["hello", [("user", "order"), ("ai", "?"), ("user", "hello")], HumanMessage([{"type": "text", "text": "hello"}])],
)
async def test_messages_in_give_a_message_out(shop, given):
    config = {"configurable": {"conversation_id": "c", "soni_values": {"customer": "Ana"}}}
    with shop.load(SyncAssistant) as bot:
        replies = bot.as_runnable().invoke(given, config), await bot.as_runnable().ainvoke(given, config)
    assert {(type(reply), reply.content) for reply in replies} == {(AIMessage, "Hello, Ana.")}


async def test_mistakes_are_named(shop):
    runnable = shop.load().as_runnable()
    for given, config, named in (
        ("hello", {}, "thread_id"),
        ([("ai", "?")], THREAD, "no human"),
        ({"a": 1}, THREAD, "input"),
    ):
        with pytest.raises(SoniError, match=named):
            await runnable.ainvoke(given, config)
    with pytest.raises(SoniError, match="SyncAssistant"):
        runnable.invoke("hello", THREAD)
