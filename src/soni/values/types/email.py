"""`email`, typed or dictated. The domain is put in lower case; the part before the @ is kept as typed."""

import re
from collections.abc import Iterator, Sequence

from soni.lang.pack import Language
from soni.values.ambiguity import only_one
from soni.values.base import Conventions, Mention, SlotType
from soni.values.text.dictation import is_spoken_digit, spell_out

# Words, with the @ as a word of its own; and the marks that end an address.
_PIECE = re.compile(r"[\w.+%'’-]++|[@,;:!?<>\"\n]")
_VALID = re.compile(r"[\w+%'-]++(?:\.[\w+%'-]++)*+@(?:[^\W_][\w-]*+(?<![_-])\.)++(?:[^\W\d_]{2,}|xn--\w+)")
_LONGEST = 254
_MOST_PIECES = 48

_Pieces = Sequence[re.Match[str]]


class EmailType(SlotType):
    name = "email"
    distinctive = True

    def find(self, text: str, conventions: Conventions) -> list[Mention]:
        return [mention for mention, _ in _addresses(text, conventions.language)]

    def parse(self, raw: object, conventions: Conventions) -> str:
        found = _addresses(raw, conventions.language) if isinstance(raw, str) else ()
        return only_one((address for _, readings in found for address in readings), "not_an_email")

    def write(self, value: object, conventions: Conventions) -> str:
        return str(value)

    def samples(self, conventions: Conventions) -> list[str]:
        return list(conventions.language.samples[self.name])


def _addresses(text: str, language: Language) -> Iterator[tuple[Mention, list[str]]]:
    """Each place that looks like an address, with the valid ones that it may be."""
    pieces, marks, done = list(_PIECE.finditer(text)), language.dictation["marks"], 0
    is_typed = "@" in text
    for at, piece in enumerate(pieces):
        if at < done or (piece[0] if is_typed else marks.get(piece[0].lower())) != "@":
            continue
        touches = is_typed and at > 0 and pieces[at - 1].end() == piece.start()
        mailbox = _mailbox(pieces[max(done, at - _MOST_PIECES) : at], language, touches)
        domain = _domain(pieces[at : at + _MOST_PIECES], language) if mailbox else []
        written = _joined(domain, language, "").rstrip(".-").lower()
        if not mailbox or not (is_typed or "." in written):
            continue
        done = at + 1 + len(domain)
        start, end = mailbox[0].start(), (domain or [piece])[-1].end()
        start, end = end - len(text[start:end].lstrip(".'’")), start + len(text[start:end].rstrip(".-"))
        readings = [f"{name}@{written}".replace("’", "'").lstrip(".'") for name in _mailboxes(mailbox, language)]
        valid = [address for address in readings if len(address) <= _LONGEST and _VALID.fullmatch(address)]
        # "Find it at example.com" and "dinner @7" are no addresses, unless one was asked for.
        is_dictated = any(each[0].lower() in marks for each in (*mailbox, *domain))
        yield Mention(start, end, text[start:end], not (touches or (valid and is_typed) or is_dictated)), valid


def _is_mark(piece: re.Match[str], language: Language) -> bool:
    return language.dictation["marks"].get(piece[0].lower(), "@") != "@"


def _is_spelt(piece: re.Match[str], language: Language) -> bool:
    word = piece[0]
    return (len(word) == 1 and word.isalpha()) or word.isdecimal() or is_spoken_digit(word, language)


def _mailbox(before: _Pieces, language: Language, touches: bool) -> _Pieces:
    """The words before the @ that belong to the address."""
    start = len(before)
    while start and (word := before[start - 1][0].lower().replace("’", "'")).strip('.-@,;:!?<>"\n'):
        piece, taken = before[start - 1], before[start:]
        by_a_mark = bool(taken) and (_is_mark(piece, language) or _is_mark(taken[0], language))
        by_a_mark |= not taken and start > 1 and _is_mark(before[start - 2], language)
        if touches and taken and not (by_a_mark or (_is_spelt(piece, language) and len(taken[0][0]) == 1)):
            break
        is_lead_in = (word in language.stop_words or word in language.cues["before_an_address"]) and not (
            len(word) == 1 and (not taken or _is_spelt(taken[0], language))
        )
        if (taken and word.endswith(".")) or (is_lead_in and not by_a_mark and (taken or not touches)):
            break
        start -= 1
    return before[start:]


def _domain(pieces: _Pieces, language: Language) -> _Pieces:
    """The words after the @, which is the first piece. Up to the first dot they may be several: "hot mail dot com"."""
    stop, has_a_dot, marks = 1, False, language.dictation["marks"]
    while stop < len(pieces) and (pieces[stop][0][0].isalnum() or pieces[stop].start() == pieces[stop - 1].end()):
        piece, last = pieces[stop], pieces[stop - 1]
        touches = piece.start() == last.end()
        if piece[0] in ',;:!?<>"\n' or (stop > 1 and not touches and last[0].endswith(".")):
            break
        goes_on = _is_mark(piece, language) or _is_mark(last, language) or len(piece[0]) == len(last[0]) == 1
        is_a_name = not has_a_dot and (stop == 1 or piece[0].lower() not in language.stop_words)
        if (piece[0] == "@" and (stop > 2 or not touches)) or not (touches or goes_on or is_a_name):
            break
        stop, has_a_dot = stop + 1, has_a_dot or "." in marks.get(piece[0].lower(), piece[0])
    is_typed = stop > 1 and pieces[1].start() == pieces[0].end()
    return pieces[1 : stop if has_a_dot else 1 + is_typed]


def _joined(pieces: _Pieces, language: Language, gap: str) -> str:
    """`gap` goes between two whole words."""
    written, spelt, last_is_word = "", list[str](), False
    for piece in (*pieces, None):
        if piece and _is_spelt(piece, language):
            spelt.append(piece[0])
            continue
        if spelt:
            readings = spell_out(spelt, language, letters=True) or ["".join(spelt)]
            written += readings[-1 if any(len(word) == 1 and word.isalpha() for word in spelt) else 0]
            spelt, last_is_word = [], False
        if piece and _is_mark(piece, language):
            written, last_is_word = written + language.dictation["marks"][piece[0].lower()], False
        elif piece:
            written, last_is_word = written + gap * last_is_word + piece[0], True
    return written


def _mailboxes(pieces: _Pieces, language: Language) -> list[str]:
    """ "Pat doe at ..." may be patdoe or pat.doe, or the first word may be no part of it."""
    if len(pieces) == 1:
        return [pieces[0][0]]
    spaced = _joined(pieces, language, " ").split()
    return list(dict.fromkeys(("".join(spaced), ".".join(spaced), spaced[-1])))
