"""`soni optimize`"""

import argparse
from contextlib import closing
from pathlib import Path

from soni.errors import SoniError

HELP = "Teach the language model from labelled messages, and keep the result only if it is better."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", help="a flow file, or a folder of them")
    parser.add_argument("messages", metavar="MESSAGES", type=Path, help="CSV, xlsx or JSON Lines, with text and flow")
    parser.add_argument("--lm", metavar="MODEL", action="append", help="default: settings.lm; give it twice for two")
    parser.add_argument(
        "--optimizer",
        choices=["bootstrap", "search"],
        default="bootstrap",
        help="DSPy's BootstrapFewShot (the default), or a slower random search over its results",
    )
    parser.add_argument("--hold-back", type=float, default=0.4, metavar="SHARE", help="kept for judging (0.4)")


def run(args: argparse.Namespace) -> int:
    from soni.analytics.files.labelled import read_labelled
    from soni.dm.decision.interpretation import bar_for
    from soni.du.models import Ambiguity
    from soni.du.optimize import optimize
    from soni.flows.loader import load_definition
    from soni.reading import default_reader, make_catalog

    definition = load_definition(args.path, with_actions=False)
    if not (args.lm or definition.settings.lm):
        raise SoniError("There is no language model to optimise. Pass --lm, or set settings.lm.")
    catalog = make_catalog(definition)
    messages = read_labelled(args.messages, catalog)
    with closing(default_reader(definition, args.lm)) as du:
        bar = bar_for(definition.settings.policy, Ambiguity.CLEAR)
        outcome = optimize(du, catalog, messages, optimizer=args.optimizer, hold_back=args.hold_back, bar=bar)
    print(f"Learnt from {outcome.learnt_from} messages, and held back {outcome.held_back}.")
    print(f"{'':8}{'right':>14}{'wrong starts':>14}{'read by model':>15}")
    for title, score in (("before", outcome.before), ("after", outcome.after)):
        right = f"{score.right} ({score.right / outcome.held_back:.1%})"
        print(f"{title:8}{right:>14}{score.wrong_starts:>14}{score.reached_model:>15}")
    if outcome.is_better:
        print(f"Saved {outcome.program.save(definition.folder)}. The assistant uses it from its next load.")
    else:
        print("The new program is no better, so nothing was saved.")
    return 0
