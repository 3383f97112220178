"""`soni tune`"""

import argparse
import json
import textwrap
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING

from soni.cli.display import printable
from soni.cli.options import add_log_options, columns, share, store_url
from soni.errors import SoniError

if TYPE_CHECKING:
    from soni.analytics.log.requests import StartRequest
    from soni.analytics.tune.thresholds import Effect, Goal, Thresholds

HELP = "Find the thresholds that ask least while wrong starts stay under a limit."
#: Above this, the bar begins to hold back plain yeses and values.
_STRICT = 0.85


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", help="a flow file, or a folder of them")
    parser.add_argument("labelled", metavar="LABELLED", nargs="?", help="labelled messages; default: the store's log")
    add_log_options(parser)
    option = parser.add_argument
    option(
        "--max-wrong", metavar="SHARE", type=share, default=0.02, help="of requests that start wrongly; default: 2%%"
    )
    option("--confidence", metavar="SHARE", type=share, default=0.95, help="that the limit holds; default: 95%%")
    option("--lowest", metavar="HIGH", type=share, help="propose no `high` under this; default: 0.5")
    option("--per-flow", action="store_true", help="keep the limit within each flow with enough data, at any cost")
    option("--ignore-silence", action="store_true", help="do not count a request after which the user left as wrong")
    option("--write", action="store_true", help="put the thresholds into the flow files")
    option("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    from soni.analytics.evaluate.trial import load_flows, try_file
    from soni.analytics.files.yaml_edits import to_yaml
    from soni.analytics.tune.policies import as_document, policies_for, write_policies
    from soni.analytics.tune.thresholds import LOWEST, Goal, Thresholds, effect, tune

    if args.labelled and (args.store or args.since):
        raise SoniError("Tune on a labelled file or on a store's log, not both: they may hold the same messages.")
    goal = Goal(args.max_wrong, args.confidence, LOWEST if args.lowest is None else args.lowest)
    definition = load_flows(args.path)
    requests: Sequence[StartRequest] = try_file(definition, args.labelled) if args.labelled else _logged(args)
    thresholds = tune(requests, definition.flows, goal, per_flow=args.per_flow)
    policies = policies_for(definition, thresholds)
    now, tuned = effect(requests, Thresholds.in_force(definition)), effect(requests, thresholds)
    files = write_policies(Path(args.path).expanduser(), policies) if args.write else []
    notes = _notes(requests, thresholds, goal, args)
    if args.json:
        figures = {"messages": len(requests), "goal": asdict(goal), "now": asdict(now), "tuned": asdict(tuned)}
        print(json.dumps({**as_document(policies), **figures, "notes": notes}, indent=2))
        return 0
    notes.append(f"Written to {', '.join(map(str, files))}." if files else "Merge it into your files, or add --write.")
    comments = [*_effects(len(requests), now, tuned), *(line for n in notes for line in ("", *textwrap.wrap(n, 98)))]
    print(printable("\n".join([to_yaml(as_document(policies)), "", *(f"# {line}".rstrip() for line in comments)])))
    return 0


def _logged(args: argparse.Namespace) -> list["StartRequest"]:
    from soni.analytics.log.outcomes import logged_requests
    from soni.analytics.log.transcripts import read_log

    return [
        replace(request, right=None) if args.ignore_silence and request.shown == "silent" else request
        for transcript in read_log(store_url(args), args.since)
        for request in logged_requests(transcript)
    ]


def _effects(messages: int, now: "Effect", tuned: "Effect") -> list[str]:
    names = {"started": "started at once", "asked": "asked about", "wrong_starts": "wrongly started"}
    rows = [[name, f"{getattr(now, key):.1%}", f"{getattr(tuned, key):.1%}"] for key, name in names.items()]
    return columns([[f"Of {messages:,} requests", "now", "tuned"], *rows])


def _notes(
    requests: Sequence["StartRequest"], thresholds: "Thresholds", goal: "Goal", args: argparse.Namespace
) -> list[str]:
    from soni.analytics.tune.thresholds import percent

    within = (
        f" That holds within each of {', '.join(thresholds.flows)}, and within the rest." if thresholds.flows else ""
    )
    notes = [
        f"With {percent(goal.confidence)} confidence, at most {percent(goal.limit)} of requests like these start "
        f"wrongly, both in the long run and over the next {len(requests):,}.{within}"
    ]
    if not args.labelled:
        known = sum(request.right is not None for request in requests)
        notes.append(
            f"The log has an outcome for {known:,} of them. The promise assumes that the others are no more often "
            "wrong than those of the same confidence, and that the examples have not changed since. A request that "
            f"the user dropped{'' if args.ignore_silence else ' or left in silence'} counts as wrong, in the table too."
        )
    if args.per_flow and not thresholds.flows:
        notes.append("No flow has enough messages for a threshold of its own.")
    highs = [thresholds.high, *thresholds.flows.values()]
    if max(highs) > _STRICT:
        notes.append(
            f"A high over {_STRICT} also holds back values and yeses inside flows, which can make users loop. "
            "More examples, more messages or a larger --max-wrong will bring it down."
        )
    if min(highs) <= goal.lowest:
        notes.append(f"The search stopped at {goal.lowest:g}, since high is also the bar for values. See --lowest.")
    return notes
