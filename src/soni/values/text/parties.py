"""The size of a party that a speaker lists and does not count: "me, my wife and our two kids"."""

import re

from soni.values.base import Conventions
from soni.values.text.counts import scan_numbers
from soni.values.text.plain import Plain, plain

_LIST = re.compile(
    r"\W*(?P<all>(?:(?:it'?s|it'll be|it will be|just|only|for) )*(?P<members>.{5,80}?)(?:,? please)?)\W*"
)
_JOINER = re.compile(r",? ?(?:\band\b|\bplus\b|&|\+) ?|, ?")
_SPEAKER = re.compile(r"me|myself|i")
_COMPANION = re.compile(
    r"(?:my|our|an?|the|his|her) (?:best |little |baby |older |younger )?"
    r"(?:(?P<two>parents|twins)|wife|husband|partner|spouse|fianc\w+|(?:boy|girl)?friend|mate|buddy|colleague|co-?worker"
    r"|boss|guest|date|mother|father|m[ou]m|dad|sister|brother|son|daughter|child|kid|baby|cousin|aunt|uncle|niece"
    r"|nephew|grand(?:mother|father|ma|pa|son|daughter))"
)
_BEFORE_COUNT = re.compile(r"(?:(?:my|our|the|another) )?")
_AFTER_COUNT = re.compile(
    r"(?: (?:more|other))?(?: (?:other|friend|mate|colleague|co-?worker|guest|adult|kid|child|children|son|daughter"
    r"|boy|girl|sister|brother|cousin|person|people)s?)?"
)


def party_size(message: Plain, conventions: Conventions) -> tuple[int, int, int] | None:
    """The start, end and size of a message that is only such a list. In a longer one, a count may be another slot's."""
    listed = _LIST.fullmatch(message.text)
    members = _JOINER.split(listed["members"]) if listed else []
    others = [member for member in members if not _SPEAKER.fullmatch(member)]
    if listed is None or not others or len(members) - len(others) != 1:
        return None
    sizes = [_size(member, conventions) for member in others]
    return (*listed.span("all"), 1 + sum(sizes)) if all(sizes) else None


def _size(member: str, conventions: Conventions) -> int:
    """0 where the words are no people, or do not say how many."""
    if companion := _COMPANION.fullmatch(member):
        return 2 if companion["two"] else 1
    for count in scan_numbers(plain(member), conventions):
        if _BEFORE_COUNT.fullmatch(member[: count.start]) and _AFTER_COUNT.fullmatch(member[count.end :]):
            return int(count.values[0]) if len(count.values) == 1 and count.values[0] % 1 == 0 else 0
    return 0
