"""The words of a message or of a list's labels, in the form in which they are compared."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, time

from soni.values.base import Conventions
from soni.values.text.plain import Plain, plain
from soni.values.text.times import scan_times
from soni.values.types.ordered import Reading

_ANY_DAY = Conventions(datetime(2000, 1, 1, tzinfo=UTC))
_TIME_SIGN = re.compile(r"\d(?::\d| ?[ap]\.?m\b| ?o.? ?clock)|\b(?:at|half|past|quarter to) \d|noon|midday|midnight")
_WORD = re.compile(
    r"(?P<number>\d+(?:[:.,]\d+)*)(?P<nth>(?:st|nd|rd|th)\b)?"
    r"|[^\W\d_]+(?:'(?:s|t|m|d|ll|ve|re)\b)?(?:[+#]+(?!\w)|-(?![\w-]))?|[,;.!?&]|[$£€]+(?! ?\d)(?<!\d.)|[^\x00-\u2500]"
)

#: Words that are used to talk about any list, and are in the labels of some.
GENERIC = frozenset(
    "account add block book buy cancel card change flight item option order remove return send work".split()
)
#: Words that seldom say which item is meant.
EVERYDAY = GENERIC | frozenset(
    "a about actually ah all also am an and another any anybody anyone anything are as at be best better both but "
    "by can can't choice choose could did do doe does don't end ending ends er except fine for from get give go "
    "going good great guess had has have he her here hi him his hmm how i i'd i'll i'm i've id if ill im in instead "
    "into is it its just keep let like make maybe me mean meant mine much my need no nor not now of off oh ok okay "
    "on only or other our out perfect pick please pls plus prefer probably rather really said say see select she "
    "should so sorry sound sure take than thank that the their them then there these they thing think this those "
    "thx to too try uh um up us use want wanted was we well what which will with would yeah yep yes you your".split()
)
_SAME_AS = {"&": "and", "doctor": "dr", "mister": "mr", "saint": "st"}


@dataclass(frozen=True, slots=True)
class Word:
    """`key` is the word in lower case and the singular, or a number's digits. `start` and `end` are in the message."""

    key: str
    start: int
    end: int
    typed: str
    is_ordinal: bool = False
    #: For a time of day, whose key is its 24-hour reading: its other reading, and its hour if that is all it has.
    other_keys: tuple[str, ...] = ()

    @property
    def is_number(self) -> bool:
        return self.key[0].isdigit()

    @property
    def is_mark(self) -> bool:
        return self.key in ",;.!?"

    @property
    def is_generic(self) -> bool:
        """Whether the word may tell items apart though it is an everyday one, like the "B" of "Plan B"."""
        return self.key in GENERIC or (len(self.key) == 1 and self.key.isascii() and self.key.isalpha())

    @property
    def is_everyday(self) -> bool:
        return self.key in EVERYDAY or self.is_mark or self.is_generic


def words_of(text: str) -> list[Word]:
    message, words = plain(text), []
    times = _times_in(message)
    position = 0
    while match := _WORD.search(message.text, position):
        reading = times.get(match.start())
        position = reading.end if reading else match.end()
        start, end = message.span(match.start(), position)
        if reading:
            key, *others = (f"{value.hour}:{value.minute:02}" for value in reading.values)
            if match["number"] and not reading.values[0].minute:
                others.append(_number_key(match["number"]))
            words.append(Word(key, start, end, text[start:end], other_keys=tuple(others)))
            continue
        key = _number_key(match["number"]) if match["number"] else _singular(match[0])
        words.append(Word(key, start, end, text[start:end], bool(match["nth"])))
    return words


def _times_in(message: Plain) -> dict[int, Reading[time]]:
    """The times of day by where they start, so that "2:30 pm" picks 14:30."""
    if not _TIME_SIGN.search(message.text):
        return {}
    readings = scan_times(message, _ANY_DAY)
    return {
        reading.start: reading
        for reading in readings
        if reading.values and not reading.bare and not message.text.startswith("in ", reading.start)
    }


def _number_key(digits: str) -> str:
    """The same for 09:00 and 9, and for 1,200.00 and 1200."""
    digits = digits.replace(",", "").removesuffix(":00").removesuffix(".00")
    return digits[1:] if len(digits) > 1 and digits[0] == "0" and len(digits.partition(":")[0]) == 2 else digits


def _singular(word: str) -> str:
    word = _SAME_AS.get(word, word).removesuffix("'s")
    if len(word) <= 3 or word in EVERYDAY or not word.endswith("s") or word.endswith(("ss", "us", "is")):
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "xes", "ches", "shes", "oes")) and word != "shoes" else word[:-1]
