"""The word orders that the Romance languages and German have among them.

A pack fills in the words: the tables, such as `<which>`, and the roles, such as OF. A form with a table or a role that
a pack leaves out never matches, so a language has only the orders that it gives words for.
"""

from collections.abc import Mapping, Sequence

_YEAR = "[,|.|-|/? OF? <year>]"
_AGO = ["AGO <about>? <measure>", "<measure> AGO_AFTER"]
_FROM_NOW = ["IN <about>? <measure>", "IN? <measure> FROM_NOW"]
_AMOUNT = "amount=<number>|<measure>|<money>|<cents>|<percentage>"
_AND = "AND|PLUS|WITH|&|+"

_NUMBERS = {
    "same_number": ["number=<numeral>|<fraction>"],
    "scaled_by_capital": ["number=<numeral> scale=<money_scale>"],
    "named_number": ["value=<number_word>"],
    "decimal_in_words": ["whole=<integer>? POINT <integer>"],
    "grouped_by_a_space": ["whole=<integer> <integer>"],
    "fraction_in_figures": ["<slashed>"],
    "fraction_in_words": ["<integer> -? <denominator>", "denominator=<lone_fraction>"],
    "mixed_number": ["<number> AND|-? <fraction>"],
    "scaled": ["<number>|A -? <scale>", "<fraction> -|OF? A? <scale>"],
    "scaled_by_words": ["<number> OF? factor=<numeral>"],
    "share_of": ["<fraction> OF <number>"],
    "with_remainder": ["<number> AND? rest=<number>"],
    "negative": ["<minus>|MINUS <number>"],
    "sum_of": ["<number> PLUS|+ other=<number>"],
    "unclear_number": [
        "<number> <number>|<scale>",
        "<number> *|x|×|^|/|TIMES|MINUS <number>",
        "<number> %|PERCENT OF <number>",
        "<number> POINT|AND_A_BIT",
        "<factor> OF? <number>",
        "<some> <scale>|<number>",
    ],
    "number_with_an_article": ["DAY_THE number=<numeral>"],
    "named_count": ["value=<count_word>"],
    "loose_count": ["value=<loose_count_word>"],
    "lone_count": ["value=<lone_count_word>"],
    "none_of": ["WITHOUT <word>"],
    "score_in_figures": ["<slashed>"],
    "count_or_hour": ["<integer> IN_THE <day_part>"],
    "in_percent": ["<number> %|PERCENT"],
    "score": ["<number> OUT_OF top=<integer>"],
}

_MEASURES = {
    "measure": ["<number>|A -? <whole>? <unit>", "number=<fraction> -|OF? A? <unit>"],
    "whole_unit": ["WHOLE <unit>"],
    "measure_by_letter": ["number=<numeral> unit=<unit_letter>"],
    "unclear_measure": ["<some> <unit>", "<measure> AND_A_BIT", "<measure> PER <unit>"],
    "unit_and_fraction": ["<unit> AND <fraction>"],
    "measure_and_fraction": ["<measure> AND <fraction>"],
    "measure_in_parts": ["<measure> ,? AND|PLUS? rest=<measure>"],
    "measure_less_a_part": ["<measure> MINUS rest=<measure>"],
    "measure_and_subunit": ["<measure> AND? <integer>"],
    "share_of_measure": ["<fraction> OF <measure>"],
    "wait": [*_FROM_NOW, *_AGO, "<measure> FROM <date>", "WITHIN <measure>"],
    "asked_unit": ["HOW_MANY|( <unit>"],
    "asked_age": ["HOW_OLD"],
}

_MONEY = {
    "money": [
        "<minus>? sign=<currency_sign>|<currency_code> <number> scale=<money_scale>? <currency>|<currency_code>?",
        "<number> scale=<money_scale>? -|OF? <currency>|<currency_code>",
    ],
    "one_of_a_currency": ["A <currency>"],
    "cents": ["<number>|A <cent>"],
    "money_and_cents": ["<money> ,? AND|WITH? <cents>"],
    "money_and_figure": ["<money> AND|WITH? <integer>"],
    "money_and_fraction": ["<money> AND <fraction>"],
    "share_of_money": ["<fraction> OF <money>"],
    "spoken_price": ["whole=<integer> <integer>"],
    "unclear_money": [
        "<money> PLUS|MINUS|TIMES|+|x|* <money>|<number>",
        "<number> PLUS|TIMES|+|x|* <money>",
        "<number> %|PERCENT OF <money>",
        "<factor>|MINUS OF? <money>",
        "<money> AND_A_BIT",
        "<some> <currency>",
    ],
}

_DATES = {
    "same_date": ["date=<near_date>|<weekday_date>|<calendar_date>|<counted_date>"],
    "near_day": ["<near>"],
    "today": ["<now>"],
    "month": ["<month_name>"],
    "short_month": ["<short_month> ^.?"],
    "short_weekday": ["<short_weekday> ^.?"],
    "day_in_figures": ["<integer> ^.?"],
    "day_by_rank": ["<ordinal>"],
    "year_in_figures": ["<integer>"],
    "year_of_two_digits": ["' <integer>"],
    "year_from_now": ["THE? <which> YEAR", "THE? YEAR which=<which_after>"],
    "weekday": ["THE? <which>? <weekday> which=<which_after>?"],
    "weekday_after_next": ["THE? AFTER_NEXT <weekday>"],
    "date_in_figures": ["DAY_THE? <date_figures>"],
    "date_without_year": ["DAY_THE? <slashed>"],
    "date_in_loose_figures": ["DAY_THE? first=<integer> -|/|.? second=<integer> [-|/|.? third=<integer>]"],
    "date_with_a_point": ["<dotted>"],
    "cued_date": ["DAY_THE? <dotted>", "DAY_THE first=<integer> ^-|OF? second=<integer>"],
    "day_of_month": ["DAY_THE? <day>"],
    "day_and_month": [
        f"DAY_THE? <day> -|/|OF? <month> {_YEAR}",
        f"<month> ,|-|/? DAY_THE? <day> {_YEAR}",
        "<year> ,|-|/? <month> -|/? <day>",
    ],
    "day_month_and_short_year": ["DAY_THE? <day> -|/|OF? <month> -|/|OF? <integer>"],
    "holiday": [f"<holiday_name> {_YEAR}", "THE? <which> <holiday_name>", "<holiday_name> which=<which_after>"],
    "local_holiday": [f"<local_holiday_name> {_YEAR}"],
    "period_from_now": ["THE? <which> <span> <which_after>?", "THE? <span> which=<which_after>"],
    "present_period": ["THE <span>"],
    "period_after_next": ["THE? AFTER_NEXT <span>"],
    "named_month": [f"[THE? MONTH OF?] <month> {_YEAR}", "THE? <which> <month>", "<month> which=<which_after>"],
    "named_year": ["THE? YEAR <year>"],
    "period_around": ["THE? <span> OF <date>"],
    "period_beside": ["THE? <span> <way> <date>"],
    "week_of_period": ["THE? <ordinal>|LAST <span> OF? <period>"],
    "day_in_period": ["DAY_THE? <day> OF? <period>", "<period> ,? DAY_THE <day>"],
    "weekday_in_period": ["THE? <weekday> ,? OF? <period>", "<period> ,? THE? <weekday>"],
    "ranked_weekday": ["THE? <ordinal>|LAST <weekday> OF? <period>"],
    "edge_of_period": ["THE? <edge> OF? <period>"],
    "end_of_span": ["THE? <edge> OF? <span>"],
    "counted_from_today": _FROM_NOW,
    "counted_back": _AGO,
    "counted_from_date": ["IN? <measure> <way>|FROM <date>", "<date> PLUS|+ <measure>"],
    "counted_back_from_date": ["<date> MINUS <measure>"],
    "weeks_from_date": ["date=<near_date> IN <measure>"],
    "day_beside": ["THE? <day_word> <way> <date>"],
    "weekday_beside": ["THE? <ordinal>? <weekday> <way> <date>"],
    "weekday_of_counted": ["THE? <weekday> ,? <counted_date>", "<counted_date> ,? THE? <weekday>"],
    "weekday_with_date": [
        "<weekday_date> ,|-|(? date=<calendar_date>|<near_date>",
        "date=<calendar_date>|<near_date> ,|-|(? <weekday_date>",
    ],
    "date_said_twice": ["<near_date> ,|-|(? date=<calendar_date>", "date=<calendar_date> ,|( <near_date>"],
    "vague_date": ["<period>"],
    "date_and_its_month": ["<month> ,|.|!? date=<calendar_date>"],
    "date_within": ["WITHIN <measure>"],
    "unclear_date": [
        "<which>|<ordinal>|<period>|<way>|AFTER_NEXT|LAST <date>",
        "<date> OF? <period>",
        "<date> other=<date>",
        "<date> <span>|<which_after>",
        "<date> OF? THE? <span> <following_after>|<after>",
    ],
    "date_and_stray_number": ["date=<calendar_date> ,? <integer>"],
    "stray_number_and_date": ["<integer> date=<calendar_date>"],
}

_TIMES = {
    "dial_of_hour": ["<integer>"],
    "dial_in_figures": ["<clock_figures>"],
    "dial_with_a_point": ["<dotted>"],
    "dial_in_two_numbers": ["hour=<integer> -|:? <integer>"],
    "dial_in_hours": ["<dial> HOURS|<oclock> [<integer> MINUTES?]"],
    "named_dial": ["[<integer> HOURS|<oclock>? OF?] <named_hour>"],
    "hour_of_day": ["<dial>", "<dial> -? <meridiem>"],
    "same_clock": ["clock=<hour_of_day>"],
    "hour_and_fraction": ["<hour_of_day> way=<hour_way> THE? <fraction>"],
    "hour_and_minutes": ["<hour_of_day> way=<hour_way> <integer> MINUTES?"],
    "minutes_from_hour": ["<integer> way=<clock_way> <hour_of_day>"],
    "fraction_from_hour": ["<fraction> way=<clock_way> <hour_of_day>"],
    "clock_in_half": ["<clock> <meridiem>"],
    "length_from_time": ["<measure> way=<clock_way>|<way> THE? clock=<hour_of_day>"],
    "time_of_day": ["<clock>", "<clock> ,? IN_THE <day_part>"],
    "time_from_now": _FROM_NOW,
    "time_ago": _AGO,
    "time_now": ["<now>"],
    "time_in_zone": ["<time> ,|(? <zone>"],
    "time_at_offset": ["<time> (? utc|gmt sign=<minus>|<plus>|<dash> <integer>"],
    "time_in_unknown_zone": ["<time> ,|(? TIME_OF <word>"],
    "same_time": ["<zoned_time>"],
    "unclear_time": [
        "<time> <meridiem>|AND_A_BIT",
        "<time> (? utc|gmt +|- <clock_figures>",
        "<time> ^+ <clock_figures>",
        "<time> MINUS <measure>",
        "<integer> <integer> <time>",
    ],
}

_PEOPLE = {
    "speaker_member": ["<speaker>"],
    "companion_member": ["<owner> <companion>"],
    "counted_member": ["<owner>? <number> <people>", "A <people>"],
    "uncounted_member": ["<owner> <people>"],
    "couples": ["<integer> COUPLES"],
    "party_of_one_member": ["<member>"],
    "speaker_alone": ["<speaker_alone>"],
    "first_member": ["<member>"],
    "next_member": ["<members> , <member>", f"<members> ,? {_AND} <member>"],
    "party": [f"<members> ,? {_AND} <member>"],
    "party_of_counts": ["<members> ,? <member>"],
    "party_with_a_number": [f"<members> {_AND} <integer> <more>?"],
    "party_with_a_name": [f"<members> ,? {_AND} <word>"],
    "unclear_count": ["<number> EACH", "<number> PER <people>"],
}

_SHIFTS = {
    "percentage": ["number=<percent>"],
    "more_of": [
        f"{_AMOUNT} sign=<more>",
        "amount=<number> <people> sign=<more>",
        f"sign=<add> {_AMOUNT} <more>?",
        "sign=<add> amount=<number> <people> <more>?",
    ],
    "more_of_a_unit": ["<number> sign=<more> <unit>|<currency>"],
    "later_by": ["<measure> sign=<later>", "sign=<postpone> <measure>"],
    "later_than_something": ["<measure> sign=<after>"],
    "next_unit": ["THE? <unit>|<day_word> sign=<after>|<following_after>"],
    "following_unit": ["THE? sign=<following> <unit>|<day_word>"],
    "next_weekday": ["THE? <weekday> sign=<after>|<following_after>", "THE? sign=<following> <weekday>"],
    "times": ["<factor>"],
}

FORMS: Mapping[str, Sequence[str]] = {**_NUMBERS, **_MEASURES, **_MONEY, **_DATES, **_TIMES, **_PEOPLE, **_SHIFTS}
