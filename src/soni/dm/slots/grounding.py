"""`Grounding`: reads a user's words for a slot against the talk so far: "a day later", "the 17th", "that one"."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date, time
from decimal import Decimal

from soni.dm.slots.earlier_words import completed, days_in_months_named, in_picked_labels, on_show
from soni.dm.slots.stays import Stay, is_one_day, only_length
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.lists import OptionList
from soni.dm.state.run import Run
from soni.du.models import SlotValue
from soni.flows.slots import Slot
from soni.values.base import Choice, Refusal, SlotType
from soni.values.choices.phrases import Phrases
from soni.values.choices.words import words_of
from soni.values.text.dates import day_after, find_dates
from soni.values.text.scan import scan
from soni.values.types.date import DateType
from soni.values.types.ordered import OrderedType
from soni.values.types.time import TimeType


class Grounding:
    def __init__(
        self, dialogue: Dialogue, run: Run, given: Mapping[str, object], mentions: Sequence[SlotValue]
    ) -> None:
        """`given` holds the message's values as they are read, and `mentions` those that it only names."""
        self._dialogue, self._run, self._given, self._mentions = dialogue, run, given, mentions
        self._present, self._conventions = dialogue.values_of(run), dialogue.conventions

    def parse(self, slot: Slot, item: SlotValue) -> object:
        """Raises `Refusal`."""
        if not isinstance(words := item.value, str):
            return self._plain(slot, words)
        options = OptionList.of(self._dialogue, self._run, slot.name)
        if slot.many:
            return self._less_denied(slot, self._pick_many(options, words) if options else self._plain(slot, words))
        if options:
            return self._pick(options, words)
        kind = slot.type.bind(self._present)
        is_relative = item.stance == "relative" and kind.find_shifts(words, self._conventions)
        if is_relative and (anchor := self._own(slot)) is not None:
            return kind.shift(words, anchor, self._conventions)
        if item.stance == "relative" and isinstance(self._own(slot), int | float | Decimal):
            # The number in words that count from this one in some unknown way is not the new value.
            raise Refusal("value_relative")
        if (whole := completed(self._dialogue, self._run, slot, words)) != words:
            if isinstance(kind, DateType):  # If that day is refused, one in another week or month was not meant.
                return self._plain(slot, whole)
            with suppress(Refusal):
                return self._plain(slot, whole)
        if not isinstance(kind, DateType):
            return self._anchored(slot, words)
        if days := self._as_an_end(slot, words, item.stance == "relative") or self._in_named_month(slot, words):
            if len(days) > 1:
                raise Refusal("value_ambiguous", choices=tuple(Choice(self._dialogue.write(day), day) for day in days))
            return self._plain(slot, days[0])
        if (first := kind.limits(self._conventions)[0]) and self._is_soonest(words):
            return self._plain(slot, max(first, self._conventions.now.date()))
        return self._anchored(slot, words)

    def _is_soonest(self, words: str) -> bool:
        """As "asap" is, and "the earliest in May" is not."""
        phrases = Phrases(words, self._conventions.language)
        found = [each for each in phrases.find("superlative") if each.meaning == ("when", -1)]
        for each in found:
            phrases.take(each.start, each.stop)
        return bool(found) and all(word.is_everyday for word in words_of(phrases.rest(), self._conventions.language))

    def _as_an_end(self, slot: Slot, words: str, is_relative: bool) -> list[date]:
        """A length, or a weekday, counts from the first day."""
        stay = Stay.of(self._dialogue.slots_of(self._run), self._conventions)
        if stay is None or stay.end is not slot:
            return []
        first = self._given.get(stay.start.name, self._present.get(stay.start.name))
        message = scan(words, self._conventions)
        if (length := only_length(message)) and not find_dates(message):
            if not isinstance(first, date):  # As vague words, it is kept until there is one.
                raise DateType({}).refuse("date_too_vague", self._conventions)
            return stay.ends(first, length[1])
        if is_relative and isinstance(first, date) and is_one_day(words, self._conventions):
            return [first]
        with suppress(Refusal):
            day = self._anchored(slot, words)
            if isinstance(first, date) and isinstance(day, date) and day < first:
                return list(filter(None, [day_after(first, words, self._conventions)]))
        return []

    def _in_named_month(self, slot: Slot, words: str) -> list[date]:
        """The month may have been about something else, so unless a weekday bears it out, the coming day is a rival."""
        if self._own(slot) or self._earlier(slot) or not (named := days_in_months_named(self._dialogue, words)):
            return []
        days: list[date] = []
        for raw in (*named, words):
            with suppress(Refusal):
                days += [day] if isinstance(day := self._plain(slot, raw), date) and day not in days else []
        return days

    def _anchored(self, slot: Slot, words: str) -> object:
        kind = slot.type.bind(self._present)
        if isinstance(kind, DateType) and isinstance(near := self._own(slot) or self._earlier(slot), date):
            day = kind.in_month_of(words, near, self._conventions, follows=self._own(slot) is None)
            if day is not None:
                return self._plain(slot, day)
        if isinstance(kind, DateType) and isinstance(held := self._present.get(slot.name), date):
            day = kind.in_week_of(words, held, self._conventions)
            if day is not None and slot.name not in self._run.defaulted:
                return self._plain(slot, day)
        if isinstance(kind, TimeType) and isinstance(other := self._own(slot) or self._earlier(slot), time):
            with suppress(Refusal):
                if (hour := kind.near(words, other, self._conventions)) is not None:
                    return self._plain(slot, hour)
        try:
            return self._plain(slot, words)
        except Refusal as refusal:
            anchors = (anchor for anchor in (self._own(slot), *self._neighbours(slot)) if anchor is not None)
            if refusal.response != "value_relative" or (anchor := next(anchors, None)) is None:
                raise
            return kind.shift(words, anchor, self._conventions)

    def _plain(self, slot: Slot, raw: object) -> object:
        return slot.parse(raw, self._present, self._conventions)

    def _denied(self, slot: Slot) -> list[str]:
        return [str(each.value) for each in self._mentions if (each.name, each.stance) == (slot.name, "denied")]

    def _less_denied(self, slot: Slot, items: object) -> object:
        """For "everything but the figs"."""
        denied: list[object] = []
        for words in self._denied(slot):
            with suppress(Refusal):
                denied += found if isinstance(found := self._plain(slot, words), list) else []
        return ([item for item in items if item not in denied] or items) if isinstance(items, list) else items

    def _pick(self, options: OptionList, words: str) -> object:
        if any(choice.value == words for choice in options.choices):
            return words
        places, cues = options.describe(words).picks(), self._conventions.language.cues
        denied = {place for raw in self._denied(options.slot) for place in options.describe(raw).picks() or ()}
        if denied and not cues["list_other"].isdisjoint(Phrases(words, self._conventions.language).words):
            places = [place for place in options.focus.shown if place not in denied]
        if places is None and (hour := self._hour_counted(words)):
            places = options.describe(self._dialogue.write(hour)).picks() or []
        if places is None:
            return self._plain(options.slot, words)
        if len(places) > 1:
            raise Refusal("value_ambiguous", choices=tuple(options.choices[place] for place in places))
        if not places:
            raise Refusal("not_on_the_list")
        return options.choices[places[0]].value

    def _hour_counted(self, words: str) -> time | None:
        """For "the same time" at a list of times."""
        with suppress(Refusal):
            if (kind := TimeType({})).find_shifts(words, self._conventions):
                return kind.shift(words, next(self._in_play(kind), None), self._conventions)
        return None

    def _pick_many(self, options: OptionList, words: str) -> object:
        """Items that are named are the slot's own to read, as it also tells which are not on offer."""
        description, held = options.describe(words), self._present.get(options.slot.name)
        if description.has_label_words:
            return self._plain(options.slot, words)
        cues, said = self._conventions.language.cues, Phrases(words, self._conventions.language).words
        seen = [p for p, choice in enumerate(options.choices) if isinstance(held, list) and choice.value in held]
        seen = seen or [place for place in [options.focus.named] if place is not None]
        if seen and not cues["list_the_others"].isdisjoint(said):
            places = [place for place in options.focus.shown if place not in seen]
        else:
            places = description.picks() or []
        if not places:
            return self._plain(options.slot, words)
        if len(places) > 1 and cues["list_several"].isdisjoint(said):
            raise Refusal("value_ambiguous", choices=tuple(options.choices[place] for place in places))
        return [options.choices[place].value for place in places]

    def _own(self, slot: Slot) -> object:
        """The slot's own value, else one that the user has just turned down, else the last flow's."""
        run, finished = self._run, self._dialogue.conversation.finished
        candidates = [None if slot.name in run.defaulted else self._present.get(slot.name)]
        for mention in (mention for mention in self._mentions if mention.name == slot.name):
            with suppress(Refusal):
                candidates.append(self._plain(slot, mention.value))
        candidates.append(run.withdrawn.get(slot.name))
        # Once a new flow has values of its own, "that" is one of those.
        if finished and not run.order and all(self._given.get(other.name) is None for other in self._alike(slot)):
            candidates.append(finished.answers.get(slot.name))
        return next((value for value in (*candidates, self._present.get(slot.name)) if value is not None), None)

    def _alike(self, slot: Slot) -> list[Slot]:
        slots = self._dialogue.slots_of(self._run).values()
        return [other for other in slots if other.type.name == slot.type.name and not (other.many or other.sensitive)]

    def _earlier(self, slot: Slot) -> object:
        """The value of the nearest slot of its type that the flow declares before it."""
        names = [other.name for other in self._alike(slot)]
        before = names[: names.index(slot.name)] if slot.name in names else []
        values = (self._given.get(name, self._present.get(name)) for name in reversed(before))
        return next((value for value in values if value is not None), None)

    def _neighbours(self, slot: Slot) -> Iterator[object]:
        yield self._earlier(slot)
        yield from (self._given.get(other.name, self._present.get(other.name)) for other in self._alike(slot))
        yield from self._in_play(slot.type)

    def _in_play(self, kind: SlotType) -> Iterator[object]:
        """Values of a type that the flow shows, then those that the last flow held."""
        yield from on_show(self._dialogue, self._run, kind.name)
        finished = self._dialogue.conversation.finished
        if finished and isinstance(kind, OrderedType) and (flow := self._dialogue.definition.flows.get(finished.flow)):
            alike = (name for name, other in flow.slots.items() if other.type.name == kind.name and not other.many)
            yield from (finished.answers[name] for name in alike if finished.answers.get(name) is not None)
            yield from in_picked_labels(self._dialogue, flow.slots, finished.answers, kind.name)
