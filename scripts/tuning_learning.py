"""Simulated users talk to a few-shot assistant, `soni learn` adds what they cleared up, and the dev split judges it.

A user opens with a training message and picks the right option if it is on offer. If not, they say no and put the
request another way, up to three times. Every proposal is accepted unread. No dev message is ever said.
"""

import argparse
import asyncio
import contextlib
import json
import random
import sys
import tempfile
from pathlib import Path

from tuning_data import ask, read_split, write_flows

from soni import Assistant
from soni.analytics.evaluate.metrics import evaluate
from soni.analytics.evaluate.trial import load_flows, try_messages
from soni.analytics.files.labelled import Labelled
from soni.cli.main import main as soni

_TRIES = 3


async def talk(path: Path, store: str, users: dict[str, tuple[str, list[str]]]) -> None:
    async with Assistant.load(path, store=store) as bot:
        for user, (intent, wordings) in users.items():
            for text in wordings:
                turn = await ask(bot, user, text, intent)
                if turn.ended or turn.state == "escalated":
                    break


def judge(path: Path, messages: list[Labelled]) -> dict[str, float]:
    definition = load_flows(path)
    score = evaluate(try_messages(definition, messages)).in_scope
    assert score
    examples = sum(len(flow.examples) for flow in definition.flows.values())
    return {"examples": examples, **{name: round(value, 4) for name, value in vars(score).items()}}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="a folder with train.jsonl.gz and dev.jsonl.gz")
    parser.add_argument("--shots", type=int, default=3)
    parser.add_argument("--conversations", type=int, default=2000)
    parser.add_argument("--rounds", type=int, default=1, help="how often to run soni learn along the way")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the flows and the store")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = args.keep or Path(scratch, "run")
        folder.mkdir(parents=True)
        path, store = folder / "flows.yaml", f"sqlite:///{folder / 'soni.db'}"
        pools = write_flows(path, read_split(args.data, "train"), args.shots, args.seed)
        unseen, chance = read_split(args.data, "dev"), random.Random(args.seed)
        openers = chance.sample([(name, text) for name, texts in pools.items() for text in texts], args.conversations)
        users = [(name, [text, *chance.sample(pools[name], _TRIES - 1)]) for name, text in openers]
        before = judge(path, unseen)
        for turn in range(args.rounds):
            asyncio.run(talk(path, store, {f"user-{n}": users[n] for n in range(turn, len(users), args.rounds)}))
            proposals = folder / f"proposals-{turn}.csv"
            with contextlib.redirect_stdout(sys.stderr):
                soni(["learn", str(path), "--store", store, "--out", str(proposals)])
                soni(["learn", str(path), "--accept", str(proposals)])
        after = judge(path, unseen)
    print(json.dumps({"before": before, "after": after, "cut": round(1 - after["clarified"] / before["clarified"], 3)}))


if __name__ == "__main__":
    main()
