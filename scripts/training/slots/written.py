"""Messages put together from the model-written frames, for each point of a conversation."""

import re
from collections.abc import Iterator
from random import Random

from soni.du.embedded.slots.head import Gist

from .fillers import CODES, Fillers, pick, read_text
from .samples import Sample, as_example, mark, retype
from .schemas import Schema, WrittenSlot, make_schemas

# A value of one of these kinds shows by its form alone what it is.
_SELF_EVIDENT = ("date", "email", "phone", "enum", "duration")
_NUMERIC = ("integer", "number", "money", "time", "pattern")
_SCENES = {
    "opener": 22,
    "answer": 27,
    "other_answer": 9,
    "bad_answer": 4,
    "change": 19,
    "naming": 6,
    "aside": 11,
    "range": 2,
}


def written_samples(rng: Random, count: int) -> Iterator[Sample]:
    frames, fillers = read_text("frames"), Fillers(rng)
    schemas = make_schemas(rng, variants=30)
    examples = {}
    for schema in schemas:
        openers = [Message(schema, frames, fillers).opener() for _ in range(rng.choice([0, 0, 1, 2, 4]))]
        examples[schema] = tuple(map(as_example, openers))
    for _ in range(count):
        schema = rng.choice(schemas)
        message = Message(schema, frames, fillers)
        scene = rng.choices(list(_SCENES), list(_SCENES.values()))[0]
        text = retype(message.decorate(getattr(message, scene)()), rng, lower=0.4, typo=0.15)
        asked = message.asked.name if message.asked else None
        slots = [slot.info for slot in schema.slots]
        yield Sample(text, slots, asked, message.current, message.confirming, examples[schema], message.gists)


class Message:
    """Each scene sets where the conversation stands, and returns what the user says there."""

    def __init__(self, schema: Schema, frames: dict, fillers: Fillers) -> None:
        self.schema, self.frames, self.fillers, self.rng = schema, frames, fillers, fillers.rng
        self.asked: WrittenSlot | None = None
        self.confirming = False
        self.current: dict[str, object] = {}
        self.said_before: dict[str, list[str]] = {}
        self.gists: dict[str, int] = {}
        self.used: set[WrittenSlot] = set()

    def opener(self) -> str:
        places = {str(slot.place): slot for slot in self.schema.slots}
        text = pick(self.rng.choice(self.schema.opens), self.rng)
        text = re.sub(r"\{(\d)\}", lambda match: self._value(places[match[1]]), text)
        for slot in self._unused(self.rng.choice([0, 1, 1, 2, 2, 3, 4])):
            text += self._tail(slot)
        return text

    def answer(self) -> str:
        slot = self._ask()
        if slot.kind == "boolean":
            text = self._yes_or_no(slot)
        elif slot.role.get("counts_people") and self._chance(0.25):
            text = self._frame("answers").replace("{}", self._company(slot))
        elif self._chance(0.05) and not slot.info.many:
            text = self._frame("slips" if self._chance(0.5) else "swaps")
            text = text.replace("{old}", slot.value(self.fillers)).replace("{}", self._value(slot))
        elif self._chance(0.65):
            value = self._value(slot)
            if slot.role.get("counts_things") and self._chance(0.3):
                value += f" {slot.noun}"
            text = self._frame("answers").replace("{}", value)
        else:
            text = self._part(slot, loose=True) if self._chance(0.5) else self._clause(slot)
        for other in self._unused(self.rng.choice([0, 0, 0, 0, 0, 1, 1, 2]), empty=self._chance(0.8)):
            text = text + self._tail(other) if self._chance(0.8) else self._clause(other) + self._join() + text
        return text + self._afterthought(0.06)

    def other_answer(self) -> str:
        """Answers a question that has not been asked yet."""
        asked = self._ask()
        self.used.add(asked)
        peers = [slot for slot in self.schema.slots if slot.kind == asked.kind and slot is not asked]
        for slot in self.rng.sample(peers, 1) if peers and self._chance(0.7) else self._unused(1):
            if slot.kind in _SELF_EVIDENT and self._alone(slot) and self._chance(0.4) and asked.role_name != "note":
                return self._frame("answers").replace("{}", self._value(slot))
            text = self._clause(slot) if self._chance(0.6) else self._part(slot)
            return text + "".join(map(self._tail, self._unused(self.rng.choice([0, 0, 0, 1]))))
        return self._frame("idle")

    def bad_answer(self) -> str:
        """It is the asked slot's, to be refused, or else nobody's."""
        slot = self._ask()
        if slot.kind in ("pattern", "email", "phone") and self._chance(0.6):
            wrong = self.fillers.code(self.rng.choice(list(CODES.values())))
            if slot.kind == "email":
                wrong = self.fillers.make("username") + pick("@|@gmail| at mail|.com", self.rng)
            return self._frame("answers").replace("{}", mark(slot.name, wrong))
        kinds = ["gibberish"]
        if slot.kind not in ("text", "city", "person", "enum"):
            kinds += ["noun", "grocery", "adj", "verb"]
        if slot.kind in ("city", "person", "boolean", "email"):
            kinds += ["count", "age"]
        return self._frame("answers").replace("{}", self.fillers.make(self.rng.choice(kinds)))

    def change(self) -> str:
        slot = self._settle()
        self.used.add(slot)
        objection = self._frame("objections") + " " if self._chance(0.6) else ""
        if slot.kind == "boolean":
            text = self._clause(slot) if self._chance(0.6) else self._part(slot)
        elif slot.info.many:
            text = self._list_change(slot)
        elif self._chance(0.25) and (self._alone(slot) or self._is_latest(slot)) and not self._taken_for_answer(slot):
            objection = self._frame("objections") + " " if self.asked else objection
            text = self._frame("fixes").replace("{}", self._value(slot))
        elif self.asked and self._is_latest(slot) and self._chance(0.2):
            objection, text = (
                self._frame("objections") + " ",
                pick("I (meant/said/mean) ", self.rng) + self._value(slot),
            )
        else:
            text = self._replacement(slot)
        for other in self._unused(self.rng.choice([0, 0, 0, 0, 1])):
            text += self._join() + (self._clause(other) if self._chance(0.6) else self._part(other))
        return objection + text

    def naming(self) -> str:
        slot = self._settle()
        self.gists[slot.name] = Gist.NAMED
        objection = self._frame("objections") + " " if self._chance(0.3) else ""
        if slot.kind != "boolean" and not slot.info.many and self._chance(0.12):
            return objection + self._frame("denials").replace("{old}", self.said_before[slot.name][0])
        if self._chance(0.3):
            bare = slot.name.replace("_", " ") if self._chance(0.5) else self._reference(slot, bare=True)
            return objection + self._frame("bare_namings").replace("<b>", bare)
        return objection + self._frame("namings").replace("<r>", self._reference(slot))

    def aside(self) -> str:
        """Gives no new value."""
        if self._chance(0.6):
            slot = self._ask()
            if slot.kind != "boolean" and self._chance(0.1):
                return self._frame(self.rng.choice(["yeses", "noes"]))
            return self._frame("idle") if self._chance(0.75) else self._question()
        slot = self._settle(confirming=True)
        if slot.kind != "boolean" and not slot.info.many and self._chance(0.15):
            again = mark(slot.name, self.said_before[slot.name][0])
            return f"{self._frame('yeses')}, " + pick("{}|{} is (right/correct/fine)", self.rng).replace("{}", again)
        if self._chance(0.3):
            return self._frame("idle")
        return self._frame(self.rng.choice(["yeses", "yeses", "noes"])) + self._afterthought(0.75)

    def range(self) -> str:
        """Two values of one kind, told apart by their order alone."""
        for first, second in zip(self.schema.slots, self.schema.slots[1:], strict=False):
            if first.kind == second.kind and (first.role.get("first") or first.role_name in ("origin", "pickup")):
                if self._chance(0.6):
                    self._ask(first)
                frame = pick("{a} to {b}|from {a} to {b}|{a} - {b}|between {a} and {b}|{a} -> {b}", self.rng)
                return frame.replace("{a}", self._value(first)).replace("{b}", self._value(second))
        return self.answer()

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
        return self.rng.choice([slot for slot in self.schema.slots if slot.name in self.current])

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
        filled = [other for other in self.schema.slots if other.name in self.current]
        return bool(self.asked) and filled[-1] is slot

    def _taken_for_answer(self, slot: WrittenSlot) -> bool:
        kinds = {slot.kind, self.asked.kind} if self.asked else set()
        return len(kinds) == 1 or bool(kinds and (kinds <= set(_NUMERIC) or kinds <= {"text", "city", "person"}))

    def _value(self, slot: WrittenSlot, operation: str = "set") -> str:
        self.used.add(slot)
        if not slot.info.many:
            return mark(slot.name, slot.value(self.fillers))
        values = dict.fromkeys(slot.value(self.fillers) for _ in range(self.rng.choice([1, 1, 2, 2, 3, 4])))
        *others, last = (mark(slot.name, value, operation) for value in values)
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
