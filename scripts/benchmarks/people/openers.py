"""Are the values in a first message taken? SNIPS: seven tasks, each with 70 marked examples, as in its 2017 benchmark.

Each message opens a conversation with an assistant that has that one flow. The figures are of what
Turn.slots then holds. A name or a text is right if it has the source's words, and any other type if it overlaps them.
`right`, `wrong` and `missed` are shares of the values in the messages. `precision` is the share of those taken that
are right. `f1` weights each slot's F1 by its count, as `published` does for other engines on the whole test set.
"""

import json
from collections import Counter, defaultdict

from benchmarks.people.common import asking, assistant, flows_of, messages, plain, read, same_words, share, show

TYPES = {"city": "city", "artist": "person", "timeRange": "date"}
TYPES |= dict.fromkeys(("party_size_number", "rating_value", "best_rating"), "integer")


def schema_of(train: list[dict]) -> dict:
    """A slot whose values repeat in the examples lists them. `timeRange` is a date and, as `clock`, a time."""
    seen, schema = defaultdict(list), {}
    for row in train:
        for name, slot in row["slots"].items():
            seen[row["flow"], name].append(slot["text"].strip().lower())
    for (flow, name), values in seen.items():
        slots = schema.setdefault(flow, {"description": flow, "slots": {}})["slots"]
        kind = TYPES.get(name) or ("enum" if len(set(values)) <= 0.6 * len(values) else "text")
        label = name.replace("_", " ")
        slots[name] = {"type": kind, "description": label, "ask": f"Which {label}?"}
        if kind == "enum":
            slots[name]["values"] = sorted({plain(value): value for value in values}.values())
        if name == "timeRange":
            slots["clock"] = {"type": "time", "ask": "At what time?"}
    return schema


def is_right(name: str, value: object, span: tuple | None, gold: dict) -> bool:
    if TYPES.get(name) in ("date", "integer"):
        return bool(span) and span[0] < gold["span"][1] and gold["span"][0] < span[1]
    return same_words(value, gold["text"])


async def run(args) -> dict:
    folder = args.data / "snips"
    train, rows = read(folder, "train"), messages(folder, args.limit)
    slots, failures = defaultdict(Counter), defaultdict(list)
    for flow, definition in flows_of(schema_of(train), train, asking).items():
        async with assistant({"memory": {"first": None}, "flows": {flow: definition}}) as bot:
            for number, row in enumerate(row for row in rows if row["flow"] == flow):
                turn, gold = await bot.send(f"c{number}", row["text"]), row["slots"]
                taken, spans = dict(turn.slots), {value.name: value.span for value in turn.understanding.slots}
                if "clock" in taken:
                    taken["timeRange"], spans["timeRange"] = taken.pop("clock"), spans.get("clock")
                for name in sorted(taken.keys() | gold.keys()):
                    kind = "missed" if name not in taken else "wrong" if name in gold else "spurious"
                    if kind == "wrong" and is_right(name, taken[name], spans.get(name), gold[name]):
                        kind = "right"
                    slots[flow, name].update({kind: 1, "gold": int(name in gold), "taken": int(name in taken)})
                    if kind != "right":
                        wanted, slot_type = (
                            gold.get(name, {}).get("text"),
                            definition["slots"].get(name, {}).get("type"),
                        )
                        note = f"{slot_type} {name}={wanted!r} -> {str(taken.get(name))!r} {turn.decision.rule}"
                        failures[kind].append((row, note))
    show(failures, args.show)
    published = folder / "published.json"
    n = sum(slots.values(), Counter())
    return {
        "messages": len(rows),
        "values": n["gold"],
        **{kind: share(n[kind], n["gold"]) for kind in ("right", "wrong", "missed")},
        "spurious": n["spurious"],
        "precision": share(n["right"], n["taken"]),
        "f1": share(sum(2 * c["right"] / (c["gold"] + c["taken"]) * c["gold"] for c in slots.values()), n["gold"]),
        "published": json.loads(published.read_text()) if published.is_file() else None,
    }
