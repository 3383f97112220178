"""`soni eval`"""

import argparse
import json
import sys
from dataclasses import asdict
from typing import TYPE_CHECKING

from soni.cli.display import printable
from soni.cli.options import columns, share
from soni.errors import SoniError

if TYPE_CHECKING:
    from soni.analytics.evaluate.metrics import Evaluation, Rates

HELP = "Measure how well first messages are understood. No action is run."
_MOST_ROWS = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", help="a flow file, or a folder of them")
    parser.add_argument(
        "labelled",
        metavar="LABELLED",
        nargs="?",
        help='CSV, xlsx or JSON Lines with the columns "text" and "flow"; default: cross-validate the examples',
    )
    parser.add_argument("--json", action="store_true", help="print every figure as JSON")
    parser.add_argument(
        "--fail-under", metavar="SHARE", type=share, help="exit with 1 under this accuracy: 0.9 or 90%%"
    )


def run(args: argparse.Namespace) -> int:
    from soni.analytics.evaluate.metrics import evaluate
    from soni.analytics.evaluate.trial import FOLDS, cross_validate, load_flows, try_file

    definition = load_flows(args.path)
    result = evaluate(try_file(definition, args.labelled) if args.labelled else cross_validate(definition))
    if args.json:
        accuracy = result.in_scope and result.in_scope.accuracy
        print(json.dumps({"cross_validated": not args.labelled, "accuracy": accuracy, **asdict(result)}, indent=2))
    else:
        source = "labelled messages" if args.labelled else f"examples, cross-validated in {FOLDS} folds"
        print(printable("\n".join([f"{result.messages:,} {source}", *_lines(result)])))
    if args.fail_under is None:
        return 0
    if result.in_scope is None:
        raise SoniError("No message is labelled with a flow, so there is no accuracy to hold to --fail-under.")
    if failed := result.in_scope.accuracy < args.fail_under:
        print(f"The accuracy of {result.in_scope.accuracy:.2%} is under {args.fail_under:.2%}.", file=sys.stderr)
    return int(failed)


def _lines(result: "Evaluation") -> list[str]:
    lines = _in_scope(result.in_scope) if result.in_scope else []
    if result.out_of_scope:
        lines += ["", f"Out of scope (labelled none, or not at all): {result.out_of_scope:,}"]
        lines += columns([["wrongly started", f"{result.out_of_scope_started:.1%}"]])
    lines += ["", f"Wrong starts over all messages: {result.wrong_starts:.1%}"]
    if result.reliability:
        bands = [
            [f"{b.low:.1f} to {b.high:.1f}", f"{b.count:,}", f"{b.confidence:.0%}", f"{b.accuracy:.0%}"]
            for b in result.reliability
        ]
        lines += ["", f"Calibration error: {result.calibration_error:.3f}"]
        lines += columns([["confidence", "messages", "expected right", "were right"], *bands])
    weak = sorted((item for item in result.flows.items() if item[1].executed < 1), key=lambda item: item[1].executed)
    if weak:
        rows = [[name, f"{s.messages:,}", f"{s.accuracy:.0%}", f"{s.executed:.0%}"] for name, s in weak[:_MOST_ROWS]]
        lines += ["", "Executed least often", *columns([["flow", "messages", "accuracy", "executed"], *rows])]
    if result.confusions:
        lines += ["", f"Confusions ({min(_MOST_ROWS, len(result.confusions))} of {len(result.confusions):,})"]
    for pair in result.confusions[:_MOST_ROWS]:
        counts = f"{pair.count:,}, of which {pair.wrongly_started:,} started"
        lines += [f"  {pair.meant or 'none'} read as {pair.read or 'none'}: {counts}", f'    "{pair.samples[0][:100]}"']
    return lines


def _in_scope(score: "Rates") -> list[str]:
    shares = {
        "accuracy of the best guess": score.accuracy,
        "executed rightly": score.executed,
        "clarified": score.clarified,
        "  with the right option on offer": score.offered,
        "wrongly started": score.wrongly_started,
        "turned away": score.turned_away,
    }
    return ["", f"In scope: {score.messages:,}", *columns([[name, f"{value:.1%}"] for name, value in shares.items()])]
