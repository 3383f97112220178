import re

import pytest
from values.slot_helpers import NOW, US, found, readings, refusal, slot

from soni.values.base import Conventions

EMAIL, PHONE, CODE = slot("email"), slot("phone"), slot("pattern", regex=r"^[A-Z]{2}\d{4}$")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ('  "são  paulo". ', "são paulo"),
        ("Washington, D.C.", "Washington, D.C."),
        ("Dunkin'!", "Dunkin'"),
        ("Frankfurt (Oder)", "Frankfurt (Oder)"),
        ("(Porto", "Porto"),
    ],
)
def test_a_phrase_loses_only_the_punctuation_around_it(typed, kept):
    assert slot("text").parse(typed, US) == slot("city").parse(typed, US) == kept


@pytest.mark.parametrize(("kind", "raw"), [("text", "?!"), ("text", None), ("person", "123"), ("message", " \n")])
def test_nothing_is_no_text(kind, raw):
    assert refusal(slot(kind), raw).response == "value_empty"


def test_a_message_is_kept_as_typed():
    assert slot("message").parse(' "Broken!"\n{x} ', US) == ' "Broken!"\n{x} '


def test_booleans():
    flag = slot("boolean")
    assert [flag.parse(raw, US) for raw in (True, "Yes please", "FALSE", "no.")] == [True, True, False, False]
    assert refusal(flag, "yes and no").response == refusal(flag, 2).response == "not_yes_or_no"


def test_emails():
    assert found(EMAIL, "write to <O'Neil+x@Example.COM>.") == [("O'Neil+x@Example.COM", "O'Neil+x@example.com")]
    assert EMAIL.parse("ana dot ruiz at example dot org", US) == "ana.ruiz@example.org"
    assert readings(EMAIL, "a@example.com or b@example.com") == ["a@example.com", "b@example.com"]
    assert found(EMAIL, "look at example.com") == []


@pytest.mark.parametrize("words", ["ana@", "ana@example", "a..b@example.com", "a@b@example.com"])
def test_a_broken_email_is_found_and_refused(words):
    assert [refusal(EMAIL, mention.text).response for mention in EMAIL.find(words, US)] == ["not_an_email"]


@pytest.mark.parametrize(
    ("words", "number"),
    [
        ("(202) 555-0143", "+12025550143"),
        ("2025550143 2 people", "+12025550143"),
        ("two zero two five five five zero one four three", "+12025550143"),
        ("+44 (0)20 7946 0958", "+442079460958"),
        ("(+44)(20) 7946 0958", "+442079460958"),
        ("202-555-0143 ext. 12", "+12025550143 x12"),
        ("202.555.0143x12", "+12025550143 x12"),
        ("0044 20 7946 0958", "+442079460958"),
        ("ring 020 7946 0958 at 5 pm", "02079460958"),
    ],
)
def test_phones(words, number):
    assert PHONE.parse(words, US) == number


def test_a_national_number_takes_the_locales_country():
    assert PHONE.parse("020 7946 0958", Conventions(NOW, locale="en_GB")) == "+442079460958"


@pytest.mark.parametrize("words", ["123", "+44 12", "2027-03-15", "1" * 30])
def test_what_is_no_phone(words):
    assert refusal(PHONE, words).response == "not_a_phone"


@pytest.mark.parametrize("words", ["AB1234", "it's ab1234.", "ab 1234", "code: AB-1234 thanks", "#AB1234"])
def test_a_code_in_any_case_and_spacing(words):
    assert CODE.parse(words, US) == "AB1234"


@pytest.mark.parametrize("words", ["AB12345", "it is 1234", "XAB1234"])
def test_a_near_miss_is_offered_bare_and_refused(words):
    (mention,) = CODE.find(words, US)
    assert mention.bare
    assert refusal(CODE, words).response == "wrong_pattern"


def test_an_ordinary_word_that_fits_is_no_code():
    assert found(slot("pattern", regex="[A-Z0-9]{6}"), "please cancel qx7z9a") == [("qx7z9a", "QX7Z9A")]


def test_an_expression_that_backtracks_without_end_is_cut_off():
    assert refusal(slot("pattern", regex="(a|aa)+b"), "a" * 150).response == "wrong_pattern"


@pytest.mark.parametrize("regex", [r"ORD-\d{3,5}", r"(GB|IE)[^\W_]{4} ?\d+", r"[a-f0-9]{8}"])
def test_samples_match(regex):
    samples = slot("pattern", regex=regex).samples(US)
    assert samples
    assert all(re.fullmatch(regex, sample) for sample in samples)


@pytest.mark.parametrize(("kind", "text"), [("person", "Nobody"), ("city", "anywhere"), ("city", "Tomorrow")])
def test_a_word_for_no_name_is_refused(kind, text):
    assert refusal(slot(kind), text).response == "value_empty"
