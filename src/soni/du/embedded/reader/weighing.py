"""What the slot reader and the act head add to the router's odds for a request."""

from dataclasses import replace

from soni.du.embedded.acts import Move
from soni.du.embedded.reader.message import Message
from soni.du.embedded.routing import Guess, Routing
from soni.du.models import Ambiguity, SlotValue

_SURE_VALUE = 0.8
_SETTLED = 0.9
# How much one, two, and three or more values that a flow has a place for multiply its odds.
_GAINS = (1.0, 1.5, 3.0, 6.0)
# What is left of an FAQ's odds against a flow when the message is an order and no question.
_FAQ_FOR_AN_ORDER = 0.15


def weighed(message: Message) -> Routing:
    routing = message.routing
    if routing.flow is None or routing.exact or routing.flow.probability >= _SETTLED:
        return routing
    values = _sure_values(message, routing.flow.name)
    if values:
        routing = _with_familiar_values(message, routing, values)
    flow, faq = routing.flow, routing.faq
    assert flow is not None
    orders = not message.is_question and (bool(values) or message.moves(Move.REQUEST) >= 0.8)
    rival = faq.probability if faq and orders else 0.0
    if flow.probability < 0.05 or flow.probability + rival < 0.45 or not (values or rival):
        return routing
    gain = _GAINS[min(len(values), len(_GAINS) - 1)]
    # What the FAQs lose goes to the flows, so that an order is no likelier to be out of scope than it was.
    flows = sum(guess.probability for guess in routing.guesses if guess.kind == "flow")
    faqs = sum(guess.probability for guess in routing.guesses if guess.kind == "faq")
    kept = _FAQ_FOR_AN_ORDER / gain if orders else 1.0
    scale = (flows + faqs) / (flows + faqs * kept)
    odds = [guess.probability * scale * (gain if guess.kind == "flow" else kept) for guess in routing.guesses]
    total = sum(odds) + 1 - flows - faqs
    shares = (replace(guess, probability=share / total) for guess, share in zip(routing.guesses, odds, strict=True))
    guesses: tuple[Guess, ...] = tuple(sorted(shares, key=lambda guess: -guess.probability))
    ambiguity = Ambiguity.CLEAR if guesses[0].probability >= 0.75 else routing.ambiguity
    return Routing(guesses, routing.none / total, ambiguity)


def _sure_values(message: Message, flow: str) -> list[SlotValue]:
    return [value for value in message.found_for(flow).values if value.span and value.confidence >= _SURE_VALUE]


def _with_familiar_values(message: Message, routing: Routing, values: list[SlotValue]) -> Routing:
    """Names that the author never used make a request look strange, so it is read again with the examples' own."""
    assert routing.flow is not None
    flow = message.catalog.flows[routing.flow.name]
    familiar = {name: example.text[start:end] for example in flow.examples for start, end, name in example.spans}
    text = message.text
    for value in reversed(values):
        # Any words can be a `text` value, so they may be the very ones that show another subject.
        if value.span and value.name in familiar and flow.slots[value.name].type.name != "text":
            text = text[: value.span[0]] + familiar[value.name] + text[value.span[1] :]
    if text == message.text:
        return routing
    again = message.route(message.encode(text))
    if again.requests or again.flow is None or again.flow.name != flow.name:
        return routing
    return replace(again, exact=False) if again.flow.probability > routing.flow.probability else routing
