"""How people describe the items of a list, and how labels state what they are like.

A *scale* is something that labels give a number for: `price`, `time`, `day`, `moment` (both), `end` (a second time), a
dimension such as `data`, or a counted noun such as `seat`. A *quality* stands for the first of its scales that a list
has.
"""

from soni.lang.grammar import Table

DESCRIPTIONS: dict[str, Table] = {
    # By quality, and whether less or more of it is meant.
    "superlative": {
        ("price", -1): "cheapest, cheepest, least expensive, least pricey, least costly, most affordable, how cheap, "
        "most economical, most reasonable, best price, best deal, best value, most basic, entry level",
        ("price", 1): "dearest, priciest, costliest, most expensive, most pricey, most costly, least cheap, fanciest, "
        "top of the range, top of the line, most luxurious",
        ("when", -1): "earliest, soonest, how early, how soon, first available, next available, first thing, asap, "
        "as soon as possible, as early as, as soon as",
        ("when", 1): "latest, how late, as late as, last thing, last available, furthest out, furthest off",
        ("age", -1): "oldest",
        ("age", 1): "newest, most recent",
        ("size", -1): "smallest, tiniest, littlest, most compact",
        ("size", 1): "biggest, largest, roomiest, most spacious, most generous, widest, tallest",
        ("span", -1): "shortest",
        ("span", 1): "longest",
        ("speed", -1): "slowest",
        ("speed", 1): "fastest, quickest, speediest",
        ("distance", -1): "nearest, closest",
        ("distance", 1): "furthest, farthest",
        ("weight", -1): "lightest",
        ("weight", 1): "heaviest",
        ("rating", -1): "worst rated, lowest rated",
        ("rating", 1): "best rated, top rated, highest rated, best reviewed, best reviews, best rating",
        ("height", -1): "lowest",
        ("height", 1): "highest, greatest",
        ("amount", -1): "least, fewest, minimum, as little as, as few as",
        ("amount", 1): "most, maximum, as much as, as many as",
    },
    "comparative": {
        ("price", -1): "cheaper, less expensive, less pricey, less costly, more affordable, more economical, "
        "too expensive, too pricey, too dear, too steep, too much",
        ("price", 1): "dearer, pricier, costlier, more expensive, more pricey, more costly, fancier",
        ("when", -1): "earlier, sooner, too late",
        ("when", 1): "later, too early, too soon",
        ("age", -1): "older",
        ("age", 1): "newer, more recent, too old",
        ("size", -1): "smaller, too big, too large",
        ("size", 1): "bigger, larger, roomier, more spacious, wider, taller, too small",
        ("span", -1): "shorter, too long",
        ("span", 1): "longer, too short",
        ("speed", -1): "slower",
        ("speed", 1): "faster, quicker, too slow",
        ("distance", -1): "nearer, closer, too far",
        ("distance", 1): "farther, further away",
        ("weight", -1): "lighter, too heavy",
        ("weight", 1): "heavier",
        ("rating", 1): "better rated, higher rated",
        ("height", -1): "lower",
        ("height", 1): "higher, greater",
        ("amount", -1): "less, fewer",
        ("amount", 1): "more",
    },
    # "The cheap one" is the cheapest, and "something cheap" is among the cheaper.
    "adjective": {
        ("price", -1): "cheap, inexpensive, affordable, budget, low cost",
        ("price", 1): "expensive, pricey, pricy, costly, fancy, posh",
        ("when", -1): "early",
        ("when", 1): "late",
        ("age", 1): "recent",
        ("size", -1): "small, little, tiny",
        ("size", 1): "big, large, huge, roomy, spacious",
        ("span", -1): "short",
        ("span", 1): "long",
        ("speed", -1): "slow",
        ("speed", 1): "fast, quick, speedy",
        ("distance", -1): "nearby",
        ("weight", 1): "heavy",
    },
    "step": {-1: "next one down, next size down, step down, 1 down", 1: "next one up, next size up, step up, 1 up"},
    "neighbour": {
        -1: "previous, before that, before it, above that, above it",
        1: "next, after that, after it, below that, below it",
    },
    # Before a value, by quality and how an item must compare with that value.
    "bound": {
        ("when", "<"): "before, prior to, ahead of",
        ("when", "<="): "by, until, till",
        ("when", ">"): "after, past",
        ("when", ">="): "from",
        ("amount", "<"): "under, below, beneath, sub",
        ("amount", "<="): "up to, at most, max, maximum, maximum of, within, budget is, budget of, afford, spend",
        ("amount", ">"): "over, above, beyond, upwards of",
        ("amount", ">="): "at least, min, minimum, minimum of",
        ("any", "~"): "around, about, round about, roughly, near, nearer, close to, closer to, closest to, nearest, "
        "nearest to, approximately",
        ("any", "between"): "between",
    },
    "bound_after": {
        ("when", "<="): "or earlier, or before, or sooner, at the latest",
        ("when", ">="): "or later, or after, onwards, onward, at the earliest",
        ("amount", "<="): "or less, or under, or fewer, or below, or cheaper, and under, at most, max, tops",
        ("amount", ">="): "or more, or over, or above, or bigger, and up, and over, plus, +, at least, minimum",
        ("any", "~"): "ish, or so",
    },
    "before_a_place": {None: "number, no, option, choice, item, but"},
    "than": {None: "than, then"},
    # Hours: those that surely are that part of the day, then those that may be.
    "day_part": {
        (4, 12, 0, 12): "morning, mornings, before lunch, before lunchtime, forenoon, breakfast time",
        (4, 9, 0, 10): "early morning, before work, before school",
        (9.5, 12, 9, 12): "late morning, mid morning, mid - morning, midmorning",
        (11.5, 14.1, 11, 15): "lunchtime, lunch time, lunch, lunch break, midday, middle of the day",
        (12, 17, 12, 18): "afternoon, afternoons",
        (12, 24, 12, 24): "after lunch, after lunchtime",
        (12, 15, 12, 16): "early afternoon",
        (14, 16.1, 13, 17): "mid afternoon, mid - afternoon",
        (15, 18, 14, 19): "late afternoon, after school",
        (17, 24, 16, 24): "evening, evenings, tonight, after work, end of the day, dinner time, dinnertime, teatime",
        (17, 20, 16, 21): "early evening",
        (20, 28, 17, 29): "night, nighttime, late evening, overnight, after dinner, red eye",
        (8, 18, 6, 19): "daytime, during the day, office hours, working hours",
    },
    "week_part": {(5, 6): "weekend, weekends", (0, 1, 2, 3, 4): "weekday, weekdays, during the week, midweek"},
    "week": {-1: "last week, last week's", 0: "this week, this week's", 1: "next week, next week's"},
    # What else a scale is called, in the singular.
    "scale": {
        "price": "price, priced, cost, costing, pay, spend, money, fee, fare, charge, rate, rent",
        "data": "data, gb, gig, gigabyte, storage, allowance",
        "duration": "duration, long, length",
        "length": "distance, far, mileage",
        "mass": "weight, weigh, heavy",
        "seat": "seat, seater, seating",
        "bed": "bed, bedroom, bedroomed, br",
        "star": "star, ★, ⭐, rating, rated",
        "stop": "stop, stopover, layover, connection",
        "mbps": "mbps, mbit, speed",
        "end": "arrive, arriving, arrival, land, landing, finish, finishing",
        "capacity": "people, person, passenger, guest, adult, sleep, fit, hold, capacity, space",
    },
    # Words that give a label its place on a scale. `None` is whichever scale the other labels have.
    "level": {
        (None, float("inf")): "unlimited, limitless, uncapped, no limit",
        ("price", 0): "free, no charge, no cost, complimentary",
        ("stop", 0): "direct, nonstop, non - stop, non stop, no stops",
        ("duration", 0): "same day, same - day, instant",
        ("duration", 86400): "next day, next - day, overnight",
        ("size", 0): "extra small, xs, mini, tiny",
        ("size", 1): "small, compact, single",
        ("size", 2): "medium, regular, midsize, mid - size, double, twin",
        ("size", 3): "large, big, full size, full - size, queen, triple",
        ("size", 4): "extra large, x - large, xl, king, jumbo",
        ("size", 5): "xxl, super king",
    },
    "denial": {
        None: "not, no, nothing, none, never, dont, cant, cannot, wont, isnt, arent, doesnt, except, without, avoid, "
        "anything but, any but, other than, rather than, instead of, apart from"
    },
    "after_a_denial": {None: "but, so, just, only, maybe, please"},
    "among": {
        "shown": "of those 2, of these 2, of the 2, of the 3, of those 3, of these 3, of those, of these, "
        "among those, from those, of the list, on the list, in the list",
        "all": "of all, of them all, overall, altogether, in total, of the lot",
    },
    "asks_how": {None: "how much, how many, how long, how big, how far, how fast, how expensive, how heavy"},
    "whichever": {None: "which, whichever, whatever, what, whats"},
    "pointing": {
        "that": "that, this, it, thats, thatll, itll, same, him, her, there, said, mentioned, suggested",
        "other": "other, others, another, different, else, alternative, alternatives, rest, remaining",
        "all": "again, list, repeat, options, choices, they, all, everything, once more",
    },
    "not_pointing": {
        None: "got it, i get it, i get that, i see it, i see that, thanks for that, thank you for that, thx for that, "
        "thats all, that helps, is that so, think about it, think about that, think on it, forget it, leave it"
    },
    # What a user wants of the talk itself. After `unwanted` comes the thing that is not wanted.
    "steering": {
        "on": "go ahead, go on, go for it, carry on, continue, proceed, do it, do that, lets, as it is, as is",
        "unwanted": "not, dont want, do not want, dont need, do not need, dont mean, didnt mean, didnt want, "
        "didnt ask, instead of, rather than",
        "instead": "instead",
        "too": "too, as well, also",
        "not_yet": "yet, first, before, until, not sure",
        "later": "think about it, think it over, let me think, sleep on it",
        "any": "any, anything, anywhere, anyone, any time, either, whichever, whatever, dont mind, dont care, "
        "doesnt matter, no preference, you choose, you pick, up to you",
    },
    "beside_pointing": {
        None: "1, ones, lets, book, put, down, sign, works, suits, sounds, lovely, wrong, switch, swap, alright, "
        "right, thanks, cool"
    },
}
