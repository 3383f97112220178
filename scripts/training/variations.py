"""Makes more of a message: other values, other typing, other authors, other situations and other company."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from faker import Faker

from soni.du.embedded.network.labels import Move, Stance
from soni.du.models import Catalog, FlowInfo

from .frames import ends_something
from .phrasing import phrasing
from .samples import MARK, Part, Sample, Value, make_slot, unmarked

_SWAPPED = ("person", "city", "address", "date", "time", "money", "email", "phone", "pattern")
#: Moves that mean the same in every open flow.
_PORTABLE = {Move.CANCEL, Move.RESTART, Move.WAIT, Move.WHY, Move.REPEAT, Move.HELP, Move.HUMAN, Move.WHO, Move.HI,
             Move.THANKS, Move.BYE, Move.BACK, Move.RECALL, Move.UNSURE, Move.RESUME, Move.RESEND}  # fmt: skip
_VERDICTS = {Move.YES, Move.OK, Move.NO}
_FILLING = {Move.UM, Move.REMARK}
_NEIGHBOURS = dict(zip("qwertyuiopasdfghjklzxcvbnm", "wertyuioposdfghjklkxcvbnmn", strict=True))


class Variations:
    def __init__(self, written: Sequence[Sample], anywhere: Sequence[Sample], rng: Random) -> None:
        """`written` lends its situations, values and parts. `anywhere` has messages that need no situation."""
        self._language = written[0].language
        self._phrasing = phrasing(self._language)
        self.rng, self._catalogs, self._peers, self._wishes = rng, {}, defaultdict(list), defaultdict(list)
        self.hosts, self._values, self._parts = defaultdict(list), defaultdict(list), defaultdict(list)
        for sample in written:
            self.hosts[sample.situation.state].append(sample)
            self._peers[id(sample.situation)].append(sample)
            self._peers[sample.catalog].append(sample)
            for value in sample.values:
                if value.stance is Stance.GIVEN:
                    self._values[_kind_of(sample, value)].append(sample.text[value.start : value.end])
            for part in sample.parts:
                if not MARK.search(part.marked) or part.move is Move.DO:
                    self._keep(part, sample)
                if part.target and part.move in (Move.DO, Move.ASK) and sample.situation.state == "idle":
                    self._wishes[sample.catalog].append(part)
        for sample in anywhere:
            if len(sample.parts) == 1:
                self._keep(sample.parts[0], sample)
        for faker in map(Faker, self._phrasing.locales):
            faker.seed_instance(rng.random())
            for _ in range(60):
                self._values["person"] += [faker.first_name(), f"{faker.first_name()} {faker.last_name()}"]
            self._values["person"] += [f"{faker.last_name()}, {faker.first_name()}" for _ in range(4)]
            self._values["city"] += [faker.city() for _ in range(25)]
            addresses = (re.sub(r"[][()]", "", faker.address()) for _ in range(60 if self._language == "en" else 0))
            self._values["address"] += [text.replace("\n", rng.choice([", ", ", ", " "])) for text in addresses]
        self._yes_or_no = [s for s in self.hosts["ask"] if _asked_kind(s) == "boolean"]
        self._questions = [sample.situation.question for sample in self.hosts["confirm"]]
        self.portable = [s for s in written if s.moves - _FILLING and s.moves <= _PORTABLE | _FILLING and not s.values]
        self.portable = [s for s in self.portable if s.situation.state == "ask" and not s.parts[-1].target]
        self.requests = [s for s in self.hosts["idle"] if s.moves & {Move.DO, Move.ASK}]

    def _keep(self, part: Part, sample: Sample) -> None:
        plain = Part(part.move, unmarked(part.marked))
        if part.move is Move.REMARK and sample.moves & {Move.YES, Move.GIVE} and sample.situation.state != "idle":
            self._parts["harmless"].append(plain)
        elif part.move is Move.REMARK and sample.situation.state == "idle" and Move.DO in sample.moves:
            self._parts["background"].append(plain)
        elif part.move is Move.ASK and sample.moves & {Move.YES, Move.GIVE}:
            self._parts["question"].append(plain)
        elif part.move is not Move.YES or sample.situation.state == "any":
            self._parts[part.move].append(plain)

    def vary(self, sample: Sample) -> Sample:
        rng = self.rng
        if rng.random() < 0.6:
            sample = self._with_other_values(sample)
        situation = sample.situation
        if situation.state == "ask" and not (situation.question and rng.random() < 0.95):
            situation = replace(situation, question=sample.flow.slots[situation.asked].ask * (rng.random() < 0.8))
        elif situation.state == "confirm" and rng.random() < 0.04:
            situation = replace(situation, question="")
        return replace(self._retyped(sample), catalog=self._reworded(sample.catalog), situation=situation)

    def placed(self, sample: Sample, states: Sequence[str]) -> Sample:
        """The message as if sent to another assistant, which has no flow for it."""
        host = self.rng.choice(self.hosts[self.rng.choice(states)])
        parts = tuple(Part(part.move, unmarked(part.marked)) for part in sample.parts)
        moved = replace(sample, catalog=host.catalog, situation=host.situation, parts=parts)
        if _asked_kind(host) == "message" and not sample.moves & (_PORTABLE | _VERDICTS | {Move.SKIP}):
            return replace(
                moved, parts=(Part(Move.GIVE, sample.text),), made=frozenset(), unknown=frozenset({Move.ASK})
            )
        return moved

    def anywhere(self, sample: Sample) -> Sample:
        """A message that was written for no situation, in one that suits it."""
        if sample.moves & {Move.UNDO, Move.AGAIN}:
            return self.placed(sample, ["done"])
        if sample.moves & {Move.SKIP, Move.BACK, Move.RECALL, Move.MORE, Move.OPTIONS}:
            return self.placed(sample, ["ask"])
        if sample.moves & {*_VERDICTS, Move.UNSURE, Move.CHANGE}:
            return self.placed(sample, ["confirm"] * 6 + ["ask", "ask", "menu", "idle"])
        if sample.moves & {Move.CANCEL, Move.RESTART}:
            moved = self.placed(sample, ["ask", "ask", "ask", "confirm"])
            return self.anywhere(sample) if ends_something(moved) else moved
        return self.placed(sample, ["ask", "ask", "confirm", "confirm", "idle", "done", "menu"])

    def interrupting(self, sample: Sample) -> Sample:
        """An opening message, sent while its own assistant is busy. For the open flow, it gives values."""
        hosts = [host for host in self._peers[sample.catalog] if host.situation.state != "idle"]
        host = self.rng.choice(hosts or [sample])
        own = host.situation.flow in sample.targets
        if (own and host.situation.state != "ask") or _asked_kind(host) == "message":
            return sample
        flow = next((name for name in sample.targets if name in sample.catalog.flows), None)
        parts = tuple(
            p if own or (p.move is Move.DO and p.target) else replace(p, marked=unmarked(p.marked))
            for p in sample.parts
        )
        if own and any(value.flow != flow for value in sample.values):
            return sample
        unknown = frozenset({Move.GIVE} if own else ())
        return replace(
            sample, situation=host.situation, parts=parts, unknown=unknown, loose=own and flow != host.situation.flow
        )

    def joined(self) -> Sample:
        """An answer with another part beside it. A hedge or a wait takes a yes back."""
        rng = self.rng
        sample = rng.choice(self.hosts[rng.choice(["ask", "confirm"])])
        if (
            not sample.moves & {Move.YES, Move.GIVE, Move.NO}
            or len(sample.parts) > 2
            or _asked_kind(sample) == "message"
        ):
            return self.joined()
        parts, chance = list(sample.parts), rng.random()
        if Move.YES in sample.moves and len(parts) == 1 and chance < 0.3:
            other = rng.choice(self._parts[rng.choice([Move.WAIT, Move.UNSURE, Move.UNSURE])])
            return replace(sample, parts=(Part(Move.UM, _closed(rng.choice(self._parts[Move.OK]).marked, rng)), other))
        # A story's background is full of dates, names and numbers that answer nothing.
        background = ["background"] * 4 * (sample.situation.state == "ask" and bool(sample.values))
        kind = rng.choice([*background, *["harmless", "question"] * 5, *["wish"] * 3, Move.DO, Move.THANKS])
        wishes = [part for part in self._wishes[sample.catalog] if part.target != sample.situation.flow]
        other = rng.choice(wishes if kind == "wish" and wishes else self._parts[kind] or self._parts["question"])
        if other.move is Move.DO and (sample.situation.state == "confirm" or rng.random() < 0.5):
            other = replace(other, marked=f"{rng.choice(self._phrasing.also)} {other.marked}")
        parts.insert(0 if other.move is Move.REMARK and rng.random() < 0.3 else len(parts), other)
        return replace(sample, parts=(*(replace(p, marked=_closed(p.marked, rng)) for p in parts[:-1]), parts[-1]))

    def contrasted(self) -> Sample:
        """An answer, and a line from the same situation that only names a value."""
        rng, sample = self.rng, self.rng.choice(self.hosts["ask"])
        if not sample.values or sample.moves & {Move.GIVE, Move.YES, Move.NO, Move.DO, Move.RECALL}:
            return self.contrasted()
        answers = [s for s in self._peers[id(sample.situation)] if s.moves == {Move.GIVE} and len(s.values) == 1]
        named = {sample.text[value.start : value.end].lower() for value in sample.values}
        answers = [s for s in answers if not any(words in s.text.lower() for words in named)]
        if not answers:
            return self.contrasted()
        first, second = rng.sample([sample.parts, rng.choice(answers).parts], 2)
        return replace(sample, parts=(*first[:-1], replace(first[-1], marked=_closed(first[-1].marked, rng)), *second))

    def several(self) -> Sample:
        """Two or three of an assistant's tasks in one sentence."""
        rng, host = self.rng, self.rng.choice(self.hosts["idle"])
        flows = rng.sample(list(host.catalog.flows.values()), min(rng.choice([2, 2, 3]), len(host.catalog.flows)))
        tasks = [flow.description[:1].lower() + flow.description[1:] for flow in flows]
        lead = rng.choice(self._phrasing.leads)
        joint = rng.choice(self._phrasing.joints)
        texts = [lead + tasks[0], *tasks[1:-1], f"{joint} {tasks[-1]}"]
        texts[0] += "," * (len(texts) > 2)
        return replace(
            host, parts=tuple(Part(Move.DO, text, flow.name) for text, flow in zip(texts, flows, strict=False))
        )

    def story(self) -> Sample:
        """A request with someone else's background, whose dates, names and numbers are not for the flow."""
        sample = self.rng.choice(self.requests)
        if not sample.targets or len(sample.parts) > 2:
            return self.story()
        background = self.rng.choice(self._parts["background"])
        return replace(sample, parts=(replace(background, marked=_closed(background.marked, self.rng)), *sample.parts))

    def enquiring(self) -> Sample:
        """A request with a question or a remark after it."""
        rng, sample = self.rng, self.rng.choice(self.requests)
        if len(sample.targets) != 1 or sample.targets[0] not in sample.catalog.flows or len(sample.parts) > 2:
            return self.enquiring()
        faqs = [part for part in self._wishes[sample.catalog] if part.move is Move.ASK]
        other = rng.choice(
            rng.choice([faqs or self._parts["question"], self._parts["question"], self._parts["harmless"]])
        )
        *parts, last = sample.parts
        return replace(sample, parts=(*parts, replace(last, marked=_closed(last.marked, rng)), other))

    def astray(self) -> Sample:
        """The answer to some other question, sent to one that wants a yes or a no."""
        rng, sample = self.rng, self.rng.choice(self.hosts["ask"])
        if sample.moves != {Move.GIVE} or not sample.values or len(sample.text.split()) > 3:
            return self.astray()
        host = rng.choice(self._yes_or_no)
        parts, unknown = (Part(None, sample.text),), frozenset({Move.GIVE, Move.REMARK, Move.FIX, Move.DO})
        return replace(host, parts=parts, unknown=unknown, loose=True)

    def extra(self) -> Sample:
        """A boolean slot that is turned on or off by its name."""
        rng, host = self.rng, self.rng.choice(self.hosts["confirm"])
        slots = [slot for slot in host.flow.slots.values() if slot.type.name == "boolean"]
        if not slots:
            return self.extra()
        slot = rng.choice(slots)
        wanted = not host.situation.held.get(slot.name, rng.random() < 0.5)
        frames = self._phrasing.wanted if wanted else self._phrasing.unwanted
        mark = f"[{slot.name.replace('_', ' ')}]({slot.name}={'yes' if wanted else 'no'})"
        return replace(host, parts=(Part(Move.GIVE, rng.choice(frames).format(mark)),))

    def changing(self) -> Sample:
        """An answer to "What shall I change?": a change as at the confirmation, or just a slot's name."""
        rng, sample = self.rng, self.rng.choice(self.hosts["confirm"])
        situation = replace(sample.situation, state="change", question=rng.choice(self._phrasing.what_to_change))
        if sample.moves & {Move.GIVE, Move.CHANGE, Move.CANCEL} and Move.YES not in sample.moves:
            return replace(sample, situation=situation)
        if not sample.flow.slots or rng.random() < 0.7:
            return self.changing()
        slot = rng.choice(list(sample.flow.slots.values()))
        noun = rng.choice([slot.name.replace("_", " "), slot.description or slot.name])
        frame = rng.choice(self._phrasing.named)
        return replace(sample, situation=situation, parts=(Part(Move.CHANGE, frame.format(noun), slot.name),))

    def _with_other_values(self, sample: Sample) -> Sample:
        values, parts = iter(sample.values), []
        keeps_held = Move.YES in sample.moves or Move.RECALL in sample.moves

        def swap(mark: re.Match[str]) -> str:
            value = next(values)
            kind = _kind_of(sample, value)
            fixed = value.stance is not Stance.GIVEN and value.slot in sample.situation.held
            if kind not in _SWAPPED or value.stance is Stance.RELATIVE or keeps_held or fixed:
                return mark[0]
            return f"[{self.rng.choice(self._values[kind] or [mark[1]])}]{mark[0][len(mark[1]) + 2 :]}"

        for part in sample.parts:
            parts.append(replace(part, marked=MARK.sub(swap, part.marked)))
        return replace(sample, parts=tuple(parts))

    def _retyped(self, sample: Sample) -> Sample:
        rng = self.rng
        lower, bare, typos, ending = rng.random() < 0.2, rng.random() < 0.15, rng.random() < 0.12, rng.random()
        shout, slip_rate = rng.random() < 0.015, max(0.2, 1 / (len(sample.text.split()) or 1))

        plain = rng.random() < 0.1

        def retype(text: str) -> str:
            if plain:
                text = re.sub("[\u0300-\u036f¿¡]", "", unicodedata.normalize("NFD", text))
            text = text.lower() if lower else text.upper() if shout else text
            if bare:  # A question mark may be all that tells a question from an answer.
                text = re.sub(
                    r"[,.!](?= |$)|['’]" if sample.moves & {Move.ASK, Move.UNSURE} else r"[,.!?](?= |$)|['’]", "", text
                )
            return (
                re.sub(r"[A-Za-z]{4,}", lambda word: _slip(word[0], rng) if rng.random() < slip_rate else word[0], text)
                if typos
                else text
            )

        parts = []
        for part in sample.parts:
            pieces = re.split(r"(\]\([^()]*\))", part.marked)
            marked = "".join(piece if n % 2 else retype(piece) for n, piece in enumerate(pieces))
            parts.append(
                replace(part, marked=marked if re.search(r"[^\s\[\]]", marked) and "[]" not in marked else part.marked)
            )
        if ending < 0.2 and (parts[-1].marked[-1].isalnum() or parts[-1].marked[-1] == ")"):
            parts[-1] = replace(parts[-1], marked=parts[-1].marked + rng.choice("...!"))
        if ending > 0.8 and not lower:
            first = parts[0].marked
            start = first.startswith("[") + 1
            parts[0] = replace(parts[0], marked=first[:start].upper() + first[start:])
        return replace(sample, parts=tuple(parts))

    def _reworded(self, catalog: Catalog) -> Catalog:
        """As another author would write it: with fewer examples, and slots that are described less."""
        if catalog not in self._catalogs:
            thinner = [Catalog({n: self._thinned(f) for n, f in catalog.flows.items()}, catalog.faqs) for _ in range(2)]
            self._catalogs[catalog] = [catalog, catalog, *thinner]
        return self.rng.choice(self._catalogs[catalog])

    def _thinned(self, flow: FlowInfo) -> FlowInfo:
        rng = self.rng
        slots = {n: replace(s, description="") if rng.random() < 0.6 else s for n, s in flow.slots.items()}
        for name, slot in slots.items():
            if slot.many and rng.random() < 0.4:  # A list with no menu, as of things to buy.
                slots[name] = make_slot(name, "text", slot.description, slot.ask, (), self._language, many=True)
        for name, slot in slots.items():
            if slot.type.name in ("city", "person") and rng.random() < 0.1:
                slots[name] = make_slot(name, "text", slot.description, slot.ask, (), self._language)
        if self._language != "en" and rng.random() < 0.15:  # As in an English assistant that also serves this language.
            return replace(flow, description=flow.name.replace("_", " ").capitalize(), examples=(), slots=slots)
        count = min(len(flow.examples), rng.choice([0, 1, 2, 3, 10]))
        return replace(flow, examples=tuple(rng.sample(flow.examples, count)), slots=slots)


def _kind_of(sample: Sample, value: Value) -> str:
    """An address with a house number can stand in for any other."""
    kind, words = sample.catalog.flows[value.flow].slots[value.slot].type.name, sample.text[value.start : value.end]
    return "address" if kind == "text" and value.slot.endswith("address") and re.search(r"\d", words) else kind


def _asked_kind(sample: Sample) -> str | None:
    return sample.situation.asked and sample.flow.slots[sample.situation.asked].type.name


def _closed(marked: str, rng: Random) -> str:
    return (
        marked + rng.choice([",", ",", ".", ".", "!", "", ""]) if marked[-1].isalnum() or marked[-1] == ")" else marked
    )


def _slip(word: str, rng: Random) -> str:
    at = rng.randrange(1, len(word) - 1)
    return rng.choice(
        [
            word[:at] + word[at + 1 :],
            word[:at] + word[at + 1] + word[at] + word[at + 2 :],
            word[:at] + word[at] + word[at:],
            word[:at] + _NEIGHBOURS[word[at].lower()] + word[at + 1 :],
        ]
    )
