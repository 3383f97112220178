"""People's own turns, from the public sets that `docs/understanding.md` credits."""

import gzip
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from soni.du.embedded.network.features import parsed
from soni.du.embedded.network.labels import Move
from soni.du.models import Catalog, FlowInfo, SlotInfo

from .samples import CONVENTIONS, Part, Sample, Situation, as_example, make_slot, stored, with_marks

ALL = frozenset(Move)
#: What no public set marks beside an answer or a request.
UNMARKED = frozenset({Move.UM, Move.REMARK, Move.HI, Move.THANKS, Move.BYE, Move.FIX, Move.NOT})
_ASKING = frozenset({Move.DO, Move.ASK})
_ANSWERING = frozenset({Move.YES, Move.OK, Move.NO})
_NO_CATALOG, _ANYWHERE = Catalog({}), Situation("any")
_QUESTION = re.compile(
    r"(?:(?:and|so|thanks|thank you)\W+)?(?:wh\w+|how|is|are|do|does|can|could|may|tell|give)\b", re.I
)


def read_lines(path: Path) -> list[dict]:
    with gzip.open(path) as rows:
        return [json.loads(row) for row in rows]


def _said(text: str, made=(), unknown=(), situation=_ANYWHERE, catalog=_NO_CATALOG, **more) -> Sample:
    parts = (Part(None, text, more.pop("target", None)),)
    return Sample(catalog, situation, parts, frozenset(made), (UNMARKED | set(unknown)) - set(made), **more)


def _locate(text: str, slot: SlotInfo, is_meant, taken: Sequence[tuple[int, int, str]] = ()) -> list:
    """The span of a value that a set gives without one, if exactly one mention can be it."""
    free = [m for m in slot.type.find(text, CONVENTIONS) if not any(a < m.end and m.start < b for a, b, _ in taken)]
    meant = [m for m in free if is_meant(parsed(slot, m.text, CONVENTIONS))]
    meant = [m for m in meant if not m.bare] or meant
    return [(meant[0].start, meant[0].end, slot.name)] if len(meant) == 1 else []


# Schema-Guided Dialogue

_KIND_BY_WORDING = {
    "date": r"date\b.*:", "time": r"time\b.*:", "money": r"^amount", "integer": r"^number of",
    "city": r"city|^(where to|area)|location of the hotel", "person": r"^(recipient|artist|directed by)",
}  # fmt: skip


def _service_slot(slot: dict) -> SlotInfo:
    values, wording = slot["possible_values"], f"{slot['name'].replace('_', ' ')}: {slot['description']}".lower()
    if not slot["is_categorical"]:
        kind = next((kind for kind, pattern in _KIND_BY_WORDING.items() if re.search(pattern, wording)), "text")
    else:
        kind = "boolean" if "True" in values else "integer" if values[0].isdigit() else "enum"
    return make_slot(slot["name"], kind, slot["description"], values=values)


def _service_flows(schema: dict) -> dict[str, FlowInfo]:
    slots = {slot["name"]: _service_slot(slot) for slot in schema["slots"]}
    return {
        intent["name"]: FlowInfo(
            intent["name"],
            intent["description"],
            slots={name: slots[name] for name in (*intent["required_slots"], *intent["optional_slots"])},
        )
        for intent in schema["intents"]
    }


def schema_guided(data: Path, rng: Random) -> dict[str, list[Sample]]:
    """By service."""
    schemas = json.loads((data / "sgd/train-schema.json").read_text())
    catalogs = {schema["service_name"]: Catalog(_service_flows(schema)) for schema in schemas}
    samples: dict[str, dict[tuple, Sample]] = defaultdict(dict)
    for dialogue in read_lines(data / "sgd/train.jsonl.gz"):
        states, turns = {}, dialogue["turns"]
        for system, turn in zip([{"frames": [], "utterance": ""}, *turns[1::2]], turns[::2], strict=False):
            frame, *others = turn["frames"]
            service, before = frame["service"], states.get(frame["service"], {})
            states |= {each["service"]: each["state"]["slot_values"] for each in turn["frames"]}
            if not others and (sample := _service_turn(catalogs[service], turn, system, before, rng)):
                samples[service][sample.text.lower(), sample.situation.state, sample.situation.asked] = sample
    return {service: _with_examples(list(found.values()), catalogs[service], rng) for service, found in samples.items()}


def _with_examples(samples: list[Sample], catalog: Catalog, rng: Random) -> list[Sample]:
    """An author's examples, and the slots' questions, come from the dialogues too."""
    rng.shuffle(samples)
    used = set()
    for name, flow in catalog.flows.items():
        examples = [sample for sample in samples if sample.targets == [name]][:5]
        used |= set(map(id, examples))
        asks = defaultdict(list)
        for sample in samples:
            asks[sample.situation.asked].append(sample.situation.question)
        slots = {key: replace(slot, ask=min(asks[key][:6], key=len, default="")) for key, slot in flow.slots.items()}
        catalog.flows[name] = replace(
            flow, examples=tuple(as_example(s.parts[0].marked) for s in examples), slots=slots
        )
    return [sample for sample in samples if id(sample) not in used]


def _service_turn(catalog: Catalog, turn: dict, system: dict, before: dict, rng: Random) -> Sample | None:
    text, frame = turn["utterance"], turn["frames"][0]
    prompts = [action for each in system["frames"] for action in each["actions"]]
    put, acts = {action["act"] for action in prompts}, {action["act"] for action in frame["actions"]}
    given = {a["slot"]: a["canonical_values"][0] for a in frame["actions"] if a["act"] == "INFORM"}
    flow = catalog.flows.get(frame["state"]["active_intent"])
    if flow is None or "dontcare" in given.values() or not given.keys() <= flow.slots.keys():
        return None
    spans = [(s["start"], s["exclusive_end"], s["slot"]) for s in frame["slots"] if s["slot"] in given]
    for name in sorted(given.keys() - {span[2] for span in spans}):
        spans += _locate(text, flow.slots[name], lambda value, name=name: str(value) == given[name], spans)
    unplaced = {name: value for name, value in given.items() if all(span[2] != name for span in spans)}
    shown = {a["slot"]: a["values"][0] for a in prompts if a["act"] == "CONFIRM"}
    held = {name: said[0] for name, said in before.items()} | shown
    repeats = any(len(words) > 3 and words.lower() in text.lower() for name, words in held.items() if name not in given)
    held = {name: stored(flow.slots[name], words) for name, words in held.items() if name in flow.slots}
    asked = [a["slot"] for a in prompts if a["act"] == "REQUEST" and a["slot"] in flow.slots and len(a["values"]) != 1]
    more = {"catalog": catalog, "unplaced": unplaced, "loose": repeats}
    marked = with_marks(text, spans)
    if acts - {"INFORM"} == {"INFORM_INTENT"}:
        return _said(marked, {Move.DO}, _ASKING | _ANSWERING | {Move.GIVE}, Situation(), target=flow.name, **more)
    if acts == {"INFORM"} and (answered := [name for name in asked if name in given]):
        slot = flow.slots[rng.choice(answered)]
        question = system["utterance"] if len(prompts) == 1 else ""
        situation = Situation("ask", flow.name, slot.name, {n: v for n, v in held.items() if n not in asked}, question)
        if slot.type.name == "boolean":
            answer = Move.YES if unplaced.pop(slot.name, given[slot.name]) == "True" else Move.NO
            return _said(marked, {answer}, {Move.GIVE, Move.OK, Move.DO}, situation, **more | {"loose": True})
        return _said(marked, {Move.GIVE}, _ANSWERING | {Move.DO}, situation, **more)
    if put & {"CONFIRM", "OFFER_INTENT", "OFFER"} and (moves := _reply_moves(text, put, acts)):
        return _said(marked, *moves, Situation("confirm", flow.name, None, held, system["utterance"]), **more)
    if "NOTIFY_SUCCESS" in put and acts <= {"THANK_YOU", "GOODBYE"}:
        made = {Move.THANKS} if "THANK_YOU" in acts else {Move.BYE}
        return _said(marked, made, _ANSWERING, Situation("done", flow.name, None, held), **more)
    return None


def _reply_moves(text: str, put: set[str], acts: set[str]) -> tuple[set[Move], set[Move]] | None:
    """The moves of a reply to a confirmation or an offer, and those that cannot be told."""
    if acts in ({"AFFIRM"}, {"AFFIRM_INTENT"}) and "OFFER" not in put:
        return {Move.YES}, {Move.OK}
    if acts == {"AFFIRM", "REQUEST"}:
        return None if _QUESTION.match(text) else ({Move.YES, Move.ASK}, {Move.OK, Move.DO})
    if acts == {"NEGATE", "INFORM"} and "CONFIRM" in put:
        return {Move.GIVE}, {Move.NO, Move.CHANGE}
    if acts == {"NEGATE_INTENT"}:
        return set(), {Move.NO, Move.UNSURE, Move.CANCEL, Move.WAIT}
    if acts == {"REQUEST"} and _QUESTION.match(text):
        return {Move.ASK}, {Move.OPTIONS, Move.RECALL, Move.DO}
    return None


# Restaurants-8k


def restaurants(data: Path, rng: Random) -> Iterator[Sample]:
    slots = [
        make_slot("date", "date", "day of the booking", "What day would you like to come?"),
        make_slot("time", "time", "time of the booking", "And what time?"),
        make_slot("people", "integer", "size of the party", "How many people will there be?"),
        make_slot("name", "person", "name on the booking", "What name is the booking under?"),
    ]
    flow = FlowInfo("table", "Reserve a table", slots={slot.name: slot for slot in slots})
    catalog = Catalog({"table": flow})
    for row in read_lines(data / "restaurants8k/train.jsonl.gz"):
        spans: list[tuple[int, int, str]] = []
        labels = [
            (x["valueSpan"].get("startIndex", 0), x["valueSpan"]["endIndex"], x["slot"]) for x in row.get("labels", [])
        ]
        for start, end, name in sorted(labels):
            joins = name.endswith("_name") and spans and spans[-1][2] == "name" and start - spans[-1][1] <= 1
            spans += [(spans.pop()[0] if joins else start, end, name.split("_")[-1])]
        wanted = [name.split("_")[-1] for name in row.get("context", {}).get("requestedSlots", [])]
        if spans:
            asked = rng.choice(wanted or [span[2] for span in spans])
            marked = with_marks(row["userInput"]["text"], spans)
            unknown = _ANSWERING | _ASKING | {Move.GIVE, Move.CHANGE, Move.CANCEL}
            yield _said(marked, {Move.GIVE} if wanted else (), unknown, Situation("ask", "table", asked), catalog)


# NLU++ and MultiDoGO

_SMALL_TALK = {
    "thank": Move.THANKS, "greet": Move.HI, "end_call": Move.BYE, "handoff": Move.HUMAN, "repeat": Move.REPEAT,
    "dont_know": Move.UNSURE, "thankyou": Move.THANKS, "closinggreeting": Move.BYE, "rejection": Move.NO,
}  # fmt: skip
_NO_TASK = {
    *_SMALL_TALK,
    "affirm",
    "deny",
    "acknowledge",
    "confirmation",
    "contentonly",
    "outofdomain",
    "openinggreeting",
}
MAY_AGREE = re.compile(r"\b(yes|yeah|yep|ok|okay|sure|fine|correct|right|good|great|perfect|nice|awesome|cool)", re.I)


def _labelled(data: Path) -> list[tuple[str, str, frozenset[str]]]:
    rows = [*read_lines(data / "nlupp/train.jsonl.gz"), *read_lines(data / "multidogo/train.jsonl.gz")]
    return [(with_marks(row["text"], []), row.get("domain", ""), frozenset(row.get("intents", []))) for row in rows]


def requests(data: Path) -> Iterator[Sample]:
    """Messages with a task of their own, to be sent in other assistants' conversations."""
    unknown = _ASKING | {Move.NODO, Move.CANCEL, Move.CHANGE, Move.WHY, Move.HELP, Move.RESEND, Move.UNDO, Move.HUMAN}
    for text, _, intents in _labelled(data):
        if intents and not intents & _NO_TASK and len(text.split()) > 2 and not MAY_AGREE.match(text):
            yield _said(text, {Move.ASK} if "request_info" in intents else (), unknown)


def small_talk(data: Path) -> Iterator[Sample]:
    for text, _, intents in _labelled(data):
        if intents and intents <= _SMALL_TALK.keys() and not MAY_AGREE.search(text):
            yield _said(text, {_SMALL_TALK[name] for name in intents}, {Move.SKIP, Move.CANCEL, Move.NO})


def intents(data: Path, rng: Random) -> Iterator[Sample]:
    """Assistants with many close flows: each set of intents is one, with a few of its messages as examples."""
    groups: dict[str, dict[frozenset[str], list[str]]] = defaultdict(lambda: defaultdict(list))
    for text, domain, names in _labelled(data):
        if names and not names & _NO_TASK and (domain or len(names) == 1) and len(text.split()) > 1:
            groups[domain][names].append(text)
    for tasks in groups.values():
        catalog = Catalog({})
        for names, texts in tasks.items():
            rng.shuffle(texts)
            if shown := min(len(texts) // 2, rng.choice([3, 5, 10])) * (len(texts) >= 4):
                name = " ".join(sorted(names))
                catalog.flows[name] = FlowInfo(name, texts[0], tuple(map(as_example, texts[1:shown])))
                for text in texts[shown : shown + 40]:
                    yield _said(text, (), _ASKING | {Move.CANCEL, Move.GIVE}, Situation(), catalog, target=name)


def names(data: Path) -> Iterator[Sample]:
    flow = FlowInfo("account", "Look up an account", slots={"name": make_slot("name", "person", ask="Your name?")})
    catalog = Catalog({"account": flow})
    for row in read_lines(data / "multidogo/train.jsonl.gz"):
        words = list(re.finditer(r"\S+", row["text"]))
        if row["intents"] == ["contentonly"] and len(words) == len(row["tags"]) and "name" in row["tags"]:
            places = [place for place, tag in enumerate(row["tags"]) if tag == "name"]
            if places[-1] - places[0] == len(places) - 1 and len(words) > len(places):
                marked = with_marks(row["text"], [(words[places[0]].start(), words[places[-1]].end(), "name")])
                yield _said(marked, {Move.GIVE}, _ANSWERING, Situation("ask", "account", "name"), catalog)


# Taskmaster-4


def coffee_orders(data: Path) -> Iterator[Sample]:
    catalog, seen = Catalog({"order": FlowInfo("order", "Order a drink")}), set()
    for row in read_lines(data / "taskmaster4/train.jsonl.gz"):
        for system, turn in zip(row["turns"], row["turns"][1:], strict=False):
            confirms = re.search(r"confirm|correct|look", system["text"]) and turn["speaker"] == "user"
            if confirms and turn["calls"] and (text := with_marks(turn["text"], [])).lower() not in seen:
                seen.add(text.lower())
                situation = Situation("confirm", "order", question=system["text"])
                if turn["calls"] == ["finish_order"] and not text.lower().startswith("no"):
                    yield _said(text, {Move.YES}, {Move.OK}, situation, catalog)
                elif "finish_order" not in turn["calls"]:
                    yield _said(text, (), ALL - {Move.YES}, situation, catalog)


# STAR

#: Nothing learns from these tasks, so that they can be scored on.
SCORED_TASKS = ("doctor_schedule", "plane_book")
_STAR_KINDS = {
    "day": "date", "time": "time", "start": "time", "end": "time", "name": "person", "guest": "person",
    "origin": "city", "flight_id": "integer", "booking_id": "integer", "fee_paid": "boolean", "doctor": "enum",
    "apartment": "enum",
}  # fmt: skip
_STAR_NOUNS = {"start": "start time", "end": "end time", "guest": "other person", "name": "customer's name"}


def star(data: Path) -> dict[str, list[Sample]]:
    """By task."""
    answers, replies = (read_lines(data / f"people/star_{name}/open.jsonl.gz") for name in ("answers", "confirm"))
    values: dict[str, dict[str, list[str]]] = {row["flow"]: defaultdict(list) for row in (*answers, *replies)}
    for row in (*answers, *replies):
        for name, slot in row["slots"].items():
            values[row["flow"]][name].append(slot["value"])
    catalog = Catalog({})
    for task, slots in values.items():
        made = {}
        for name, listed in slots.items():
            noun = _STAR_NOUNS.get(name, name.replace("_", " "))
            kind = "city" if (task, name) == ("plane_search", "destination") else _STAR_KINDS.get(name, "text")
            ask = "Is the fee paid?" if kind == "boolean" else f"What is the {noun}?"
            made[name] = make_slot(name, kind, noun, ask, sorted(set(listed)))
        catalog.flows[task] = FlowInfo(task, " ".join(reversed(task.split("_"))), slots=made)
    samples = defaultdict(list)
    for row in answers:
        samples[row["flow"]] += filter(None, [_star_answer(row, catalog)])
    for row in replies:
        slots = catalog.flows[row["flow"]].slots
        held = {name: stored(slots[name], slot["value"]) for name, slot in row["slots"].items()}
        situation = Situation("confirm", row["flow"], None, held, row["question"])
        if row["label"] == "yes":
            made, unknown = {Move.YES}, _ASKING | {Move.OK}
        elif row["label"] == "no" and not re.search(r"cancel|never ?mind|forget", row["text"], re.I):
            made, unknown = {Move.NO}, _ASKING | {Move.CHANGE, Move.GIVE, Move.CANCEL, Move.MORE}
        else:
            made, unknown = set(), ALL - {Move.YES}
        sample = _said(with_marks(row["text"], []), made, unknown, situation, catalog, loose=row["label"] != "yes")
        samples[row["flow"]].append(sample)
    return samples


def _star_answer(row: dict, catalog: Catalog) -> Sample | None:
    text, slot = row["text"], catalog.flows[row["flow"]].slots[row["asked"]]
    gold, situation = row["slots"][slot.name]["value"], Situation("ask", row["flow"], slot.name)
    if slot.type.name == "boolean":
        made = {Move.YES if gold == "Yes" else Move.NO}
        return _said(with_marks(text, []), made, _ASKING | {Move.OK, Move.GIVE}, situation, catalog, loose=True)
    if slot.type.reading == "phrase":
        found = [(*match.span(), slot.name) for match in re.finditer(rf"\b{re.escape(gold.strip())}\b", text, re.I)]
        spans = found if len(found) == 1 else []
    else:
        spans = _locate(text, slot, lambda value: value is not None and value == parsed(slot, gold, CONVENTIONS))
    unknown = _ASKING | _ANSWERING
    return _said(with_marks(text, spans), {Move.GIVE}, unknown, situation, catalog, loose=True) if spans else None
