"""The pieces that a model-written message is made of, and a record of what they say."""

import re

from soni.du.embedded.slots.head import Gist

from .fillers import Fillers, pick
from .samples import mark
from .schemas import Schema, WrittenSlot

_NUMERIC = ("integer", "number", "money", "time", "pattern")


class Wording:
    """One message to one flow. What is said of a slot is marked in the text, or else noted in `gists`."""

    def __init__(self, schema: Schema, strangers: list[Schema], frames: dict, fillers: Fillers) -> None:
        self.strangers = strangers
        self.schema, self.frames, self.fillers, self.rng = schema, frames, fillers, fillers.rng
        self.asked: WrittenSlot | None = None
        self.confirming = False
        self.current: dict[str, object] = {}
        self.said_before: dict[str, list[str]] = {}
        self.gists: dict[str, int] = {}
        self.used: set[WrittenSlot] = set()

    def decorate(self, text: str) -> str:
        if self._chance(0.12):
            text = f"{self._frame('fillers')} {text}"
        if self._chance(0.12):
            text += self.rng.choice([" ", " ", ", "]) + self._frame("closers")
        elif self._chance(0.25) and text[-1] not in "?.!":
            text += self.rng.choice("...!?")
        return text[0].upper() + text[1:] if self._chance(0.5) else text

    def _chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def _frame(self, key: str) -> str:
        return pick(self.frames[key], self.rng)

    def _join(self) -> str:
        return self.rng.choice(self.frames["joins"].split("|"))

    def _fill(self, slot: WrittenSlot) -> None:
        said = (
            [slot.value(self.fillers) for _ in range(3 if slot.info.many else 1)] if slot.kind != "boolean" else ["no"]
        )
        self.said_before[slot.name] = said
        stored = [slot.stored(value) for value in said]
        self.current[slot.name] = stored if slot.info.many else stored[0]

    def _ask(self, slot: WrittenSlot | None = None) -> WrittenSlot:
        self.asked = slot or self.rng.choice(self.schema.slots)
        for index, other in enumerate(self.schema.slots):
            if other is not self.asked and self._chance(0.9 if index < self.schema.slots.index(self.asked) else 0.2):
                self._fill(other)
        return self.asked

    def _settle(self, *, confirming: bool = False) -> WrittenSlot:
        """Goes to a confirmation or a later question, and returns a slot that has a value."""
        if not confirming and self._chance(0.4):
            self._ask()
        if not self.current:
            self.asked, self.confirming = None, True
            for slot in self.schema.slots:
                self._fill(slot)
        filled = [slot for slot in self.schema.slots if slot.name in self.current]
        return self.rng.choices(filled, [1 if self._alone(slot) and slot.kind != "boolean" else 2 for slot in filled])[
            0
        ]

    def _unused(self, count: int, *, empty: bool = False) -> list[WrittenSlot]:
        free = [
            slot for slot in self.schema.slots if slot not in self.used and not (empty and slot.name in self.current)
        ]
        chosen = self.rng.sample(free, min(count, len(free)))
        return sorted(chosen, key=free.index) if self._chance(0.6) else chosen

    def _alone(self, slot: WrittenSlot) -> bool:
        """Whether its values cannot be taken for another slot's."""
        others = [other for other in self.schema.slots if other is not slot and other.kind == slot.kind]
        if slot.values:
            return all(other.values != slot.values for other in others)
        return all(other.role.get("fill") != slot.role.get("fill") for other in others)

    def _is_latest(self, slot: WrittenSlot) -> bool:
        earlier = self.schema.slots[: self.schema.slots.index(self.asked)] if self.asked else []
        return [other for other in earlier if other.name in self.current][-1:] == [slot]

    def _taken_for_answer(self, slot: WrittenSlot) -> bool:
        kinds = {slot.kind, self.asked.kind} if self.asked else set()
        return len(kinds) == 1 or bool(kinds and (kinds <= set(_NUMERIC) or kinds <= {"text", "city", "person"}))

    def _value(self, slot: WrittenSlot, operation: str = "set") -> str:
        self.used.add(slot)
        if not slot.info.many:
            return mark(slot.name, slot.value(self.fillers))
        values = dict.fromkeys(slot.value(self.fillers) for _ in range(self.rng.choice([1, 1, 2, 2, 3, 4])))
        article = "the " if slot.kind != "person" and self._chance(0.5 if slot.kind == "choice" else 0.1) else ""
        *others, last = (article + mark(slot.name, value, operation) for value in values)
        return ", ".join(others) + self.rng.choice([" and ", " and ", ", ", ", and ", " & "]) + last if others else last

    def _company(self, slot: WrittenSlot) -> str:
        self.used.add(slot)
        count = self.rng.choice([1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 4, 5, 6])
        self.gists[slot.name] = Gist.ONE + count - 1
        return re.sub(r"<(kins?)>", lambda match: self._frame(match[1]), pick(self.frames["company"][count], self.rng))

    def _reference(self, slot: WrittenSlot, *, bare: bool = False) -> str:
        said = slot.frame("refs", self.rng)
        if said.startswith("="):
            return self._reference(slot, bare=True) if bare else said[1:]
        return said if bare else self.rng.choice(["the ", "the ", "the ", "my ", ""]) + said

    def _truth(self, slot: WrittenSlot, key: str, truth: bool | None = None) -> str:
        self.used.add(slot)
        truth = self._chance(0.5) if truth is None else truth
        self.gists[slot.name] = Gist.TRUE if truth else Gist.FALSE
        if slot.opposite and self._chance(0.35):
            return pick(slot.role[f"{key}_not" if truth else key], self.rng).replace("<n>", slot.opposite)
        return re.sub(r"\b(no|the|any) a ", r"\1 ", slot.frame(key if truth else f"{key}_not", self.rng))

    def _yes_or_no(self, slot: WrittenSlot) -> str:
        truth = self._chance(0.5)
        word, spelt_out = self._frame("yeses" if truth else "noes"), self._truth(slot, "says", truth)
        return self.rng.choice([word, word, spelt_out, f"{word}, {spelt_out}"])

    def _part(self, slot: WrittenSlot, *, loose: bool = False) -> str:
        if slot.kind == "boolean":
            return self._truth(slot, "parts")
        if slot.role.get("counts_people") and self._chance(0.1):
            return f"for {self._company(slot)}"
        if slot.role.get("counts_things") and self._chance(0.08):
            self.used.add(slot)
            self.gists[slot.name] = Gist.ONE
            return f"with a single {slot.noun.removesuffix('s')}"
        leads = slot.role.get("first") and not self.current and not self.asked
        loose = "loose" in slot.role and (loose or leads or self._alone(slot)) and self._chance(0.5 if leads else 0.85)
        return slot.frame("loose" if loose else "parts", self.rng).replace("{}", self._value(slot))

    def _clause(self, slot: WrittenSlot) -> str:
        if slot.kind == "boolean":
            return self._truth(slot, "says")
        frame = slot.frame("says", self.rng) if self._chance(0.65) else self._frame("statements")
        return frame.replace("<r>", self._reference(slot)).replace("{}", self._value(slot))

    def _tail(self, slot: WrittenSlot) -> str:
        if self._chance(0.7):
            return self.rng.choice([" ", " ", " ", ", "]) + self._part(slot)
        return self._join() + self._clause(slot)

    def _replacement(self, slot: WrittenSlot) -> str:
        old, way = self.said_before[slot.name][0], self.rng.random()
        if way < 0.3:
            return (self._clause(slot) if way < 0.17 else self._part(slot)) + self.rng.choice(["", "", " instead"])
        if way < 0.38:
            part = slot.frame("parts", self.rng)
            frame = self._frame("part_swaps").replace("{part}", part).replace("{oldpart}", part.replace("{}", old))
        else:
            frame = self._frame("swaps" if way < 0.65 else "changes")
        return frame.replace("<r>", self._reference(slot)).replace("{old}", old).replace("{}", self._value(slot))

    def _list_change(self, slot: WrittenSlot) -> str:
        gone = mark(slot.name, self.rng.choice(self.said_before[slot.name]), "remove")
        adding = self._frame("additions").replace("{}", self._value(slot, "add"))
        removing = self._frame("removals").replace("{}", gone if self._chance(0.8) else self._value(slot, "remove"))
        swapping = self._frame("swaps").replace("{old}", gone).replace("{}", self._value(slot, "add"))
        replacing = self._frame("replacements").replace("{}", self._value(slot))
        both = self._join().join(self.rng.sample([adding, removing], 2))
        return self.rng.choice([adding, adding, removing, removing, swapping, replacing, both])

    def _question(self) -> str:
        slot = self.rng.choice(self.schema.slots)
        if self._chance(0.4):
            return self._frame("topic_questions").replace("{}", self._frame("topics"))
        if slot.kind == "boolean":
            return self._frame("flag_questions").replace("<n>", slot.noun)
        if slot.kind == "enum" and self._chance(0.4):
            return self._frame("value_questions").replace("{old}", slot.value(self.fillers))
        return (
            self._frame("questions")
            .replace("<r>", self._reference(slot))
            .replace("<b>", self._reference(slot, bare=True))
        )

    def _afterthought(self, probability: float) -> str:
        if not self._chance(probability):
            return ""
        question = self._question() if self._chance(0.5) else self._frame("idle")
        return self.rng.choice([". ", ", ", ". Also, ", ", and ", " - btw "]) + question
