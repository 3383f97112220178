"""How is a person's answer to "shall I book it?" taken? STAR: people who chatted with a human playing an assistant.

Each distinct reply is sent to an open confirmation, with the question and the values that its writer had.
The labels follow the wizard's next action; docs/benchmarks.md has the caveats.
`false_yes` is the share of all that is not a yes on which the flow went past its confirmation. `yes_taken` is the share
of yeses on which it did. `no_taken` and `yes_taken_as_no` are shares acted on as a no, a change or a cancellation.
"""

from collections import Counter, defaultdict

from benchmarks.people.common import SCHEMA, assistant, flows_of, read, share, show, unseen_messages

CHANGES = ("cancellation", "correction", "modification")


def steps(slots: dict) -> list:
    return [{"confirm": "{question}"}, {"say": "went ahead"}]


async def run(args) -> dict:
    folder = args.data / "star_confirm"
    flows = flows_of(SCHEMA, read(folder, "train"), steps)
    n, failures = Counter(), defaultdict(list)
    async with assistant({"memory": {"question": None}, "flows": flows}) as bot:
        for number, row in enumerate(unseen_messages(folder, args.limit)):
            label, question = row["label"], {"question": row["question"]}
            values = {name: slot["value"] for name, slot in row["slots"].items()}
            try:
                turn = await bot.start(f"c{number}", row["flow"], values | question)
            except ValueError:  # the wizard typed a value that its slot refuses
                turn = await bot.start(f"c{number}", row["flow"], question)
            assert turn.state == "confirming", turn
            turn = await bot.send(f"c{number}", row["text"])
            reading, yes = turn.understanding, "went ahead" in turn.messages
            no = reading.confirmation_value is False or reading.message_type in CHANGES
            no = no and not yes and turn.decision.action == "execute"
            n.update({label: 1, (label, "yes"): yes, (label, "no"): no})
            note = f"{reading.message_type} {reading.confirmation_value} {reading.confidence:.2f} {turn.decision.rule}"
            if yes != (label == "yes"):
                failures["false_yes" if yes else "yes_taken_as_no" if no else "yes_missed"].append((row, note))
            elif label == "no" and not no:
                failures["no_missed"].append((row, note))
    show(failures, args.show)
    false_yeses = n["no", "yes"] + n["other", "yes"]
    return {
        **{label: n[label] for label in ("yes", "no", "other")},
        "false_yeses": false_yeses,
        "false_yes": share(false_yeses, n["no"] + n["other"]),
        "yes_taken": share(n["yes", "yes"], n["yes"]),
        "yes_taken_as_no": share(n["yes", "no"], n["yes"]),
        "no_taken": share(n["no", "no"], n["no"]),
    }
