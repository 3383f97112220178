"""Tunes on half of a dev split and counts the wrong starts in the other half, over seeded splits."""

import argparse
import asyncio
import json
import random
import tempfile
from pathlib import Path
from statistics import fmean

from tuning_data import ask, read_split, write_flows

from soni import Assistant
from soni.analytics.evaluate.trial import load_flows, try_messages
from soni.analytics.files.labelled import Labelled
from soni.analytics.log.outcomes import logged_requests
from soni.analytics.log.requests import StartRequest
from soni.analytics.log.transcripts import read_log
from soni.analytics.tune.thresholds import Goal, NotEnoughEvidence, Thresholds, effect, tune


def log_of(path: Path, messages: list[Labelled]) -> list[list[StartRequest]]:
    """What the log shows of each message, once a simulated user has sent it."""
    store = f"sqlite:///{path.with_name('soni.db')}"

    async def talk() -> None:
        async with Assistant.load(path, store=store) as bot:
            for number, (text, intent) in enumerate(messages):
                await ask(bot, f"{number:09}", text, intent)

    asyncio.run(talk())
    return [[*logged_requests(transcript)] for transcript in read_log(store)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with train.jsonl.gz and dev.jsonl.gz")
    parser.add_argument("--shots", type=int, default=10)
    parser.add_argument("--splits", type=int, default=20)
    parser.add_argument("--max-wrong", type=float, default=0.02)
    parser.add_argument("--from-log", action="store_true", help="tune on a log in which half the flows confirm")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "flows.yaml")
        write_flows(path, read_split(args.data, "train"), args.shots, confirming=args.from_log)
        definition = load_flows(path)
        messages = read_split(args.data, "dev")
        trials = try_messages(definition, messages)
        evidence: list[list[StartRequest]] = log_of(path, messages) if args.from_log else [[trial] for trial in trials]
    highs, held_out, half = [], [], len(trials) // 2
    for seed in range(args.splits):
        order = random.Random(seed).sample(range(len(trials)), len(trials))
        try:
            thresholds = tune([r for n in order[:half] for r in evidence[n]], definition.flows, Goal(args.max_wrong))
        except NotEnoughEvidence as refusal:
            print(f"Split {seed}: {refusal}")
            continue
        highs.append(thresholds.high)
        held_out.append(effect([trials[n] for n in order[half:]], thresholds))
    if not held_out:
        raise SystemExit("No split had enough evidence.")
    wrong, untuned = [result.wrong_starts for result in held_out], effect(trials, Thresholds.in_force(definition))
    figures = {
        "messages_a_half": half,
        "splits_within_limit": sum(share <= args.max_wrong for share in wrong),
        "splits_tuned": len(held_out),
        "wrong_starts_mean": fmean(wrong),
        "wrong_starts_worst": max(wrong),
        "started_mean": fmean(result.started for result in held_out),
        "high_lowest": min(highs),
        "high_highest": max(highs),
        "untuned_wrong_starts": untuned.wrong_starts,
        "untuned_started": untuned.started,
    }
    print(json.dumps({name: round(value, 4) for name, value in figures.items()}))


if __name__ == "__main__":
    main()
