"""Numbers: scales, fractions, signs and sums."""

from soni.lang.grammar import Grammar, word_sets

_RANKS = (
    "third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth "
    "seventeenth eighteenth nineteenth twentieth"
).split()
_TENS = "thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth hundredth".split()

GRAMMAR = Grammar(
    tables={
        "scale": {
            12: "dozen, dozens, doz",
            100: "hundred, hundreds",
            10**3: "thousand, thousands, k, grand, thou",
            10**5: "lakh, lakhs, lac",
            10**6: "million, millions, mil, mill, mn, mln",
            10**7: "crore, crores",
            10**9: "billion, billions, bn, bln",
            10**12: "trillion, trillions, tn",
        },
        "denominator": {
            2: "half, halves",
            **{rank: f"{word}s" for rank, word in enumerate(_RANKS, 3)},
            4: "quarter, quarters, fourths",
            **{10 * rank: f"{word}, {word}s" for rank, word in enumerate(_TENS, 3)},
            1000: "thousandth, thousandths",
            10**6: "millionth, millionths",
        },
        "lone_fraction": {2: "half", 4: "quarter"},
        "number_word": {2: "a couple, a couple of, couple of, a pair, a pair of", 13: "a bakers dozen"},
        "count_word": {1: "a single, just the 1, only the 1"},
        "loose_count_word": {0: "none, nil", 1: "once, single", 2: "both, twice, couple", 3: "thrice"},
        "lone_count_word": {
            0: "nobody, no 1, no - 1, not any, there isnt any, there arent any, there is not any, there are not any",
        },
        "some": {None: "a few, few, several, many, a handful of, tens of, hundreds of, thousands of, dozens of"},
    },
    forms={
        "same_number": ["number=<numeral>|<fraction>", "<number> -? ish|odd"],
        "decimal_in_words": ["whole=<integer>? point <integer>"],
        "fraction_in_words": ["<integer>|a|an -? <denominator>", "denominator=<lone_fraction>"],
        "fraction_by_rank": ["<integer>|a|an -? <ordinal>"],
        "quotient": ["<number> over|/ divisor=<number>", "<number> divided by divisor=<number>"],
        "mixed_number": ["<number> and|&|-? a? <fraction>", "<number> - and - a - <fraction>"],
        "scaled": ["<number>|a -? <scale>", "<fraction> of? a <scale>", "number=<couple> <scale>"],
        "couple": ["couple"],
        "scaled_by_words": ["<number> of? factor=<numeral>"],
        "share_of": ["<fraction> of <number>"],
        "with_remainder": ["<number> ,? and? rest=<number>"],
        "negative": ["<minus>|minus|negative <number>"],
        "sum_of": ["<number> plus|+ other=<number>"],
        "unclear_number": [
            "<number> <number>|<scale>",
            "<number> *|x|×|^|times|minus|over|/ <number>",
            "<number> multiplied by <number>",
            "<number> %|percent of <number>",
            "<number> to the power of? <number>",
            "<number> -? squared|cubed|something|<denominator>",
            "<number> and a bit|<denominator>",
            "<number> point",
            "double|twice|triple|treble|point <number>",
            "root of <number>",
            "<some> <scale>",
            "<some> <number>",
        ],
        "none_of": ["no <word>"],
        "year_as_a_count": ["<year>"],
        "count_or_hour": ["<integer> in|at the? <day_part>"],
        "in_percent": ["<number> %|percent", "<number> per cent"],
        "score": ["<number> stars? out of top=<integer>"],
    },
)

CUES = word_sets(
    # A number before one of these has no noun: "at 4 please", but "at 4 Elm Road".
    after_a_phrase="a about actually after again also an and any anyway are around as at be because before but by can "
    "cause could do does exactly fine for from good great i id if ill im in instead is it its ive just looks lol max "
    "maybe my next no not now of ok okay on only or our over please pls plz possible preferably probably right seems "
    "sharp should since so sorry sounds suits than thank thanks that thats the then there this though through thru thx "
    "till til to today tomorrow tonight too until was we what when which will with work works would yes yesterday you "
    "cheers total altogether probs latest earliest ideally perhaps "
    "monday tuesday wednesday thursday friday saturday sunday january february march "
    "april may june july august september october november december",
    # "One" is a pronoun after these, and in "the blue one"; and it is part of an idiom before those.
    before_pronoun_one="the that this which other another any no some each every last next same new",
    before_counted_one="just only make for with of",
    after_idiom_one="moment sec second way",
    # "One of those", "one more thing".
    inside_idiom_one="of more",
    ends_idiom_one="the those these them my your thing question time",
    # A scale word after one of these multiplies it.
    before_a_scale="half quarter couple few several",
    # Both an ordinal and a unit.
    rank_or_unit="second",
    # "No kids" is a count, and these are not.
    after_idiom_no="thanks worries probs problems ideas clues changes",
    before_a_count="for",
    before_an_hour="at until till til @",
    denominator=" ".join(("half halves quarter quarters", *(f"{word} {word}s" for word in (*_RANKS, *_TENS)))),
    before_a_year="in since",
    times_sign="x",
    opens_a_range="from between",
    joins_a_range="- to till til until untill through thru",
    joins_a_pair="and or",
    joins_alternatives="or -",
    before_a_change="change changed from not",
    denial="not cant cannot isnt except dont wont",
    inside_a_denial="do make it want come on at for the",
    # A named answer beside one of these is not the whole of the value.
    changes_an_answer="minus less plus except but apart half quarter double twice almost nearly most after before",
    partitive="of",
)
