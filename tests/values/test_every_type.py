"""What holds for all the slot types."""

import random
import subprocess
import sys
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal

import pytest
from values.slot_helpers import NOW, US, slot

from soni.values.base import Conventions, OptionError, Refusal
from soni.values.registry import SLOT_TYPES, VALUE_RESPONSES

OPTIONS = {
    "pattern": {"regex": r"[A-Z]{2}\d{4}"},
    "enum": {"values": ["small", "extra small", "NO"]},
    "choice": {"from": "items"},
    "money": {"currency": "EUR", "min": -10, "max": "2k"},
    "date": {"max": "in 2 years"},
    "integer": {"min": 20, "max": 5000},
}
PIECES = [
    *"0 1 2 12 31 2027 9999 one twenty hundred first second a half and the of to at in not all but other".split(),
    *"may june friday next week tomorrow pm noon hours days € $ k euros small visa shirt ab1234 a@example.com".split(),
    *"-/:.,+(@'\0\n\ud800\u0301½²٣İﷺ①😀",
    "9" * 40,
]
OBJECTS = [None, True, 3, -1, 10**5000, 2.5, 1e300, float("nan"), Decimal("sNaN"), Decimal("1e-30"), b"2", [], {}]
OBJECTS += [date.min, date.max, time(9, tzinfo=UTC), datetime.max.replace(tzinfo=UTC), timedelta.max, object()]


@pytest.fixture(params=sorted(SLOT_TYPES))
def kind(request):
    items = ["Visa 4242", {"label": "Visa 1111"}, "Shirt at 9:00"]
    return slot(request.param, **OPTIONS.get(request.param, {})).bind({"items": items})


def check(kind, raw):
    """A value is refused with a whole sentence, or else it can be written, and parses to itself."""
    try:
        value = kind.parse(raw, US)
    except Refusal as refused:
        assert VALUE_RESPONSES[refused.response].format(slot="value", **refused.details)
    else:
        assert kind.parse(value, US) == value
        assert kind.write(value, US)


def test_the_types_of_the_contract():
    names = "text message person city email phone pattern enum boolean integer number money date time duration choice"
    assert set(SLOT_TYPES) == set(names.split())


def test_any_message_is_read_or_refused(kind):
    chance = random.Random(0)
    for _ in range(300):
        text = "".join(chance.choice(PIECES) + chance.choice(["", " ", " "]) for _ in range(chance.randint(0, 7)))
        check(kind, text)
        for mention in kind.find(text, US):
            assert 0 <= mention.start < mention.end <= len(text)
            check(kind, mention.text)


def test_any_object_is_read_or_refused(kind):
    for raw in OBJECTS:
        check(kind, raw)


@pytest.mark.parametrize("unit", ["1", "1,", "a", "one ", "½"])
def test_the_longest_message(kind, unit):
    check(kind, (unit * 10_000)[:10_000])


@pytest.mark.parametrize("locale", ["en_US", "en_GB", "de_DE", "ar_EG"])
def test_samples_are_taken(kind, locale):
    conventions = Conventions(NOW, locale=locale)
    values = [kind.parse(sample, conventions) for sample in kind.samples(conventions)]
    assert values
    assert all(limit in values for limit in getattr(kind, "limits", lambda _: ())(conventions) if limit is not None)


@pytest.mark.parametrize(
    ("name", "options", "option"),
    [
        ("integer", {"min": 5, "max": 1}, "min"),
        ("integer", {"max": 2.5}, "max"),
        ("number", {"min": True}, "min"),
        ("money", {"currency": "dollars"}, "currency"),
        ("money", {"currency": "EUR", "max": "$5"}, "max"),
        ("date", {"min": "soon"}, "min"),
        ("date", {"min": "3/4/2027"}, "min"),
        ("date", {"min": 5}, "min"),
        ("date", {"min": "tomorrow", "max": "today"}, "min"),
        ("date", {"max": "today or 30 days on"}, "max"),
        ("time", {"max": "25:00"}, "max"),
        ("duration", {"max": 30}, "max"),
        ("pattern", {}, "regex"),
        ("pattern", {"regex": "[A-"}, "regex"),
        ("enum", {}, "values"),
        ("enum", {"values": "small, large"}, "values"),
        ("enum", {"values": ["a", "a"]}, "values"),
        ("enum", {"values": [["a"]]}, "values"),
        ("choice", {}, "from"),
        ("choice", {"from": ["a", "b"]}, "from"),
    ],
)
def test_wrong_options(name, options, option):
    with pytest.raises(OptionError) as caught:
        slot(name, **options)
    assert caught.value.option == option
    assert caught.value.remedy


def test_locale_and_phone_data_wait_until_they_are_needed():
    code = "import sys, soni.values.registry; sys.exit(bool({'babel', 'phonenumbers'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
