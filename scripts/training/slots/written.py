"""Messages put together from the model-written frames, for each point of a conversation."""

import re
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from soni.du.embedded.slots.head import Gist

from .fillers import CODES, Fillers, pick, read_text
from .samples import Sample, as_example, mark, retype
from .schemas import make_schemas
from .wording import Wording

# A value of one of these kinds shows by its form alone what it is.
_SELF_EVIDENT = ("date", "email", "phone", "enum", "duration")
_SCENES = {
    "opener": 22,
    "answer": 27,
    "other_answer": 9,
    "bad_answer": 4,
    "change": 19,
    "naming": 6,
    "aside": 11,
    "other_request": 3,
    "range": 2,
}


def written_samples(rng: Random, count: int, names: Mapping[str, Sequence[str]]) -> Iterator[Sample]:
    frames, fillers = read_text("frames"), Fillers(rng, names)
    schemas = make_schemas(rng, variants=30)
    examples = {}
    for schema in schemas:
        openers = [Message(schema, schemas, frames, fillers).opener() for _ in range(rng.choice([0, 0, 1, 2, 4]))]
        examples[schema] = tuple(map(as_example, openers))
    for _ in range(count):
        schema = rng.choice(schemas)
        message = Message(schema, schemas, frames, fillers)
        scene = rng.choices(list(_SCENES), list(_SCENES.values()))[0]
        text = retype(message.decorate(getattr(message, scene)()), rng, lower=0.4, typo=0.15)
        asked = message.asked.name if message.asked else None
        slots = [slot.info for slot in schema.slots]
        yield Sample(text, slots, asked, message.current, message.confirming, examples[schema], message.gists)


class Message(Wording):
    """Each scene sets where the conversation stands, and returns what the user says there."""

    def opener(self) -> str:
        places = {str(slot.place): slot for slot in self.schema.slots}
        text = pick(self.rng.choice(self.schema.opens), self.rng)
        text = re.sub(r"\{(\d)\}", lambda match: self._value(places[match[1]]), text)
        if not self.used and self._chance(0.1):
            text += " " + self._frame("pointers").replace("<n>", self.rng.choice(self.schema.slots).noun)
        for slot in self._unused(self.rng.choice([0, 1, 1, 2, 2, 3, 4])):
            text += self._tail(slot)
        if self._chance(0.12):
            return ". ".join(self.rng.sample([text, self._frame("chatter")], 2))
        return text

    def answer(self) -> str:
        slot = self._ask()
        if slot.kind == "boolean":
            text = self._yes_or_no(slot)
        elif slot.kind == "integer" and self._chance(0.06):
            self.used.add(slot)
            text = self._frame("zeroes").replace("{}", mark(slot.name, pick("none|none|nobody|no one|zero", self.rng)))
        elif slot.role.get("counts_people") and self._chance(0.25):
            text = self._frame("answers").replace("{}", self._company(slot))
        elif slot.kind == "choice" and self._chance(0.35):
            self.used.add(slot)
            text = self._frame("answers").replace("{}", mark(slot.name, self._frame("positions")))
        elif self._chance(0.05) and not slot.info.many:
            text = self._frame("slips" if self._chance(0.5) else "swaps")
            text = text.replace("{old}", slot.value(self.fillers)).replace("{}", self._value(slot))
        elif self._chance(0.65):
            value = self._value(slot)
            if slot.role.get("counts_things") and self._chance(0.3):
                value += f" {slot.noun}"
            if slot.info.many and self._chance(0.15) and (unwanted := slot.value(self.fillers)) not in value:
                value += " " + self._frame("leavings").replace("{old}", unwanted)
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
        if slot.kind not in ("text", "city", "person", "enum", "choice"):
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
        elif self.confirming and not self._alone(slot) and self._chance(0.08):
            # It could be either slot's. The head should say so, and lean to the later one.
            peers = [other for other in self.schema.slots if other.kind == slot.kind]
            text = self._frame("fixes").replace("{}", self._value(peers[-1] if self._chance(0.3) else slot))
        elif self._is_latest(slot) and self._chance(0.4):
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
        if slot.role.get("counts_people") and self._chance(0.3):
            return objection + self._frame("recounts").replace("<kin>", self._frame("kin"))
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
            if slot.kind in ("city", "person", "enum", "date") and self._chance(0.08):
                return self._frame("exclusions").replace("{old}", slot.value(self.fillers))
            return self._frame("idle") if self._chance(0.75) else self._question()
        slot = self._settle(confirming=True)
        if slot.kind != "boolean" and not slot.info.many and self._chance(0.15):
            again = mark(slot.name, self.said_before[slot.name][0])
            return f"{self._frame('yeses')}, " + pick("{}|{} is (right/correct/fine)", self.rng).replace("{}", again)
        if self._chance(0.3):
            return self._frame("idle")
        return self._frame(self.rng.choice(["yeses", "yeses", "noes"])) + self._afterthought(0.75)

    def other_request(self) -> str:
        """Asks for an unrelated flow in the middle of this one."""
        if self._chance(0.7):
            self._ask()
        else:
            self._settle(confirming=True)
        stranger = self.rng.choice(self.strangers)
        own = {slot.role_name for slot in self.schema.slots if slot.kind not in ("date", "time", "boolean")}
        opens = [text for text in stranger.opens if not text.startswith("{") and len(text.split()) > 2]
        if not opens or own & {slot.role_name for slot in stranger.slots}:
            return self._question()
        places = {str(slot.place): slot for slot in stranger.slots}
        text = pick(self.rng.choice(opens), self.rng)
        return re.sub(r"\{(\d)\}", lambda match: places[match[1]].value(self.fillers), text)

    def range(self) -> str:
        """Two values of one kind, told apart by their order alone."""
        for first, second in zip(self.schema.slots, self.schema.slots[1:], strict=False):
            if first.kind == second.kind and (first.role.get("first") or first.role_name in ("origin", "pickup")):
                if self._chance(0.6):
                    self._ask(first)
                frame = pick("{a} to {b}|from {a} to {b}|{a} - {b}|between {a} and {b}|{a} -> {b}", self.rng)
                return frame.replace("{a}", self._value(first)).replace("{b}", self._value(second))
        return self.answer()
