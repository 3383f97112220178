"""What the harnesses share: the packed rows and a throwaway assistant."""

import contextlib
import gzip
import json
import random
import re
import tempfile
from collections.abc import AsyncIterator, Callable
from datetime import UTC, datetime
from pathlib import Path

import yaml
from training.corpora import SCORED_TASKS

from soni import Assistant

HERE = Path(__file__).parent
SCHEMA = yaml.safe_load((HERE / "schemas.yaml").read_text())
BOTS = ("sofmattress", "curekart", "powerplay11")
NOW = datetime(2022, 3, 15, 9, tzinfo=UTC)


def plain(text: object) -> str:
    return " ".join(re.findall(r"\w+", str(text).lower()))


def same_words(one: object, other: object) -> bool:
    return plain(one).removeprefix("the ") == plain(other).removeprefix("the ")


def read(folder: Path, part: str) -> list[dict]:
    with gzip.open(folder / f"{part}.jsonl.gz") as lines:
        return [json.loads(line) for line in lines]


def sample(rows: list[dict], limit: int | None) -> list[dict]:
    return rows if limit is None else random.Random(0).sample(rows, min(limit, len(rows)))


def unseen_messages(folder: Path, limit: int | None) -> list[dict]:
    """Those of the STAR tasks that no shipped weight learnt from."""
    return sample([row for row in messages(folder, None) if row["flow"] in SCORED_TASKS], limit)


def messages(folder: Path, limit: int | None) -> list[dict]:
    return sample(read(folder, "open"), limit)


def show(failures: dict[str, list[tuple[dict, object]]], count: int) -> None:
    for kind, found in sorted(failures.items()):
        for row, note in found[:count]:
            print(f"{kind}: {row['text']!r} {note}")


def share(part: float, whole: float) -> float | None:
    return round(part / whole, 3) if whole else None


def marked(row: dict) -> str:
    """The row as an example, with its values marked."""
    text = re.sub(r"[][]", " ", row["text"])
    for (start, end), name in sorted(((s["span"], n) for n, s in row.get("slots", {}).items()), reverse=True):
        text = f"{text[:start]}[{text[start:end]}]({name}){text[end:]}"
    return text.strip()


def asking(slots: dict) -> list:
    """Steps in which `first` names the slot to ask for. A last question keeps the flow open, so Turn.slots shows."""
    asked = [{"if": f'first == "{name}"', "then": [{"collect": name}]} for name in slots]
    return [*asked, {"confirm": "Is that all?"}, {"say": "Done."}]


def flows_of(schema: dict, train: list[dict], steps: Callable[[dict], list]) -> dict:
    """The schema's flows with their examples, and the steps that `steps` makes from each one's slots."""
    flows = {}
    for name, flow in schema.items():
        slots = {n: {k: v for k, v in slot.items() if k != "star"} for n, slot in flow.get("slots", {}).items()}
        examples = [marked(row) for row in train if row["flow"] == name]
        flows[name] = {"description": flow["description"], "examples": examples, "slots": slots, "steps": steps(slots)}
    return flows


@contextlib.asynccontextmanager
async def assistant(definition: dict) -> AsyncIterator:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "flows.yaml")
        path.write_text(yaml.safe_dump(definition, sort_keys=False))
        async with Assistant.load(path, clock=lambda: NOW) as bot:
            yield bot
