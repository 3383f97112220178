"""`soni import-rasa`"""

import argparse
import shlex

HELP = "Convert a Rasa project, and list what could not be converted."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="SRC", help="a folder with a Rasa project anywhere under it")
    parser.add_argument("destination", metavar="DST", help="the folder for the new assistant")


def run(args: argparse.Namespace) -> int:
    from soni.cli.display import printable
    from soni.rasa.importer import NOTES_FILE, import_rasa

    imported = import_rasa(args.source, args.destination)
    for note in imported.notes:
        print(printable(str(note)))
    counts = " ".join(f"{kind}: {count}." for kind, count in imported.counts.items())
    print(f"Imported {imported.root} into {args.destination}. {counts}")
    if imported.notes:
        print(f"Notes on what was left behind or changed: {len(imported.notes)}, above and in {NOTES_FILE}.")
    if imported.mistakes:
        print(
            "Mend these before the assistant will load:",
            *(printable(str(each)) for each in imported.mistakes),
            sep="\n",
        )
        return 1
    print(f"Next: soni {'test' if imported.counts['Tests'] else 'chat'} {shlex.quote(args.destination)}")
    return 0
