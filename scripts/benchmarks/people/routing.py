"""Which flow does a real customer's message start? HINT3: three live chatbots, with most messages out of scope.

Each intent becomes a flow with all of its training messages as examples.
Of the messages in scope, `started` started their own flow, `wrong_start` another, and
`offered` had theirs among three options. `oos_started` is the share of the rest that started any flow.
`systems` scores Soni's guesses and the published ones, where the data has them: `accuracy` is HINT3's in-scope
accuracy, at a threshold of 0.1, and `strict` is the same at the lowest threshold that lets in 10% of what is out of
scope.
"""

from collections import Counter, defaultdict

from benchmarks.people.common import BOTS, assistant, messages, read, share, show

FOR_A_PERSON = ("call_center", "chat_with_an_agent", "contact_number")  # a handover starts these too


def scores(guesses: list[tuple[str | None, str | None, float]]) -> dict:
    outside = sorted((score if guess else 0 for label, guess, score in guesses if not label), reverse=True)
    inside = [score if guess == label else 0 for label, guess, score in guesses if label]
    bar = outside[len(outside) // 10] if outside else 0
    return {
        "accuracy": share(sum(score >= 0.1 for score in inside), len(inside)),
        "strict": share(sum(score > bar for score in inside), len(inside)),
    }


def figures(n: Counter) -> dict:
    shares = {name: share(n[name], n["in_scope"]) for name in ("started", "wrong_start", "offered")}
    return {"in_scope": n["in_scope"], "oos": n["oos"], **shares, "oos_started": share(n["oos_started"], n["oos"])}


async def run(args) -> dict:
    counts, systems, failures = defaultdict(Counter), defaultdict(list), defaultdict(list)
    for name in BOTS:
        folder, flows = args.data / f"hint3_{name}", {}
        for row in read(folder, "train"):
            label = row["label"]
            flow = {"description": label.replace("_", " "), "examples": [], "steps": [{"say": f"started {label}"}]}
            flows.setdefault(label, flow)["examples"].append(row["text"])
        async with assistant({"flows": flows}) as bot:
            for number, row in enumerate(messages(folder, args.limit)):
                turn, label = await bot.send(f"c{number}", row["text"]), row["label"]
                guess, confidence = turn.understanding.command, turn.understanding.confidence
                started = {m.removeprefix("started ") for m in turn.messages if m.startswith("started ")}
                if turn.state == "escalated" and label in FOR_A_PERSON:
                    started = {label}
                for system, said in {"soni": (guess, confidence), **row.get("published", {})}.items():
                    systems[system].append((label, *said))
                if not label:
                    kind = "oos_started" if started else "oos_left"
                elif started:
                    kind = "started" if started == {label} else "wrong_start"
                else:
                    kind = "offered" if any(o.value == label for o in turn.options[:3]) else "lost"
                counts[name].update([kind, "in_scope" if label else "oos"])
                if kind not in ("started", "oos_left"):
                    failures[kind].append((row, f"{name}: {label} -> {guess} {confidence:.2f} {turn.decision.rule}"))
    show(failures, args.show)
    return {
        **figures(sum(counts.values(), Counter())),
        "systems": {system: scores(guesses) for system, guesses in systems.items()},
        "bots": {name: figures(n) for name, n in counts.items()},
    }
