"""Parties: people who are listed, and sums of shares. A party's values are its members."""

from dataclasses import replace
from decimal import Decimal

from soni.values.text.chart import rule
from soni.values.text.meanings import Meaning, Member, Number
from soni.values.text.rules.numbers import ONE
from soni.values.text.site import Site
from soni.values.text.tokens import Token

Members = tuple[Member, ...]


@rule("member")
def speaker_member(site: Site) -> Member:
    return Member(site.start, site.stop, 1, "adult", "speaker")


@rule("member")
def companion_member(site: Site, companion: tuple[int | None, str | None]) -> Member:
    return Member(site.start, site.stop, *companion, "companion")


@rule("member")
def counted_member(site: Site, people: str, number: Number = ONE) -> Member | None:
    if not number.values or number.values[0] % 1 or number.values[0] < 0:
        return None
    return Member(site.start, site.stop, int(number.values[0]), people or None, "counted")


@rule("member")
def uncounted_member(site: Site, people: str) -> Member | None:
    is_plural = site.language.is_plural(site.last.text) or site.is_cue(site.last, "irregular_plural")
    if not is_plural or site.is_cue(site.last, "pair"):
        return None
    return Member(site.start, site.stop, None, people or None, "companion")


@rule("member")
def couples(site: Site, integer: Token) -> Member:
    return Member(site.start, site.stop, 2 * int(integer), "adult", "counted")


@rule("party")
def party_of_one_member(site: Site, member: Member) -> Meaning[Member] | None:
    if member.role == "speaker":
        return Meaning((member,), bare=True) if site.is_whole and not site.holds("subject_speaker") else None
    return Meaning((member,)) if member.role == "counted" and not site.holds("asks_for_more") else None


@rule("party")
def speaker_alone(site: Site) -> Meaning[Member]:
    return Meaning((speaker_member(site),))


@rule("party")
def speaker_perhaps_alone(site: Site) -> Meaning[Member]:
    return replace(speaker_alone(site), bare=True)


@rule("members")
def first_member(site: Site, member: Member) -> Members:
    return (member,)


@rule("members")
def next_member(site: Site, members: Members, member: Member) -> Members | None:
    """After a total, a comma begins its breakdown: "4 people, 2 adults and 2 kids", "2 adults, me and my wife"."""
    last, by_comma = members[-1], site.tokens[member.start - 1].text == ","
    if by_comma and last.role == "counted" and (last.group == "all" or member.role == "speaker"):
        return None
    if member.role == "speaker" and any(each.role == "speaker" for each in members):
        return None
    if member.role == "speaker" and site.is_cue(site.last, "subject_speaker") and site.first.is_figure:
        return None
    if member.role == "counted" == last.role and "all" in (last.group, member.group):
        return None  # "4 people with 2 kids" may have counted them.
    return (*members, member)


@rule("party")
def party(site: Site, members: Members, member: Member) -> Meaning[Member] | None:
    whole = next_member(site, members, member)
    return Meaning(whole, bare=any(each.role != "counted" for each in whole)) if whole else None


@rule("party")
def party_of_counts(site: Site, members: Members, member: Member) -> Meaning[Member] | None:
    """ "2 adults, 1 child"."""
    counts = all(each.role == "counted" and each.group != "all" for each in (*members, member))
    return Meaning((*members, member)) if counts else None


@rule("party")
def party_with_a_number(site: Site, members: Members | Member, integer: Token) -> Meaning[Member] | None:
    listed = (members,) if isinstance(members, Member) else members
    if not site.ends_phrase or all(each.role != "speaker" for each in listed):
        return None
    return Meaning((*listed, Member(site.start, site.stop, int(integer), None, "counted")), bare=True)


@rule("party")
def party_with_a_name(site: Site, members: Members, word: Token) -> Meaning[Member] | None:
    """ "Me and Anna"."""
    if not word.typed.istitle() or word.text in site.language.stop_words or site.is_cue(word, "after_a_phrase"):
        return None
    named = Member(site.stop - 1, site.stop, 1, None, "companion")
    return Meaning((*members, named), bare=True) if members[0].role == "speaker" else None


@rule("count")
def party_including(site: Site, integer: Token, member: Member) -> Number | None:
    return Number((Decimal(integer.text),)) if member.role == "speaker" else None


@rule("count")
def party_excluding(site: Site, integer: Token, member: Member) -> Number:
    return Number(() if member.size is None else (Decimal(integer.text) + member.size,))


@rule("share")
def share(site: Site, integer: Token) -> Decimal:
    return Decimal(integer.text)


@rule("shares")
def shares(site: Site, share: Decimal, other: Decimal) -> Decimal:
    return share + other


@rule("count")
def sum_of_shares(site: Site, shares: Decimal) -> Number:
    """ "One for me and 2 for the kids"."""
    return Number((shares,))


@rule("count")
def unclear_count(site: Site) -> Number:
    return Number()
