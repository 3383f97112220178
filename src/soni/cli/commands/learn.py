"""`soni learn`"""

import argparse
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from soni.cli.display import printable
from soni.cli.options import add_log_options, count, output, store_url
from soni.errors import SoniError

if TYPE_CHECKING:
    from soni.analytics.files.labelled import Labelled
    from soni.analytics.learn.proposals import Proposal

HELP = "Propose examples from the requests that users cleared up, and add those that you accept."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", help="a flow file, or a folder of them")
    add_log_options(parser)
    parser.add_argument("--min-times", metavar="N", type=count, default=1, help="only what N conversations settled")
    step = parser.add_mutually_exclusive_group()
    step.add_argument("--review", action="store_true", help="ask about each proposal, and add those that get a yes")
    step.add_argument("-o", "--out", metavar="FILE", help="write the proposals to a .csv or .jsonl file, to edit")
    step.add_argument("--accept", metavar="FILE", help="add every message of this labelled file to the flow files")


def run(args: argparse.Namespace) -> int:
    from soni.analytics.evaluate.trial import load_flows
    from soni.analytics.files.labelled import read_labelled
    from soni.analytics.learn.examples import add_examples
    from soni.analytics.learn.proposals import propose
    from soni.analytics.log.transcripts import read_log
    from soni.reading import make_catalog

    definition = load_flows(args.path)
    catalog = make_catalog(definition)
    if args.accept:
        accepted = read_labelled(args.accept, catalog)
    else:
        proposed = propose(read_log(store_url(args), args.since), catalog)
        proposals = [proposal for proposal in proposed if proposal.times >= args.min_times]
        if not proposals:
            print("Nothing to propose: users have cleared up no request that is not an example already.")
            return 0
        if not args.review:
            _write(proposals, args) if args.out else _list(proposals)
            return 0
        accepted = list(_review(proposals))
    added = add_examples(Path(args.path).expanduser(), definition, accepted)
    skipped = len(accepted) - len(added)
    print(f"Examples added: {len(added):,}." + (f" Already there, or out of scope: {skipped:,}." if skipped else ""))
    if added:
        print("Restart the assistant to use them. They change its confidences, so run soni tune again.")
    return 0


def _list(proposals: Sequence["Proposal"]) -> None:
    for flow, group in groupby(proposals, key=lambda proposal: proposal.flow):
        print(printable("\n".join([flow, *(f"  {_describe(proposal)}" for proposal in group)])))
    print(f"\nProposals: {len(proposals):,}. Nothing was changed. Accept them with --review, or --out and --accept.")


def _write(proposals: Sequence["Proposal"], args: argparse.Namespace) -> None:
    from soni.analytics.learn.export import write_records

    if Path(args.out).expanduser().exists():
        raise SoniError(f"{args.out} exists, and may hold your edits. Delete it, or name another file.")
    with output(args.out, (".csv", ".jsonl")) as out:
        write_records(map(asdict, proposals), out, "csv" if args.out.lower().endswith(".csv") else "jsonl")
    if args.out != "-":
        print(f"Wrote {args.out}. Proposals: {len(proposals):,}. Delete the wrong ones and any personal details, then:")
        print(f"  soni learn {shlex.quote(args.path)} --accept {shlex.quote(args.out)}")


def _review(proposals: Sequence["Proposal"]) -> Iterator["Labelled"]:
    from soni.analytics.files.labelled import Labelled

    for number, proposal in enumerate(proposals, 1):
        print(printable(f"[{number}/{len(proposals)}] {_describe(proposal)}"))
        try:
            answer = input(printable(f"  Add it to {proposal.flow}? [y]es, [N]o, [q]uit and save: ")).strip().lower()
        except EOFError:
            answer = "q"
        if answer in ("q", "quit"):
            return
        if answer in ("y", "yes"):
            yield Labelled(proposal.text, proposal.flow)


def _describe(proposal: "Proposal") -> str:
    how = "rephrased" if proposal.how == "rephrased" else "picked"
    times = f" {proposal.times:,} times" if proposal.times > 1 else ""
    return f'"{proposal.text}" ({how}{times}; read as {proposal.read_as} at {proposal.confidence:.2f})'
