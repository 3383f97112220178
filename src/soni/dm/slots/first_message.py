"""A request may name an item, as in "block my Visa", before the flow has looked its list up."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from soni.dm.state.dialogue import Dialogue
from soni.dm.state.lists import OptionList
from soni.dm.state.masking import MASK, mask_spans
from soni.dm.state.run import Run
from soni.du.models import NLUOutput
from soni.flows.slots import Slot
from soni.values.base import Conventions
from soni.values.choices.amounts import find_amounts
from soni.values.choices.phrases import Phrases
from soni.values.choices.picking import pick
from soni.values.choices.scales import LABEL_PARTS, MOST_COMPARED, Scales
from soni.values.choices.words import Word, words_of
from soni.values.text.dates import find_dates
from soni.values.text.scan import scan
from soni.values.text.times import DAY_PARTS, find_times

_LONGEST = 300
_SHORTEST_TELLING_WORD = 3
_EXAMPLES_FOR_A_HABIT = 3
#: How many words may stand between a day and its time: "Friday in the morning".
_REACH = 2
_WHEN = ("time", "day")
_CLAUSE_END = re.compile(r"[,.;!?]\s+\S")


def words_to_keep(text: str, reading: NLUOutput, slots: Mapping[str, Slot]) -> str:
    """The request, less the words that were read as other values. Nothing, where no list is to come."""
    if len(text) > _LONGEST or not any(slot.type.needs for slot in slots.values()):
        return ""
    return mask_spans(text, (item.span for item in reading.slots if item.span))


def keep_words(dialogue: Dialogue, run: Run, text: str, reading: NLUOutput) -> None:
    """An answer may also speak of a list that is still to come, as "Friday morning" does."""
    slots, values, language = dialogue.slots_of(run), dialogue.values_of(run), dialogue.conventions.language
    ahead = {name: slot for name, slot in slots.items() if any(values.get(need) is None for need in slot.type.needs)}
    if any(slot.sensitive for slot in slots.values()) or not all(item.span for item in reading.slots):
        return
    words = words_to_keep(text, reading, ahead)
    if any(word.key.isalnum() and not word.is_everyday for word in words_of(words, language)):
        run.first_message = f"{run.first_message[-_LONGEST:]}. {words}" if run.first_message else words


def items_meant(options: OptionList) -> tuple[list[int], bool]:
    """The items that the request is about, and whether it picks one. Otherwise they are only put on show."""
    if not options.run.first_message or options.slot.many:
        return [], False
    text, conventions = options.run.first_message, options.dialogue.conventions
    named = _items_named(options, _without_greetings(text, conventions))
    hours, go_with_a_day = _hours_asked_for(text, conventions)
    exact = rough = None
    if hours and len(options.choices) <= MOST_COMPARED and any(map(Scales(options.choices, conventions).has, _WHEN)):
        description = options.describe(hours)
        exact, rough = description.picks(), description.asks_about(by_pointing=False)
    timely = exact or rough or []
    if len(named) == 1 or not (both := [place for place in named or timely if place in timely]):
        return named, len(named) == 1
    return both, len(both) == 1 and go_with_a_day and bool(exact)


def _without_greetings(text: str, conventions: Conventions) -> str:
    """ "Good morning" and "Morning!" say nothing of when."""
    message = scan(text, conventions)
    words = (message.site(index, index + 1) for index in range(len(message.tokens)))
    greetings = (
        word.first
        for word in words
        if any(map(word.holds, DAY_PARTS))
        and (word.follows("not_before_a_day_part") or (word.start == 0 and not word.precedes_a_word))
    )
    return mask_spans(text, ((token.start, token.end) for token in greetings))


def _hours_asked_for(text: str, conventions: Conventions) -> tuple[str, bool]:
    """The words for a time of day that follow a day, else the one time of a request that has a single clause."""
    message, phrases = scan(text, conventions), Phrases(text, conventions.language)
    bounds = {bound.stop: bound.start for bound in phrases.find("bound") if bound.meaning[0] != "amount"}
    clocks = [
        (bounds.get(site.start, site.start - site.follows("before_a_time")), site.stop)
        for site, is_bare in ((reading.site, reading.meaning.bare) for reading in find_times(message))
        if site.start in bounds or not is_bare
    ]
    days = [reading.site.stop for reading in find_dates(message)]
    days += [index + 1 for index, word in enumerate(phrases.words) if word in MASK]
    cues = conventions.language.cues
    everyday = (conventions.language.stop_words - cues["list_joiner"]) | cues["courtesy"] | {","}
    beside = [
        (start, stop)
        for start, stop in (*clocks, *((part.start, part.stop) for part in phrases.find("day_part")))
        if any(0 <= start - day <= _REACH and everyday.issuperset(phrases.words[day:start]) for day in days)
    ]
    is_alone = len(clocks) == 1 and not _CLAUSE_END.search(text)
    spans = [] if any(phrases.find("denial")) else beside or (clocks if is_alone else [])
    return " ".join(text[phrases.tokens[a].start : phrases.tokens[b - 1].end] for a, b in spans), bool(beside)


def _items_named(options: OptionList, text: str) -> list[int]:
    """The items that the request names by a word of their labels, which is not just how people ask for the flow."""
    language, choices = options.dialogue.conventions.language, options.choices
    places = pick(text, choices, positions=False, language=language)
    if not places or len(places) == len(choices) > 1:
        return []
    said, labels = words_of(text, language), [words_of(choices[place].label, language) for place in places]
    pairs = set.intersection(*(set(_pairs(words)) for words in (said, *labels)))
    if pairs and pick(" ".join(word for pair in pairs for word in pair), choices, language=language) == places:
        return places
    usual = set(map(language.stem, _usual_words(options)))
    shared = set.intersection(*({word.key for word in label} for label in labels))
    # Without its noun, a small number may count anything.
    telling = [
        index
        for index, word in enumerate(said)
        if word.key in shared and len(word.key) >= _SHORTEST_TELLING_WORD and language.stem(word.key) not in usual
    ]
    if pick(" ".join(said[index].typed for index in telling), choices, positions=False, language=language) != places:
        return []
    label, conventions = choices[places[0]].label, options.dialogue.conventions
    is_meant = len(places) > 1 or any(_names(text, said, index, label, conventions) for index in telling)
    return places if is_meant else []


def _pairs(words: Sequence[Word]) -> Iterator[tuple[str, str]]:
    for first, second in pairwise(words):
        if not first.is_everyday and (second.is_generic or not second.is_everyday):
            yield first.key, second.key


def _names(text: str, said: Sequence[Word], index: int, label: str, conventions: Conventions) -> bool:
    """Whether one word stands for the item. The "room" of "have you room" is no name for "Garden room"."""
    word, before = said[index], said[max(0, index - _REACH) : index]
    if word.is_number or any(each.is_a("list_possessive") for each in before):
        return True
    if word.is_a("day_name"):  # It is the nearest such day, and an item may be on a later one.
        days = {amount.values[0] for amount in find_amounts(label, conventions) if amount.scale == "day"}
        meant = {day.toordinal() for each in find_dates(scan(text, conventions)) for day in each.meaning.values}
        is_since = bool(before) and before[-1].is_a("before_a_year")
        return days <= meant and not is_since
    parts = (words_of(part, conventions.language) for part in LABEL_PARTS.split(label))
    names = [name for part in parts if (name := [each.key for each in part if each.key.isalpha()])]
    if any(word.key == name[0] for name in names) or (before and before[-1].is_a("definite")):
        return True
    is_proper = index > 0 and word.typed.istitle() and word.typed in label
    is_a_thing = (index == 0 or before[-1].is_a("article")) and any(word.key == name[-1] for name in names)
    describes_a_value = text[word.end :].lstrip().startswith(MASK) or text[: word.start].rstrip().endswith(MASK)
    return (is_proper or is_a_thing or describes_a_value) and not any(map(word.is_a, DAY_PARTS))


def _usual_words(options: OptionList) -> set[str]:
    """What the task and the slot are called. A word of one example or two may well be an item's name."""
    flow, slot = options.dialogue.definition.flows[options.run.path[0].flow], options.slot
    unmarked = (mask_spans(example.text, (span[:2] for span in example.spans)) for example in flow.examples)
    counts = Counter(word for text in unmarked for word in _words(text))
    habits = {word for word, n in counts.items() if n >= _EXAMPLES_FOR_A_HABIT and 2 * n > len(flow.examples)}
    return habits | _words(f"{flow.description} {slot.label} {slot.description}")


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))
