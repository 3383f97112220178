"""Seeded properties of the types that the grammar reads."""

import random
from contextlib import suppress
from datetime import time, timedelta
from decimal import Decimal

import pytest
from values.slot_helpers import NOW, US, slot

from soni.values.base import Conventions, Refusal
from soni.values.text import chart
from soni.values.text.scan import Scan

VALUES = {
    "date": lambda chance: NOW.date() + timedelta(days=chance.randint(-200, 200) * chance.choice([1, 150])),
    "time": lambda chance: time(chance.randrange(24), chance.randrange(60), chance.choice([0, 0, 41])),
    "duration": lambda chance: timedelta(seconds=chance.randint(1, 500) * chance.choice([1, 60, 3600, 86400])),
    "integer": lambda chance: chance.randint(-50, 10 ** chance.randint(1, 12)),
    "number": lambda chance: round(chance.uniform(-50, 10 ** chance.randint(1, 8)), chance.randint(0, 4)),
    "money": lambda chance: Decimal(chance.randint(0, 10 ** chance.randint(2, 10))).scaleb(chance.choice([0, -2])),
}
# Words that change a value, with {} where it stands.
CHANGES = {
    "date": [
        *(
            f"{length} {way} {{}}"
            for length in ("a week", "2 days", "some weeks", "a few days")
            for way in ("after", "before")
        ),
        *("the day after {}", "the weekend after {}", "the week of {}", "the second Sunday after {}", "before {}"),
        *("{} plus 3 days", "{} minus a month", "3 business days from {}", "a fortnight from {}"),
    ],
    "time": [
        *(f"{length} {way} {{}}" for length in ("an hour", "10 mins", "a few minutes") for way in ("after", "before")),
        *("{} plus 2 hours", "{} minus an hour", "{} Tokyo time", "{} PST", "{} GMT+3", "{} Atlantis time"),
    ],
    "duration": ["half of {}", "{} less", "{} and a bit", "{} a week", "{} shorter", "twice {}", "3 times {}"],
    "number": [
        "minus {}",
        "{} thousand",
        "{} and a half",
        "half of {}",
        "{} times 3",
        "double {}",
        "{} weeks",
        "{} less",
    ],
    "money": ["half of {}", "{} million", "{} less", "double {}", "{} plus $5", "10% of {}", "3 times {}", "minus {}"],
}


def kind_of(name):
    return slot(name, currency="EUR") if name == "money" else slot(name)


@pytest.mark.parametrize("locale", ["en_US", "en_GB", "en_IN", "en_AU"])
@pytest.mark.parametrize("name", VALUES)
def test_a_value_that_is_written_reads_back(name, locale):
    chance, kind, conventions = random.Random(1), kind_of(name), Conventions(NOW, locale=locale)
    for _ in range(100):
        value = VALUES[name](chance)
        written = kind.write(value, conventions)
        assert kind.parse(written, conventions) == value, written


@pytest.mark.parametrize("name", CHANGES)
def test_a_changing_word_never_leaves_the_value_as_it_was(name):
    chance, kind = random.Random(2), kind_of(name)
    for change in CHANGES[name] * 8:
        value = VALUES[name](chance)
        text = f"make it {change.format(kind.write(value, US))} please"
        for words in (text, *(mention.text for mention in kind.find(text, US) if not mention.bare)):
            with suppress(Refusal):
                assert kind.parse(words, US) != value, text


@pytest.mark.parametrize("unit", ["1-", "1 ", "half ", "monday ", "me and ", "a day and ", "$"])
def test_the_parsers_work_grows_no_faster_than_the_message(unit, monkeypatch):
    steps, advance = [], chart._advance
    monkeypatch.setattr(chart, "_advance", lambda *arguments: steps.append(1) or advance(*arguments))
    Scan(unit * 150, US)
    few = len(steps)
    Scan(unit * 600, US)
    assert 0 < len(steps) - few <= 4.5 * few
