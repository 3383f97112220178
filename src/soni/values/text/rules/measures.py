"""Measures: a number with its unit, in one part or several."""

from dataclasses import replace
from decimal import Decimal

from soni.values.text.chart import rule
from soni.values.text.meanings import Meaning, Measure, Number, Part
from soni.values.text.rules.numbers import ONE
from soni.values.text.site import Site
from soni.values.text.tokens import Token
from soni.values.text.units import DIMENSION, SIZE, SUBUNIT


@rule("measure")
def measure(site: Site, unit: str, number: Number = ONE) -> Meaning[Measure]:
    # "A second" and "one minute" mostly ask for patience.
    figure_of_speech = unit in ("second", "minute") and number.values == ONE.values and site.first.is_spelt
    is_a_rate = site.is_cue(site.first, "article") and (before := site.before()) is not None and before.is_figure
    return Meaning(tuple((Part(amount, unit),) for amount in number.values), bare=figure_of_speech or is_a_rate)


@rule("measure")
def whole_unit(site: Site, unit: str) -> Meaning[Measure] | None:
    """ "All week". "All day Friday" says when, and not how long."""
    is_one = DIMENSION[unit] == "duration" and not site.language.is_plural(site.last.text)
    return replace(measure(site, unit), bare=True) if is_one and unit != "night" else None


@rule("measure")
def broken_measure(site: Site, unit: str, number: Number) -> Meaning[Measure] | None:
    """ "Two and a quarter of an hour"."""
    return measure(site, unit, number) if number.values and number.values[0] % 1 else None


@rule("measure")
def measure_by_letter(site: Site, unit: str, number: Number) -> Meaning[Measure] | None:
    is_decade = unit == "second" and len(site.first.text) == 4  # "the 1990s"
    return None if site.first.is_spelt or is_decade else measure(site, unit, number)


@rule("measure")
def unclear_measure(site: Site) -> Meaning[Measure]:
    return Meaning()


@rule("measure")
def multiplied_measure(site: Site) -> Meaning[Measure] | None:
    """ "Twice a week" is a count and a rate."""
    return Meaning() if site.tokens[site.start + 1].is_figure else None


@rule("measure")
def measure_and_fraction(site: Site, measure: Meaning[Measure], fraction: Number) -> Meaning[Measure] | None:
    if not (measure.values and fraction.values):
        return None
    *parts, (amount, unit) = measure.values[0]
    return Meaning(((*parts, Part(amount + fraction.values[0], unit)),))


@rule("measure")
def unit_and_fraction(site: Site, unit: str, fraction: Number) -> Meaning[Measure] | None:
    """ "Hour and a half"."""
    is_alone = site.before() is None or site.follows("before_a_length")
    return measure_and_fraction(site, measure(site, unit), fraction) if is_alone else None


@rule("measure")
def measure_in_parts(site: Site, measure: Meaning[Measure], rest: Meaning[Measure]) -> Meaning[Measure] | None:
    if not (measure.values and rest.values) or len(rest.values[0]) > 1:
        return None
    parts, [part] = measure.values[0], rest.values[0]
    if DIMENSION[part.unit] != DIMENSION[parts[0].unit] or any(SIZE[part.unit] == SIZE[unit] for _, unit in parts):
        return None
    is_a_rate = site.is_cue(site.tokens[site.stop - 2], "article") and not site.holds("joins_a_pair")  # "2 hours a day"
    return None if is_a_rate else Meaning(((*parts, part),))


@rule("measure")
def measure_less_a_part(site: Site, measure: Meaning[Measure], rest: Meaning[Measure]) -> Meaning[Measure] | None:
    less = Meaning(tuple(tuple(Part(-amount, unit) for amount, unit in parts) for parts in rest.values))
    return measure_in_parts(site, measure, less)


@rule("measure")
def measure_and_subunit(site: Site, measure: Meaning[Measure], integer: Token) -> Meaning[Measure] | None:
    is_joined = integer.glued and site.holds("hour_word")  # "2h30"
    if not measure.values or not (is_joined or site.ends_phrase) or (unit := measure.values[0][-1].unit) not in SUBUNIT:
        return None
    part = Part(Decimal(integer.text), SUBUNIT[unit])
    return Meaning(((*measure.values[0], part),)) if part.amount * SIZE[part.unit] < SIZE[unit] else None


@rule("measure")
def share_of_measure(site: Site, fraction: Number, measure: Meaning[Measure]) -> Meaning[Measure] | None:
    if not (measure.values and fraction.values):
        return None
    return Meaning((tuple(Part(amount * fraction.values[0], unit) for amount, unit in measure.values[0]),))


@rule("wait")
def wait(site: Site, measure: Meaning[Measure]) -> Meaning[Measure]:
    """The length in "in 3 days", which is a date first."""
    return replace(measure, bare=True)


@rule("asked_unit")
def asked_unit(site: Site, unit: str) -> str | None:
    """ "In days" and "in kg" name a unit, and "in day care" does not."""
    word = site.last.text
    return unit if site.language.is_plural(word) or len(word) <= 2 or not site.precedes_a_word else None


@rule("asked_unit")
def asked_age(site: Site) -> str:
    return "year"
