"""The rows on time. Each is a ratio of two times from the same run."""

import asyncio
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from itertools import cycle, islice, pairwise
from pathlib import Path
from statistics import median
from typing import TypedDict

import numpy as np
from langgraph.graph import END, START, StateGraph

from benchmarks.run import Figure, Run, flow_file
from soni import Assistant
from soni.du.download import hub_file
from soni.du.embedded.encoder import DEFAULT_ENCODER, load_encoder, open_session

DESK = Path(__file__).with_name("desk.yaml")
ACTIONS = {"find_van": lambda: {"price": 80}, "hire_van": lambda: {"reference": "V17"}}
TEN_TOKENS = "I would like to hire a van today"  # With the opening and closing ones.
CONVERSATION = [
    "hello, I'd need a van for a house move",
    "I'll collect it in Sheffield",
    "is insurance part of the price?",
    "next Friday please",
    "for 3 days",
    "no, make it 4 days",
    "yes, go ahead",
    "thanks a lot",
]


class Empty(TypedDict):
    turn: int


class Stopwatch:
    """Keeps both processor and clock time. On a busy machine only the first gives steady ratios."""

    def __init__(self) -> None:
        self.laps: dict[str, list[tuple[float, float]]] = defaultdict(list)

    @contextmanager
    def lap(self, name: str) -> Iterator[None]:
        processor, clock = time.process_time(), time.perf_counter()
        yield
        self.laps[name].append((time.process_time() - processor, time.perf_counter() - clock))

    def processor(self, name: str) -> float:
        return median(seconds for seconds, _ in self.laps[name])

    def clock(self, name: str) -> float:
        return median(seconds for _, seconds in self.laps[name])


def empty_graph(node: Callable):
    graph, names = StateGraph(Empty), list("abcde")
    for name in names:
        graph.add_node(name, node)
    for edge in pairwise([START, *names, END]):
        graph.add_edge(*edge)
    return graph.compile()


async def converse(bot: Assistant, conversation: str, lap: Callable = nullcontext) -> None:
    """A conversation that went astray would time other work, so it is an error."""
    ended = []
    for text in CONVERSATION:
        with lap():
            turn = await bot.send(conversation, text)
        ended += [flow.outcome for flow in turn.ended]
    if ended != ["completed"]:
        raise RuntimeError(f"The timed conversation did not complete: {await bot.history(conversation)}")


def turn(run: Run) -> Iterator[Figure]:
    watch = asyncio.run(_time_turns(run))
    floor = watch.processor("encoder") + watch.processor("ainvoke")
    yield Figure("floor, ms", floor * 1000)
    for name, limit in (("a turn in memory", 2), ("a turn on SQLite", 3), ("an opener to 150 flows", 2)):
        yield Figure(f"{name} / floor", watch.processor(name) / floor, at_most=limit)
        yield Figure("  by the clock", watch.clock(name) / (watch.clock("encoder") + watch.clock("ainvoke")))
        blocking = watch.processor("encoder") + watch.processor("invoke")
        yield Figure("  if the floor's graph is not async", watch.processor(name) / blocking)


def _published_pass() -> Callable[[], object]:
    """The model as it is downloaded, so that no change to Soni's own encoder can move the floor."""
    session = open_session(str(hub_file(DEFAULT_ENCODER, "onnx/model_quantized.onnx")))
    tokenizer = load_encoder().tokenizer

    def encode() -> object:
        row = np.array([[tokenizer.frame[0], *tokenizer.split(TEN_TOKENS)[0], tokenizer.frame[1]]])
        return session.run(None, {"input_ids": row, "attention_mask": np.ones_like(row), "token_type_ids": row * 0})

    return encode


async def _time_turns(run: Run) -> Stopwatch:
    async def nothing(state: Empty) -> dict:
        return {}

    encode, watch = _published_pass(), Stopwatch()
    graph, blocking_graph = empty_graph(nothing), empty_graph(lambda state: {})
    openers = iter([text for text, _ in run.messages("clinc150", "dev")][::3])
    with flow_file(run.flows("clinc150")) as large:
        async with (
            Assistant.load(DESK, actions=ACTIONS) as in_memory,
            Assistant.load(DESK, actions=ACTIONS, store=f"sqlite:///{large.parent / 'soni.db'}") as on_disk,
            Assistant.load(large) as broad,
        ):
            # In rounds, so that a busy spell of the machine slows the floor and the turns alike.
            for number in range(20 if run.quick else 120):
                for _ in CONVERSATION:
                    with watch.lap("encoder"):
                        encode()
                    with watch.lap("ainvoke"):
                        await graph.ainvoke({"turn": 0})
                    with watch.lap("invoke"):
                        blocking_graph.invoke({"turn": 0})
                await converse(in_memory, f"c{number}", partial(watch.lap, "a turn in memory"))
                await converse(on_disk, f"c{number}", partial(watch.lap, "a turn on SQLite"))
                for text in islice(openers, len(CONVERSATION)):
                    with watch.lap("an opener to 150 flows"):
                        await broad.send(text, text)
    return watch


def _load_time(path: Path) -> float:
    """Processor time up to the first answer."""

    async def first_answer() -> None:
        async with Assistant.load(path, actions=ACTIONS) as bot:
            await bot.send("first", TEN_TOKENS)

    start = time.process_time()
    asyncio.run(first_answer())
    return time.process_time() - start


def load(run: Run) -> Iterator[Figure]:
    _load_time(DESK)  # Imports and the shipped weights are paid for once a process.
    flows, firsts, seconds = run.flows("clinc150"), [], []
    for _ in range(1 if run.quick else 3):
        start = time.process_time()
        load_encoder().encode_many(text for flow in flows.values() for text in flow["examples"])
        encoding = time.process_time() - start
        with flow_file(flows) as path:
            firsts.append(_load_time(path) / encoding)
            seconds.append(_load_time(path) / encoding)
    yield Figure("encoding 1,500 examples, s", encoding)
    yield Figure("loading their 150 flows / encoding", median(firsts), at_most=2)
    yield Figure("loading them again / encoding", median(seconds), at_most=1)


def scaling(run: Run) -> Iterator[Figure]:
    _load_time(DESK)
    flows = run.flows("clinc150", 100)
    sizes = [(15, 150)] if run.quick else [(15, 150), (150, 1500)]
    # Past 150, an intent's other examples make further flows.
    variants = [
        (f"{name}_{start}", flow | {"examples": flow["examples"][start : start + 10]})
        for start in range(0, 100, 10)
        for name, flow in flows.items()
    ]
    openers = [text for text, _ in run.messages("clinc150", "dev")][::15]
    words = " ".join(openers).split()
    texts = {length: " ".join(islice(cycle(words), length))[:length] for length in (10, 100, 1000, 10_000)}
    loads, turns, lengths = defaultdict(list), defaultdict(list), defaultdict(list)
    # The work is nearly linear, so one busy spell could decide a ratio. The sizes take turns.
    for _ in range(1 if run.quick else 3):
        for size in sorted({size for pair in sizes for size in pair}):
            with flow_file(dict(variants[: max(size, 150) : max(150 // size, 1)])) as path:
                loads[size].append(_load_time(path))
                turns[size].append(asyncio.run(_first_turn_time(path, openers)))
        for length, text in texts.items():
            lengths[length].append(asyncio.run(_first_turn_time(DESK, [text] * 9)))
    for few, many in sizes:
        yield Figure(f"loading {many} flows / {few}", _ratio(loads[many], loads[few]), at_most=10)
        yield Figure(f"a turn with {many} flows / {few}", _ratio(turns[many], turns[few]), at_most=10)
    for short, long in pairwise(lengths):
        yield Figure(f"a message of {long} characters / {short}", _ratio(lengths[long], lengths[short]), at_most=10)

    rounds = 5 if run.quick else 50
    ratio = asyncio.run(_long_conversation(rounds))
    yield Figure(f"a turn in a conversation of {rounds * 80} / of {rounds * 8}", ratio)


def _ratio(larger: list[float], smaller: list[float]) -> float:
    return median(large / small for large, small in zip(larger, smaller, strict=True))


async def _first_turn_time(path: Path, texts: list[str]) -> float:
    watch = Stopwatch()
    async with Assistant.load(path, actions=ACTIONS) as bot:
        for number, text in enumerate(texts):
            with watch.lap("turn"):
                await bot.send(f"c{number}", text)
    return watch.processor("turn")


async def _long_conversation(rounds: int) -> float:
    """On SQLite. The short conversation is played between the long one's rounds."""
    watch = Stopwatch()
    with tempfile.TemporaryDirectory() as folder:
        async with Assistant.load(DESK, actions=ACTIONS, store=f"sqlite:///{folder}/soni.db") as bot:
            for number in range(rounds * 10):
                await converse(bot, "long", partial(watch.lap, "long"))
                if number % 10 == 0:
                    await converse(bot, "short", partial(watch.lap, "short"))
    return watch.processor("long") / watch.processor("short")
