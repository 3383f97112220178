"""People's own turns, from Schema-Guided Dialogue's train split and Restaurants-8k."""

import gzip
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from soni.du.embedded.slots.features import parsed
from soni.du.embedded.slots.head import Gist
from soni.du.models import SlotInfo
from soni.values.base import SlotType
from soni.values.registry import SLOT_TYPES

from .fillers import Fillers, pick, read_text
from .samples import CONVENTIONS, Sample, as_example, mark, retype

_TYPE_BY_WORDING = {
    "date": r"date\b.*:", "time": r"time\b.*:", "money": r"^amount", "integer": r"^number of",
    "city": r"city|^(where to|area)|location of the hotel", "person": r"^(recipient|artist|directed by)",
}  # fmt: skip
_FILLER_BY_WORDING = {
    "title": r"^(song|movie|title|album)",
    "business": r"^(restaurant|hotel|stylist|property|attraction|theater|dentist|venue) ?(name|:)",
    "address": r"^(street )?address",
}
_AUTHORS = 12
_RESTAURANT_ROLES = {
    "date": "day",
    "time": "hour",
    "people": "people",
    "first_name": "given_name",
    "last_name": "surname",
}


def read_lines(path: Path) -> Iterator[dict]:
    with gzip.open(path) as rows:
        yield from map(json.loads, rows)


def dialogue_samples(data: Path, left_out: Sequence[str], seed: int) -> Iterator[Sample]:
    """`left_out` holds names of services ("Buses_1") or of whole domains ("Buses")."""
    services = {
        schema["service_name"]: Service(schema)
        for schema in json.loads((data / "sgd/train-schema.json").read_text())
        if not is_left_out(schema["service_name"], left_out)
    }
    for dialogue in read_lines(data / "sgd/train.jsonl.gz"):
        states, system = {}, {"frames": [], "utterance": ""}
        for turn in dialogue["turns"]:
            if turn["speaker"] == "SYSTEM":
                system = turn
                continue
            frame = turn["frames"][0]
            if len(turn["frames"]) == 1 and frame["service"] in services:
                services[frame["service"]].add(turn["utterance"], frame, system, states.get(frame["service"], {}))
            states.update({frame["service"]: frame["state"]["slot_values"] for frame in turn["frames"]})
    # A service's samples are the same whichever others are left out.
    for name, service in services.items():
        yield from service.samples(Fillers(Random(f"{seed}{name}")))


def real_names(data: Path, left_out: Sequence[str]) -> dict[str, list[str]]:
    """Titles, businesses and addresses that either speaker names, by kind."""
    names = defaultdict(set)
    for dialogue in read_lines(data / "sgd/train.jsonl.gz"):
        for turn in dialogue["turns"]:
            for frame in turn["frames"]:
                for span in () if is_left_out(frame["service"], left_out) else frame["slots"]:
                    if kind := _first_match(_FILLER_BY_WORDING, span["slot"], ""):
                        names[kind].add(turn["utterance"][span["start"] : span["exclusive_end"]])
    return {kind: sorted(found) for kind, found in names.items()}


def is_left_out(service: str, left_out: Sequence[str]) -> bool:
    return service in left_out or service.split("_")[0] in left_out


class Service:
    def __init__(self, schema: dict) -> None:
        self.intents = {i["name"]: {*i["required_slots"], *i["optional_slots"]} for i in schema["intents"]}
        usable = set().union(*self.intents.values())
        self.slots = {
            s["name"]: SlotInfo(s["name"], _slot_type(s), s["description"])
            for s in schema["slots"]
            if s["name"] in usable
        }
        self.questions: dict[str, list[str]] = defaultdict(list)
        self.turns: dict[tuple, dict] = {}

    def add(self, text: str, frame: dict, system: dict, before: dict) -> None:
        prompts = [action for f in system["frames"] for action in f["actions"]]
        acts = {action["act"] for action in frame["actions"]}
        given = {a["slot"]: a["canonical_values"][0] for a in frame["actions"] if a["act"] == "INFORM"}
        asked = sorted(a["slot"] for a in prompts if a["act"] == "REQUEST" and a["slot"] in self.slots)
        if len(prompts) == 1 and asked and not prompts[0]["values"]:
            self.questions[asked[0]].append(system["utterance"])
        earlier = [v for slot, said in frame["state"]["slot_values"].items() if slot not in given for v in said]
        repeats_unlabelled = any(len(value) > 3 and value.lower() in text.lower() for value in earlier)
        takes_suggestion = any(a["act"] == "REQUEST" and len(a["values"]) == 1 for a in prompts)
        intent = frame["state"]["active_intent"]
        if repeats_unlabelled or takes_suggestion or "dontcare" in given.values() or intent not in self.intents:
            return
        if not given.keys() <= self.slots.keys() or any(a["act"] == "SELECT" and a["slot"] for a in frame["actions"]):
            return
        shown = {a["slot"]: a["canonical_values"][0] for a in prompts if a["act"] == "CONFIRM"}
        opens = "INFORM_INTENT" in acts
        self.turns[text.lower(), intent, *asked] = {
            "text": text, "spans": frame["slots"], "given": given, "asked": asked, "intent": intent, "opens": opens,
            "confirming": bool(shown), "current": {} if opens else {s: said[0] for s, said in before.items()} | shown,
        }  # fmt: skip

    def samples(self, fillers: Fillers) -> Iterator[Sample]:
        rng, turns = fillers.rng, list(self.turns.values())
        openers = [as_example(self._marked(turn, None)) for turn in turns if turn["opens"]]
        authors = [
            ({name: self._reword(slot, rng) for name, slot in self.slots.items()},
             rng.sample(openers, min(len(openers), rng.choice([0, 3, 5, 5]))))
            for _ in range(_AUTHORS)
        ]  # fmt: skip
        # Large services would drown the small ones, and turns with no value are much alike.
        share = min(1.0, 1900 / sum(bool(turn["given"]) for turn in turns))
        for turn in turns:
            usefulness = 1 if turn["given"] else 0.5 if turn["opens"] else 0.35 if turn["confirming"] else 0.06
            if rng.random() < usefulness * (1 if turn["given"] and turn["confirming"] else share):
                yield self._sample(turn, *rng.choice(authors), fillers)

    def _reword(self, slot: SlotInfo, rng: Random) -> SlotInfo:
        questions = self.questions[slot.name]
        ask = min(rng.choices(questions, k=4), key=len) if questions and rng.random() < 0.8 else ""
        return replace(slot, description=slot.description if rng.random() < 0.75 else "", ask=ask)

    def _marked(self, turn: dict, fillers: Fillers | None) -> str:
        text = turn["text"]
        for span in sorted(turn["spans"], key=lambda span: -span["start"]):
            start, end = span["start"], span["exclusive_end"]
            filler = fillers and _filler(self.slots[span["slot"]])
            text = text[:start] + mark(span["slot"], fillers.make(filler) if filler else text[start:end]) + text[end:]
        return text

    def _sample(self, turn: dict, slots: dict[str, SlotInfo], examples: list, fillers: Fillers) -> Sample:
        rng, given = fillers.rng, turn["given"]
        answered = [name for name in turn["asked"] if name in given] or turn["asked"]
        yes_or_no = [name for name in answered if slots[name].type.name == "boolean"]
        asked = rng.choice(yes_or_no or answered) if answered else None
        own = self.intents[turn["intent"]] | given.keys()
        kept = [
            s
            for n, s in slots.items()
            if n == asked or rng.random() < (0.98 if n in given else 0.85 if n in own else 0.1)
        ]
        kept = kept or list(slots.values())
        if rng.random() < 0.15:
            rng.shuffle(kept)
        current = {n: parsed(slots[n].type, v, CONVENTIONS) or v for n, v in turn["current"].items() if n in slots}
        if turn["confirming"] or (asked and rng.random() < 0.3):
            current = {name: "?" for name in slots if turn["confirming"] or rng.random() < 0.4} | current
        current.pop(asked, None)
        marked = retype(self._marked(turn, fillers if rng.random() < 0.3 else None), rng, lower=0.2, typo=0.05)
        sample = Sample(
            marked, kept, asked, current, turn["confirming"], [e for e in examples if e.text != turn["text"]]
        )
        for name in given.keys() - {span["slot"] for span in turn["spans"]}:
            if slots[name].type.name == "boolean":
                sample.gists[name] = Gist.TRUE if given[name] == "True" else Gist.FALSE
            else:
                sample.unplaced[name] = given[name]
        return sample


def _first_match(patterns: dict[str, str], name: str, description: str) -> str | None:
    wording = f"{name.replace('_', ' ')}: {description}".lower()
    return next((key for key, pattern in patterns.items() if re.search(pattern, wording)), None)


def _slot_type(slot: dict) -> SlotType:
    values = slot["possible_values"]
    if not slot["is_categorical"]:
        return SLOT_TYPES[_first_match(_TYPE_BY_WORDING, slot["name"], slot["description"]) or "text"]({})
    if "True" in values:
        return SLOT_TYPES["boolean"]({})
    return SLOT_TYPES["integer"]({}) if values[0].isdigit() else SLOT_TYPES["enum"]({"values": values})


def _filler(slot: SlotInfo) -> str | None:
    if slot.type.name in ("city", "person"):
        return slot.type.name
    return _first_match(_FILLER_BY_WORDING, slot.name, slot.description) if slot.type.name == "text" else None


def restaurant_samples(data: Path, rng: Random) -> Iterator[Sample]:
    roles = read_text("roles")

    def slot(name: str, role: str) -> SlotInfo:
        about, ask = (
            pick(roles[role][key], rng).replace("<n>", "guests" if role == "people" else "booking")
            for key in ("about", "asks")
        )
        return SlotInfo(name, SLOT_TYPES[roles[role]["type"]]({}), about if rng.random() < 0.6 else "", ask)

    for row in read_lines(data / "restaurants8k/train.jsonl.gz"):
        text, asked = row["userInput"]["text"], row.get("context", {}).get("requestedSlots", [])
        spans = sorted(
            (x["valueSpan"].get("startIndex", 0), x["valueSpan"]["endIndex"], x["slot"]) for x in row.get("labels", [])
        )
        # "Me and my two sons" is labelled as a span, with no count.
        if not text.strip() or any(
            name == "people" and re.search(r"\b(and|me|my|myself|plus|I)\b", text[a:b]) for a, b, name in spans
        ):
            continue
        wanted = dict(_RESTAURANT_ROLES)
        if rng.random() < 0.7 or len(asked) > 1:
            wanted = {"date": "day", "time": "hour", "people": "people", "name": "self"}
            spans, asked = _whole_names(spans), ["name" if name.endswith("_name") else name for name in asked]
        for start, end, name in reversed(spans):
            text = text[:start] + mark(name, text[start:end]) + text[end:]
        answered = [name for name in asked if any(span[2] == name for span in spans)] or asked
        slots = [slot(name, role) for name, role in wanted.items()]
        yield Sample(retype(text, rng, lower=0.2, typo=0), slots, rng.choice(answered) if answered else None)


def _whole_names(spans: list[tuple[int, int, str]]) -> list[tuple[int, int, str]]:
    merged: list[tuple[int, int, str]] = []
    for start, end, name in spans:
        if name.endswith("_name") and merged and merged[-1][2] == "name" and start - merged[-1][1] <= 1:
            start = merged.pop()[0]
        merged.append((start, end, "name" if name.endswith("_name") else name))
    return merged
