"""`soni inspect`"""

import argparse
import shlex
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path

from soni.errors import SoniError
from soni.workbench.inspector.bench import Bench
from soni.workbench.inspector.server import InspectorServer

HELP = "Open a page that shows a conversation beside its flow, its slots and how each message was read."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", type=Path, help="a flow file, or a folder of them")
    parser.add_argument("--port", type=int, default=8765, help="the port on loopback (%(default)s); 0 is any free one")
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")
    parser.add_argument("--lm", metavar="MODEL", help="a language model for the turns that Soni is unsure of")


def run(args: argparse.Namespace) -> int:
    if not (path := args.path.expanduser()).exists():
        raise SoniError(f"{path} does not exist. `soni init {shlex.quote(str(path))}` writes an assistant there.")
    with closing(Bench(path, args.lm)) as bench:
        try:
            server = InspectorServer(bench, args.port)
        except (OSError, OverflowError) as error:
            raise SoniError(f"Cannot listen on port {args.port}: {error}. Choose another with --port.") from None
        with server, suppress(KeyboardInterrupt):
            print(f"The inspector is at {server.url} and runs the real actions. Ctrl-C stops it.", flush=True)
            if sys.stdout.isatty() and not args.no_browser:
                # A browser that runs in the terminal would otherwise wait for a server that has not started.
                threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
            server.serve_forever()
    return 0
