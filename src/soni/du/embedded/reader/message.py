"""One message with all the evidence about it, each piece worked out when it is first wanted."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from rapidfuzz.distance import OSA

from soni.du.embedded.bundle import Bundle
from soni.du.embedded.encoder import Encoded, Encoder, Floats
from soni.du.embedded.network.labels import Move
from soni.du.embedded.network.network import Marks, Network
from soni.du.embedded.network.scene import Scene, Setting, opening
from soni.du.embedded.reader.chooser import Chooser
from soni.du.embedded.reader.slot_types import guess_slot
from soni.du.embedded.routing import Router, Routing
from soni.du.embedded.routing.lexicon import words_and_pairs, words_of
from soni.du.models import Catalog, DialogueContext, FlowInfo
from soni.lang.wording import unaccented
from soni.lazy import cached_property
from soni.values.base import Choice, Conventions
from soni.values.choices.picking import pick

#: A flow or an FAQ: which of the two, and its name or id.
Target = tuple[str, str]
#: So few words may name a subject and no task.
TERSE = 3
_DRAWN_OUT, _LONG_WORD = re.compile(r"(.)\1+"), 9


@dataclass(frozen=True)
class Models:
    encoder: Encoder
    network: Network
    chooser: Chooser
    bundle: Bundle


def _is_among(word: str, known: Collection[str]) -> bool:
    """Also when it is drawn out, or is long and has one slip."""
    if word in known or _DRAWN_OUT.sub(r"\1", word) in known:
        return True
    return len(word) >= _LONG_WORD and word.isalpha() and any(OSA.distance(word, other) == 1 for other in known)


def _plain_yes(text: str, conventions: Conventions) -> str:
    """The encoder cuts a short word that is drawn out, such as "siii", into pieces that mean something else."""
    yes, typed = conventions.language.writing["yes"], unaccented(text).strip(" .!¡").lower()
    return yes if typed != unaccented(yes) == _DRAWN_OUT.sub(r"\1", typed) else text


class Message:
    def __init__(
        self,
        text: str,
        context: DialogueContext,
        catalog: Catalog,
        conventions: Conventions,
        models: Models,
        router: Router,
    ) -> None:
        self.text = _plain_yes(text, conventions) if context.conversation_state == "confirming" else text
        self.context, self.catalog, self.conventions = context, catalog, conventions
        self._models, self._router = models, router
        self.thresholds, self.judge = models.bundle.thresholds, models.chooser.probability
        self.flow = None if context.current_flow in ("none", "") else context.current_flow
        self.confirming = context.conversation_state == "confirming"
        self.clarifying = context.conversation_state == "clarifying"
        #: A confirmation's own options are a yes and a no, which are never pointed at.
        self.options = [] if self.confirming else [option for option in context.options if option.kind != "more"]
        self.offered = [(option.kind, str(option.value)) for option in self.options if option.kind in ("flow", "faq")]
        prompted = None if self.confirming else context.current_prompted_slot
        names = [*context.expected_slots, *filter(None, [prompted])] or list(context.current_slots)
        self.slots = {name: context.slot_info.get(name) or guess_slot(name) for name in (*context.slot_info, *names)}
        self.asked = self.slots[prompted] if prompted else None
        self.busy = bool(self.flow or self.asked or self.confirming)
        #: With many examples to go by, the router knows an assistant's scope better than the network does.
        self.is_well_taught = (
            router.texts >= self.thresholds.many_texts or router.texts_each >= self.thresholds.many_each
        )
        #: For each flow or FAQ that a language model doubts, what is left of its odds against the one it favours.
        self.doubts: dict[Target, float] = {}
        self._openings: dict[Target | None, Marks] = {}

    @cached_property
    def sketch(self) -> Encoded:
        return self._models.encoder.sketch(self.text)

    @cached_property
    def encoded(self) -> Encoded:
        return self._models.encoder.finish(self.sketch)

    def pick(self, words: str, choices: Sequence[Choice], *, positions: bool = True) -> list[int]:
        return pick(words, choices, positions=positions, language=self.conventions.language)

    def meaning(self, text: str) -> Floats:
        return self._models.network.profiles.text(text).vector

    @property
    def least_consent(self) -> float:
        """An order to do something else can sound just like a go-ahead, so a yes in unfamiliar words must be surer."""
        language, task = self.conventions.language, words_of(self.context.available_flows.get(self.flow or "", ""))
        terms, assent = words_and_pairs(self.text), self._models.bundle.assent.get(language.code, ())
        agreeing = {word for term in terms if _is_among(term, assent) or term in task[:1] for word in term.split("_")}
        # Without a plain word for yes, "confirm the order" may be about some other order.
        parts, agrees = self.marks.parts, (Move.YES, Move.OK)
        spans = [(part.start, part.end) for part in parts if part.move in agrees]
        # With no mark between them, a remark may be what the order is about.
        runs_on = (b for a, b in pairwise(parts) if a.move in agrees and self.text[a.end - 1].isalnum())
        spans += [(part.start, part.end) for part in runs_on if part.move is Move.REMARK]
        said = (self.text[start:end] for start, end in spans)
        at_home = agreeing.union(task, words_of(self.context.question or ""), language.stop_words)
        at_home |= language.cues["clitic"]
        is_on_topic = at_home.issuperset(words_of(" ".join(said))) or not agreeing.isdisjoint(language.cues["yes"])
        is_praise = self.marks.made(Move.OK) >= 1 / 2
        is_familiar = not terms or (agreeing and (is_on_topic or is_praise))
        return self.thresholds.consent if is_familiar else self.thresholds.unfamiliar_consent

    @cached_property
    def routing(self) -> Routing:
        return self._router.route(self.encoded, self.context.available_flows)

    def reweigh(self, routing: Routing) -> None:
        """Takes the probabilities that a language model's scores leave."""
        before = {(guess.kind, guess.name): guess.probability for guess in self.routing.guesses}
        lifts = {(g.kind, g.name): g.probability / was for g in routing.guesses if (was := before[g.kind, g.name])}
        most = max(lifts.values(), default=0)
        self.routing, self.doubts = routing, {target: lift / most for target, lift in lifts.items() if most}

    def part(self, start: int, end: int) -> "Message":
        """As if it had been sent alone."""
        return Message(self.text[start:end], self.context, self.catalog, self.conventions, self._models, self._router)

    def route(self, start: int, end: int) -> Routing:
        """A part by itself. It costs a pass of the encoder."""
        return self._route(self.text[start:end])

    def _route(self, text: str) -> Routing:
        return self._router.route(self._models.encoder.encode(text), self.context.available_flows)

    @cached_property
    def routing_in_context(self) -> Routing | None:
        """With the few words that led to the open menu, since an answer to it leaves their subject out."""
        said = [text for role, text in self.context.recent_turns if role == "user"]
        if not said or len(said[-1].split()) > TERSE:
            return None
        return self._route(f"{self.text}, {said[-1]}")

    @cached_property
    def marks(self) -> Marks:
        """Against the active flow, else the one that has just ended, else the one that it most likely asks for."""
        context = self.context
        if self.busy:
            changing = any(option.kind == "slot" for option in self.options)
            states = {Setting.CONFIRMING: self.confirming, Setting.CHANGING: changing}
            setting = next((key for key in states if states[key]), Setting.MENU if self.clarifying else Setting(0))
            flow = self.catalog.flows.get(self.flow or "") or FlowInfo(self.flow or "", "")
            asked = self.asked.name if self.asked and not changing else None
            return self._mark(Scene(setting, flow, self.slots, context.current_slots, asked, context.question or ""))
        if (ended := self.catalog.flows.get(context.last_flow or "")) and not self.clarifying:
            return self._mark(Scene(Setting.DONE, ended, ended.slots, context.last_slots))
        guesses = [(guess.kind, guess.name) for guess in self.routing.guesses]
        return self.opening(next(iter(self.offered or guesses), None))

    def opening(self, target: Target | None) -> Marks:
        """As a request for this flow or FAQ."""
        if target not in self._openings:
            kind, name = target or ("", "")
            found = self.catalog.flows.get(name) if kind == "flow" else {f.id: f for f in self.catalog.faqs}.get(name)
            scene = opening(found, menu=target in self.offered)
            # A bare context can name slots only through `expected_slots`.
            bare = self.context.catalog is None and not self.busy
            self._openings[target] = self._mark(replace(scene, slots=self.slots) if bare else scene)
        return self._openings[target]

    def _mark(self, scene: Scene) -> Marks:
        """Most answers are never routed, and so are spared the encoder's upper layers."""
        network = self._models.network
        # An enum's value in other words is known by its meaning, which the shortcut blurs.
        asks_an_enum = any(slot.type.name == "enum" for name, slot in scene.slots.items() if name == scene.asked)
        is_plain = scene.is_in_a_flow and network.shortcut is not None and not asks_an_enum
        encoded = self.sketch if is_plain else self.encoded
        return network.mark(encoded, scene, self.conventions, self.thresholds)
