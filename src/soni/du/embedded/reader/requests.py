"""Readings of a message that asks for a flow or an FAQ, alone or beside something else."""

import re

from soni.du.embedded.acts import GRAMMAR, Move, Situation
from soni.du.embedded.reader.message import WORD, Message
from soni.du.embedded.reader.readings import ASKING, BUILT_IN, built_in, reading
from soni.du.embedded.routing import Guess, Routing
from soni.du.models import Act, Ambiguity, MessageType, NLUOutput, SlotValue

# With no flow active these have nothing to act on, so a flow needs less to win over them.
_NEED_A_FLOW = (Move.CANCEL, Move.RESTART, Move.WAIT, Move.MORE, Move.WHY)
_NO_REQUEST = (Move.YES, Move.NO, Move.UNSURE, Move.DECLINE)
CLAUSE_END = re.compile(
    r"(?:[.!?;,…]+\s+|\s+[-–—]+\s+|\s+(?=and\b|also\b|btw\b|by the way))"
    r"(?:(?:and|also|then|oh|btw|by the way),?\s+)*",
    re.IGNORECASE,
)


def read_idle(message: Message) -> NLUOutput:
    routing = message.routing
    result = _small_talk(message) or request(message)
    if result.command is None and routing.flow:
        result.command = routing.flow.name
    return result


def _small_talk(message: Message) -> NLUOutput | None:
    """A built-in reading, unless one of the author's flows or FAQs has a claim on the message."""
    move, routing = message.moves.best, message.routing
    if (move not in BUILT_IN and move not in _NO_REQUEST) or message.moves(move) < 0.6 or routing.exact:
        return None
    if routing.guesses:
        best = routing.guesses[0]
        if best.probability >= (0.35 if move in _NEED_A_FLOW else 0.7):
            return None
        if best.probability >= 0.1 and _stands_for(message, best, move):
            return None
    if move in (Move.YES, Move.NO):
        return reading(MessageType.CONTINUATION, message.moves(move))
    return built_in(message)


def _stands_for(message: Message, guess: Guess, move: Move) -> bool:
    """Whether the author wrote this flow or FAQ for that very move, as with a flow that greets."""
    return message.heads.usual_move(_texts(message, guess)[:4]) is move


def _texts(message: Message, guess: Guess) -> tuple[str, ...]:
    if guess.kind == "faq":
        return next(faq.questions for faq in message.catalog.faqs if faq.id == guess.name)
    flow = message.catalog.flows[guess.name]
    return (*(example.text for example in flow.examples), flow.description)


def _own_words(message: Message, guess: Guess) -> int:
    """How many of the message's words belong to this flow or FAQ and not to the active flow."""

    def stems(*texts: str) -> set[str]:
        return {word[:4] for text in texts for word in WORD.findall(text.casefold()) if word not in GRAMMAR}

    active = _texts(message, Guess("flow", flow, 1)) if (flow := message.flow or "") in message.catalog.flows else ()
    return len(stems(message.text) & stems(*_texts(message, guess)) - stems(message.topic, *active))


def request(message: Message) -> NLUOutput:
    """What the router makes of the message: flows, an FAQ, or nothing that this assistant does."""
    routing = message.routing
    if routing.requests:
        return _several(message)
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
        slots=[value for name, asked in flows.items() for value in _tagged(message, name, asked.span)],
        faq=faq and faq.name,
        ambiguity=Ambiguity.COMPLEX if further else Ambiguity.CLEAR,
    )


def _tagged(message: Message, flow: str, span: tuple[int, int]) -> list[SlotValue]:
    return [value.model_copy(update={"flow": flow}) for value in message.found_for(flow, span).values]


def elsewhere(message: Message) -> Guess | None:
    """The FAQ or other flow that a message in the middle of a flow most likely asks for."""
    routing = message.routing
    best = routing.requests[0].guess if routing.requests else next(iter(routing.guesses), None)
    return None if best is None or (best.kind, best.name) == ("flow", message.flow) else best


def turns_away(message: Message) -> bool:
    """Whether a message in the middle of a flow is a request for something else, and no part of this one."""
    if message.moves(Move.ANSWER, Move.YES, Move.NO) > 0.98 and len(message.words) > 1:
        return False
    guess = elsewhere(message)
    if guess is None:
        return False
    if message.routing.exact:
        return True
    move, asking = message.moves.best, message.moves(*ASKING)
    if move in BUILT_IN:
        # "Why is my bill so high?" and "help me pay" sound like a why and a help, but name their subject.
        if guess.probability >= 0.8 and _own_words(message, guess) >= (2 if message.moves(move) > 0.9 else 1):
            return True
        return move is Move.HUMAN and guess.probability >= 0.5 and _stands_for(message, guess, move)
    if message.news:
        if guess.kind == "flow" and guess.probability >= 0.6 and _explains_more(message, guess.name):
            return True
        if guess.probability >= 0.9 and asking >= 0.25 and not _answers(message):
            return True
        return guess.probability >= 0.5 and asking * guess.probability > (1 - asking) * message.found.confidence
    if message.found.named and move is not Move.QUESTION:
        return asking > 0.5 and guess.probability > message.found.named_confidence
    if move is Move.UNSURE:
        return guess.probability >= 0.95 and len(message.words) > 1
    wanting = message.moves(*ASKING, Move.CHANGE, Move.MODIFICATION)
    return guess.probability >= (0.4 if wanting >= 0.5 else 0.8) and move not in _NO_REQUEST


def _explains_more(message: Message, flow: str) -> bool:
    """Whether another flow has a place for all the words that this one would take as values, and for more."""

    def covered(values: list[SlotValue]) -> set[int]:
        return {index for value in values if value.span for index in range(*value.span)}

    return covered(message.found_for(flow).values) > covered(message.found.values)


def _answers(message: Message) -> bool:
    return message.asked is not None and any(value.name == message.asked.name for value in message.news)


def aside(message: Message, main: tuple[int, int]) -> tuple[Guess, tuple[int, int]] | None:
    """An FAQ or another flow that is asked for in the clauses outside `main`, with where it stands."""
    text = message.text
    breaks = list(CLAUSE_END.finditer(text))
    after = next((found.end() for found in breaks if found.start() >= main[1]), main[1])
    before = max((found.end() for found in breaks if found.end() <= main[0]), default=0)
    start, end = max([(after, len(text)), (0, before)], key=lambda span: span[1] - span[0])
    if len(WORD.findall(text[start:end])) < 3:
        return None
    others = (guess for guess in message.routing.guesses if (guess.kind, guess.name) != ("flow", message.flow))
    # A second pass of the encoder is spent only where the whole message hints at another subject.
    if max((guess.probability for guess in others), default=0) < 0.02:
        return None
    encoded = message.heads.encoder.encode(text[start:end])
    guess = message.route(encoded).guesses[0]
    if guess.probability < 0.7 or (guess.kind, guess.name) == ("flow", message.flow):
        return None
    asking = message.heads.acts.read(encoded, Situation.IDLE)(*ASKING)
    return (guess, (start, end)) if asking >= (0.2 if guess.kind == "faq" else 0.5) else None


def with_aside(result: NLUOutput, message: Message, guess: Guess, span: tuple[int, int]) -> NLUOutput:
    if guess.kind == "faq":
        result.faq = guess.name
    else:
        result.further_requests = [guess.name]
        result.slots = [*result.slots, *_tagged(message, guess.name, span)]
    return result
