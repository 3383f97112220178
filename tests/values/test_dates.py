from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest
from values.slot_helpers import NOW, US, found, readings, refusal, said, slot

from soni.values.base import Conventions

DATE = slot("date")
SPELLINGS = {
    "2027-03-10": ["today", "tonight", "later today", "this wed", "this evening", "the 10th"],
    "2027-03-11": ["tomorow", "tmrw at 5", "Thursday", "thurs pls"],
    "2027-03-12": ["day after tomorrow", "this Friday", "in a couple of days", "2 days from now"],
    "2027-03-15": ["15", "monday 15 march", "March 15, 2 people", "march 15 7pm", "15 03 2027", "１５ March"],
    "2027-03-16": ["Tuesday next week", "next week on tuesday", "next teusday"],
    "2027-03-17": ["wensday", "a week today", "in a week"],
    "2027-03-19": ["next Friday", "a week from friday", "friday week"],
    "2027-03-04": ["the 4th of this month", "last thursday", "6 days ago"],
    "2027-03-31": ["end of the month", "the thirty-first"],
    "2027-04-05": ["2027-04-05", "5-Apr-2027", "05APR27", "april fifth", "the 5th", "5th of next month", "20270405"],
    "2027-04-30": ["the last friday of april", "last day of next month"],
    "2027-12-25": ["25/12", "12.25.27", "on christmas day", "Decmber 25th"],
    "2028-02-29": ["29 feb", "february 29th next year", "feb 29 twenty twenty eight"],
    "1984-01-21": ["21/1/84", "Jan. 21, 1984", "21st of january nineteen eighty four"],
}


@pytest.mark.parametrize(("words", "iso"), [(words, iso) for iso, all_ in SPELLINGS.items() for words in all_])
def test_spellings(words, iso):
    assert DATE.parse(words, US) == date.fromisoformat(iso)


@pytest.mark.parametrize(
    "text",
    [
        "may I book",
        "those 2 may be late",
        "first, a question",
        "a second please",
        "the first one",
        "open 24/7",
        "we sat by the sun deck",
        "12 5th Avenue",
        "send money",
        "the match",
        "version 1.2.3",
        "1½ hours",
    ],
)
def test_words_that_only_look_like_dates(text):
    assert found(DATE, text) == []


def test_a_day_takes_its_month_from_its_neighbour():
    assert found(DATE, "april 28 to the 2nd") == [("april 28", date(2027, 4, 28)), ("the 2nd", date(2027, 5, 2))]
    assert found(DATE, "3-5 June") == [("3", date(2027, 6, 3)), ("5 June", date(2027, 6, 5))]
    assert found(DATE, "not May 15th, the 12th")[1] == ("the 12th", date(2027, 5, 12))


def test_the_order_of_figures_is_asked_about_unless_it_is_set():
    assert readings(DATE, "4/5/2027") == [date(2027, 4, 5), date(2027, 5, 4)]
    assert readings(DATE, "4/5/2027", Conventions(NOW, locale="fr_FR")) == [date(2027, 4, 5), date(2027, 5, 4)]
    assert DATE.parse("4/5/2027", Conventions(NOW, "dmy")) == date(2027, 5, 4)
    assert DATE.parse("4/5/2027", Conventions(NOW, "mdy")) == date(2027, 4, 5)
    assert DATE.parse("5/5/2027", US) == date(2027, 5, 5)


def test_a_weekday_that_disagrees_with_its_date_is_asked_about():
    assert readings(DATE, "Tuesday 15 March") == [date(2027, 3, 15), date(2027, 3, 16)]


def test_impossible_and_vague_dates():
    assert refusal(DATE, "feb 30").response == refusal(DATE, "2027-13-01").response == "no_such_date"
    assert refusal(DATE, "in 99999 years").response == "no_such_date"
    assert refusal(DATE, "next week").response == "date_too_vague"


def test_limits_move_with_the_clock():
    soon = slot("date", min="today", max="in 90 days")
    assert soon.parse(date(2027, 6, 8), US) == date(2027, 6, 8)
    assert "June 8, 2027" in said(soon, date(2027, 6, 9))
    assert "March 10, 2027" in said(soon, "yesterday")
    assert soon.parse("2027-06-09", Conventions(datetime(2027, 3, 11, tzinfo=UTC))) == date(2027, 6, 9)


def test_a_slot_for_the_past_looks_back():
    past = slot("date", max="today")
    assert past.parse("friday", US) == date(2027, 3, 5)
    assert past.parse("20 December", US) == date(2026, 12, 20)
    assert past.parse("25/6/40", US) == date(1940, 6, 25)


def test_a_moment_is_read_in_the_assistants_time_zone():
    tokyo = Conventions(NOW.astimezone(ZoneInfo("Asia/Tokyo")))
    assert DATE.parse("2027-03-10T20:00:00Z", tokyo) == date(2027, 3, 11)


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("it broke on tuesday and I only just noticed. Can I send it back saturday", 13),
        ("I bought it tuesday, returning it saturday", 13),
        ("tuesday until saturday", 20),
        ("tuesday - saturday", 20),
        ("from tuesday at 9 to saturday", 20),
    ],
)
def test_only_a_range_counts_its_end_from_its_start(text, day):
    assert found(slot("date"), text)[-1] == ("saturday", date(2027, 3, day))
