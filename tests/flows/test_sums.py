"""Sums and differences in conditions."""

from datetime import date, time, timedelta
from decimal import Decimal

import pytest
from scripted import ask_for

VALUES = {
    "price": Decimal("19.90"),
    "nights": 3,
    "out": date(2027, 6, 10),
    "back": date(2027, 6, 24),
    "start": time(23),
    "length": timedelta(hours=2),
    "order": {"fee": 0.1},
    "nothing": None,
    "name": "Jo",
}


@pytest.mark.parametrize(
    ("condition", "said"),
    [
        ("price + order.fee == 20", "True"),
        ("0.1 + 0.2 == 0.3", "True"),
        ("10 - nights - 2 == 5 and 10 - (nights - 2) == 9", "True"),
        ("back - out == '2 weeks'", "True"),
        ("out + nights == '2027-06-13'", "True"),
        ("out - 'today' > '3 days'", "False"),
        ("'today' + '3 days' == out and back - '2 weeks' == out", "True"),
        ("start - length == '21:00' and start - '22:30' == '30 minutes'", "True"),
        ("start + length > '23:30'", "True"),
        ("length + '30 minutes' > '2 hours'", "True"),
        ("nothing + 1 > 0 or nothing - 1 <= 0", "False"),
        ("price + out > 1", "Sorry"),
        ("name + name == 'JoJo'", "Sorry"),
        ("out + 99999999999 > back", "Sorry"),
    ],
)
async def test_a_sum(open_talk, condition, said):
    steps = f"[{{action: load}}, {{if: \"{condition}\", then: {{say: 'True'}}, else: {{say: 'False'}}}}]"
    talk = await open_talk(f"flows: {{test: {{steps: {steps}}}}}", {"load": lambda: VALUES})
    await talk.say(ask_for("test"))
    assert talk.text.startswith(said)
