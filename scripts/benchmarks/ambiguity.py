"""How often the reader rates a message's ambiguity as the model-labelled set does."""

from collections.abc import Iterator
from pathlib import Path
from statistics import mean

import yaml

from benchmarks.run import Figure, Run
from soni.du.models import Ambiguity, Catalog, DialogueContext, Example, FlowInfo, NLUOutput
from soni.du.modules import SoniDU


def rated_messages() -> Iterator[tuple[str, Ambiguity, NLUOutput]]:
    du = SoniDU()
    for assistant in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8")).values():
        flows = {
            name: FlowInfo(name, description, tuple(map(Example, examples)))
            for name, (description, *examples) in assistant["flows"].items()
        }
        context = DialogueContext(available_flows=dict.fromkeys(flows, ""), catalog=Catalog(flows))
        for level in Ambiguity:
            for text in map(str.strip, assistant[level.value].split("|")):
                yield text, level, du(user_message=text, context=context)


def levels(run: Run) -> Iterator[Figure]:
    marks = [(level, float(reading.ambiguity == level)) for _, level, reading in rated_messages()]
    for level in Ambiguity:
        rights = [right for labelled, right in marks if labelled == level]
        yield Figure(f"of {len(rights)} {level} messages, rated so", mean(rights))
    yield Figure(f"of all {len(marks)}", mean(right for _, right in marks), at_least=0.75)
