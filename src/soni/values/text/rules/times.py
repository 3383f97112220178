"""Times of day. A `dial` is what a clock shows, an `hour_of_day` adds am or pm, a `clock` minutes past or to, and a
`time` the part of the day and the zone.
"""

from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from soni.values.text.chart import rule
from soni.values.text.meanings import Clock, Meaning, Measure, Number
from soni.values.text.site import Site
from soni.values.text.tokens import Token
from soni.values.text.units import as_timedelta, is_within_a_day

HOUR, HALF_DAY, DAY = 3600, 12 * 3600, 24 * 3600
_NO_SUCH_TIME = Clock(refusal="no_such_time")
_UNKNOWN_ZONE = Clock(refusal="unknown_time_zone")
_USUAL_MINUTES = (5, 10, 20, 25)


def _either_half(seconds: int) -> tuple[int, int]:
    """The 24-hour reading is first: "quarter to one" is 12:45, as "12:45" is."""
    first = (seconds - HOUR) % HALF_DAY + HOUR
    return first, (first + HALF_DAY) % DAY


def _dial(hour: str, minute: str | None = None, second: str = "0", *, bare: bool) -> Clock | None:
    hours, minutes = int(hour), int(minute or 0)
    if hours > 24 or minutes > 59 or int(second) > 59 or (hours == 24 and minutes):
        return None if bare else _NO_SUCH_TIME
    seconds = hours * HOUR + minutes * 60 + int(second)
    values = _either_half(seconds) if hours <= 12 and hour[0] != "0" else (seconds % DAY,)
    return Clock(values, bare, form="hour" if minute is None else "figures")


@rule("dial")
def dial_of_hour(site: Site, integer: Token) -> Clock | None:
    digits = integer.text
    if len(digits) <= 2:
        return _dial(digits, bare=True)
    return _dial(digits[:-2], digits[-2:], bare=True) if len(digits) <= 4 else None


@rule("dial")
def dial_in_figures(site: Site, clock_figures: tuple[str, str, str]) -> Clock | None:
    return _dial(*clock_figures, bare=False)


@rule("dial")
def dial_with_a_point(site: Site, dotted: tuple[str, str]) -> Clock | None:
    return _dial(*dotted, bare=True) if len(dotted[1]) == 2 else None


@rule("dial")
def dial_in_two_numbers(site: Site, hour: Token, integer: Token) -> Clock | None:
    between = site.tokens[site.start + 1 : site.stop - 1]
    said_oh = any(token.text in site.language.dictation["zero_or_letter"] for token in between)
    if len(hour.text) > 2 or len(integer.text) != (1 if said_oh else 2):
        return None
    if "-" in site.words and not hour.is_spelt:
        return None  # "10-12"
    if site.follows("before_a_count") and not between and integer.text <= "12" and not site.ends_phrase:
        return None  # "For 2 10 am"
    marked = any(token.text != "-" for token in between)
    found = _dial(hour.text, integer.text, bare=not (marked or (hour.is_spelt and site.ends_phrase)))
    if found is None or not found.values:
        return None
    return replace(found, form="spoken") if hour.is_spelt else found


@rule("dial")
def dial_in_hours(site: Site, dial: Clock, integer: Token | None = None, oclock: str | None = None) -> Clock | None:
    """ "15h", "3 heures 20", "15 Uhr 30". Without a word such as "at", hours are as likely a length."""
    if not dial.values or (integer and (dial.form != "hour" or int(integer) > 59)):
        return None
    if integer and not (integer.glued or site.ends_phrase):
        return None
    if oclock is None and site.follows("before_a_length") and not site.follows("before_a_count"):
        return None  # "Pendant 8 heures", but not "pour 20h".
    is_short = site.tokens[site.start + 1].glued and not is_small_hour(dial)
    bare = dial.bare and oclock is None and not (is_short or _is_cued(site))
    minutes = 60 * int(integer) if integer else 0
    return Clock(tuple(value + minutes for value in dial.values), bare, form="figures" if integer else dial.form)


@rule("dial")
def dial_after_oh(site: Site, integer: Token) -> Clock | None:
    """ "Oh nine hundred"."""
    if not integer.is_spelt or len(integer.text) != 3:
        return None
    return _dial(f"0{integer.text[0]}", integer.text[1:], bare=False)


@rule("dial")
def sure_dial(site: Site, dial: Clock) -> Clock:
    return replace(dial, bare=False)


@rule("dial")
def rough_dial(site: Site, dial: Clock) -> Clock:
    return replace(dial, bare=dial.bare and not site.ends_phrase)


@rule("dial")
def military_dial(site: Site, dial: Clock) -> Clock | None:
    """ "0930 hrs" and "18h", but not "2 hours"."""
    digits = site.first.text
    has_a_suffix = site.last.glued and (len(site.last.text) == 1 or len(digits) == 2)
    is_clock = len(digits) >= 4 or not digits.isdigit() or has_a_suffix
    if not (is_clock and dial.values):
        return None
    return Clock(dial.values[:1], bare=len(digits) == 1)


@rule("dial")
def named_dial(site: Site, named_hour: int, integer: Token | None = None) -> Clock | None:
    return Clock((named_hour * HOUR,), form="hour") if integer is None or integer.text == "12" else None


@rule("dial")
def named_dial_and_minutes(site: Site, named_hour: int, integer: Token) -> Clock | None:
    """ "Midi dix"."""
    fits = 5 <= int(integer) < 60 and site.ends_phrase
    return Clock((named_hour * HOUR + 60 * int(integer),), form="figures") if fits else None


@rule("hour_of_day")
def hour_of_day(site: Site, dial: Clock, meridiem: str | None = None) -> Clock:
    if meridiem is None or not dial.values:
        return dial
    seconds = dial.values[0]
    if meridiem == "am" and seconds >= HALF_DAY + HOUR:
        return _NO_SUCH_TIME
    return Clock((seconds % HALF_DAY + HALF_DAY * (meridiem == "pm"),), form=dial.form)


@rule("clock")
def same_clock(site: Site, clock: Clock) -> Clock:
    return clock


def _moved(clock: Clock, seconds: int) -> Clock:
    if len(clock.values) == 2:
        return Clock(_either_half(clock.values[0] + seconds), form="spoken")
    return Clock(tuple((value + seconds) % DAY for value in clock.values), refusal=clock.refusal)


@rule("clock")
def minutes_from_hour(site: Site, integer: Token, way: int, hour_of_day: Clock) -> Clock | None:
    """ "Ten to seven" is a time, and "from ten to seven" and "5 to 7" are ranges."""
    minutes = int(integer)
    if hour_of_day.form != "hour" or not 0 < minutes < 60 or site.follows("opens_a_range"):
        return None
    if hour_of_day.bare and not site.ends_phrase:
        return None
    if site.holds("surely_past"):
        return _moved(hour_of_day, 60 * minutes)
    if site.follows("before_a_count") and not (integer.is_spelt and minutes in _USUAL_MINUTES and way < 0):
        return None  # "For 10 after 5"
    if site.holds("before_a_count") and hour_of_day.bare and not (integer.is_spelt or site.holds("hour_article")):
        return None  # "Às 20 para 4" is for four people.
    if minutes not in _USUAL_MINUTES and minutes <= 12:
        return None
    if site.holds("joins_a_range") and not integer.is_spelt:
        runs_backwards = minutes * HOUR > (hour_of_day.values[0] - HOUR) % HALF_DAY + HOUR
        # "15 to 18" is a range of hours, and "15 to 6" is not.
        if minutes > 12 and len(hour_of_day.values) == 1 and hour_of_day.bare:
            return None
        if not (runs_backwards and (minutes > 12 or site.start == 0 or site.follows("before_a_time"))):
            return None
    return _moved(hour_of_day, 60 * minutes * way)


@rule("clock")
def fraction_from_hour(site: Site, fraction: Number, way: int, hour_of_day: Clock) -> Clock | None:
    if hour_of_day.form != "hour" or not fraction.values or fraction.values[0] * 4 not in (1, 2, 3):
        return None
    return _moved(hour_of_day, way * int(fraction.values[0] * HOUR))


@rule("clock")
def hour_and_fraction(site: Site, hour_of_day: Clock, way: int, fraction: Number) -> Clock | None:
    """ "Las tres y media", "midi moins le quart"."""
    found = fraction_from_hour(site, fraction, way, hour_of_day)
    return found and replace(found, bare=hour_of_day.bare)


@rule("clock")
def hour_and_minutes(site: Site, hour_of_day: Clock, way: int, integer: Token) -> Clock | None:
    """ "Las tres y diez", but not "entre las 3 y 5" or "a las 3 y 2 personas"."""
    minutes = int(integer)
    if hour_of_day.form != "hour" or not 0 < minutes < 60 or not site.ends_phrase:
        return None
    if site.last is integer and minutes < 10 and minutes != 5:
        return None
    if way > 0 and site.follows("opens_a_pair", 1 + site.follows("hour_article")):
        return None
    return replace(_moved(hour_of_day, 60 * minutes * way), bare=hour_of_day.bare)


@rule("part_of_hour")
def part_of_hour(site: Site, fraction: Number, hour_of_day: Clock) -> Clock | None:
    """ "Halb vier" is half of the fourth hour."""
    found = fraction_from_hour(site, fraction, 1, hour_of_day)
    return _moved(found, -HOUR) if found and (site.ends_phrase or not hour_of_day.bare) else None


@rule("clock")
def minutes_from_part(site: Site, part_of_hour: Clock, integer: Token | None = None, way: int = 1) -> Clock | None:
    """ "Fünf vor halb vier"."""
    return _moved(part_of_hour, 60 * way * int(integer or 0)) if int(integer or 0) < 15 else None


@rule("clock")
def clock_in_half(site: Site, clock: Clock, meridiem: str) -> Clock | None:
    """ "Once y cinco pm"."""
    return hour_of_day(site, clock, meridiem) if len(clock.values) == 2 else None


@rule("clock")
def half_past(site: Site, fraction: Number, hour_of_day: Clock) -> Clock | None:
    """ "Half nine", "nine and a half"."""
    if hour_of_day.form != "hour" or not fraction.values or not site.ends_phrase | (not hour_of_day.bare):
        return None
    if fraction.values[0] * 2 != 1:
        return Clock() if not site.first.is_figure else None
    return replace(_moved(hour_of_day, HOUR // 2), bare=hour_of_day.bare and site.first.is_figure)


def _length(measure: Meaning[Measure]) -> timedelta | None:
    """Zero where the words do not say how long; `None` for a measure that moves no clock."""
    if not measure.values:
        return timedelta()
    length = as_timedelta(measure.values[0]) if is_within_a_day(measure.values[0]) else None
    return length if length and length < timedelta(days=1) else None


@rule("clock")
def length_from_time(site: Site, measure: Meaning[Measure], clock: Clock, way: int = 1) -> Clock | None:
    """ "An hour before 5 pm", but not "for an hour from 5 pm" or "2 hours till 5"."""
    length = _length(measure)
    if length is None or (clock.bare and not site.ends_phrase):
        return None
    if site.holds("starts_a_length") or (site.follows("before_a_length") and length >= timedelta(minutes=30)):
        return None
    if site.holds("joins_a_range") and length >= timedelta(hours=1):
        return None
    return _moved(clock, way * int(length.total_seconds())) if length else Clock()


def in_day_part(clock: Clock, day_part: str) -> Clock:
    on_the_dial = clock.values[0] % HALF_DAY
    if day_part == "afternoon":
        after_noon = on_the_dial < 11 * HOUR
    else:
        after_noon = day_part != "morning" and on_the_dial >= (5 * HOUR if day_part == "night" else HOUR)
    return Clock((on_the_dial + HALF_DAY * after_noon,), form=clock.form)


@rule("time")
def time_of_day(site: Site, clock: Clock, day_part: str | None = None) -> Clock | None:
    if day_part and clock.values:
        if day_part == "night" and site.tokens[site.stop - 2].text not in site.language.stop_words:
            return None  # "A 2 night stay"
        is_noon = site.holds("forenoon") and clock.values[0] % HALF_DAY < HOUR and clock.values[0] >= HOUR
        settled = in_day_part(clock, "afternoon" if is_noon else day_part)
        if len(clock.values) == 2 or settled.values == clock.values or site.first.text.startswith("0"):
            return settled
        # "Noon in the morning" is still noon, but "5 pm in the morning" is nothing.
        return replace(clock, bare=False) if clock.values[0] % HALF_DAY < HOUR else _NO_SUCH_TIME
    if not clock.bare:
        return clock
    cued = _is_cued(site)
    if not site.ends_phrase:
        return clock if cued and site.stop - site.start == 1 else None
    return replace(clock, bare=not cued or site.precedes("month_name"))


def _is_cued(site: Site) -> bool:
    if site.follows("hour_article") and site.is_cue(site.first, "one_or_article"):
        return True
    return site.follows("before_a_time") or (site.follows("about") and site.follows("before_a_time", 2))


def _seconds(moment: datetime) -> int:
    return moment.hour * HOUR + moment.minute * 60


def _from_now(site: Site, measure: Meaning[Measure], sign: int) -> Clock | None:
    length, now = _length(measure), site.conventions.now
    if not length:
        return None if length is None else Clock(bare=True)
    return Clock((_seconds((now.astimezone(UTC) + sign * length).astimezone(now.tzinfo)),), measure.bare)


@rule("time")
def time_from_now(site: Site, measure: Meaning[Measure]) -> Clock | None:
    return _from_now(site, measure, 1)


@rule("time")
def time_ago(site: Site, measure: Meaning[Measure]) -> Clock | None:
    return _from_now(site, measure, -1)


@rule("time")
def time_now(site: Site) -> Clock:
    return Clock((_seconds(site.conventions.now),), bare=True)


def _converted(site: Site, time: Clock, zone: tzinfo) -> Clock:
    """By today's offsets. A time that falls on another day here is refused, as the flow's date would be wrong."""
    midnight = datetime.combine(site.today, datetime.min.time(), zone)
    moments = [(midnight + timedelta(seconds=value)).astimezone(site.conventions.now.tzinfo) for value in time.values]
    values = tuple(_seconds(moment) + moment.second for moment in moments)
    if not moments or moments[0].date() != site.today:
        return _UNKNOWN_ZONE
    return Clock(values, ask=is_small_hour(time))


def is_small_hour(clock: Clock) -> bool:
    """Whether it is from 1:00 to 5:59 with no am or pm, which is more often the afternoon than the night."""
    return len(clock.values) == 2 and clock.values[0] < 6 * HOUR


@rule("zoned_time")
def time_in_zone(site: Site, time: Clock, zone: str) -> Clock | None:
    if not (site.ends_phrase or site.last.typed.isupper() or len(site.last.text) <= 4):
        return None  # "At 5 Central Avenue"
    return _converted(site, time, ZoneInfo(zone)) if zone else _UNKNOWN_ZONE


@rule("zoned_time")
def time_at_offset(site: Site, time: Clock, sign: int, integer: Token) -> Clock:
    hours = sign * int(integer)
    return _converted(site, time, timezone(timedelta(hours=hours))) if abs(hours) <= 14 else _UNKNOWN_ZONE


@rule("zoned_time")
def time_in_unknown_zone(site: Site, time: Clock, word: Token) -> Clock | None:
    is_everyday = word.text in site.language.stop_words and not site.is_cue(word, "owner")
    return None if time.bare or is_everyday or site.is_cue(word, "not_a_zone") else _UNKNOWN_ZONE


@rule("time")
def same_time(site: Site, zoned_time: Clock) -> Clock:
    return zoned_time


@rule("time")
def unclear_time(site: Site, time: Clock) -> Clock | None:
    return None if time.bare and not time.values else Clock()
