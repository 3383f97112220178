"""A value is the whole expression, or it is refused."""

from datetime import date, time, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest
from values.slot_helpers import NOW, US, found, readings, refusal, said, slot

from soni.values.base import Conventions, Refusal

DATE, TIME, DURATION, NUMBER, MONEY = map(slot, ("date", "time", "duration", "number", "money"))
DATES = {
    "2027-03-08": ["two days before today", "the day before yesterday", "2 days ago", "Monday this week"],
    "2027-03-12": ["2 days' time", "Friday the 12th", "12 March, Friday", "fri 12", "three days after yesterday"],
    "2027-03-13": ["Saturday this weekend", "the second Saturday in March", "tomorrow plus two days"],
    "2027-03-11": ["2moro", "tomorrow the 11th", "tomorrow, Thursday", "Thursday after 5", "thursday before lunch"],
    "2027-03-10": ["2nite", "today at 5", "today's"],
    "2027-03-14": ["Sunday's", "sunday’ll"],
    "2027-03-22": [
        "Monday 22",
        "the Monday after next",
        "two Mondays from now",
        "Monday in 12 days",
        "a week on Monday",
    ],
    "2027-03-26": ["Good Friday", "a fortnight on Friday", "Friday the week after next", "the Friday before Easter"],
    "2027-04-02": ["three weeks from Friday", "the first Friday of next month", "2 days after the end of the month"],
    "2027-04-13": ["in a month and 3 days", "the 13th of next month", "next month on the 13th", "2027 April 13"],
    "2027-12-23": ["2 days before Christmas", "the Thursday before Christmas", "the day before christmas eve"],
    "2026-12-25": ["last Christmas", "25 December of 26"],
    "2027-11-25": ["thanksgiving day"],
    "2028-09-10": ["in a year and a half", "Sep-10-2028", "10/Sep/28", "sept 10 '28", "September 10,2028"],
    "2005-06-01": ["June first twenty oh five", "the first of June two thousand and five", "1st June 2005"],
}
TIMES = {
    "08:52": ["eight minutes to nine", "8 mins before 9am"],
    "09:17": ["seventeen past nine in the morning", "nine seventeen", "17 minutes after nine"],
    "10:30": ["half ten", "half past ten", "in an hour and a half", "90 minutes from now", "ten-thirty-ish"],
    "11:45": ["quarter to twelve in the morning", "a quarter to noon", "quarter of twelve"],
    "15:00": ["3ish in the afternoon", "2 hours before 5pm", "3 p.m. sharp", "fifteen hundred hours", "3pm local time"],
    "19:00": ["dinner at 7", "seven o'clock tonight", "7p"],
    "23:40": ["twenty to midnight", "23 h 40", "20 to 12 at night"],
}
MINUTES = {
    15: ["a quarter of an hour", "quarter hour", "1/4 hour"],
    135: [
        "2 and a quarter hours",
        "two hours and a quarter",
        "2h15",
        "2 hours 15",
        "2¼ hours",
        "2 and a quarter of an hour",
    ],
    150: ["2 and a 1/2 hours", "two and a half hrs", "2.5 hours"],
    14400: ["for 10 days", "a week and three days", "3 days and a week"],
    10080: ["all week", "a whole week"],
    20160: ["a fortnight"],
}
NUMBERS = {
    4.25: ["4 1/4", "4¼", "four and a quarter", "four point two five", "4 and one fourth"],
    0.4: ["two fifths", "2/5", "point four"],
    -2.5: ["minus two and a half", "-2.5"],
    100.75: ["a hundred and three quarters", "1.0075e2"],
    18: ["a dozen and a half", "one and a half dozen"],
    2500: ["2 thousand 5 hundred", "2 thousand and five hundred", "2.5k", "25 hundred"],
    250_000: ["a quarter million", "a quarter of a million", "2.5 lakh", "250 thousand", "250 000"],
    1_500_000: ["one point five million", "a million and a half", "1 million 500 thousand", "1.5 mil", "1.5M"],
}
AMOUNTS = {
    "15": ["15 quid", "£15", "fifteen Kenyan shillings", "half of $30"],
    "0.5": ["half a dollar", "50p"],
    "3.5": ["three dollars and a half", "3 euros 50", "three and a half bucks"],
    "10": ["a tenner"],
    "2000000": ["$2m", "2 million euros", "USD 2 million"],
}


def cases(kind, table, convert):
    return [pytest.param(kind, words, convert(value), id=words) for value, all_ in table.items() for words in all_]


CASES = [
    *cases(DATE, DATES, date.fromisoformat),
    *cases(TIME, TIMES, time.fromisoformat),
    *cases(DURATION, MINUTES, lambda minutes: timedelta(minutes=minutes)),
    *cases(NUMBER, NUMBERS, float),
    *cases(MONEY, AMOUNTS, Decimal),
]


@pytest.mark.parametrize(("kind", "words", "value"), CASES)
def test_an_expression_has_one_value_alone_and_in_a_sentence(kind, words, value):
    assert kind.parse(words, US) == value
    assert value in [kind.parse(mention.text, US) for mention in kind.find(f"Well, it is {words}, thanks", US)[:1]]


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        *((DATE, words) for words in ("a few days after Friday", "3 working days from Monday", "before Friday")),
        *((DATE, words) for words in ("the Monday after", "a Friday in June", "5 March 7", "the week after Easter")),
        *((DATE, words) for words in ("in a week and a half", "next next Friday", "a day later", "tomorrow next week")),
        *((TIME, words) for words in ("a few minutes past 6", "6pm Narnia time", "6pm IST", "an hour earlier")),
        *((DURATION, words) for words in ("a few hours", "2 hours a day", "2 or 3 days", "an hour less", "2-3 weeks")),
        *((NUMBER, words) for words in ("a few hundred", "3 times 4", "twenty something", "5 squared", "10% of 80")),
        *((NUMBER, words) for words in ("2²", "1e99", "4F7", "3 weeks", "two fewer", "5-6 thousand")),
        *((MONEY, words) for words in ("half", "10% off $80", "$20 minus 5", "a few dollars", "double $20")),
    ],
)
def test_what_is_not_wholly_understood_is_refused(kind, words):
    assert refusal(kind, words).response
    for mention in kind.find(words, US):
        assert refusal(kind, mention.text).response


def test_a_bare_small_hour_is_asked_about_unless_the_limits_settle_it():
    assert readings(TIME, "at 1") == [time(1), time(13)]
    assert readings(TIME, "3ish") == readings(TIME, "three o'clock") == [time(3), time(15)]
    assert slot("time", min="09:00").parse("at 1", US) == time(13)
    assert TIME.parse("at 6", US) == time(6)


@pytest.mark.parametrize(
    ("words", "start", "end"),
    [("from 9 till 5", 9, 17), ("10pm to 2", 22, 2), ("11 - 1am", 23, 1), ("between 9 and 5 pm", 9, 17)],
)
def test_a_range_of_times(words, start, end):
    assert [value for _, value in found(TIME, words)] == [time(start), time(end)]


def test_a_word_that_leads_in_takes_nothing_from_a_date():
    assert [day.day for _, day in found(DATE, "check in march 15, check out the 18th")] == [15, 18]
    assert found(DATE, "early next week Friday") == [("next week Friday", date(2027, 3, 19))]


def test_a_value_that_is_ruled_out_is_not_the_answer():
    assert refusal(DATE, "I can't make it on Monday").response == "not_a_date"
    assert [mention.ruled_out for mention in DATE.find("not Friday, Saturday", US)] == [True, False]
    assert DATE.parse("not Friday, Saturday", US) == DATE.parse("not sure, Saturday", US) == date(2027, 3, 13)


def test_the_ends_of_a_range_stay_apart():
    assert [day.day for _, day in found(DATE, "5 May - 8 May")] == [5, 8]
    assert [amount for _, amount in found(NUMBER, "between two hundred and three hundred")] == [200, 300]
    assert found(DATE, "18 March, 3 rooms") == found(DATE, "18 March 3 rooms") == [("18 March", date(2027, 3, 18))]
    assert found(NUMBER, "15-18 March, 3 - 4 pm") == []


def test_a_timestamp_in_a_sentence():
    assert found(DATE, "it says 2027-03-15T10:30Z")[0][1] == date(2027, 3, 15)
    assert found(TIME, "it says 2027-03-15T10:30Z")[0][1] == time(10, 30)


def test_a_range_of_days_runs_forward():
    assert found(DATE, "Monday to Friday") == [("Monday", date(2027, 3, 15)), ("Friday", date(2027, 3, 19))]


def test_a_length_beside_a_start_is_no_offset():
    assert found(DATE, "for 3 nights from Friday") == [("Friday", date(2027, 3, 12))]
    assert found(DURATION, "for 3 days from Friday") == [("3 days", timedelta(days=3))]
    [mention] = DATE.find("book it for a week from Friday", US)
    assert readings(DATE, mention.text) == [date(2027, 3, 12), date(2027, 3, 19)]
    assert found(TIME, "for 2 hours from 6pm") == [("6pm", time(18))]


def test_a_time_in_another_zone_becomes_the_assistants():
    new_york = Conventions(NOW.astimezone(ZoneInfo("America/New_York")))
    for words in ("11am Pacific time", "11 am PST", "7pm London time", "8pm GMT+1", "2pm eastern"):
        assert TIME.parse(words, new_york) == time(14)
    assert said(TIME, "11pm PT", new_york) == "Please give me the time in the time zone America/New York."


def test_a_holiday_of_another_country_is_not_guessed():
    assert refusal(DATE, "mother's day", Conventions(NOW, locale="en_GB")).response == "date_too_vague"


def test_a_sample_fits_the_locale_and_the_limits():
    british = Conventions(NOW, locale="en_GB")
    assert said(DATE, "soon") == "I need a date, such as March 11."
    assert said(slot("date", max="today"), "soon", british) == "I need a date, such as 9 March."
    assert said(slot("time", min="13:00"), "soon", british) == "I need a time of day, such as 14:00."
    assert said(slot("money", currency="EUR"), "lots") == "I need a sum of money, such as €25."


def test_a_message_with_too_many_figures_is_refused():
    assert refusal(NUMBER, "7 and " * 200 + "8").response == "not_a_number"


def test_an_article_before_a_dollar_sign_is_no_currency():
    dollars = slot("money", currency="USD")
    assert dollars.parse("a $12 tip", US) == 12
    with pytest.raises(Refusal):
        dollars.parse("A$12", US)
