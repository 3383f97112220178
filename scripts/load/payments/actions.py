"""A bank that writes each payment to a ledger of its own, in the server's working folder."""

import fcntl
import json
import os
import time
from decimal import Decimal
from pathlib import Path

from soni import ActionContext


def pay(amount: Decimal, ctx: ActionContext) -> None:
    """The metadata says how long the bank takes: some `seconds`, and then until the `gate` file is unlocked."""
    line = {"conversation": ctx.conversation_id, "amount": int(amount), "pid": os.getpid()}
    with Path("ledger.jsonl").open("a") as ledger:
        ledger.write(json.dumps(line) + "\n")
    if isinstance(seconds := ctx.metadata.get("seconds"), float):
        time.sleep(min(max(seconds, 0), 2))
    if ctx.metadata.get("gate"):
        with Path("gate").open("a") as gate:
            fcntl.flock(gate, fcntl.LOCK_SH)
