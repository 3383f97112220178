"""Is the value in a person's answer taken? STAR: people who chatted with a human playing an assistant.

Each distinct reply is sent when its slot is asked for, to an assistant with all of STAR's tasks. The right value is the
one that the wizard looked up next. The figures are shares of the answers: `right`, `wrong` (its
slot holds something else, or only another slot got the value), `left` (the flow was left) and `missed` (the rest).
`wordy_right` is for answers of six words or more, and `types` has each type's `right`.
"""

from collections import Counter, defaultdict
from datetime import date, datetime, time

from benchmarks.people.common import SCHEMA, asking, assistant, flows_of, read, same_words, share, show, unseen_messages


def equal(value: object, gold: str) -> bool:
    if isinstance(value, bool):
        return gold == ("Yes" if value else "No")
    if isinstance(value, date):
        return gold == f"{value:%A}" or gold.rstrip("stndrh") == str(value.day)
    if isinstance(value, time):
        return gold.endswith((" am", " pm")) and value == datetime.strptime(gold, "%I %p").time()
    return same_words(value, gold)


async def run(args) -> dict:
    folder = args.data / "star_answers"
    flows, rows = flows_of(SCHEMA, read(folder, "train"), asking), unseen_messages(folder, args.limit)
    n, types, wordy, failures = Counter(), defaultdict(list), [], defaultdict(list)
    async with assistant({"memory": {"first": None}, "flows": flows}) as bot:
        for number, row in enumerate(rows):
            flow, asked = row["flow"], row["asked"]
            gold, slot_type = row["slots"][asked]["value"], flows[flow]["slots"][asked]["type"]
            assert (await bot.start(f"c{number}", flow, {"first": asked})).asking == asked
            turn = await bot.send(f"c{number}", row["text"])
            if turn.flow != flow:
                kind = "left"
            elif asked in turn.slots:
                kind = "right" if equal(turn.slots[asked], gold) else "wrong"
            else:
                kind = "wrong" if any(equal(value, gold) for value in turn.slots.values()) else "missed"
            n[kind] += 1
            types[slot_type].append(kind == "right")
            wordy += [kind == "right"] * (len(row["text"].split()) >= 6)
            if kind != "right":
                taken = {name: str(value) for name, value in turn.slots.items()}
                failures[kind].append(
                    (row, f"{slot_type} {asked}={gold!r} -> {turn.flow} {taken} {turn.decision.rule}")
                )
    show(failures, args.show)
    return {
        "answers": len(rows),
        **{kind: share(n[kind], len(rows)) for kind in ("right", "wrong", "left", "missed")},
        "wordy": len(wordy),
        "wordy_right": share(sum(wordy), len(wordy)),
        "types": {name: share(sum(right), len(right)) for name, right in sorted(types.items())},
    }
