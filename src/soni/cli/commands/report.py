"""`soni report`"""

import argparse

from soni.cli.display import printable
from soni.cli.options import add_log_options, output, store_url

HELP = "Write one HTML page on how the conversations in a store went."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_log_options(parser)
    parser.add_argument("-o", "--out", metavar="FILE", default="soni-report.html", help="default: %(default)s")


def run(args: argparse.Namespace) -> int:
    from soni.analytics.log.transcripts import read_log
    from soni.analytics.report.page import describe, paused_note, render, worst_places
    from soni.analytics.report.summary import summarise

    with output(args.out, (".html", ".htm")) as page:
        summary = summarise(read_log(store_url(args), args.since))
        page.write(render(summary))
    if args.out == "-":
        return 0
    print(f"Wrote {args.out}. Conversations: {summary.conversations:,}. Escalated: {summary.escalated:,}.")
    if summary.paused:
        print(paused_note(summary))
    for place, trouble in worst_places(summary)[:3]:
        figures = f"{trouble.stuck:,} of {trouble.visits:,} visits stuck, {trouble.escalated:,} escalated"
        print(printable(f"  {describe(place)}: {figures}, {trouble.left:,} left"))
    return 0
