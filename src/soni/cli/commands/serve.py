"""`soni serve`"""

import argparse
import sys
from dataclasses import fields

from soni.cli.options import add_store_option, store_url
from soni.errors import SoniError

HELP = "Serve an assistant over HTTP. With SONI_API_KEY set, the backend's routes need it."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("path", metavar="PATH", help="a flow file, or a folder of them")
    add("--host", default="127.0.0.1", help="default: 127.0.0.1; beyond loopback, SONI_API_KEY must be set")
    add("--port", type=int, default=8000, metavar="N", help="default: 8000")
    add_store_option(parser)
    add("--workers", type=int, default=1, metavar="N", help="processes; one for each core is right")
    add("--origin", action="append", default=[], metavar="URL", help="let its pages call the server; repeatable")
    add("--limit", action="append", default=[], metavar="NAME=N", help="such as conversation_rate=60; repeatable")
    add("--lm", metavar="MODEL", help="a language model for the turns that Soni is unsure of")
    add("--log-level", choices=["debug", "info", "warning", "error"], default="info", help="debug logs every turn")
    add("--log-format", choices=["json", "text"], help="default: text in a terminal, else json")


def run(args: argparse.Namespace) -> int:
    from soni.server.limits import Limits
    from soni.server.running import Options, serve

    serve(
        Options(
            args.path,
            store_url(args),
            args.host,
            args.port,
            args.workers,
            args.origin,
            dict(_read_limit(written, [limit.name for limit in fields(Limits)]) for written in args.limit),
            args.lm,
            args.log_level,
            args.log_format or ("text" if sys.stderr.isatty() else "json"),
        )
    )
    return 0


def _read_limit(written: str, names: list[str]) -> tuple[str, int]:
    name, _, number = written.partition("=")
    if name not in names or not number.isdecimal():
        raise SoniError(f'--limit cannot be "{written}". Write NAME=NUMBER, with one of: {", ".join(names)}.')
    return name, int(number)
