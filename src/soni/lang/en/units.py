"""Measures: lengths of time, and the units that a number may come in. `soni.values.text.units` has their sizes."""

from soni.lang.grammar import Grammar, word_sets

GRAMMAR = Grammar(
    tables={
        "unit": {
            "second": "second, seconds, sec, secs",
            "minute": "minute, minutes, min, mins",
            "hour": "hour, hours, hr, hrs",
            "day": "day, days",
            "night": "night, nights",
            "workday": "working day, working days, business day, business days, work days, workday, workdays, weekdays",
            "week": "week, weeks",
            "fortnight": "fortnight, fortnights",
            "month": "month, months, mth, mths, mo, mos",
            "year": "year, years, yr, yrs, yo",
            "decade": "decade, decades",
            "milligram": "milligram, milligrams, mg",
            "gram": "gram, grams, gramme, grammes",
            "kilogram": "kilogram, kilograms, kilo, kilos, kg, kgs",
            "tonne": "tonne, tonnes",
            "ounce": "ounce, ounces, oz",
            "pound": "pound, pounds, lb, lbs",
            "stone": "stone",
            "millimeter": "millimetre, millimetres, millimeter, millimeters, mm",
            "centimeter": "centimetre, centimetres, centimeter, centimeters, cm, cms",
            "meter": "metre, metres, meter, meters",
            "kilometer": "kilometre, kilometres, kilometer, kilometers, km, kms",
            "inch": "inch, inches",
            "foot": "foot, feet, ft",
            "yard": "yard, yards, yd, yds",
            "mile": "mile, miles, mi",
            "milliliter": "millilitre, millilitres, milliliter, milliliters, ml",
            "liter": "litre, litres, liter, liters",
            "megabyte": "megabyte, megabytes, mb, megs",
            "gigabyte": "gigabyte, gigabytes, gb, gig, gigs",
            "terabyte": "terabyte, terabytes, tb",
        },
        # These are units only after a figure.
        "unit_letter": {
            "second": "s",
            "minute": "m",
            "hour": "h",
            "day": "d",
            "week": "w",
            "year": "y",
            "gram": "g",
            "meter": "m",
            "liter": "l",
        },
        "whole": {
            None: "full, whole, entire, single, calendar, consecutive, straight, good, solid, odd, bloody, flipping, "
            "freaking, frigging, fucking, effing, damn, damned, goddamn"
        },
    },
    forms={
        "measure": [
            "<number>|a|an -? <whole>? <unit>",
            "number=<fraction> -? of? a|an -? <unit>",
            "number=<couple> <unit>",
        ],
        "whole_unit": ["whole|full|entire <unit>", "all -? <unit>"],
        "broken_measure": ["<number> of a|an? <unit>"],
        "unclear_measure": ["<some> <unit>", "<measure> and a bit", "<measure> a|an|per|each|every <unit>"],
        "multiplied_measure": ["double|twice|triple <measure>"],
        "measure_and_fraction": ["<measure> and|& <fraction>"],
        "unit_and_fraction": ["<unit> and|& <fraction>"],
        "measure_in_parts": ["<measure> ,? and|plus|&? rest=<measure>"],
        "measure_less_a_part": ["<measure> less|minus rest=<measure>"],
        "measure_and_subunit": ["<measure> and? <integer>"],
        "share_of_measure": ["<fraction> of <measure>"],
        "wait": [
            "in <about>? <measure> time?",
            "<measure> ago|back",
            "<measure> from now",
            "<measure> from <date>",
            "<measure> on? <near_date>|<weekday_date>",
            "within the? next? <measure>",
            "after <measure>",
            "<measure> time",
        ],
        # What a slot's question, description or name says of its unit.
        "asked_unit": ["many more|extra|additional? <unit>", "number|num|no of? <unit>", "in|( <unit>"],
        "asked_age": ["how old", "age"],
    },
)

CUES = word_sets(
    # "How many dollars?" counts no things.
    no_count="percent dollars euros",
    # After a number, these are not what it counts.
    no_noun="ought might must tops roughly approx altogether minimum maximum ideally hopefully plenty enough",
    asks_for_a_count="many",
    # Each holds several of what is counted.
    group_noun="pair couple pack packet box case crate set tray bundle carton pallet row team group family",
    # "2 more" is 2 to a question that has one of these.
    asks_for_more="more extra additional add extend extension further another",
)
