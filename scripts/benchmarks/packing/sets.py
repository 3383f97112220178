"""The sets whose labels are taken as they are."""

import csv
import json
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.people.common import BOTS

Files = Iterator[tuple[str, Any]]


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8-sig", errors="replace"))


def _table(path: Path, **dialect: Any) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, **dialect))


def _joined(folder: Path, pattern: str) -> list[Any]:
    return [row for path in sorted(folder.glob(pattern)) for row in read_json(path)]


def sgd(clone: Path) -> Files:
    for split in ("train", "dev"):
        dialogues = _joined(clone / split, "dialogues_*.json")
        for frame in (frame for dialogue in dialogues for turn in dialogue["turns"] for frame in turn["frames"]):
            frame.pop("service_results", None)
        yield f"sgd/{split}.jsonl.gz", dialogues
        yield f"sgd/{split}-schema.json", read_json(clone / split / "schema.json")


def clinc150(clone: Path) -> Files:
    splits = read_json(clone / "data/data_full.json")
    for name, split in (("train", "train"), ("dev", "val")):
        rows = [{"text": text, "intent": intent} for text, intent in splits[split]]
        yield f"clinc150/{name}.jsonl.gz", rows + [{"text": text, "intent": None} for text, _ in splits[f"oos_{split}"]]


def polyai(clone: Path) -> Files:
    by_intent, rng = defaultdict(list), random.Random(0)
    for row in _table(clone / "banking_data/train.csv"):
        by_intent[row["category"]].append({"text": row["text"], "intent": row["category"]})
    for rows in by_intent.values():
        rng.shuffle(rows)
    yield "banking77/dev.jsonl.gz", [row for rows in by_intent.values() for row in rows[:20]]
    yield "banking77/train.jsonl.gz", [row for rows in by_intent.values() for row in rows[20:]]
    yield "restaurants8k/train.jsonl.gz", read_json(clone / "span_extraction/restaurant8k/train_0.json")
    folds = {domain: _joined(clone / "nlupp/data" / domain, "fold*.json") for domain in ("banking", "hotels")}
    yield "nlupp/train.jsonl.gz", [row | {"domain": domain} for domain, rows in folds.items() for row in rows]


def multidogo(clone: Path) -> Files:
    distinct = {}
    for path in sorted(clone.glob("data/paper_splits/splits_annotated_at_turn_level/*/train.tsv")):
        for row in _table(path, delimiter="\t", quoting=csv.QUOTE_NONE):
            text, tags, intents = row["utterance"], row["slot-labels"].split(), row["intent"].split("<div>")
            if tags and len(tags) == len(text.split()):
                distinct.setdefault(text, {"text": text, "tags": tags, "intents": intents})
    yield "multidogo/train.jsonl.gz", list(distinct.values())


def taskmaster4(clone: Path) -> Files:
    def turn(said: dict) -> dict:
        calls = [note["value"] for note in said.get("annotations", ()) if note["name"] == "api_call"]
        return {"speaker": said["speaker"], "text": said["text"], "calls": calls}

    dialogues = _joined(clone / "TM-4-2024/data", "data_*.json")
    yield "taskmaster4/train.jsonl.gz", [{"turns": list(map(turn, one["utterances"]))} for one in dialogues]


def hint3(clone: Path) -> Files:
    def message(row: dict[str, str]) -> dict:
        text, label = re.sub(r"\S+@\S+", "someone@example.com", row["sentence"]), row["label"].lower()
        return {"text": text, "label": None if label == "no_nodes_detected" else label}

    for bot in BOTS:
        for name, split in (("train", "train"), ("open", "test")):
            rows = _table(clone / f"dataset/v1/{split}/{bot}_{split}.csv")
            yield f"people/hint3_{bot}/{name}.jsonl.gz", list(map(message, rows))


def snips(clone: Path) -> Files:
    def messages(path: Path) -> list[dict]:
        [(flow, queries)] = read_json(path).items()
        rows = [{"text": "", "flow": flow, "slots": {}} for _ in queries]
        for row, query in zip(rows, queries, strict=True):
            for part in query["data"]:
                start = len(row["text"])
                row["text"] += part["text"]
                if "entity" in part:
                    row["slots"][part["entity"]] = {"text": part["text"], "span": [start, len(row["text"])]}
        return rows

    tasks, rng = (
        sorted(path for path in clone.glob("2017-06-custom-intent-engines/*") if path.is_dir()),
        random.Random(0),
    )
    examples = [rng.sample(messages(task / f"train_{task.name}.json"), 70) for task in tasks]
    yield "people/snips/train.jsonl.gz", [row for rows in examples for row in rows]
    yield "people/snips/open.jsonl.gz", [row for task in tasks for row in messages(task / f"validate_{task.name}.json")]
