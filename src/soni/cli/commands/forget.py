"""`soni forget`"""

import argparse
import asyncio
from datetime import UTC, datetime, timedelta

from soni.cli.display import printable
from soni.cli.options import add_store_option, store_url
from soni.erasing import erase_all, erase_silent
from soni.errors import SoniError
from soni.flows.settings import Settings
from soni.limits import check_id
from soni.store import make_store
from soni.store.locking import Gate
from soni.values.base import Conventions, Refusal
from soni.values.registry import SLOT_TYPES

HELP = "Erase conversations from a store, by id or by age. It is safe while servers run."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("conversations", metavar="ID", nargs="*", help="conversations to erase")
    parser.add_argument("--older-than", metavar="AGE", help='erase those that were silent for this long: "30 days"')
    add_store_option(parser)


def run(args: argparse.Namespace) -> int:
    if bool(args.conversations) == (args.older_than is not None):
        raise SoniError('Name the conversations to erase, or give --older-than "30 days", but not both.')
    names = [check_id(name, "conversation id") for name in dict.fromkeys(args.conversations)]
    erased = asyncio.run(_erase(store_url(args), names, None if names else _moment_before(args.older_than)))
    print(f"Erased {erased:,} conversation{'' if erased == 1 else 's'}.")
    return 0


async def _erase(url: str, names: list[str], before: datetime | None) -> int:
    store = make_store(url, create=False)
    gate = Gate(store, Settings.busy_after.total_seconds())
    try:
        if before:
            return await erase_silent(store, gate, before)
        found = await erase_all(gate, names)
    finally:
        await store.close()
    for name in names:
        if name not in found:
            print(printable(f'There was no conversation "{name}".'))
    return len(found)


def _moment_before(written: str) -> datetime:
    now = datetime.now(UTC)
    try:
        # A bare number is refused, since a wrong guess at its unit would erase too much.
        has_unit = any(character.isalpha() for character in written)
        age = SLOT_TYPES["duration"]({}).parse(written, Conventions(now)) if has_unit else None
        if isinstance(age, timedelta) and age > timedelta():
            return now - age
    except (Refusal, OverflowError):
        pass
    raise SoniError(f'--older-than cannot be "{written}". Write a length of time, such as "30 days" or "12 hours".')
