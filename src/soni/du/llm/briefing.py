"""What a language model is told about a turn."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from pydantic import BaseModel, Field

from soni.du.embedded.routing import Guess
from soni.du.models import DialogueContext, SlotInfo

#: With no more flows than this, a hosted model is shown them all; with more, the router's likeliest.
_SHORTLIST = 12
_RECENT_TURNS = 6


class Candidate(BaseModel):
    """A flow or an FAQ that the message may ask for."""

    kind: Literal["flow", "faq"]
    name: str
    description: str = ""
    examples: list[str] = Field(default_factory=list)
    #: Each slot's name, with what it holds.
    slots: dict[str, str] = Field(default_factory=dict)
    #: The router's. It is not shown to the model, whose reading should be a second opinion.
    probability: float = Field(default=0, exclude=True)


class Briefing(DialogueContext):
    """A context with its flows cut down to a shortlist, likeliest first."""

    shortlist: list[Candidate] = Field(default_factory=list)

    def facts(self) -> dict[str, Any]:
        """What goes into a prompt, as JSON values."""
        facts = {
            "conversation_state": self.conversation_state,
            "current_flow": self.current_flow,
            "slots": {name: _describe(self.slot_info.get(name)) for name in self.expected_slots},
            "current_slots": {name: _written(value) for name, value in self.current_slots.items()},
            "last_flow": self.last_flow
            and {
                "name": self.last_flow,
                "slots": {name: _describe(slot) for name, slot in slots_of(self.last_flow, self).items()},
                "values": {name: _written(value) for name, value in self.last_slots.items()},
            },
            "recent_turns": self.recent_turns,
            "question": self.question,
            "asked_slot": self.current_prompted_slot,
            "options": [option.label for option in self.options],
            "available_flows": [
                candidate.model_copy(update={"examples": candidate.examples[:3]}).model_dump(exclude_defaults=True)
                for candidate in sorted(self.shortlist, key=lambda candidate: candidate.name)
            ],
        }
        return {name: value for name, value in facts.items() if value}


def brief(context: DialogueContext, guesses: Sequence[Guess]) -> Briefing:
    faqs = {faq.id: faq for faq in context.catalog.faqs} if context.catalog else {}
    odds = {(guess.kind, guess.name): guess.probability for guess in guesses}
    flows = context.catalog.flows if context.catalog else {}
    shortlist = [
        Candidate(kind="faq", name=name, examples=list(faqs[name].questions), probability=probability)
        for (kind, name), probability in odds.items()
        if kind == "faq" and name in faqs
    ]
    for name, description in context.available_flows.items():
        if ("flow", name) in odds or len(context.available_flows) <= _SHORTLIST:
            candidate = Candidate(kind="flow", name=name, description=description)
            candidate.probability = odds.get(("flow", name), 0)
            if flow := flows.get(name):
                candidate.examples = [example.text for example in flow.examples]
                candidate.slots = {slot.name: _describe(slot) for slot in flow.slots.values()}
            shortlist.append(candidate)
    shortlist = sorted(shortlist, key=lambda candidate: -candidate.probability)[:_SHORTLIST]
    # An action's results stand among the values too, and nothing says whether they are sensitive.
    slots = {
        name: value
        for name, value in context.current_slots.items()
        if name in context.expected_slots or context.catalog is None
    }
    changes = {
        "shortlist": shortlist,
        "current_slots": slots,
        "last_slots": {
            name: _written(value)
            for name, value in context.last_slots.items()
            if name in slots_of(context.last_flow, context)
        },
        "available_flows": {c.name: c.description for c in shortlist if c.kind == "flow"},
        "available_actions": [],
        "current_flow": context.current_flow or "none",
        "recent_turns": context.recent_turns[-_RECENT_TURNS:],
    }
    return Briefing.model_construct(**{**dict(context), **changes})


def slots_of(flow: str | None, context: DialogueContext) -> dict[str, SlotInfo | None]:
    """The slots of a flow being started, or with `None` of the open one. A bare context gives no types."""
    if flow is None:
        names = [*context.expected_slots, *filter(None, [context.current_prompted_slot])]
        return {name: context.slot_info.get(name) for name in names}
    return dict(context.catalog.flows[flow].slots) if context.catalog and flow in context.catalog.flows else {}


def _written(value: object) -> str:
    """An item of a list by its label, since its other fields are an action's results."""
    if isinstance(value, list):
        return ", ".join(map(_written, value))
    return str(value.get("label", "") if isinstance(value, Mapping) else value)


def _describe(slot: SlotInfo | None) -> str:
    if slot is None:
        return "text"
    choices = () if slot.sensitive else slot.type.choices or ()
    kind = "one of " + ", ".join(choice.label for choice in choices[:20]) if choices else slot.type.name
    kind = f"a list, each {kind}" if slot.many else kind
    return f"{slot.description} ({kind})" if slot.description else kind
