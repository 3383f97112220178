from datetime import time, timedelta

import pytest
from values.slot_helpers import US, found, readings, refusal, said, slot

TIME, DURATION = slot("time"), slot("duration")
TIMES = {
    "00:00": ["midnight", "12am"],
    "04:45": ["quarter to five in the morning", "04:45"],
    "06:50": ["ten to seven", "at 10 to 7", "six-fifty", "6.50"],
    "09:30": ["in half an hour", "half nine", "nine thirty", "0930 hrs"],
    "12:00": ["noon", "12", "12 in the afternoon"],
    "12:45": ["quarter to 1 in the afternoon"],
    "17:05": ["five oh five pm", "5 past 5 p.m."],
    "18:30": ["half past 6 in the evening", "evening 6:30", "630pm", "18h30", "six-thirty pm", "18:30:00"],
    "20:00": ["at 8 tonight", "tomorrow evening at 8", "8 at night", '8 o"clock in the evenng', "for 4 8pm"],
}
MINUTES = {
    30: ["half an hour", "a half hour", "30 mins", "thirty minuets", "0.5h"],
    45: ["three quarters of an hour", "a 45-minute slot"],
    90: ["an hour and a half", "1h30", "1 hr 30 min", "one and a half hours", "1½ hours", "PT1H30M", "1:30"],
    2880: ["a couple of days", "2 nights", "48 hours"],
    24480: ["2 weeks and 3 days"],
}


@pytest.mark.parametrize(("words", "iso"), [(words, iso) for iso, all_ in TIMES.items() for words in all_])
def test_times(words, iso):
    assert TIME.parse(words, US) == time.fromisoformat(iso)


def test_the_limits_choose_between_am_and_pm():
    office = slot("time", min="09:00", max="17:00")
    assert office.parse("at 4 please", US) == time(16)
    assert office.parse("10:30", US) == time(10, 30)
    assert "9:00 AM" in said(office, "4 am")
    assert "9:00 AM" in said(office, "04:00")
    assert "5:00 PM" in said(office, time(18))
    assert slot("time", min="06:00", max="23:00").parse("7", US) == time(7)


@pytest.mark.parametrize("text", ["4", "2 people", "table for 2 tonight", "at 7 Elm Road", "$10.30", "the other one"])
def test_numbers_that_need_not_be_times(text):
    assert found(TIME, text) == []


def test_a_range_shares_its_half_of_the_day():
    assert found(TIME, "from 5 to 7 pm") == [("5", time(17)), ("7 pm", time(19))]


def test_an_impossible_time():
    assert refusal(TIME, "25:00").response == refusal(TIME, "7:75 pm").response == "no_such_time"


@pytest.mark.parametrize(("words", "minutes"), [(words, count) for count, all_ in MINUTES.items() for words in all_])
def test_durations(words, minutes):
    assert DURATION.parse(words, US) == timedelta(minutes=minutes)


def test_a_duration_with_no_unit():
    assert readings(DURATION, "30") == [timedelta(minutes=30), timedelta(hours=30), timedelta(days=30)]
    meeting = slot("duration", min="15 minutes", max="3 hours")
    assert meeting.parse("30", US) == timedelta(minutes=30)
    assert meeting.parse("2", US) == timedelta(hours=2)
    assert said(meeting, "4 hours") == "The value can be at most 3 hours."


def test_what_is_no_duration():
    assert found(DURATION, "a second please") == found(DURATION, "just one minute") == []
    assert refusal(DURATION, "-5 minutes").response == "not_a_duration"


@pytest.mark.parametrize("words", ["half past two", "2:30", "two thirty", "at 2.30"])
def test_minutes_do_not_settle_a_small_hour(words):
    assert readings(TIME, words) == [time(2, 30), time(14, 30)]
    assert slot("time", min="08:00").parse(words, US) == time(14, 30)
