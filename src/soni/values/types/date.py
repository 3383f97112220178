"""`date`. A date with no year is the coming one, unless only the past one is within the limits."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Self

from soni.values.base import Conventions, Purpose
from soni.values.text import calendar
from soni.values.text.dates import find_dates, without_month, without_week
from soni.values.text.meanings import Meaning, Reading, Shift
from soni.values.text.scan import Scan, scan
from soni.values.text.units import is_time, is_within_a_day, months_and_days
from soni.values.types.ordered import OrderedType, ordered_schemas, purpose_words
from soni.values.writing import write_day_and_month


class DateType(OrderedType[date]):
    name = "date"
    option_schemas = ordered_schemas(
        ["string"], " A date such as 2027-03-01, or words such as `today` or `in 90 days`."
    )
    unreadable = "not_a_date"
    limit_responses = ("value_too_early", "value_too_late")
    _is_a_birth = False

    def for_slot(self, purpose: Purpose, conventions: Conventions) -> Self:
        fitted = super().for_slot(purpose, conventions)
        fitted._is_a_birth = not purpose_words(purpose, conventions).isdisjoint(conventions.language.cues["birth"])
        return fitted

    def fits_unasked(self, words: str, conventions: Conventions) -> bool:
        """The "Friday" of a request is no date of birth."""
        if not self._is_a_birth:
            return True
        days = (reading.meaning for reading in find_dates(scan(words, conventions)))
        return any(day.values and day.values[0].year < conventions.now.year - 1 for day in days)

    def read(self, message: Scan) -> Sequence[Reading[date]]:
        return find_dates(message)

    def convert(self, raw: object, conventions: Conventions) -> date | None:
        if isinstance(raw, str) and (raw[4:5] == "-" == raw[7:8] or (len(raw) == 8 and raw.startswith(("19", "20")))):
            with suppress(ValueError):
                raw = datetime.fromisoformat(raw)
        if isinstance(raw, datetime):
            with suppress(OverflowError):
                return (raw.astimezone(conventions.now.tzinfo) if raw.tzinfo else raw).date()
            return None
        return raw if isinstance(raw, date) else None

    def is_clear(self, meaning: Meaning[date], raw: object) -> bool:
        # `max: 30` is far likelier to mean thirty days than the 30th.
        return super().is_clear(meaning, raw) and not (meaning.bare and str(raw).isdigit())

    def is_moved_by(self, shift: Shift) -> bool:
        if shift.measure:
            return is_time(shift.measure) and not is_within_a_day(shift.measure)
        return shift.weekday is not None

    def shifted(self, anchor: date, shift: Shift) -> date | None:
        if shift.weekday is not None and shift.sign:
            found = calendar.weekday_beside(anchor, shift.weekday, shift.sign)
        elif shift.weekday is not None:
            found = calendar.moved(anchor, 0, shift.weekday - anchor.weekday())
        else:
            steps = months_and_days(shift.measure) if shift.measure else None
            found = calendar.moved(anchor, shift.sign * steps[0], shift.sign * steps[1]) if steps else ()
        return found[0] if found else None

    def in_month_of(self, words: str, near: date, conventions: Conventions, *, follows: bool) -> date | None:
        """A day that is given without its month, in the month of a date in play, or the next if it `follows` that."""
        if (said := without_month(scan(words, conventions))) is None:
            return None
        (number, weekday), today = said, conventions.now.date()
        month = calendar.add_months(near, int(follows and number < near.day))
        found = [day for day in calendar.existing(month.year, month.month, number) if weekday in (None, day.weekday())]
        return found[0] if found and (found[0] >= today or near < today) else None

    def in_week_of(self, words: str, held: date, conventions: Conventions) -> date | None:
        """A bare weekday that replaces a day which was too far off to be named so."""
        if (held - conventions.now.date()).days < 7:
            return None
        day = without_week(scan(words, conventions))
        return held + timedelta(day.values[0].weekday() - held.weekday()) if day and day.values else None

    def write_sample(self, value: date, conventions: Conventions) -> str:
        is_near = abs(value - conventions.now.date()).days < 300
        return write_day_and_month(value, conventions) if is_near else self.write(value, conventions)

    def worth_asking(self, values: Sequence[date], conventions: Conventions) -> Sequence[date]:
        """Both orders of 3/4 are asked about even if one is outside the limits, as the user may well mean that one."""
        years: dict[tuple[int, int], list[date]] = {}
        for value in values:
            years.setdefault((value.month, value.day), []).append(value)
        return sorted(super(DateType, self).worth_asking(same_day, conventions)[0] for same_day in years.values())
