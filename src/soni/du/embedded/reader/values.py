"""From the network's marks to values. It says which words are a slot's, and the slot's type says where they end."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise, takewhile
from typing import Literal

import numpy as np

from soni.du.embedded.encoder import Floats
from soni.du.embedded.network.features import listed_values, parsed
from soni.du.embedded.network.labels import Move, Stance
from soni.du.embedded.network.network import Marks
from soni.du.embedded.network.scene import Setting
from soni.du.embedded.reader.message import Message
from soni.du.embedded.reader.paraphrases import nearness_to_values, paraphrased
from soni.du.models import SlotInfo, SlotValue
from soni.lang.pack import Language
from soni.values.base import Choice, Mention
from soni.values.types.date import DateType

_STANCES: dict[Stance, Literal["given", "relative", "denied", "asked"]] = {
    Stance.GIVEN: "given",
    Stance.ADDED: "given",
    Stance.RELATIVE: "relative",
    Stance.DENIED: "denied",
    Stance.ASKED: "asked",
}
_ASIDES = [Move.REMARK, Move.ASK, Move.OPTIONS, Move.NOT, Move.RECALL, Move.UNSURE]
_MOST_RUNS, _WIDEST_GAP = 12, 3
#: Words whose best value scores so far under "none of them" are not worth a pass of the encoder.
_HOPELESS = 3


@dataclass(frozen=True)
class Values:
    #: What the message gives that is new, and what it names without giving it.
    given: list[SlotValue]
    mentioned: list[SlotValue]
    #: The probability of the likeliest new value that was not taken.
    doubt: float
    #: Whether one of them only resembles what was said, and so has to be asked about.
    is_guess: bool = False


def find_values(message: Message, marks: Marks) -> Values:
    slots, thresholds = list(marks.scene.slots.values()), message.thresholds
    shares = marks.by_word(marks.slots)
    _whole_names(message, marks, shares)
    for column, slot in enumerate(slots, 1):
        if slot.many and slot.type.name in ("text", "enum") and slot.name == marks.scene.asked:
            _complete_list(message, marks, shares[:, column])
    found = [
        value
        for column, slot in enumerate(slots, 1)
        for first, end in _runs(slot, shares[:, column], marks, thresholds.hint, message.conventions.language)[
            :_MOST_RUNS
        ]
        for value in _values_in(message, marks, slot, shares[:, column], first, end)
    ]
    kept: list[SlotValue] = []
    doubt, slot_of = 0.0, marks.scene.slots
    least = thresholds.opening_value if Setting.OPENING in marks.scene.setting else thresholds.value

    def rank(value: SlotValue) -> float:
        """Of two slots that could have the words, one whose limits refuse them is the less likely."""
        is_contested = any(other.name != value.name and overlap(value.span, other.span) for other in found)
        is_refused = is_contested and parsed(slot_of[value.name], value.value, message.conventions) is None
        return -value.confidence / (2 if is_refused and value.stance == "given" else 1)

    for value in sorted(found, key=rank):
        if any(
            overlap(value.span, other.span) and (value.name, value.span) != (other.name, other.span) for other in kept
        ):
            continue
        is_first_answer = value.name == marks.scene.asked and all(other.name != value.name for other in kept)
        # What is not on offer is never taken, only owned up to.
        is_stray = (
            slot_of[value.name].many
            and value.name == marks.scene.asked
            and parsed(slot_of[value.name], value.value, message.conventions) is None
        )
        # Two values for one slot each make the other less sure. To drop one would be to pick the other in silence.
        is_rival = _gives(value) and any(other.name == value.name and _gives(other) for other in kept)
        bar = thresholds.answer if is_first_answer or is_stray else thresholds.opening_value if is_rival else least
        if isinstance(value.value, bool) and not is_first_answer:
            bar = thresholds.value  # Either answer is always valid, so nothing else would catch a wrong one.
        if value.confidence < bar:
            doubt = max(doubt, value.confidence * (_gives(value) and not _is_held(message, marks, value)))
        elif all((value.name, value.value, value.stance) != (other.name, other.value, other.stance) for other in kept):
            kept.append(value)
    kept.sort(key=lambda value: value.span or (0, 0))
    given, is_guess = [*filter(_gives, kept)], False
    for value in (value for value in given if slot_of[value.name].type.name == "choice"):
        if (item := paraphrased(message, slot_of[value.name], str(value.value))) and item.lead >= thresholds.guess_lead:
            value.value, is_guess = item.label, is_guess or item.lead < thresholds.sure_lead
    return Values(_news(message, marks, given), [v for v in kept if not _gives(v)], doubt, is_guess)


def _whole_names(message: Message, marks: Marks, shares: Floats) -> None:
    """Two slots of a type may share out a name such as "San Diego". Its capitals tie it to its first word."""
    slots, words = list(marks.scene.slots.values()), [*pairwise([*marks.word_starts.tolist(), len(shares)])]
    for kind in ("city", "person"):
        columns = [column for column, slot in enumerate(slots, 1) if slot.type.name == kind]
        for (first, middle), (_, end) in pairwise(words) if len(columns) > 1 else ():
            one, other = (message.text[slice(*marks.span(*word))] for word in ((first, middle), (middle, end)))
            is_name = (
                one.istitle() and other.istitle() and shares[[first, middle]][:, columns].sum(axis=1).min() > 1 / 2
            )
            if is_name and marks.value_starts[middle] < 1 / 2:
                shares[middle:end] = shares[first]


def _complete_list(message: Message, marks: Marks, shares: Floats) -> None:
    """What is listed after a sure item, while the message only gives, is an item too, whether or not it is on offer."""
    first, language = int((shares > 1 / 2).argmax()), message.conventions.language
    own, *later = (part for part in marks.parts if part.end > marks.message.offsets[first, 0])
    end = [own, *takewhile(lambda part: part.move is Move.GIVE, later)][-1].end
    tokens = marks.message.tokens_in(marks.message.offsets[first, 0], end).tolist()
    spans = (marks.span(*ends) for ends in pairwise([*marks.word_starts, len(shares)]))
    words = np.repeat([_folded(message.text[start:stop], language) for start, stop in spans], marks.word_sizes)
    idle = language.stop_words | language.cues["beside_an_item"] | language.cues["after_a_place"]
    for is_separator, group in groupby(tokens, lambda token: words[token] in language.cues["list_separator"]):
        telling = [token for token in group if words[token].isalnum() and words[token] not in idle]
        if telling and telling[0] > first and not is_separator and shares[first] > 1 / 2:
            item = slice(telling[0], telling[-1] + 1)
            stance = marks.stances[item][shares[item].argmax()] if shares[item].max() > 1 / 2 else marks.stances[first]
            shares[item], marks.stances[item], marks.value_starts[item] = shares[first], stance, 0


def _folded(word: str, language: Language) -> str:
    return language.spelling.fold(word.casefold())


def _gives(value: SlotValue) -> bool:
    return value.stance in ("given", "relative")


def overlap(one: tuple[int, int] | None, other: tuple[int, int] | None) -> bool:
    return bool(one and other and one[0] < other[1] and other[0] < one[1])


def _runs(slot: SlotInfo, shares: Floats, marks: Marks, least: float, language: Language) -> list[tuple[int, int]]:
    """The stretches of tokens that are at least half as likely to be the slot's as its likeliest one."""
    runs: list[tuple[int, int]] = []
    starts = set(marks.word_starts[marks.value_starts[marks.word_starts] > 1 / 2].tolist())
    stances, kind = marks.stances.argmax(axis=1), None if slot.many else slot.type.name
    for token in np.flatnonzero(shares >= max(least, shares.max() / 2)).tolist():
        touches, alike = (runs[-1][1] == token, stances[runs[-1][1] - 1] == stances[token]) if runs else (False, False)
        # An address is one phrase despite its commas, and a description of an item despite its gaps.
        is_near = alike and (kind == "text" if touches else _is_one_phrase(marks, runs[-1][1], token, kind, language))
        goes_on = (touches and token not in starts) or (alike and kind == "choice") or is_near
        runs.append((runs.pop()[0] if goes_on else token, token + 1))
    return runs


def _is_one_phrase(marks: Marks, end: int, first: int, kind: str | None, language: Language) -> bool:
    """Whether little lies between two stretches: the "is" of a fault, an address's comma, or a surname's "van"."""
    between = marks.message.text[slice(*marks.span(end, first))]
    if kind not in ("text", "person") or between.casefold() in language.cues["list_joiner"]:
        return False
    if kind == "person":
        is_link = between.isalpha() and between.islower() and between not in language.stop_words
    else:
        words = between.casefold().replace(",", " ").split()
        is_link = all(map(str.isalpha, words)) and language.cues["list_joiner"].isdisjoint(words)
    is_one_part = between.startswith(",") or marks.part_starts[end : first + 1].max() < 1 / 2
    return is_link and first - end <= _WIDEST_GAP and is_one_part


def _values_in(
    message: Message, marks: Marks, slot: SlotInfo, shares: Floats, first: int, end: int
) -> Iterator[SlotValue]:
    stances = shares[first:end] @ marks.stances[first:end] / shares[first:end].sum()
    before = int(marks.word_starts[marks.word_starts < first].max(initial=0))
    # A count, or a house's number.
    is_counted = (
        slot.type.name == "text"
        and (slot.many or slot.name == marks.scene.asked)
        and before < first
        and message.text[slice(*marks.span(before, first))].isdigit()
        and not marks.slots[before].argmax()
    )
    if slot.type.name in ("person", "city"):
        first, end = _trimmed(message, marks, first, end)
    stance, span = Stance(int(stances.argmax())), marks.span(before if is_counted else first, end)
    if stance is Stance.RELATIVE and slot.type.reading != "parsed":
        return
    words, reach = Mention(*span, message.text[slice(*span)]), marks.span(first, end)
    for mention in _expressions(message, marks, slot, words, stance):
        value = SlotValue(
            name=slot.name, value=mention.text, span=(mention.start, mention.end), stance=_STANCES[stance]
        )
        guessed = 0.0
        if stance is Stance.RELATIVE and slot.type.name == "date":
            value.name = _length_moved_by(marks, mention) or slot.name
        elif slot.type.name == "boolean" and stance is not Stance.ASKED:
            value.value, value.stance = stance is not Stance.DENIED, "given"
        elif slot.many and marks.scene.held.get(slot.name) and stance in (Stance.DENIED, Stance.ADDED):
            value.operation, value.stance = "remove" if stance is Stance.DENIED else "add", "given"
        elif slot.type.name == "enum" and mention is words:
            value.value, guessed = _listed_value(message, marks, slot, words.text, slice(first, end))
        if slot.many and slot.type.choices and mention is words and value.value == words.text:
            is_a_count = words.text.isdigit() and slot.name != marks.scene.asked
            if is_a_count or words.text.casefold() in message.conventions.language.stop_words:
                continue
        is_unasked = slot.name != marks.scene.asked and marks.scene.held.get(slot.name) is None
        if (
            is_unasked
            and isinstance(slot.type, DateType)
            and not slot.type.fits_unasked(mention.text, message.conventions)
        ):
            continue
        inside = shares[marks.message.tokens_in(max(mention.start, reach[0]), min(mention.end, reach[1]))]
        beside = [*shares[max(first - 1, 0) : first], *shares[end : end + 1]]
        is_phrase = slot.type.reading == "phrase"
        parses = is_phrase or mention is not words or parsed(slot, value.value, message.conventions) is not None
        if Setting.OPENING in marks.scene.setting and not parses and slot.type.choices is None:
            continue  # Nobody asked for it, so its refusal would only puzzle the user.
        features = {
            "words": float(inside.max(initial=0)),
            "edges": float(min(inside.min(initial=1), 1 - max(beside, default=0))) if is_phrase else 1 / 2,
            "stance": float(sum(stances[each] for each in Stance if _STANCES[each] == _STANCES[stance])),
            "parses": parses,
            "spelt": slot.type.name == "enum" and mention is not words,
            "guessed": guessed,
            "asked": slot.name == marks.scene.asked,
            "opening": Setting.OPENING in marks.scene.setting,
            "part": 1 - float(marks.token_moves[first:end, _ASIDES].sum(axis=1).mean()) if _gives(value) else 1 / 2,
            "alone": 1
            - float(np.delete(shares * marks.stances[:, stance], slice(first, end)).max(initial=0)) * (not slot.many),
            "gives": marks.made(Move.GIVE, Move.AGAIN)
            if _gives(value) and message.marks is marks and message.busy
            else 1 / 2,
        }
        value.confidence = message.judge("value", (marks.scene, value), features)
        yield value


def _trimmed(message: Message, marks: Marks, first: int, end: int) -> tuple[int, int]:
    """A name with a capital neither begins nor ends with a linking word that has none."""
    starts = [first, *(start for start in marks.word_starts.tolist() if first < start < end), end]
    words = {place: message.text[slice(*marks.span(*place))] for place in pairwise(starts)}
    language = message.conventions.language
    kept = [place for place, word in words.items() if word not in language.stop_words | language.cues["before_a_name"]]
    return (kept[0][0], kept[-1][1]) if any(word[:1].isupper() for word in words.values()) and kept else (first, end)


def _length_moved_by(marks: Marks, shift: Mention) -> str | None:
    """ "One day less" can move a date, but where a flow holds a length, it is that which changes."""
    lengths = (name for name, slot in marks.scene.slots.items() if slot.type.name in ("integer", "duration"))
    held = (name for name in lengths if marks.scene.held.get(name) is not None)
    return next((name for name in held if any(each.text == shift.text for each in marks.shifts[name])), None)


def _expressions(message: Message, marks: Marks, slot: SlotInfo, words: Mention, stance: Stance) -> Sequence[Mention]:
    """The whole expressions that the words touch, else the words as they are, for the type to read or refuse."""
    if slot.type.name == "boolean":
        return [words]
    known = (marks.shifts if stance is Stance.RELATIVE else marks.mentions)[slot.name]
    touched = [each for each in known if overlap((each.start, each.end), (words.start, words.end))]
    if slot.type.name == "choice" and not slot.many:
        # "The cheaper one" depends on the talk so far, so the words go on.
        start, end = min(each.start for each in (words, *touched)), max(each.end for each in (words, *touched))
        start = _with_its_lead(message, start, end) if stance is Stance.GIVEN else start
        return [Mention(start, end, message.text[start:end])]
    touched = [each for each in touched if stance is Stance.RELATIVE or not _is_shared(message, marks, slot, each)]
    return [each for each in touched if not each.bare] or touched or [words]


def _with_its_lead(message: Message, start: int, end: int) -> int:
    """Where a pick starts, with a word that changes it: "non vegan" is all the others, and "at 2" no place."""
    language, (*_, before) = message.conventions.language, ["", *message.text[:start].replace("-", " ").split()]
    cues = ("list_denial", "before_a_time") if message.text[start:end][:1].isdigit() else ("list_denial",)
    is_lead = any(_folded(before, language) in language.cues[cue] for cue in cues)
    return message.text.rindex(before, 0, start) if is_lead else start


def _is_shared(message: Message, marks: Marks, slot: SlotInfo, expression: Mention) -> bool:
    """Whether it is no value as a whole, and part of it is another slot's, as in "four out of five"."""
    owners = marks.slots[marks.message.tokens_in(expression.start, expression.end)].argmax(axis=1)
    others = {[None, *marks.scene.slots][owner] for owner in owners} - {None, slot.name}
    return bool(others) and (expression.bare or parsed(slot, expression.text, message.conventions) is None)


def _listed_value(message: Message, marks: Marks, slot: SlotInfo, words: str, tokens: slice) -> tuple[str, float]:
    """An enum's value by its place among those on show, or in other words, and then the chance that it is another."""
    shown = message.options if slot.name == marks.scene.asked and not message.clarifying else []
    if len(places := message.pick(words, [Choice("", option.id) for option in shown])) == 1:
        return shown[places[0]].label, 0
    listed = enumerate(listed_values(marks.scene.slots), 1)
    labels = {0: words} | {column: label for column, (name, label) in listed if name == slot.name}
    scores = marks.choice_scores[tokens, list(labels)].mean(axis=0)
    if message.thresholds.nearness_weight and len(labels) > 1 and scores[1:].max() > scores[0] - _HOPELESS:
        near = nearness_to_values(message, slot, words)[: len(labels) - 1]
        scores = scores * message.thresholds.choice_weight
        scores[1:] += message.thresholds.nearness_weight * (near - near.mean())
    best, chance = int(scores.argmax()), float(1 / np.exp(scores - scores.max()).sum())
    is_meant = best and chance >= message.thresholds.paraphrase and (bool(shown) or any(map(str.isalpha, words)))
    return (list(labels.values())[best], 1 - chance) if is_meant else (words, 0)


def _is_held(message: Message, marks: Marks, value: SlotValue) -> bool:
    slot, held = marks.scene.slots[value.name], marks.scene.held.get(value.name)
    if held is None or value.name == marks.scene.asked or value.stance == "relative" or value.operation == "remove":
        return False
    meant = parsed(slot, value.value, message.conventions)
    return any(
        meant == item or str(meant).casefold() == str(item).casefold()
        for item in (held if slot.many and isinstance(held, list) else [held])
    )


def _news(message: Message, marks: Marks, values: list[SlotValue]) -> list[SlotValue]:
    """Less those that repeat what a slot holds. A list's new items stand or fall together."""
    changed = {value.name for value in values if not _is_held(message, marks, value)}
    shortened = {value.name for value in values if value.operation == "remove"}
    news = []
    for value in values:
        slot, held = marks.scene.slots[value.name], marks.scene.held.get(value.name)
        if value.operation == "set" and value.name in shortened:
            value.operation = "add"  # It takes the place of the item that goes, not of the whole list.
        is_list = slot.many and value.operation == "set" and isinstance(held, list)
        fewer = is_list and marks.made(Move.GIVE) > marks.made(Move.YES)
        if fewer or (value.name in changed if is_list else not _is_held(message, marks, value)):
            news.append(value)
    return news
