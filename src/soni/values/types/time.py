"""`time`. With no am or pm, it is the one that the limits allow, and otherwise 24-hour time."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, time

from soni.values.base import Conventions
from soni.values.text.plain import Plain
from soni.values.text.times import scan_times
from soni.values.types.ordered import Reading, ScannedType, limit_schemas

_ISO_MOMENT = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d")
_ISO_TIME = re.compile(r"\d\d:\d\d:\d\d")


class TimeType(ScannedType[time]):
    name = "time"
    option_schemas = limit_schemas(["string", "integer"], " A time such as 09:00 or `5 pm`.")
    unreadable = "not_a_time"
    limit_responses = ("value_too_early", "value_too_late")
    examples = ("10:30 am", "2 pm", "7:15 pm")

    def scan(self, message: Plain, conventions: Conventions) -> Sequence[Reading[time]]:
        return scan_times(message, conventions)

    def convert(self, raw: object, conventions: Conventions) -> time | None:
        with suppress(ValueError, OverflowError):
            if isinstance(raw, str) and _ISO_MOMENT.match(raw):
                raw = datetime.fromisoformat(raw)
            elif isinstance(raw, str) and _ISO_TIME.match(raw):
                raw = time.fromisoformat(raw)
            if isinstance(raw, datetime):
                return (raw.astimezone(conventions.now.tzinfo) if raw.tzinfo else raw).time()
        return raw.replace(tzinfo=None) if isinstance(raw, time) else None
