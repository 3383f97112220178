"""Flows as different authors might write them, drawn from the model-written domains and roles."""

import re
from dataclasses import dataclass
from random import Random

from soni.du.embedded.slots.features import parsed
from soni.du.models import SlotInfo
from soni.values.registry import SLOT_TYPES

from .fillers import CODES, POSTCODES, Fillers, pick, read_text
from .samples import CONVENTIONS, misspell

_LINE = re.compile(r"(\w+) ?(.*?)(?: ! (.*))?(?: = (.*))?")
_WORDY = (
    "{}|{}|{}|{}|{}|{} (for/of) (the/this) (booking/request/order/reservation/search)|{}, as (given/chosen) by the user"
)


@dataclass(eq=False)
class WrittenSlot:
    #: Its place in its domain's list, by which the openers name it; -1 for one from another domain.
    place: int
    role_name: str
    role: dict
    #: The author's word for it first, then all that a user might say.
    nouns: list[str]
    opposite: str | None
    #: For each value, the ways to say it.
    values: list[list[str]]
    code: str
    info: SlotInfo

    @property
    def name(self) -> str:
        return self.info.name

    @property
    def kind(self) -> str:
        return self.role["type"]

    @property
    def noun(self) -> str:
        return self.nouns[0]

    def frame(self, key: str, rng: Random) -> str:
        return pick(self.role[key], rng).replace("<n>", rng.choice(self.nouns))

    def value(self, fillers: Fillers) -> str:
        rng = fillers.rng
        if self.code:
            return fillers.code(self.code)
        if not self.values:
            return fillers.make(self.role["fill"])
        ways = rng.choice(self.values)
        said = ways[0] if rng.random() < (0.2 if self.kind == "choice" else 0.65) else rng.choice(ways)
        if said.startswith("@"):
            return fillers.make(said[1:])
        if self.role_name == "picks" and " " in said and rng.random() < 0.3:
            return said.split()[-1]
        return misspell(said, rng) if len(said) > 5 and rng.random() < 0.04 else said

    def stored(self, said: str) -> object:
        value = parsed(self.info.type, said, CONVENTIONS)
        return said if value is None else value


@dataclass(eq=False)
class Schema:
    opens: list[str]
    slots: list[WrittenSlot]


def make_schemas(rng: Random, variants: int) -> list[Schema]:
    roles, domains = read_text("roles"), read_text("domains")
    everything = [line for domain in domains for line in domain["slots"]]
    schemas = []
    for domain in domains * variants:
        lines = [entry for entry in enumerate(domain["slots"]) if rng.random() < 0.7] or [(0, domain["slots"][0])]
        stranger = rng.choice(everything)
        if rng.random() < 0.3 and all(stranger.split()[0] != line.split()[0] for _, line in lines):
            lines.append((-1, stranger))
        if rng.random() < 0.15:
            rng.shuffle(lines)
        described, asking = rng.choice([0, 0.5, 1, 1]), rng.choice([0, 0.8, 0.8, 1, 1])
        slots = [_slot(place, line, roles, rng, described, asking) for place, line in lines]
        slots = list({slot.name: slot for slot in slots}.values())
        places = {str(slot.place) for slot in slots}
        opens = [text for text in domain["opens"].split("|") if set(re.findall(r"\{(\d)\}", text)) <= places]
        schemas.append(Schema(opens, slots))
    return schemas


def _slot(place: int, line: str, roles: dict, rng: Random, described: float, asking: float) -> WrittenSlot:
    role_name, noun, opposite, listed = _LINE.fullmatch(line).groups()
    role, nouns = roles[role_name], (noun or "booking").split("~")
    noun = rng.choice(nouns)
    values = [value.split("~") for value in listed.split(", ")] if listed else []
    options, code = {}, ""
    if role["type"] == "pattern":
        regex, code = rng.choice(list((POSTCODES if role_name == "postcode" else CODES).items()))
        options = {"regex": regex}
    kind = role["type"]
    if kind == "enum":
        # A value that the author leaves out is still this slot's, so that it can be refused.
        kept = values[:-1] if len(values) > 3 and rng.random() < 0.15 else values
        options = {"values": {ways[0]: ways[1:] if rng.random() < 0.3 else [] for ways in kept}}
    if kind == "choice":
        options = {"from": "items"}
    if kind in ("city", "person", "enum") and rng.random() < 0.1:
        kind, options = "text", {}

    def wording(key: str) -> str:
        return pick(role[key], rng).replace("<n>", noun)

    info = SlotInfo(
        re.sub(r"\W+", "_", wording("names").lower()),
        SLOT_TYPES[kind](options).bind({"items": [ways[0] for ways in values]}),
        pick(_WORDY, rng).replace("{}", wording("about")) if rng.random() < described else "",
        wording("asks") if rng.random() < asking else "",
        many=role.get("many", False),
    )
    return WrittenSlot(place, role_name, role, [noun, *nouns], opposite, values, code, info)
