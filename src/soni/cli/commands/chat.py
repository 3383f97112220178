"""`soni chat`"""

import argparse
import importlib
import sys
import uuid
from collections.abc import Iterator
from contextlib import suppress

from soni.cli.display import debug_lines, printable, reply_lines
from soni.dm.turn import State, Turn
from soni.errors import MessageTooLong
from soni.sync import SyncAssistant

HELP = "Talk to an assistant in the terminal, or pipe lines to it."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", help="a flow file, or a folder of them")
    parser.add_argument("--debug", action="store_true", help="show each turn's reading, decision and state")
    parser.add_argument("--store", default="memory", metavar="URL", help="where to keep the conversation")
    parser.add_argument("--conversation", metavar="ID", help="carry this conversation on")
    parser.add_argument("--start", metavar="FLOW", help="let the assistant speak first, with this flow")
    parser.add_argument("--lm", metavar="MODEL", help="a language model for the turns that Soni is unsure of")


def run(args: argparse.Namespace) -> int:
    conversation = args.conversation or uuid.uuid4().hex
    with SyncAssistant.load(args.path, store=args.store, lm=args.lm) as bot:
        masked = frozenset(slot.name for slot in bot.assistant.definition.sensitive_slots)

        def show(turn: Turn) -> Turn:
            debug = [f"  [{line}]" for line in debug_lines(turn, masked)] if args.debug else []
            paused = ["(Paused for a person. Type /resume to go on.)"] if turn.state is State.PAUSED else []
            print(*debug, *reply_lines(turn), *paused, sep="\n", flush=True)
            return turn

        last = show(bot.start(conversation, args.start)) if args.start else bot.get(conversation)
        for line in _lines():
            try:
                if line == "/resume":
                    last = show(bot.resume(conversation))
                else:
                    last = show(bot.send(conversation, line, option=_numbered_option(line, last)))
            except MessageTooLong as error:
                print(error, file=sys.stderr)
    return 0


def _numbered_option(line: str, last: Turn | None) -> str | None:
    """The numbers that this chat prints pick their options, unless a number is itself a label."""
    options = last.options if last else []
    if any(option.label == line for option in options):
        return None
    return next((option.id for number, option in enumerate(options, 1) if line == str(number)), None)


def _lines() -> Iterator[str]:
    typed = sys.stdin.isatty()
    if typed:
        with suppress(ImportError):  # importing it gives `input` line editing and history
            importlib.import_module("readline")
        print("Type a message, or /quit to leave.")
    while True:
        try:
            line = input("> " if typed else "").lstrip("\ufeff").strip()
        except EOFError:
            return
        if line == "/quit":
            return
        if line:
            if not typed:
                print(f"> {printable(line)}")
            yield line
