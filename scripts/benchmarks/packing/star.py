"""STAR, in which people chatted with a "wizard" who played the assistant. What the wizard did next is the label."""

import re
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

from benchmarks.packing.sets import Files, read_json
from benchmarks.people.common import SCHEMA, plain

_EXAMPLES = 10
#: Each question that offers to book, and the wizard's replies that show that a booking was tried.
_OFFERS = {
    "apartment_inform_viewing_available": {"apartment_inform_booking_successful"},
    "doctor_inform_booking_available": {"doctor_inform_booking_successful"},
    "plane_flight_available": {"plane_reservation_succeeded", "plane_reservation_failed"},
    "ride_ask_confirm_booking": {"ride_confirm_booking"},
}
_EXACT_VALUE = re.compile(r'(?:api\.is_equal_to\()?"?([^"()\[\]]+)"?\)?')


def pack(clone: Path) -> Files:
    openers, confirmations, answers = defaultdict(dict), {}, {}
    for path in sorted(clone.glob("dialogues/*.json")):
        dialogue = read_json(path)
        flow, *others = (capability["Task"] for capability in dialogue["Scenario"]["WizardCapabilities"])
        if others or flow not in SCHEMA:
            continue
        events, slots = dialogue["Events"], SCHEMA[flow].get("slots", {})
        lines = [(n, e) for n, e in enumerate(events) if e["Action"] in ("utter", "pick_suggestion")]
        queries = [(n, _values(e, slots)) for n, e in enumerate(events) if e["Action"] == "query"]
        for (_, before), (at, said) in pairwise([(0, {"ActionLabel": "hello"}), *lines]):
            if said["Agent"] != "User":
                continue
            label, row = before.get("ActionLabel"), {"text": said["Text"], "flow": flow}
            asked = next((name for name, slot in slots.items() if slot["star"][0] == label), None)
            if label == "hello" and len(row["text"].split()) > 3:
                openers[flow].setdefault(plain(row["text"]), row)
            elif label in _OFFERS:
                reply = next((e.get("ActionLabel") for n, e in lines if n > at), None)
                row["slots"] = next((values for n, values in reversed(queries) if n < at), {})
                row |= {"label": "yes" if reply in _OFFERS[label] else "other", "question": before["Text"]}
                confirmations.setdefault(plain(row["text"]), row)
            elif value := next((values for n, values in queries if n > at), {}).get(asked):
                answers.setdefault((asked, plain(row["text"])), row | {"asked": asked, "slots": {asked: value}})
    for name, rows in (("star_confirm", confirmations), ("star_answers", answers)):
        yield f"people/{name}/train.jsonl.gz", [r for found in openers.values() for r in [*found.values()][:_EXAMPLES]]
        yield f"people/{name}/open.jsonl.gz", list(rows.values())


def _values(query: dict, slots: dict) -> dict[str, dict]:
    fields = {field: _EXACT_VALUE.fullmatch(str(value)) for one in query["Constraints"] for field, value in one.items()}
    return {name: {"value": found[1]} for name, slot in slots.items() if (found := fields.get(slot["star"][1]))}
