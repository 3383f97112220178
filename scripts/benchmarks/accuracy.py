"""The rows on what is understood."""

import asyncio
import json
import random
import time
from argparse import Namespace
from collections.abc import Iterator
from statistics import mean, median

from benchmarks import intents
from benchmarks.callers import load_tasks
from benchmarks.callers import run as call
from benchmarks.run import Figure, Run
from soni.du.embedded.bundle import shipped_bundle
from soni.du.embedded.encoder import load_encoder
from soni.du.embedded.routing import Router, Routing
from soni.du.models import Ambiguity, Catalog, Example, FlowInfo

# The confidence at which the default policy starts a flow from a clear reading.
BAR = 0.75


def callers(run: Run) -> Iterator[Figure]:
    """Only the dev services that the train split lacks, so no shipped weight has seen them."""
    trained = {service["service_name"] for service in json.loads((run.data / "sgd/train-schema.json").read_bytes())}
    tasks = [task for task in load_tasks(run.data, "dev") if task.service["service_name"] not in trained]
    result = asyncio.run(call(tasks, 10 if run.quick else 50, run.show))
    yield Figure("conversations", result["conversations"])
    yield Figure("first_try", result["first_try"], at_least=0.80)
    yield Figure("completed", result["completed"], at_least=0.95)
    yield Figure("wrong_actions", result["wrong_actions"], at_most=0)


def clinc150(run: Run) -> Iterator[Figure]:
    return _intents(run, "clinc150", {"accuracy": 0.925, "started": 0.84}, {"wrong_start": 0.03, "oos_started": 0.10})


def banking77(run: Run) -> Iterator[Figure]:
    return _intents(run, "banking77", {"accuracy": 0.87, "started": 0.79}, {"wrong_start": 0.05})


def _intents(run: Run, name: str, floors: dict[str, float], ceilings: dict[str, float]) -> Iterator[Figure]:
    options = Namespace(name=name, data=run.data, shots=10, limit=800 if run.quick else None)
    result = asyncio.run(intents.run(options))
    run.guesses[f"{name.upper()}, 10 examples"] = result["guesses"]
    yield from (Figure(key, result[key], at_least=floor) for key, floor in floors.items())
    yield from (Figure(key, result[key], at_most=ceiling) for key, ceiling in (ceilings | {"ece": 0.03}).items())


def catalogs(run: Run) -> Iterator[Figure]:
    """The router on small catalogs and on bare descriptions, drawn from both data sets."""
    encoder = load_encoder()
    for size, examples in ((3, 3), (3, 0), (12, 3), (12, 0), (None, 0)):
        rng, results = random.Random(0), []
        for name in ("clinc150", "banking77"):
            flows, messages = run.flows(name, examples), run.messages(name, "dev")
            for _ in range((30 if run.quick else 150) // size if size else 1):
                chosen = {flow: flows[flow] for flow in rng.sample(list(flows), size or len(flows))}
                router = Router.fit(_catalog(chosen), encoder, shipped_bundle().folder)
                asked = [message for message in messages if message[1] in chosen][:: 5 if run.quick else 1]
                asked += [message for message in messages if message[1] is None and (not size or rng.random() < 0.2)]
                results += [(intent, router.route(encoder.encode(text))) for text, intent in asked]
        label = f"{size or 'all'} flows, {examples or 'no'} examples"
        yield from _scores(run, label, results)


def encoders(run: Run) -> Iterator[Figure]:
    """The router with each `--encoder`. The time includes the default encoder's pass, which the network needs."""
    default, folder = load_encoder(), shipped_bundle().folder
    for name in ("clinc150", "banking77") if run.encoders else ():
        routers = {e: Router.fit(_catalog(run.flows(name), e), default, folder) for e in (None, *run.encoders)}
        results, seconds = {e: [] for e in routers}, {e: [] for e in routers}
        for text, intent in run.messages(name, "dev")[:: 5 if run.quick else 1]:
            for encoder, router in routers.items():
                start = time.process_time()
                results[encoder].append((intent, router.route(default.encode(text))))
                seconds[encoder].append(time.process_time() - start)
        for encoder in routers:
            label = f"{name}, {encoder or 'default'}"
            yield from _scores(run, label, results[encoder])
            yield Figure(f"{label}: time / default's", median(seconds[encoder]) / median(seconds[None]))


def _catalog(flows: dict[str, dict], encoder: str | None = None) -> Catalog:
    infos = (FlowInfo(name, flow["description"], tuple(map(Example, flow["examples"]))) for name, flow in flows.items())
    return Catalog({info.name: info for info in infos}, encoder=encoder)


def _top_guesses(results: list[tuple[str | None, Routing]]) -> list[tuple[float, bool]]:
    return [(routing.flow.probability, routing.flow.name == intent) for intent, routing in results if intent]


def _scores(run: Run, label: str, results: list[tuple[str | None, Routing]]) -> Iterator[Figure]:
    def started(routing: Routing) -> str | None:
        return routing.flow.name if routing.ambiguity == Ambiguity.CLEAR and routing.flow.probability >= BAR else None

    guesses = _top_guesses(results)
    starts = [(intent, started(routing)) for intent, routing in results if intent]
    yield Figure(f"{label}: accuracy", mean(float(right) for _, right in guesses))
    yield Figure(f"{label}: started", mean(float(flow == intent) for intent, flow in starts))
    yield Figure(f"{label}: wrong_start", mean(float(flow not in (intent, None)) for intent, flow in starts))
    if strays := [float(started(routing) is not None) for intent, routing in results if not intent]:
        yield Figure(f"{label}: oos_started", mean(strays))
    yield Figure(f"{label}: ece", intents.calibration_error(guesses))
