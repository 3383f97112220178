"""Turns an intent data set into a few-shot assistant, for the tuning measurements.

The folder holds train.jsonl.gz and dev.jsonl.gz, with "text" and "intent" on each line.
"""

import random
import re
from collections import defaultdict
from pathlib import Path

from ruamel.yaml import YAML

from soni import Assistant, Turn
from soni.analytics.files.labelled import Labelled, read_labelled


def read_split(folder: Path, split: str) -> list[Labelled]:
    messages = read_labelled(folder / f"{split}.jsonl.gz")
    return [Labelled(text, label and re.sub(r"\W", "", label.lower())) for text, label in messages]


def write_flows(
    path: Path, train: list[Labelled], shots: int, seed: int = 0, *, confirming: bool = False
) -> dict[str, list[str]]:
    """Each intent becomes a flow with `shots` examples. Returns each intent's other messages.

    With `confirming`, every other flow asks for a confirmation.
    """
    pools: defaultdict[str, list[str]] = defaultdict(list)
    for text, label in train:
        if label:
            pools[label].append(text)
    chance = random.Random(seed)
    examples = {name: chance.sample(texts, shots) for name, texts in sorted(pools.items())}
    flows = {}
    for number, (name, texts) in enumerate(examples.items()):
        steps = [*([{"confirm": "Shall I?"}] if confirming and number % 2 else []), {"say": f"started {name}"}]
        flows[name] = {"description": name.replace("_", " "), "examples": texts, "steps": steps}
    YAML().dump({"flows": flows}, path)
    return {name: [text for text in pools[name] if text not in examples[name]] for name in examples}


async def ask(bot: Assistant, user: str, text: str, intent: str | None) -> Turn:
    """One request by a user who picks the right option, and says yes to the right flow and no to anything else."""
    turn = await bot.send(user, text)
    if right := next((option for option in turn.options if option.value == intent), None):
        turn = await bot.send(user, right.label, option=right.id)
    elif turn.options:
        return await bot.send(user, "no")
    return await bot.send(user, "yes" if turn.flow == intent else "no") if turn.state == "confirming" else turn
