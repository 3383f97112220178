"""`integer` and `number`. A number in a unit is converted to the slot's own, and refused where that is not known."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from itertools import pairwise
from typing import ClassVar, Generic, Self, TypeVar

from soni.values.base import Conventions, OptionError, Purpose, Refusal
from soni.values.text import units
from soni.values.text.dates import find_dates
from soni.values.text.meanings import TOO_LARGE, Meaning, Measure, Member, Reading, Shift
from soni.values.text.ranges import with_ranges_joined
from soni.values.text.scan import Scan, scan
from soni.values.text.site import Site
from soni.values.text.times import find_times
from soni.values.types.ordered import ANY_TIME, OrderedType, ordered_schemas, purpose_words

Amount = TypeVar("Amount", int, float)

_IN_ANOTHER_UNIT = Meaning[Decimal](bare=True, refusal="wrong_unit")
_UNIT = {"type": "string", "description": "What it counts, such as `days` or `kg`. Other units are converted."}


class _AmountType(OrderedType[Amount], Generic[Amount]):
    def __init__(self, options: Mapping[str, object]) -> None:
        self.unit = None if options.get("unit") is None else _read_unit(options["unit"])
        self._counts = False
        #: The words of the slot's texts, if they say what it counts.
        self._nouns: frozenset[str] = frozenset()
        #: Who the slot counts, if it is only the adults or only the children of a party.
        self._group: str | None = None
        super().__init__(options)

    def for_slot(self, purpose: Purpose, conventions: Conventions) -> Self:
        fitted, cues = super().for_slot(purpose, conventions), conventions.language.cues
        messages = [scan(text, conventions) for text in purpose.texts]
        words = purpose_words(purpose, conventions)
        fitted.unit = self.unit or next((unit for message in messages for unit in _asked_units(message)), None)
        fitted._counts = bool(words & cues["asks_for_a_count"]) and not words & cues["no_count"]
        if any(_names_what_it_counts(message) for message in messages):
            fitted._nouns = frozenset(map(conventions.language.singular, words))
        groups = [
            group for group, cue in (("adult", "asks_for_adults"), ("child", "asks_for_children")) if words & cues[cue]
        ]
        fitted._group = groups[0] if len(groups) == 1 and not words & cues["asks_for_everyone"] else None
        return fitted

    def read(self, message: Scan) -> list[Reading[Amount]]:
        readings = []
        moments = _moments(message)
        for site in message.expressions:
            for place, found in self._amounts(message, site, moments):
                values = tuple(
                    value for number in found.values if (value := self.convert(number, site.conventions)) is not None
                )
                if values or not found.values or not message.meanings(site, "date"):  # 3/15 is no mistaken count.
                    readings.append(Reading(place, Meaning(values, found.bare, found.ask, found.refusal)))
        return with_ranges_joined(readings)

    def _amounts(self, message: Scan, site: Site, moments: set[int]) -> Iterator[tuple[Site, Meaning[Decimal]]]:
        measures = message.meanings(site, "measure") or message.meanings(site, "wait")
        number, count = message.meaning(site, "number"), message.meaning(site, "count")
        if self.unit and not (measures or number) and self._counts_more_things(message, site):
            yield site._replace(stop=site.stop + 1), _IN_ANOTHER_UNIT
        elif fitting := [measure for measure in measures if all(map(self._fits, measure.values)) and self.unit]:
            yield site, self._converted(fitting[0])
        elif party := message.meaning(site, "party"):
            yield from [(site, _IN_ANOTHER_UNIT)] if self.unit else self._party(site, party)
        elif number and self.unit and (counted := _with_its_noun(site)):  # "One bottle" is no number of days.
            yield counted, _IN_ANOTHER_UNIT
        elif number and (groups := self._in_groups(site)):
            yield groups, Meaning(refusal="unit_not_wanted")
        elif count and (self.name == "integer" or not number):
            yield site, count
        elif number:
            yield site, Meaning(number.values, number.bare or site.start in moments, number.ask)
        elif other := message.meaning(site, "money") or message.meaning(site, "percent"):
            fits = not (self._counts or self.unit)
            yield site, Meaning(other.values if fits else (), bare=not (fits and message.has(site, "percent")))
        elif measures and any(token.is_figure for token in site.tokens[site.start : site.stop]):
            yield site, Meaning(bare=True, refusal="wrong_unit" if self.unit else "unit_not_wanted")

    def _in_groups(self, site: Site) -> Site | None:
        """ "2 pairs" and "5 tables of 8", unless pairs or tables are what the slot counts."""
        noun, size, language = site.after(), site.after(3), site.language
        if not (self._nouns and noun and noun.is_word) or language.singular(noun.text) in self._nouns:
            return None
        whole = site._replace(stop=site.stop + 3)
        if size and size.is_figure and site.precedes("partitive", 2) and noun.text not in language.stop_words:
            return whole if whole.ends_phrase else None
        is_group = language.singular(noun.text) in language.cues["group_noun"]
        return site._replace(stop=site.stop + 1) if is_group else None

    def _counts_more_things(self, message: Scan, site: Site) -> bool:
        """As "two more boxes" does, and "two more days" does not."""
        shifts = [shift for meaning in message.meanings(site, "shift") for shift in meaning.values]
        return any(shift.number for shift in shifts) and _has_a_noun(site)

    def _fits(self, measure: Measure) -> bool:
        return self.unit is not None and units.DIMENSION[measure[0].unit] == units.DIMENSION[self.unit]

    def _converted(self, measure: Meaning[Measure]) -> Meaning[Decimal]:
        amounts = [self._in_its_unit(each) for each in measure.values]
        return Meaning(tuple(amount for amount in amounts if amount is not None), measure.bare, refusal="wrong_unit")

    def _in_its_unit(self, measure: Measure) -> Decimal | None:
        """A rate's many digits are more exact than anyone was: 10 lb is 4.54 kg, and 1234 g is still 1.234."""
        amount = units.convert(measure, self.unit or "")
        if amount is None or self.name == "integer" or {part.unit for part in measure} == {self.unit}:
            return amount
        is_short = (thousandths := amount * 1000) == thousandths.to_integral_value()
        return amount if is_short else round(amount, max(2, 2 - amount.adjusted()))

    def _party(self, site: Site, party: Meaning[Member]) -> Iterator[tuple[Site, Meaning[Decimal]]]:
        members = party.values
        if len(members) > 1 and self._group and all(member.group for member in members):
            # The party's other members are another slot's.
            if all(member.role == "counted" for member in members):
                yield from (_counted(site, member, member.group != self._group) for member in members)
                return
            members = tuple(member for member in members if member.group == self._group)
            if members and all(a.stop + 2 >= b.start for a, b in pairwise(members)):
                site = site._replace(start=members[0].start, stop=members[-1].stop)
        elif len(members) > 1 and self._group:
            yield site, Meaning(bare=True)
            return
        if len(members) == 1 and members[0].role == "counted":
            yield _counted(site, members[0], bare=False)
        elif any(member.size is None for member in members):
            yield site, Meaning(bare=True)
        else:
            size = Decimal(sum(member.size or 0 for member in members))
            roles = {member.role for member in party.values}
            # "My wife and 2 kids" may or may not leave the speaker out.
            is_open = "companion" in roles and "speaker" not in roles and self._group != "child"
            is_open &= not any((member.role, member.group) == ("counted", "adult") for member in party.values)
            yield site, Meaning((size, size + 1) if is_open else (size,), party.bare, ask=is_open)

    def is_moved_by(self, shift: Shift) -> bool:
        if shift.measure:
            return not shift.moves and self._fits(shift.measure)
        return not shift.moves and not (shift.is_money and (self._counts or self.unit))

    def shifted(self, anchor: Amount, shift: Shift) -> Amount | None:
        start = Decimal(str(anchor))
        if shift.factor is not None:
            return self.convert(start * shift.factor, ANY_TIME[0])
        change = self._in_its_unit(shift.measure) if shift.measure else shift.number
        return None if change is None else self.convert(start + shift.sign * change, ANY_TIME[0])

    def refuse(self, response: str, conventions: Conventions) -> Refusal:
        if response == "wrong_unit" and self.unit:
            return Refusal(response, unit=conventions.language.word_for("unit", self.unit, 1))
        return super().refuse(response, conventions)


class IntegerType(_AmountType[int]):
    name = "integer"
    option_schemas: ClassVar[Mapping[str, Mapping[str, object]]] = {**ordered_schemas(["integer"]), "unit": _UNIT}
    unreadable = "not_an_integer"
    zero = 0

    def convert(self, raw: object, conventions: Conventions) -> int | None:
        number = Decimal(raw) if isinstance(raw, float) and raw.is_integer() else raw
        whole = to_decimal(number)
        return int(whole) if whole is not None and whole == int(whole) else None


class NumberType(_AmountType[float]):
    name = "number"
    option_schemas: ClassVar[Mapping[str, Mapping[str, object]]] = {**ordered_schemas(["number"]), "unit": _UNIT}
    unreadable = "not_a_number"
    zero = 0.0

    def convert(self, raw: object, conventions: Conventions) -> float | None:
        number = to_decimal(raw)
        return None if number is None else raw if isinstance(raw, float) else float(number)


def to_decimal(raw: object) -> Decimal | None:
    """A Python number as a `Decimal`; `None` for anything else, and for what is too large or not finite."""
    if not isinstance(raw, int | float | Decimal):
        return None
    number = Decimal(f"{raw:.15g}") if isinstance(raw, float) else Decimal(raw)
    return number if number.is_finite() and -TOO_LARGE < number < TOO_LARGE else None


def _moments(message: Scan) -> set[int]:
    """Where dates and times start: the 3 of "at 3" or "3-5 June" is seldom a count. "From 3 to 5" may be anything."""
    found: list[Reading[object]] = [*find_dates(message), *find_times(message)]
    sure = [reading.site for reading in found if not reading.meaning.bare]
    return {site.start for site in sure if not (site.follows("opens_a_range") or site.follows("opens_a_range", 3))}


def _names_what_it_counts(message: Scan) -> bool:
    """As "How many tyres?" does, and "How many would you like?" does not."""
    language = message.conventions.language
    nouns = (b for a, b in pairwise(message.tokens) if a.text in language.cues["asks_for_a_count"])
    return any(noun.is_word and noun.text not in language.stop_words for noun in nouns)


def _has_a_noun(site: Site) -> bool:
    after = site.after()
    is_telling = after is not None and after.text not in site.language.stop_words
    return is_telling and not (site.ends_phrase or site.precedes("no_noun"))


def _with_its_noun(site: Site) -> Site | None:
    """ "Two boxes", or "two of the boxes"."""
    skipped = 2 if site.precedes("partitive") and site.precedes("list_definite", 2) else 0
    before_noun = site._replace(stop=site.stop + skipped)
    return site._replace(stop=before_noun.stop + 1) if _has_a_noun(before_noun) else None


def _counted(site: Site, member: Member, bare: bool) -> tuple[Site, Meaning[Decimal]]:
    """The "2" of "2 adults"; or all the words, where one figure does not say how many."""
    site = site._replace(start=member.start, stop=member.stop)
    for index, word in enumerate(site.words, site.start):
        if word == str(member.size):
            site = site._replace(start=index, stop=index + 1)
    return site, Meaning((Decimal(member.size or 0),), bare)


def _read_unit(written: object) -> str:
    message = scan(str(written), ANY_TIME[0])
    found = [unit for symbol in ("unit", "unit_letter") for site, unit in message.anywhere(symbol) if site.is_whole]
    if len(found) != 1:
        raise OptionError("unit", f"unit: {written!r} is not one known unit", f"use one of: {', '.join(units.SIZE)}")
    return str(found[0])


def _asked_units(message: Scan) -> Iterator[str]:
    """The unit of "For how many days?", of "weight in kg", or of the name `rental_days`."""
    yield from (unit for _, unit in message.anywhere("asked_unit"))
    for site, unit in message.anywhere("unit"):
        is_plural = site.language.is_plural(site.last.text)
        is_last = site.after() is None and not ((before := site.before()) and before.is_figure)
        if (is_plural and site.start == 0) or (is_last and (is_plural or len(site.last.text) <= 2)):
            yield unit
