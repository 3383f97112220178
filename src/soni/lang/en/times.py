"""Times of day, and time zones."""

from soni.lang.grammar import Grammar, word_sets

_CITIES = (
    "Europe/London Europe/Dublin Europe/Lisbon Europe/Paris Europe/Berlin Europe/Madrid Europe/Rome Europe/Amsterdam "
    "Europe/Athens Europe/Moscow Asia/Dubai Asia/Singapore Asia/Hong_Kong Asia/Shanghai Asia/Tokyo Asia/Seoul "
    "Australia/Sydney Australia/Melbourne Australia/Perth Pacific/Auckland America/New_York America/Toronto "
    "America/Chicago America/Denver America/Los_Angeles America/Vancouver America/Sao_Paulo Africa/Lagos"
).split()

GRAMMAR = Grammar(
    tables={
        "meridiem": {"am": "am, a m, a . m", "pm": "pm, p m, p . m"},
        "meridiem_letter": {"am": "^a", "pm": "^p"},
        "oclock": {None: "oclock, o clock, o ' clock, o \" clock, o - clock, oclk, sharp, on the dot"},
        "named_hour": {12: "noon, midday, mid day, mid - day, high noon, noonish", 0: "midnight, mid night"},
        "day_part": {
            "morning": "morning, morn",
            "afternoon": "afternoon, lunchtime",
            "evening": "evening, eve",
            "night": "night, midnight",
        },
        "about": {None: "about, around, approximately, approx, roughly, like, exactly, just"},
        "clock_way": {1: "past, after", -1: "to, till, til, before, of"},
        # People say EST all year, so an abbreviation stands for its region's clock.
        "zone": {
            "UTC": "utc, gmt, zulu, ^z, greenwich mean time",
            "America/New_York": "et, est, edt, eastern, east coast",
            "America/Chicago": "ct, cst, cdt, central",
            "America/Denver": "mt, mst, mdt, mountain",
            "America/Los_Angeles": "pt, pst, pdt, pacific, west coast",
            "America/Anchorage": "akst, akdt",
            "Pacific/Honolulu": "hst",
            "Europe/London": "bst",
            "Europe/Paris": "cet, cest, central european",
            "Europe/Athens": "eet, eest, eastern european",
            "Asia/Tokyo": "jst",
            "Asia/Singapore": "sgt",
            "Asia/Hong_Kong": "hkt",
            "Australia/Sydney": "aest, aedt",
            "Pacific/Auckland": "nzst, nzdt",
            # More than one zone is called this.
            None: "ist, ast",
        },
        "zone_place": {
            **{zone: zone.partition("/")[2].replace("_", " ").lower() for zone in _CITIES},
            "Europe/London": "london, uk, british",
            "Asia/Kolkata": "india, indian",
            "Asia/Shanghai": "shanghai, beijing, china",
            "Asia/Tokyo": "tokyo, japan",
            "America/Los_Angeles": "los angeles, california, la",
            "America/Anchorage": "alaska",
            "Pacific/Honolulu": "hawaii",
        },
    },
    forms={
        "dial_in_two_numbers": ["hour=<integer> -|:|h? oh|o? -? <integer>"],
        "dial_after_oh": ["oh|o <integer>"],
        "sure_dial": ["<dial> <oclock>"],
        "rough_dial": ["<dial> -? ish"],
        "military_dial": ["<dial> ^h|hrs|hours|^hr", "<dial> hundred hours|hrs?"],
        "named_dial": ["[<integer> <oclock>?] <named_hour>"],
        "hour_of_day": ["<dial>", "<dial> -? <meridiem>|<meridiem_letter>", "<dial> in the <meridiem>"],
        "minutes_from_hour": ["<integer> -? way=<clock_way> -? <hour_of_day>"],
        "fraction_from_hour": ["<fraction> -? way=<clock_way> -? <hour_of_day>"],
        "half_past": ["<fraction> -? <hour_of_day>", "<hour_of_day> and <fraction>"],
        "length_from_time": [
            "<measure> way=<clock_way>|<way> clock=<hour_of_day>",
            "clock=<hour_of_day> plus|+ <measure>",
        ],
        "time_of_day": [
            "<clock>",
            "<clock> -? ish",
            "<clock> ,? in|at|of the? early|late? <day_part>",
            "<clock> <day_part>",
        ],
        "time_from_now": ["in <about>? <measure> time?", "in? <measure> from now", "after <measure>"],
        "time_ago": ["<measure> ago"],
        "time_in_zone": [
            "<time> ,|(|in? <zone> standard|daylight? time? zone?",
            "<time> ,|(|in? zone=<zone_place> time",
        ],
        "time_in_unknown_zone": ["<time> <word> time|timezone"],
        "unclear_time": [
            "<time> <meridiem>",
            "<time> (? utc|gmt +|- <clock_figures>",
            "<time> ^+ <clock_figures>",
            "<time> minus <measure>",
            "<number>|minutes|hours|hour past <time>",
            "minutes|hours|hour to|before|after <time>",
        ],
    },
)

CUES = word_sets(
    before_a_time="at around by until till til before after @",
    surely_past="past",
    about="about around like approximately approx",
    # These settle the half of the day for an hour nearby.
    morning="morning breakfast",
    afternoon="afternoon lunch lunchtime",
    evening="evening dinner supper",
    night="night tonight",
    counted_day_part="night",
    not_before_a_day_part="good per a",
    # "5 pm pickup time" is in no other zone.
    not_a_zone="local your start end finish arrival departure pickup dinner lunch every each next some same good",
    owner="my our",
)
