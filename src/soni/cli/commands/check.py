"""`soni check`"""

import argparse

from soni.errors import FlowError
from soni.flows.loader import load_definition

HELP = "Print every mistake in an assistant's flow files."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", help="a flow file, or a folder of them")


def run(args: argparse.Namespace) -> int:
    try:
        definition = load_definition(args.path)
    except FlowError as error:
        print(error)
        return 1
    print(f"No mistakes. Flows: {len(definition.flows)}. FAQs: {len(definition.faqs)}.")
    return 0
