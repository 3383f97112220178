"""`date`. A date with no year is the coming one, unless only the past one is within the limits."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime

from soni.values.base import Conventions
from soni.values.text.dates import scan_days
from soni.values.text.plain import Plain
from soni.values.types.ordered import Reading, ScannedType, limit_schemas


class DateType(ScannedType[date]):
    name = "date"
    option_schemas = limit_schemas(["string"], " A date such as 2027-03-01, or words such as `today` or `in 90 days`.")
    unreadable = "not_a_date"
    limit_responses = ("value_too_early", "value_too_late")
    examples = ("tomorrow", "next Friday", "in 10 days", "yesterday")

    def scan(self, message: Plain, conventions: Conventions) -> Sequence[Reading[date]]:
        return scan_days(message, conventions)

    def convert(self, raw: object, conventions: Conventions) -> date | None:
        if isinstance(raw, str) and (raw[4:5] == "-" == raw[7:8] or (len(raw) == 8 and raw.startswith(("19", "20")))):
            with suppress(ValueError):
                raw = datetime.fromisoformat(raw)
        if isinstance(raw, datetime):
            with suppress(OverflowError):
                return (raw.astimezone(conventions.now.tzinfo) if raw.tzinfo else raw).date()
            return None
        return raw if isinstance(raw, date) else None

    def is_a_limit(self, reading: Reading[date], raw: object) -> bool:
        # `max: 30` is far likelier to mean thirty days than the 30th.
        return super().is_a_limit(reading, raw) and not (reading.bare and str(raw).isdigit())

    def worth_asking(self, values: Sequence[date], conventions: Conventions) -> Sequence[date]:
        """Both orders of 3/4 are asked about even if one is outside the limits, as the user may well mean that one."""
        years: dict[tuple[int, int], list[date]] = {}
        for value in values:
            years.setdefault((value.month, value.day), []).append(value)
        return sorted(super(DateType, self).worth_asking(same_day, conventions)[0] for same_day in years.values())
