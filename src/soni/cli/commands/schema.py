"""`soni schema`"""

import argparse
import json

from soni.workbench.schema import flow_schema, tests_schema

HELP = "Print the JSON Schema of flow files, for an editor."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--tests", action="store_true", help="print the schema of test files instead")


def run(args: argparse.Namespace) -> int:
    print(json.dumps(tests_schema() if args.tests else flow_schema(), indent=2))
    return 0
