from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal

import pytest
from values.slot_helpers import NOW, US, slot

from soni.values.base import Conventions
from soni.values.writing import check_locale, write_value


@pytest.mark.parametrize(
    ("value", "written"),
    [
        (None, ""),
        (True, "yes"),
        (20270315, "20270315"),
        (0.1 + 0.2, "0.3"),
        (1200.0, "1,200"),
        (Decimal("1250.5"), "1,250.50"),
        (Decimal("1E+3"), "1,000"),
        (float("inf"), "inf"),
        (date(2027, 3, 15), "Monday, March 15, 2027"),
        (date(1984, 1, 21), "January 21, 1984"),
        (time(19, 30), "7:30 PM"),
        (datetime(2027, 3, 15, 8, tzinfo=UTC), "Monday, March 15, 2027 at 8:00 AM"),
        (timedelta(minutes=90), "1 hour 30 minutes"),
        (timedelta(days=2), "2 days"),
        (timedelta(), "0 minutes"),
        (["a", {"label": "b", "id": 2}, None, "{c}"], "a, b and {c}"),
        ([], ""),
    ],
)
def test_english(value, written):
    assert write_value(value, US) == written


def test_other_locales():
    german = Conventions(NOW, locale="de_DE")
    assert write_value([date(2027, 3, 15), time(19, 30), 1250.5], german) == "Montag, 15. März 2027, 19:30 und 1.250,5"
    assert write_value(Decimal(1234567), Conventions(NOW, locale="en_IN")) == "12,34,567"


def test_money_has_its_currency():
    pounds = slot("money", currency="gbp")
    assert [pounds.write(Decimal(amount), US) for amount in ("1200.00", "9.5")] == ["£1,200", "£9.50"]


def test_locale_names():
    assert check_locale("en-gb") == check_locale("en_GB") == "en_GB"
    for wrong in ("english", "", "xx_YY", "../en"):
        with pytest.raises(ValueError, match="not a known locale"):
            check_locale(wrong)
