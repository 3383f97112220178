"""Conditions and templates, as a flow runs them."""

from datetime import date, time, timedelta
from decimal import Decimal

import pytest
from scripted import ask_for

from soni import FlowError

FOUND = {
    "price": Decimal("19.90"),
    "day": date(2027, 6, 8),
    "at": time(14, 30),
    "length": timedelta(hours=2),
    "card": {"label": "Visa", "limit": 500},
    "tags": ["new", "red"],
    "nothing": None,
    "typed": "{price}",
}


async def play(open_talk, step, settings=""):
    flows = f"settings: {{{settings}}}\nflows:\n  f:\n    steps:\n      - action: find\n      - {step}"
    return await (await open_talk(flows, {"find": lambda: FOUND}, store="memory")).say(ask_for("f"))


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("price == 19.9", True),
        ("10 < price <= 19", False),
        ('day > "today" and day == "2027-06-08"', True),
        ('at < "10:30" or length >= "3 hours"', False),
        ("card.limit >= 500 and card.missing == null", True),
        ('"red" in tags and card.label not in ["Amex"]', True),
        ("card.label == “Visa”", True),
        ("nothing > 1 or nothing < 1 or 1 in nothing", False),
        ("not nothing and true", True),
    ],
)
async def test_a_condition(open_talk, condition, holds):
    turn = await play(open_talk, f"{{if: '{condition}', then: [{{say: y}}], else: [{{say: n}}]}}")
    assert turn.messages == ["y" if holds else "n"]


async def test_values_that_have_no_order_fail_the_flow(open_talk):
    assert (await play(open_talk, "{if: tags > 1, then: [{say: y}]}")).ended[0].outcome == "failed"


@pytest.mark.parametrize(
    ("settings", "written"),
    [
        ("", "{19.90} Visa, new and red, Tuesday, June 8, 2027, 2:30 PM: {price}"),
        ("locale: en-GB", "{19.90} Visa, new and red, Tuesday, 8 June 2027, 14:30: {price}"),
    ],
)
async def test_a_template(open_talk, settings, written):
    turn = await play(open_talk, 'say: "{{{price}}} {card}, {tags}, {day}, {at}{nothing}: {typed}"', settings)
    assert turn.messages == [written]


async def test_a_condition_nested_too_deeply_is_a_mistake(open_talk):
    with pytest.raises(FlowError, match="nested too deeply"):
        await open_talk(f"flows: {{deep: {{steps: [{{if: {'-' * 30_000}1 > 0, then: [{{say: No.}}]}}]}}}}")
