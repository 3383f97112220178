"""Finds the commands, and turns Soni's errors into messages and exit codes."""

import argparse
import ast
import importlib
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from soni.errors import SoniError
from soni.importing import collector_paused


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="soni", description="A dialogue manager for chatbot backends.")
    parser.add_argument("--version", action="version", version=f"soni {version('soni-dm')}")
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    arguments = sys.argv[1:] if arguments is None else arguments
    for path in sorted(Path(__file__).with_name("commands").glob("[a-z]*.py")):
        name, summary = path.stem.replace("_", "-"), _summary(path)
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if name in arguments[:1]:
            with collector_paused():
                command = importlib.import_module(f"soni.cli.commands.{path.stem}")
            command.add_arguments(subparser)
            subparser.set_defaults(run_command=command.run)
    args = parser.parse_args(arguments)
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):  # a terminal that cannot show a character is no reason to stop
            stream.reconfigure(errors="replace")
    try:
        return int(args.run_command(args))
    except SoniError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _summary(command: Path) -> str:
    """Its `HELP`, read from the source: most commands import all of Soni, which `soni --help` has no use for."""
    statements = ast.parse(command.read_bytes()).body
    written = next(s.value for s in statements if isinstance(s, ast.Assign) and ast.unparse(s.targets[0]) == "HELP")
    return str(ast.literal_eval(written))
