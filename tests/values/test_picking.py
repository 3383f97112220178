import pytest
from values.slot_helpers import US, found, readings, refusal, said, slot

from soni.lang.en import ENGLISH
from soni.values.base import Choice, Purpose
from soni.values.choices.picking import pick

CARDS = ["Visa ending 4242", "Visa ending 1111", "Mastercard ending 5555"]
CLOTHES = ["Red shirt", "Blue shirt", "Blue jeans"]
TRAINS = ["Line 3 at 09:00", "Express at 14:30", "Sleeper at 7:00 PM"]
PICKS = [
    (CARDS, [0], ["4242", "block the vsia 4242", "the first one", "one", "the top one"]),
    (CARDS, [1], ["2", "#2", "the 2nd", "the second visa", "not the first, the second", "second to last"]),
    (CARDS, [2], ["master card", "mastercrd pls", "number 3", "the last one", "not a visa", "neither 1 nor 2"]),
    (CARDS, [0, 1], ["my visa card", "both visas", "the first two", "not the mastercard, the other one"]),
    (CARDS, [0, 2], ["the first and third", "1, 3", "all but 1111"]),
    (CARDS, [0, 1, 2], ["all of them", "all 3"]),
    (CARDS, [], ["amex", "visa ending 9999", "4", "0", "2 passengers", "for 2", "the fifth one", "the other one"]),
    (CARDS, [], ["one moment", "a second please", "first, what do I owe", "last week", "that's all", "none", ""]),
    (CLOTHES, [1], ["not the red, the blue shirt", "the shirt in blue", "BLUE SHIRTS"]),
    (CLOTHES, [0, 2], ["the jeans and the red one", "everything except the blue shirt"]),
    (CLOTHES, [], ["the green shirt", "blue hat"]),
    (TRAINS, [0], ["3", "9am", "the morning one"]),
    (TRAINS, [1], ["2", "2:30 pm", "half past two"]),
    (TRAINS, [2], ["the third", "option 3", "19:00", "at 7"]),
    (TRAINS, [], ["the one at 10:00", "the cheapest", "maybe later", "noon at the latest"]),
    (TRAINS, [0], ["the earliest"]),
    (TRAINS, [2], ["whichever is latest"]),
    (TRAINS, [1, 2], ["a later one", "not the earliest"]),
    (["Suite, $1,200", "Twin, $89.50", "Single, $95"], [1], ["the cheapest one", "least expensive"]),
    (["Suite 1.200 €", "Twin 89,50 €"], [0], ["the most expensive", "not the cheaper one"]),
    (["Twin, $90", "Double, $90", "Suite, $200"], [0, 1], ["cheapest"]),
    (["8:50 am", "10:40 am", "2:20 pm"], [1], ["the 10 one", "the ten one please", "the one at 10"]),
    (["8:50 am", "10:40 am", "2:20 pm"], [2], ["the 2 one"]),
    (["10:10", "10:40", "14:20"], [0, 1], ["the 10 one"]),
    (["Twin, $90", "Double, €85"], [], ["cheapest"]),
    (["3 Jan 14:00", "4 Jan 09:00"], [], ["the earliest"]),
    (["Book a flight", "Book a hotel"], [0], ["the flight"]),
    (["Visa card", "Amex"], [], ["I lost my card"]),
    (["Plan A", "Plan B"], [1], ["b"]),
    (["Dr. Pérez", "Dr. John Smith"], [1], ["doctor smith", "jon", "anyone but perez"]),
    (["Dr. Pérez", "Dr. John Smith"], [], ["dr jones"]),
    (["checking", "savings"], [], ["check my balance"]),
    (["Economy", "First class"], [0], ["the first one"]),
    (["Economy", "First class"], [1], ["first"]),
    (["Premium economy", "Economy"], [1], ["economy please"]),
]


@pytest.mark.parametrize(
    ("labels", "text", "expected"), [(labels, text, expected) for labels, expected, texts in PICKS for text in texts]
)
def test_pick(labels, text, expected):
    assert pick(text, [Choice(label, label) for label in labels], language=ENGLISH) == expected


def choice(items):
    return slot("choice", **{"from": "items"}).bind({"items": items})


def test_a_choices_value_is_the_item():
    items = [{"label": label, "id": index} for index, label in enumerate(CARDS)]
    cards = choice(items)
    assert cards.needs == ("items",)
    assert cards.parse("the mastercard", US) == cards.parse(dict(items[2]), US) == items[2]
    assert cards.write(items[2], US) == CARDS[2]
    assert readings(cards, "visa") == items[:2]


def test_an_item_that_has_left_the_list_does_not_become_another():
    cards = choice([{"label": CARDS[0], "id": 1}])
    assert refusal(cards, {"label": CARDS[0], "id": 2}).response == refusal(cards, 1).response == "not_one_of"


def test_items_with_one_label_can_be_told_apart():
    items = [{"label": "Mug", "id": 1}, {"label": "Mug", "id": 2}]
    assert readings(choice(items), "mug") == items


@pytest.mark.parametrize("values", [{}, {"items": None}, {"items": []}])
def test_a_missing_list_is_empty(values):
    empty = slot("choice", **{"from": "items"}).bind(values)
    assert empty.choices == ()
    assert refusal(empty, "the first one").response == "not_on_the_list"


def test_several_items_have_a_mention_each():
    clothes = choice(CLOTHES)
    assert found(clothes, "the jeans and the 1st") == [("jeans", "Blue jeans"), ("1st", "Red shirt")]
    assert found(clothes, "all but the jeans") == [("all but the jeans", label) for label in CLOTHES[:2]]
    assert [value for _, value in found(choice(CLOTHES[:2]), "both please")] == CLOTHES[:2]


CABIN = slot("enum", values={"Economy": ["coach"], "Premium Economy": None, "Business": "biz"})


@pytest.mark.parametrize(
    ("words", "value"),
    [("coach", "Economy"), ("premium", "Premium Economy"), ("buisness class", "Business"), ("BIZ!", "Business")],
)
def test_an_enum_is_spelt_as_in_its_values(words, value):
    assert CABIN.parse(words, US) == value


def test_an_enum_has_no_positions():
    assert said(CABIN, "the second one") == "The value must be one of these: Economy, Premium Economy, Business."


def test_values_that_are_everyday_words():
    country = slot("enum", values=["NO", "SE", "DK"])
    assert found(country, "no, ship it to SE") == [("SE", "SE")]
    assert found(country, "ship it to NO") == [("NO", "NO")]
    assert country.parse("no", US) == "NO"
    assert refusal(country, "I have no idea").response == "not_one_of"


def test_numbers_booleans_and_signs_as_values():
    mixed = slot("enum", values=[1, 2, True, "A+", "A-", "C#"])
    parsed = [mixed.parse(raw, US) for raw in (2, "two please", True, "a- I think", "c# pls")]
    assert parsed == ["2", "2", "true", "A-", "C#"]


def test_a_list_marks_what_is_ruled_out_and_what_is_not_on_offer():
    toppings = slot("enum", values=["olives", "ham", "onions"]).for_slot(Purpose("toppings", many=True), US)
    mentions = toppings.find("I'd like olives, goat cheese and ham but no onions, and make it quick", US)
    assert [(mention.text, mention.bare, mention.ruled_out) for mention in mentions] == [
        ("olives", False, False),
        ("goat cheese", True, False),
        ("ham", False, False),
        ("onions", False, True),
    ]
    assert [mention.text for mention in toppings.find("ham and olives, thanks a lot", US)] == ["ham", "olives"]


def test_a_position_in_other_talk_picks_no_yes_or_no():
    answers = [Choice("Yes", True), Choice("No", False)]
    assert pick("where is the second entrance", answers, language=ENGLISH) == []
    assert pick("the second one please", answers, language=ENGLISH) == [1]
