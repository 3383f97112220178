"""Readings of a message that asks for a flow or an FAQ."""

from soni.du.embedded.acts import Move
from soni.du.embedded.reader.message import Message
from soni.du.embedded.reader.readings import BUILT_IN, built_in, reading
from soni.du.embedded.reader.weighing import weighed
from soni.du.embedded.routing import Guess, Routing
from soni.du.models import Act, Ambiguity, MessageType, NLUOutput, SlotValue

# With no flow active these have nothing to act on, so a flow needs less to win over them.
_NEED_A_FLOW = (Move.CANCEL, Move.RESTART, Move.WAIT, Move.MORE, Move.WHY)
NO_REQUEST = (Move.YES, Move.NO, Move.UNSURE, Move.DECLINE)


def read_idle(message: Message) -> NLUOutput:
    routing = message.routing
    result = _small_talk(message) or request(message)
    if result.command is None and routing.flow:
        result.command = routing.flow.name
    return result


def _small_talk(message: Message) -> NLUOutput | None:
    """A built-in reading, unless one of the author's flows or FAQs has a claim on the message."""
    move, routing = message.moves.best, message.routing
    if (move not in BUILT_IN and move not in NO_REQUEST) or message.moves(move) < 0.6 or routing.exact:
        return None
    if routing.guesses:
        best = routing.guesses[0]
        if best.probability >= (0.35 if move in _NEED_A_FLOW else 0.7):
            return None
        if best.probability >= 0.1 and stands_for(message, best, move):
            return None
    if move in (Move.YES, Move.NO):
        return reading(MessageType.CONTINUATION, message.moves(move))
    return built_in(message)


def stands_for(message: Message, guess: Guess, move: Move) -> bool:
    """Whether the author wrote this flow or FAQ for that very move, as with a flow that greets."""
    return message.heads.usual_move(texts_of(message, guess)[:4]) is move


def texts_of(message: Message, guess: Guess) -> tuple[str, ...]:
    if guess.kind == "faq":
        return next(faq.questions for faq in message.catalog.faqs if faq.id == guess.name)
    flow = message.catalog.flows[guess.name]
    return (*(example.text for example in flow.examples), flow.description)


def request(message: Message) -> NLUOutput:
    """What the router makes of the message: flows, an FAQ, or nothing that this assistant does."""
    routing = message.routing
    if routing.requests:
        return _several(message)
    routing = weighed(message)
    best = routing.guesses[0] if routing.guesses else None
    if best is None or (best.probability < 0.4 and routing.none > 0.5):
        return out_of_scope(routing)
    others = [guess.name for guess in routing.guesses[1:] if guess.kind == "flow"]
    others = [name for name in others if name in message.context.available_flows][:3]
    if best.kind == "faq":
        result = reading(MessageType.DIGRESSION, best.probability, faq=best.name, alternatives=others)
    else:
        found = message.found_for(best.name)
        result = reading(MessageType.INTERRUPTION, best.probability, command=best.name, alternatives=others)
        result.slots, result.quality = found.values, 1 - found.unexplained
    result.ambiguity = routing.ambiguity
    result.alternative_scores = {guess.name: guess.probability for guess in routing.guesses if guess.name in others}
    rivals = {guess.kind: guess.name for guess in routing.guesses[:2]}
    if routing.ambiguity is Ambiguity.AMBIGUOUS and len(rivals) == 2:
        result.command, result.faq = rivals["flow"], rivals["faq"]
    if routing.exact:
        result.tier = "exact"
    return result


def out_of_scope(routing: Routing) -> NLUOutput:
    flows = [guess.name for guess in routing.guesses if guess.kind == "flow"]
    return reading(
        MessageType.DIGRESSION,
        routing.flow.probability if routing.flow else 0.0,
        act=Act.OUT_OF_SCOPE,
        command=flows[0] if flows else None,
        alternatives=flows[1:4],
        alternative_scores={guess.name: guess.probability for guess in routing.guesses if guess.name in flows[1:4]},
        ambiguity=Ambiguity.UNCERTAIN,
        quality=0.0,
    )


def _several(message: Message) -> NLUOutput:
    requests = message.routing.requests
    flows = {asked.guess.name: asked for asked in requests if asked.guess.kind == "flow"}
    faq = next((asked.guess for asked in requests if asked.guess.kind == "faq"), None)
    if not flows:
        return reading(MessageType.DIGRESSION, requests[0].guess.probability, faq=requests[0].guess.name)
    first, *further = flows
    return reading(
        MessageType.INTERRUPTION,
        flows[first].guess.probability,
        command=first,
        further_requests=further,
        alternatives=further,
        slots=[value for name, asked in flows.items() for value in tagged_values(message, name, asked.span)],
        faq=faq and faq.name,
        ambiguity=Ambiguity.COMPLEX if further else Ambiguity.CLEAR,
    )


def tagged_values(message: Message, flow: str, span: tuple[int, int]) -> list[SlotValue]:
    return [value.model_copy(update={"flow": flow}) for value in message.found_for(flow, span).values]
