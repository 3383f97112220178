from decimal import Decimal

import pytest
from values.slot_helpers import NOW, US, found, readings, refusal, said, slot

from soni.values.base import Conventions

INTEGER, NUMBER, DOLLARS = slot("integer"), slot("number"), slot("money", currency="USD")
COUNTS = {
    1: ["just me", "make that one ticket", "a single"],
    2: ["a couple", "two please", "x2", "٢", "2 people at 7pm on march 5", "for two seven pm"],
    6: ["6 out of 10", "6/10", "half a dozen", "6.0"],
    -3: ["-3", "minus three"],
    1200: ["1,200", "twelve hundred", "1.2k", "one thousand two hundred"],
}
AMOUNTS = {
    "1250.50": ["$1,250.50", "1.250,50", "USD 1250.5", "1 250,50 dollars"],
    "120": ["a hundred and twenty bucks", "120$", "$120 on the 5th", "120 dollers", "$ 120."],
    "2000": ["2k", "2 grand", "a couple thousand"],
    "2500": ["two and a half thousand", "2 thousand 500", "$2.5k"],
    "5.50": ["5 dollars and 50 cents", "five dollars fifty", "5,50"],
    "0.50": ["50 cents", ".50"],
}


@pytest.mark.parametrize(("words", "count"), [(words, count) for count, all_ in COUNTS.items() for words in all_])
def test_counts(words, count):
    assert INTEGER.parse(words, US) == count


@pytest.mark.parametrize("text", ["the other one", "one moment", "one way", "AB123", "the 3rd", "10:30", "May 5", "$4"])
def test_what_is_no_count(text):
    assert found(INTEGER, text) == []


@pytest.mark.parametrize("raw", ["2.5", 2.5, True, None, float("nan"), "9" * 5000, Decimal("1e999999"), [2]], ids=type)
def test_what_is_no_integer(raw):
    assert refusal(INTEGER, raw).response == "not_an_integer"


def test_limits_are_named():
    party = slot("integer", min=1, max=9)
    assert said(party, "twelve") == said(party, 12) == "The value can be at most 9."
    assert said(party, "0") == "The value must be at least 1."
    assert readings(party, "2 or 3") == [2, 3]


@pytest.mark.parametrize(("words", "value"), [("4.5 stars", 4.5), ("two point five", 2.5), ("1½", 1.5), ("3/4", 0.75)])
def test_numbers(words, value):
    assert NUMBER.parse(words, US) == value


@pytest.mark.parametrize(("words", "amount"), [(words, amount) for amount, all_ in AMOUNTS.items() for words in all_])
def test_amounts(words, amount):
    parsed = DOLLARS.parse(words, US)
    assert isinstance(parsed, Decimal)
    assert parsed == Decimal(amount)


@pytest.mark.parametrize("words", ["50 euros", "€50", "£50", "$50 CAD", "50 RON", "fifty quid"])
def test_another_currency_is_refused(words):
    assert [said(DOLLARS, mention.text) for mention in DOLLARS.find(words, US)] == ["The value must be in USD."]
    assert slot("money").parse(words, US) == 50


def test_amounts_that_cannot_be_paid():
    assert refusal(DOLLARS, "-$50").response == refusal(DOLLARS, "$-50").response == "amount_negative"
    assert refusal(DOLLARS, "10.999").response == "amount_too_precise"
    assert refusal(slot("money", currency="JPY"), "10.5 yen").response == "amount_too_precise"
    assert said(slot("money", currency="EUR", max=5000), "6k") == "The value can be at most €5,000."


def test_amounts_that_can_be_read_two_ways():
    assert readings(DOLLARS, "$1.250") == [Decimal("1.25"), 1250]
    assert readings(DOLLARS, "two fifty") == [Decimal("2.50"), 250]


def test_an_actions_float_becomes_an_exact_amount():
    assert DOLLARS.parse(0.1 + 0.2, US) == Decimal("0.3")
    assert DOLLARS.parse(100 / 3, US) == Decimal("33.33")


def test_a_point_groups_thousands_where_the_locale_says_so():
    euros, german = slot("money", currency="EUR", min=0.5), Conventions(NOW, locale="de_DE")
    assert euros.parse("1.250", german) == 1250
    assert euros.write(Decimal("1250.5"), german) == "1.250,50 €"
