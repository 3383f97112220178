"""`money`: an exact amount, in the slot's currency if it has one."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from decimal import Decimal
from functools import cache
from typing import ClassVar

from soni.values.base import Conventions, OptionError, Refusal
from soni.values.choices.words import EVERYDAY
from soni.values.text.counts import scan_numbers
from soni.values.text.currencies import CURRENCIES
from soni.values.text.numerals import NUMERAL, read_numeral, to_decimal
from soni.values.text.phrases import ends_phrase, without_overlaps
from soni.values.text.plain import Plain
from soni.values.types.ordered import Reading, ScannedType, limit_schemas
from soni.values.writing import write_money

_CENTS = r"(?:cents?|pence|p|¢)(?![a-z])"
_SIGN = re.compile(r"\d|\ba (?:grand|dozen|couple|dollar|buck|euro|pound|quid)")
_POINT_GROUPED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}\.\d\d0(?![\d.,]?\d)")
_TWO_NUMBERS = re.compile(r"(?<![\d:.,])(\d\d?)[ -]([1-9]\d)(?![\d:]|[.,]\d)")
_COUNTED_THING = re.compile(r"%|[ -]?(?:people|persons?|tickets?|seats?|(?:minute|hour|day|night|week|month|year)s?)\b")
_CODED = re.compile(r"(?<![\d.,])\d[\d.,]*+ ?([a-z]{3})\b")


@cache
def _currency_codes() -> set[str]:
    from babel.numbers import list_currencies

    return list_currencies()


@cache
def _amounts(currency: str | None) -> re.Pattern[str]:
    names = sorted({*CURRENCIES, *([currency.lower()] if currency else [])}, key=len, reverse=True)
    # "Dollars 5" is not an amount, but "USD 5" and "$5" are.
    leading = "|".join(re.escape(name) for name in names if len(name) <= 3)
    trailing = "|".join(map(re.escape, names))
    return re.compile(
        rf"(?P<minus>(?<![\w-])-|\b(?:minus|negative) )?(?:(?<![a-z\d])(?P<leading>{leading})\.?? ?(?P<late_minus>-)?)?"
        rf"(?P<numeral>{NUMERAL}|\ba(?= (?:dollar|buck|euro|pound|quid)\b))(?P<millions>m\b)?"
        rf"(?:[ -]?(?P<trailing>{trailing})(?![a-z\d])| ?(?P<small>{_CENTS}))?"
        rf"(?:,? (?:and )?(?P<cents>\d\d?) ?{_CENTS}|(?<=[a-z]) (?P<loose_cents>\d\d)(?=[.!]?$| please))?"
    )


class MoneyType(ScannedType[Decimal]):
    name = "money"
    option_schemas: ClassVar[Mapping[str, Mapping[str, object]]] = {
        **limit_schemas(["number", "string"]),
        "currency": {"type": "string", "description": "An ISO 4217 code such as EUR. Another currency is refused."},
    }
    unreadable = "not_an_amount"
    examples = ("25", "99.50", "two hundred")

    def __init__(self, options: Mapping[str, object]) -> None:
        self.currency: str | None = None
        self._places = 2
        if (written := options.get("currency")) is not None:
            from babel.numbers import get_currency_precision

            self.currency = str(written).strip().upper()
            if self.currency not in _currency_codes():
                raise OptionError("currency", f"{written!r} is not a currency", "use a code such as USD, EUR or GBP")
            self._places = get_currency_precision(self.currency)
        super().__init__(options)

    def scan(self, message: Plain, conventions: Conventions) -> list[Reading[Decimal]]:
        if not _SIGN.search(message.text):
            return []
        numbers = [
            replace(number, bare=True)
            for number in scan_numbers(message, conventions)
            if not _COUNTED_THING.match(message.text, number.end)
            and not (number.bare and message.before(number.start).endswith("at "))
        ]
        readings = [
            *self._with_currency(message, conventions),
            *self._with_rare_code(message),
            *_in_two_words(message),
            *numbers,
        ]
        return [self._with_grouping(reading, message) for reading in without_overlaps(readings, len(message.text))]

    def _with_grouping(self, reading: Reading[Decimal], message: Plain) -> Reading[Decimal]:
        """Where a currency has no thousandths, 1.250 is as likely to be 1,250 as 1.25."""
        if (
            len(reading.values) != 1
            or self._places > 2
            or not _POINT_GROUPED.search(message.text, reading.start, reading.end)
        ):
            return reading
        amount = reading.values[0]
        return (
            replace(reading, values=(amount, Decimal(int(amount * 1000))), ask=True) if abs(amount) < 1000 else reading
        )

    def _with_rare_code(self, message: Plain) -> Iterator[Reading[Decimal]]:
        """Amounts in any other currency, whose code counts only in capitals: "50 PEN", but not "50 pen"."""
        for match in _CODED.finditer(message.text) if self.currency else ():
            if match[1] not in EVERYDAY and message.typed(*match.span(1)) in _currency_codes() - {self.currency}:
                yield Reading(*match.span(), refusal="wrong_currency")

    def _with_currency(self, message: Plain, conventions: Conventions) -> Iterator[Reading[Decimal]]:
        for match in _amounts(self.currency).finditer(message.text):
            names = [name for name in (match["leading"], match["trailing"]) if name]
            if not (names or match["small"] or "grand" in match["numeral"]):
                continue
            if self.currency and any(self.currency not in CURRENCIES.get(name, {self.currency}) for name in names):
                yield Reading(*match.span(), refusal="wrong_currency")
                continue
            amount = Decimal(1) if match["numeral"] == "a" else read_numeral(match["numeral"], conventions)
            yield Reading(*match.span(), () if amount is None else (_complete(amount, match),))

    def convert(self, raw: object, conventions: Conventions) -> Decimal | None:
        amount = to_decimal(raw)
        # A float that an action worked out, such as 100 / 3, is rounded. Anything else is exact, or refused.
        if isinstance(raw, float) and amount is not None and amount != round(amount, self._places):
            return round(amount, self._places)
        return amount

    def parse(self, raw: object, conventions: Conventions) -> Decimal:
        amount = super().parse(raw, conventions)
        if amount < 0 and self.options.get("min") is None and isinstance(raw, str):
            raise Refusal("amount_negative")
        if amount != round(amount, self._places):
            raise Refusal("amount_too_precise", places=str(self._places))
        return amount

    def refuse(self, response: str) -> Refusal:
        return Refusal(response, currency=self.currency or "")

    def write(self, value: object, conventions: Conventions) -> str:
        amount = to_decimal(value)
        return super().write(value, conventions) if amount is None else write_money(amount, self.currency, conventions)


def _in_two_words(message: Plain) -> Iterator[Reading[Decimal]]:
    """Spoken prices: "two fifty" is 2.50 or 250."""
    for match in _TWO_NUMBERS.finditer(message.text):
        if not message.typed(*match.span())[0].isdigit() and ends_phrase(message.text, match.end()):
            amounts = Decimal(f"{match[1]}.{match[2]}"), Decimal(match[1] + match[2])
            yield Reading(*match.span(), amounts, bare=True, ask=True)


def _complete(amount: Decimal, match: re.Match[str]) -> Decimal:
    if match["millions"]:
        amount *= 10**6
    if match["small"]:
        amount = amount.scaleb(-2)
    if cents := match["cents"] or match["loose_cents"]:
        amount += Decimal(cents).scaleb(-2)
    return -amount if match["minus"] or match["late_minus"] else amount
