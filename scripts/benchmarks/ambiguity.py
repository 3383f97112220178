"""How often the router rates a message's ambiguity as the model-labelled set does."""

from collections.abc import Iterator
from pathlib import Path
from statistics import mean

import yaml

from benchmarks.run import Figure, Run
from soni.du.embedded.encoder import load_encoder
from soni.du.embedded.routing import Router, Routing
from soni.du.models import Ambiguity, Catalog, Example, FlowInfo


def rated_messages() -> Iterator[tuple[str, Ambiguity, Routing]]:
    encoder = load_encoder()
    for assistant in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8")).values():
        flows = {
            name: FlowInfo(name, description, tuple(map(Example, examples)))
            for name, (description, *examples) in assistant["flows"].items()
        }
        router = Router.fit(Catalog(flows), encoder)
        for level in Ambiguity:
            for text in map(str.strip, assistant[level.value].split("|")):
                yield text, level, router.route(encoder.encode(text))


def levels(run: Run) -> Iterator[Figure]:
    marks = [(level, float(routing.ambiguity == level)) for _, level, routing in rated_messages()]
    for level in Ambiguity:
        rights = [right for labelled, right in marks if labelled == level]
        yield Figure(f"of {len(rights)} {level} messages, rated so", mean(rights))
    yield Figure(f"of all {len(marks)}", mean(right for _, right in marks), at_least=0.75)
