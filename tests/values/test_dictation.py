import pytest
from values.slot_helpers import US, readings, refusal, slot

EMAIL, PHONE = slot("email"), slot("phone")


@pytest.mark.parametrize(
    ("words", "address"),
    [
        ("sure, it's j l e e at example dot com", "jlee@example.com"),
        ("jo underscore lee at example dot co dot uk thanks", "jo_lee@example.co.uk"),
        ("my email is jo dash lee eighty five at example dot org", "jo-lee85@example.org"),
        ("jolee nineteen eighty five at hot post dot example", "jolee1985@hotpost.example"),
        ("jo dot best at example dot com", "jo.best@example.com"),
        ("jo dot lee@example.com", "jo.lee@example.com"),
        ("jo.lee at example.com", "jo.lee@example.com"),
        ("a n a at example dot c o m", "ana@example.com"),
        ("use option a jo@example.com. Thanks", "jo@example.com"),
    ],
)
def test_a_dictated_email(words, address):
    assert [EMAIL.parse(mention.text, US) for mention in EMAIL.find(words, US)] == [address]


def test_two_words_before_the_at_are_asked_about():
    assert readings(EMAIL, "jo lee at example dot com") == [
        "jolee@example.com",
        "jo.lee@example.com",
        "lee@example.com",
    ]


@pytest.mark.parametrize(
    ("words", "number"),
    [
        ("two oh two, triple five, oh one four three", "+12025550143"),
        ("it's 202 five five five oh one forty-three thanks", "+12025550143"),
        ("eight hundred five five five zero one double nine", "+18005550199"),
        ("plus four four two oh seven nine four six oh nine five eight", "+442079460958"),
        ("202 555 0143 two people", "+12025550143"),
    ],
)
def test_a_dictated_phone_number(words, number):
    assert [PHONE.parse(mention.text, US) for mention in PHONE.find(words, US) if not mention.bare] == [number]


@pytest.mark.parametrize(
    "words",
    [
        "it is a b one two double oh",
        "alpha bravo twelve hundred",
        "AB one two zero zero please",
        "A as in apple, B for boy, 1 2 0 0",
    ],
)
def test_a_dictated_code(words):
    assert slot("pattern", regex=r"[A-Z]{2}\d{4}").parse(words, US) == "AB1200"


def test_part_of_a_dictated_code_is_not_taken():
    assert refusal(slot("pattern", regex=r"\d{4}"), "one two three four five").response == "wrong_pattern"


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("Jo S M Y T H", "Jo Smyth"),
        ("Jo Smith, spelt s-m-y-t-h", "Jo Smyth"),
        ("Jo Smyth S M Y T H", "Jo Smyth"),
        ("J R R Tolkien", "J R R Tolkien"),
    ],
)
def test_a_spelt_name(words, name):
    assert slot("person").parse(words, US) == name
