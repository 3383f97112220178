"""Values that count from another one: "a day later", "one more", "double it"."""

from soni.lang.grammar import Grammar, word_sets

_AMOUNT = "amount=<number>|<measure>|<money>|<cents>|<percentage>"
_IT = "it|that|this|them|everything?"
_SAME_DAY = "[the|that same day] [same day]"

GRAMMAR = Grammar(
    tables={
        "more": {1: "more, extra, additional, further", -1: "fewer, less"},
        "greater": {
            1: "longer, higher, bigger, larger, heavier, taller, wider, older, warmer, hotter, on top",
            -1: "shorter, lower, cheaper, smaller, lighter, narrower, younger, cooler, colder",
        },
        "later": {1: "later, afterwards, afterward, later on", -1: "earlier, sooner, beforehand"},
        "from_then": {1: "from that, from then, from there"},
        "after": {1: "after", -1: "before, prior"},
        "following": {
            1: "the following, following, the next, next",
            -1: "the previous, the preceding",
            0: "the same, same",
        },
        "following_one": {1: "the following, following", -1: "the preceding"},
        "raise": {
            1: "add, add on, add another, increase, raise, extend, bump, bump up, up, lengthen",
            -1: "subtract, reduce, lower, cut, decrease, shorten, take off, knock off, take away, drop, down",
        },
        "add": {
            1: "add, add on, add another, another, an extra, an additional, a further, plus",
            -1: "subtract, take off, knock off, take away",
        },
        "postpone": {1: "postpone, delay, defer, put off", -1: "prepone"},
        # 0 where people disagree: to "move it back" or "forward" may go either way.
        "push": {1: "push, put, set, pushed", -1: "bring, pull, brought", 0: "move, shift, moved, bump"},
        "push_way": {1: "back, out, on", -1: "forward, up, ahead"},
        "factor": {2: "double, twice", 3: "triple, treble", 4: "quadruple", 0.5: "halve"},
        "factor_verb": {2: "double", 3: "triple, treble"},
        "that": {None: "it, that, this, that amount, the amount, that number, the number, as much, as many, as long"},
        "leaving": {None: "dropped out, pulled out, backed out, dropping out, cancelled, canceled, not coming"},
        "day_word": {None: "day, night, evening, morning, afternoon"},
    },
    forms={
        "more_of": [
            f"{_AMOUNT} sign=<more>|<greater> [than that]",
            f"sign=<add> {_AMOUNT} more?",
            "sign=<add> amount=<number> more? <people>",
            "amount=<number> <people> sign=<more>",
            f"sign=<raise> {_IT} by {_AMOUNT}",
        ],
        "more_of_a_unit": ["another? <number> sign=<more> <unit>|<currency>", "sign=<add> <unit>"],
        "one_more": ["another 1"],
        "less_of": [
            f"take|knock|shave {_AMOUNT} off|away",
            "amount=<number> of? them|us|<people>? has|have|is|are? <leaving>",
        ],
        "later_by": [
            "<measure> sign=<later> [than that|then]",
            f"sign=<postpone> {_IT} by|for? <measure>",
            "<measure> sign=<after> that|then|this|it",
            "<measure> on|out? sign=<from_then>",
        ],
        "further_on": ["<measure> further? on"],
        "pushed": [f"<push> {_IT} <push_way> by? <measure>", f"<push> {_IT} <measure> <push_way>"],
        "next_unit": [f"{_SAME_DAY} the? <unit>|<day_word> sign=<after> that|then|this?"],
        "following_unit": ["sign=<following> <unit>|<day_word>", "the? same day ,? but? of? sign=<following> <unit>"],
        "unchanged_time": ["the? same time|hour"],
        "next_weekday": ["the <weekday> sign=<after> that|then|this?", "sign=<following_one> <weekday>"],
        "weekday_of_that_week": ["the? <weekday> of? that week", "the? <weekday> of? the same week"],
        "times": ["<factor> <that>", "<integer> times <that>"],
        "fraction_of_that": ["<fraction> of? <that>"],
    },
)

CUES = word_sets(
    relation="after before prior",
    # "The day before" ends with one of these. Before any other word it counts from what that word begins.
    after_a_shift="please pls plz thanks instead then if would will works is at in for and but or maybe actually",
)
