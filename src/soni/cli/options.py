"""The command-line options and output that commands share. It is light to import."""

import argparse
import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import TextIO

from soni.errors import SoniError
from soni.store import DEFAULT_FILE_STORE


def add_store_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--store", metavar="URL", help=f"default: SONI_STORE, else {DEFAULT_FILE_STORE}")


def add_log_options(parser: argparse.ArgumentParser) -> None:
    add_store_option(parser)
    parser.add_argument("--since", metavar="DATE", type=moment, help="only turns from then on: 2027-03-01, in UTC")


def store_url(args: argparse.Namespace) -> str:
    return str(args.store or os.environ.get("SONI_STORE") or DEFAULT_FILE_STORE)


def moment(written: str) -> datetime:
    try:
        found = datetime.fromisoformat(written.strip())
    except ValueError:
        raise argparse.ArgumentTypeError(f'"{written}" is no date. Write 2027-03-01 or 2027-03-01T09:30.') from None
    return found if found.tzinfo else found.replace(tzinfo=UTC)


def share(written: str) -> float:
    """From 0 to 1. A bare 2 is refused, since it could be meant as 2%."""
    number = written.strip().replace(",", ".")
    try:
        value = float(number.removesuffix("%")) / (100 if number.endswith("%") else 1)
    except ValueError:
        value = -1
    if not 0 <= value <= 1:
        raise argparse.ArgumentTypeError(f'"{written}" is no share. Write one like 0.02 or 2%.')
    return value


def count(written: str) -> int:
    if not written.isdecimal() or int(written) < 1:
        raise argparse.ArgumentTypeError(f'"{written}" is no count. Write a whole number above 0.')
    return int(written)


@contextmanager
def output(name: str | None, suffixes: Sequence[str]) -> Iterator[TextIO]:
    """Standard output, or a file that is only replaced once the new one is whole."""
    if name in (None, "-"):
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="")
        yield sys.stdout
        return
    path = Path(name or "").expanduser()
    if path.suffix.lower() not in suffixes:  # which also keeps a slip from overwriting the store or a flow file
        raise SoniError(f"The name of {path} must end in {' or '.join(suffixes)}.")
    draft = path.with_name(f".{path.name}.draft")
    # Without the byte-order mark, Excel garbles every accent.
    encoding = "utf-8-sig" if path.suffix.lower() == ".csv" else "utf-8"
    try:
        with draft.open("w", encoding=encoding, errors="replace", newline="") as file:
            yield file
        draft.replace(path)
    except OSError as error:
        raise SoniError(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        draft.unlink(missing_ok=True)


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """Indented lines, with the first column to the left and the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  " + "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip() for name, *cells in rows
    ]
