"""One message with all the evidence about it, each piece worked out when it is first wanted."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

from soni.du.embedded.acts import GRAMMAR, ActHead, Move, Moves, Situation
from soni.du.embedded.encoder import Encoded, Encoder
from soni.du.embedded.routing import Router, Routing
from soni.du.embedded.slots import Found, SlotReader, guess_slot
from soni.du.models import Catalog, DialogueContext, SlotInfo, SlotValue
from soni.values.base import Conventions, Refusal
from soni.values.choices.picking import find_picks, index_labels

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)?")
_QUESTION_WORD = re.compile(r"(wh(at|ere|en|o|y|ich)('?s)?|how|is|are|do|does|can|could|will|may)$")
_ENDING = re.compile(r"(cancel[a-z]*|terminate|unsubscribe|stop|end|close|delete|remove)(?![a-z])", re.IGNORECASE)


@dataclass(frozen=True)
class Heads:
    encoder: Encoder
    acts: ActHead
    slots: SlotReader
    router: Router
    #: The move that a flow's examples mostly make.
    usual_move: Callable[[tuple[str, ...]], Move]


class Message:
    def __init__(
        self, text: str, context: DialogueContext, catalog: Catalog, conventions: Conventions, heads: Heads
    ) -> None:
        self.text, self.context, self.catalog, self.conventions, self.heads = text, context, catalog, conventions, heads
        self.encoded = heads.encoder.encode(text)
        self._encodings = {text: self.encoded}
        self.words: list[str] = WORD.findall(text.casefold())
        self.flow = None if context.current_flow in ("none", "") else context.current_flow
        prompted = None if context.conversation_state == "confirming" else context.current_prompted_slot
        names = [*context.expected_slots, *filter(None, [prompted])] or list(context.current_slots)
        self.slots: Mapping[str, SlotInfo] = {
            name: context.slot_info.get(name) or guess_slot(name) for name in (*context.slot_info, *names)
        }
        self._found_for: dict[tuple[str, tuple[int, int] | None], Found] = {}
        self.asked = self.slots[prompted] if prompted else None

    @property
    def is_question(self) -> bool:
        return "?" in self.text or bool(self.words and _QUESTION_WORD.match(self.words[0]))

    @cached_property
    def situation(self) -> Situation:
        state, options = self.context.conversation_state, self.context.options
        if state == "confirming" or (state == "clarifying" and len(options) < 2):
            return Situation.CONFIRMING
        if state == "clarifying":
            return Situation.OPTIONS
        if self.asked is None:
            return Situation.SLOT if self.flow else Situation.IDLE
        if self.asked.type.name == "boolean":
            return Situation.YES_OR_NO
        if self.asked.optional and not any(option.kind == "more" for option in options):
            return Situation.OPTIONAL
        return Situation.OPTIONS if options else Situation.SLOT

    @cached_property
    def topic(self) -> str:
        """The open question, with what the active flow is for."""
        flow = self.catalog.flows.get(self.flow or "")
        purpose = [self.flow or "", flow.description if flow else ""]
        # A flow that ends something is agreed to with any verb of ending: "Close the account?" "Yes, cancel it."
        verbs = "cancel stop end delete remove close" if any(map(_ENDING.match, purpose)) else ""
        # A bare context has no question, but a confirmation would have shown the values.
        shown = self.context.current_slots.values() if self.context.conversation_state == "confirming" else ()
        return " ".join([self.context.question or " ".join(map(str, shown)), *purpose, verbs])

    @cached_property
    def moves(self) -> Moves:
        return self.heads.acts.read(self.encoded, self.situation, self.topic)

    def encode(self, text: str) -> Encoded:
        """A clause or a rewording. It costs a pass of the encoder, which the checks that look at it share."""
        if text not in self._encodings:
            self._encodings[text] = self.heads.encoder.encode(text)
        return self._encodings[text]

    def moves_of(self, clause: str) -> Moves:
        """What a part of the message does by itself."""
        return self.heads.acts.read(self.encode(clause), self.situation, self.topic)

    @cached_property
    def routing(self) -> Routing:
        return self.route(self.encoded)

    def route(self, encoded: Encoded) -> Routing:
        return self.heads.router.route(encoded, self.context.available_flows)

    @cached_property
    def found(self) -> Found:
        """The values for the active flow."""
        flow = self.catalog.flows.get(self.flow or "")
        return self.heads.slots.read(
            self.encoded,
            self.slots,
            self.conventions,
            asked=self.asked.name if self.asked else None,
            current=self.context.current_slots,
            confirming=self.asked is None and self.context.conversation_state in ("confirming", "clarifying"),
            examples=flow.examples if flow else (),
        )

    def found_for(self, name: str, within: tuple[int, int] | None = None) -> Found:
        """The values for a flow that the message would start."""
        flow = self.catalog.flows[name]
        # A bare context can name slots only through `expected_slots`.
        slots = self.slots if self.context.catalog is None and self.flow is None else flow.slots
        if not slots:
            return Found()
        if (name, within) not in self._found_for:
            found = self.heads.slots.read(self.encoded, slots, self.conventions, examples=flow.examples, within=within)
            self._found_for[name, within] = found
        return self._found_for[name, within]

    @cached_property
    def is_plain(self) -> bool:
        """Whether it is a sure yes or no in everyday words, in which the other heads could find nothing."""
        if self.situation not in (Situation.CONFIRMING, Situation.YES_OR_NO) or len(self.words) > 6:
            return False
        sure = self.moves(Move.YES) >= 0.98 or (len(self.words) == 1 and self.moves(Move.NO) >= 0.98)
        everyday = "?" not in self.text and all(map(self.heads.acts.knows, self.words))
        return sure and everyday and not self.names_another_choice

    @cached_property
    def names_another_choice(self) -> bool:
        """Whether it holds a listed value that no slot has now. Any everyday word can be on an author's list."""
        if len(self.words) < 2:
            return False
        held = [item for value in self.context.current_slots.values() for item in _as_list(value)]
        for slot in self.slots.values():
            choices = slot.type.choices
            if not choices or slot.type.name == "boolean":
                continue
            for found in find_picks(self.text, index_labels(choices), positions=False):
                is_held = any(_same(choices[index].value, item) for index in found.items for item in held)
                said = self.text[found.start : found.end]
                if found.whole and not (found.weak or found.ruled_out or is_held or said.casefold() in GRAMMAR):
                    return True
        return False

    @cached_property
    def news(self) -> list[SlotValue]:
        """The found values, less those that only repeat what a slot already holds."""
        if self.is_plain:
            return []
        asked = self.asked and self.asked.name
        return [value for value in self.found.values if value.name == asked or not self._is_held(value)]

    def _is_held(self, value: SlotValue) -> bool:
        held, slot = self.context.current_slots.get(value.name), self.slots[value.name]
        if held is None:
            return False
        parsed = self.parsed(slot, value.value)
        if not slot.many or not isinstance(held, list):
            return parsed is not None and _same(parsed, held)
        said = [self.parsed(slot, other.value) for other in self.found.values if other.name == value.name]
        if value.operation == "add":
            return any(_same(parsed, old) for old in held)
        whole = value.operation == "set" and len(said) == len(held)
        return whole and all(any(_same(item, old) for old in held) for item in said)

    def parsed(self, slot: SlotInfo, raw: object) -> object | None:
        """The value, or `None` where the slot's type refuses it."""
        try:
            return slot.type.parse(raw, self.conventions)
        except Refusal:
            return None


def _as_list(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _same(one: object, other: object) -> bool:
    return one == other or str(one).casefold() == str(other).casefold()
