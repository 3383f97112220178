"""Abbreviations, typos and number words."""

from soni.lang.grammar import Spelling

_VARIANTS = {
    "monday": "mon",
    "tuesday": "tue tues",
    "wednesday": "wed weds wendsday wensday",
    "thursday": "thu thur thurs",
    "friday": "fri",
    "saturday": "sat",
    "sunday": "sun",
    "january": "jan",
    "february": "feb",
    "march": "mar mrach marhc marh",
    "april": "apr",
    "june": "jun",
    "july": "jul",
    "august": "aug",
    "september": "sep sept",
    "october": "oct",
    "november": "nov",
    "december": "dec",
    "today": "tdy tody todya toady todays 2day",
    "tomorrow": "tmr tmrw tmw tmrrw tmro tomo tomoz tomoro tomm 2moro 2morow 2morro 2morrow 2mrw 2moz 2mor",
    "tonight": "tonite tnite 2nite 2night",
    "yesterday": "yday",
    "night": "nite",
    "nights": "nites nts",
    "afternoon": "arvo",
    "next": "nxt",
    "week": "wk",
    "weeks": "wks",
    "weekend": "wknd wkend",
    "quarter": "qtr",
    "christmas": "xmas",
    "people": "ppl peeps",
    "zero": "nought naught",
    "forty": "fourty",
    "ninety": "ninty",
    "ninth": "nineth",
    "twelfth": "twelth twelveth",
    "eighth": "eigth",
    "nineteen": "ninteen",
    "fourteen": "forteen",
    "fifteen": "fiveteen",
}
_HOURS = "two three four five six seven eight nine ten eleven twelve".split()
_SCALES = frozenset(("hundred", "thousand", "million", "billion"))

SPELLING = Spelling(
    variants={
        **{variant: word for word, variants in _VARIANTS.items() for variant in variants.split()},
        **{f"{hour}ish": hour for hour in _HOURS},
    },
    # Short words are absent: one slip makes them another word.
    slips={
        **dict.fromkeys("monday friday sunday april august tonight morning evening fortnight".split(), 1),
        **dict.fromkeys("minutes dollars quarter hundred thousand midnight october".split(), 1),
        **dict.fromkeys("tuesday wednesday thursday saturday tomorrow yesterday afternoon".split(), 2),
        **dict.fromkeys("january february september november december".split(), 2),
    },
    real_neighbours=frozenset(
        "augusta augusto auguste frida sundae sundry mourning moaning mooring morphing moving minute dollar quarters "
        "quartet hundreds thousands hundredth thousandth eventing thursby saturn fortnights mondays tuesdays "
        "wednesdays thursdays fridays saturdays sundays".split()
    ),
    number_words=_SCALES.union(
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
        "seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety first second third fourth "
        "fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth "
        "eighteenth nineteenth twentieth thirtieth".split()
    ),
    scale_words=_SCALES,
    inside_numbers={"and": "and", "point": "point", "oh": "zero"},
    ordinal_endings=("st", "nd", "rd", "th"),
)
