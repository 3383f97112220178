"""`soni export`"""

import argparse
from collections.abc import Iterable

from soni.cli.options import add_log_options, count, output, store_url
from soni.errors import SoniError

HELP = "Export a store's log, a training set, or a sample to label, as JSON Lines or CSV."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_log_options(parser)
    parser.add_argument("-o", "--out", metavar="FILE", help="a .jsonl or .csv file; default: standard output")
    parser.add_argument("--format", choices=("jsonl", "csv"), help="default: by the file's name, else jsonl")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument(
        "--training-set",
        metavar="N",
        type=count,
        nargs="?",
        const=0,
        help="requests that users settled, balanced over confidence and ambiguity; at most N",
    )
    instead.add_argument("--sample", metavar="N", type=count, help="N requests at random, to label for eval and tune")
    parser.add_argument("--seed", type=int, default=0, help="for the random draws; default: 0")


def run(args: argparse.Namespace) -> int:
    from soni.analytics.learn.export import Record, sample, training_set, turn_records, write_records
    from soni.analytics.log.transcripts import read_log

    as_csv = args.format == "csv" or (args.format is None and (args.out or "").lower().endswith(".csv"))
    transcripts = read_log(store_url(args), args.since)
    records: Iterable[Record]
    if args.training_set is not None:
        records = training_set(transcripts, args.training_set or None, args.seed)
    else:
        records = sample(transcripts, args.sample, args.seed) if args.sample else turn_records(transcripts)
    if not records:
        wanted = "" if args.sample else " that a user settled, by picking an option or answering a confirmation"
        raise SoniError(f"The log has no request{wanted}.")
    with output(args.out, (".csv",) if as_csv else (".jsonl", ".ndjson", ".json")) as out:
        written = write_records(records, out, "csv" if as_csv else "jsonl")
    if args.out not in (None, "-"):
        print(f"Wrote {args.out}. Records: {written:,}.")
    return 0
