"""A party that a speaker lists and does not count: "me, my wife and our two kids"."""

from soni.lang.grammar import Grammar, word_sets

_AND = "and|n|plus|&|+|with"

GRAMMAR = Grammar(
    tables={
        "speaker": {None: "me, myself, i"},
        "speaker_alone": {
            None: "just me, only me, just myself, only myself, just for me, only for me, by myself, "
            "on my own, me only, me alone"
        },
        "speaker_perhaps_alone": {None: "alone, solo"},
        "owner": {None: "my, our, a, an, the, his, her, their, another"},
        "kin": {None: "best, little, baby, older, younger, elderly, young, small, other, good, teenage"},
        # How many, and whether they are adults or children. `None` where the word does not say.
        "companion": {
            (1, "adult"): "wife, husband, hubby, partner, spouse, fiance, fiancee, boyfriend, girlfriend, bf, gf, "
            "other half, friend, mate, buddy, colleague, coworker, co - worker, boss, "
            "client, date, mother, father, mom, "
            "mum, dad, aunt, uncle, grandmother, grandfather, grandma, grandpa, adult, mother in law, father in law, "
            "missus, gran, granny, nan, grandad, carer, lodger, flatmate, housemate, roommate, neighbour, neighbor",
            (1, "child"): "child, kid, baby, toddler, infant, boy, girl, teenager",
            (1, None): "sister, brother, son, daughter, cousin, niece, nephew, grandson, granddaughter, guest",
            (2, "adult"): "parents, folks, in - laws, in laws",
            (2, None): "twins",
            (None, None): "family, team, group, class",
        },
        "people": {
            "adult": "adult, adults, grown ups, grown - ups, grownups, senior, seniors, friend, friends, mate, mates, "
            "colleague, colleagues, coworker, coworkers, co - workers, man, men, woman, women, parents, grandparents, "
            "lodger, lodgers, flatmate, flatmates, housemate, housemates, roommate, roommates, tenant, tenants, "
            "neighbours, neighbors, lads, guys, ladies, pals, buddies, teammates, teachers, staff, clients",
            "child": "child, children, kid, kids, baby, babies, infant, infants, toddler, toddlers, boy, boys, girl, "
            "girls, teen, teens, teenager, teenagers, grandchildren, grandkids",
            None: "son, sons, daughter, daughters, sister, sisters, brother, brothers, cousin, cousins, other, others, "
            "student, students, pupils, relatives, nieces, nephews",
            "all": "people, person, persons, guest, guests, passenger, passengers, travellers, travelers, pax, of us",
        },
    },
    forms={
        "speaker_member": ["just|only? <speaker>"],
        "companion_member": ["<owner> <kin>? <companion>"],
        "counted_member": ["my|our|the|his|her|their|another? <number> more? [of my|our] <kin>? <people>"],
        "uncounted_member": ["my|our|the|some|his|her|their <kin>? <people>"],
        "couples": ["<integer> couples"],
        "next_member": ["<members> , <member>", f"<members> ,? {_AND} <member>"],
        "party": [f"<members> ,? {_AND} <member>"],
        "party_with_a_number": [f"<members> {_AND} <integer> more?", "<integer> plus|+ members=<member>"],
        "party_with_a_name": [f"<members> ,? {_AND} <word>"],
        "party_including": ["<integer> <people>? ,? including|incl|counting <member>"],
        "party_excluding": [
            "<integer> <people>? ,? not including|counting <member>",
            "<integer> <people>? ,? besides <member>",
        ],
        "share": ["<integer> for <member>|him|her|them|us"],
        "shares": [f"<share>|<shares> ,? {_AND}? other=<share>"],
        "unclear_count": ["<number> each|apiece", "<number> per|each <people>"],
    },
)

CUES = word_sets(
    # "2 kids and I want a table" has no party in it.
    subject_speaker="i",
    irregular_plural="children men women people",
    pair="parents",
    asks_for_everyone="including total altogether people",
    # After one of the first, a number is part of the one before. Beside the next two, it is the sum.
    including="including incl counting whom",
    sums_up="so makes making total equals",
    in_all="total altogether all overall",
    only="just only",
    asks_for_adults="adult adults",
    asks_for_children="child children kid kids infant infants baby babies",
)
