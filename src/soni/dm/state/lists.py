"""`OptionList`: a slot's options, with where the talk about them stands."""

from collections.abc import Iterable
from dataclasses import dataclass

from soni.dm.state.conversation import SlotQuestion
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.past import ListTalk
from soni.dm.state.run import Run
from soni.flows.slots import Slot
from soni.values.base import Choice
from soni.values.choices.describing import Description, Focus
from soni.values.types.choice import ChoiceType
from soni.values.types.listed import ListedType


@dataclass(frozen=True, repr=False)
class OptionList:
    dialogue: Dialogue
    run: Run
    slot: Slot
    choices: tuple[Choice, ...]

    @classmethod
    def of(cls, dialogue: Dialogue, run: Run, name: str | None) -> "OptionList | None":
        slot = dialogue.slots_of(run).get(name or "")
        choices = dialogue.choices_of(run, slot.name) if slot and isinstance(slot.type, ListedType) else None
        return cls(dialogue, run, slot, choices) if slot and choices else None

    @classmethod
    def in_play(cls, dialogue: Dialogue, *names: str) -> "OptionList | None":
        """That of one of these slots, else of the one that is asked for, else of the one that was filled last."""
        run = dialogue.run
        lists = (cls.of(dialogue, run, name) for name in (*names, dialogue.asking, *reversed(run.order))) if run else ()
        return next(filter(None, lists), None)

    @property
    def is_asked(self) -> bool:
        return self.run is self.dialogue.run and self.dialogue.asking == self.slot.name

    @property
    def narrowed(self) -> list[int]:
        """The places of the items that are left on show."""
        return self._places(self.run.lists.get(self.slot.name, ListTalk()).narrowed) or list(range(len(self.choices)))

    @property
    def focus(self) -> Focus:
        front, size, name = (
            self.dialogue.conversation.front,
            self.dialogue.definition.settings.page_size,
            self.slot.name,
        )
        asked_among = self.dialogue.conversation.clarification if self.is_asked else None
        shown = self._places(guess.label for guess in (asked_among.guesses if asked_among else ())) or self.narrowed
        number = asked_among.page if asked_among else front.page if isinstance(front, SlotQuestion) else 0
        first = number % -(-len(shown) // size) * size
        value = self.dialogue.values_of(self.run).get(name) or self.run.withdrawn.get(name)
        held = (place for place, choice in enumerate(self.choices) if choice.value == value)
        named = iter(self._guessed or self._places([self.run.lists.get(name, ListTalk()).named]))
        return Focus(
            shown, shown[first : first + size] if self.is_asked else shown, next(named, None), next(held, None)
        )

    def describe(self, words: str) -> Description:
        return Description(words, self.choices, self.focus, self.dialogue.conventions)

    def talk(self, narrowed: Iterable[int], named: int | None = None) -> ListTalk:
        labels = [self.choices[place].label for place in narrowed]
        return ListTalk(
            labels if len(labels) < len(self.choices) else [], None if named is None else self.choices[named].label
        )

    @property
    def _guessed(self) -> list[int]:
        """The item that "Did you mean" names, where it names only one."""
        menu = self.dialogue.conversation.clarification
        values = [guess.value for guess in menu.guesses] if menu and menu.guesses[0].kind == "value" else []
        return [place for place, choice in enumerate(self.choices) if [choice.value] == values]

    def fields_asked(self, question: str) -> list[str]:
        kind = self.slot.type
        return kind.fields_asked(question, self.dialogue.conventions) if isinstance(kind, ChoiceType) else []

    def _places(self, labels: Iterable[str | None]) -> list[int]:
        wanted = set(labels)
        return [place for place, choice in enumerate(self.choices) if choice.label in wanted]
