"""Requests that arrive in the middle of a flow, alone or beside an answer."""

import re

from soni.du.embedded.acts import GRAMMAR, Move, Situation
from soni.du.embedded.reader.message import WORD, Message
from soni.du.embedded.reader.readings import ASKING, BUILT_IN, reading
from soni.du.embedded.reader.requests import NO_REQUEST, stands_for, tagged_values, texts_of
from soni.du.embedded.routing import Guess
from soni.du.models import MessageType, NLUOutput, SlotValue

CLAUSE_END = re.compile(
    r"(?:[.!?;,…]+\s+|\s+[-–—]+\s+|\s+(?=and\b|also\b|btw\b|by the way))"
    r"(?:(?:and|also|then|oh|btw|by the way),?\s+)*",
    re.IGNORECASE,
)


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
        return move is Move.HUMAN and guess.probability >= 0.5 and stands_for(message, guess, move)
    if message.news and guess.kind == "faq":
        return guess.probability >= 0.6 and message.moves(Move.QUESTION, Move.REQUEST) >= 0.5 and message.is_question
    if message.news:
        if guess.probability >= 0.6 and _explains_more(message, guess.name):
            return True
        if guess.probability >= 0.9 and asking >= 0.25 and not _answers(message):
            return True
        return guess.probability >= 0.5 and asking * guess.probability > (1 - asking) * message.found.confidence
    if message.found.named and move is not Move.QUESTION:
        return asking > 0.5 and guess.probability > message.found.named_confidence
    if move is Move.UNSURE:
        return guess.probability >= 0.95 and len(message.words) > 1
    wanting = message.moves(*ASKING, Move.CHANGE, Move.MODIFICATION)
    return guess.probability >= (0.4 if wanting >= 0.5 else 0.8) and move not in NO_REQUEST


def _own_words(message: Message, guess: Guess) -> int:
    """How many of the message's words belong to this flow or FAQ and not to the active flow."""

    def stems(*texts: str) -> set[str]:
        return {word[:4] for text in texts for word in WORD.findall(text.casefold()) if word not in GRAMMAR}

    active = texts_of(message, Guess("flow", flow, 1)) if (flow := message.flow or "") in message.catalog.flows else ()
    return len(stems(message.text) & stems(*texts_of(message, guess)) - stems(message.topic, *active))


def _explains_more(message: Message, flow: str) -> bool:
    """Whether another flow has a place for all the words that this one would take as values, and for more."""

    def covered(values: list[SlotValue]) -> set[int]:
        return {index for value in values if value.span for index in range(*value.span)}

    return covered(message.found_for(flow).values) > covered(message.found.values)


def asks_an_faq(message: Message) -> bool:
    """Whether a message that could be free text is instead one of the author's FAQs, put as a question."""
    if len(message.words) > 14 or not message.is_question or "why" in message.words[:1]:  # "Why ...?" complains.
        return False
    guess = elsewhere(message)
    return guess is not None and guess.kind == "faq" and guess.probability >= 0.95


def _answers(message: Message) -> bool:
    return message.asked is not None and any(value.name == message.asked.name for value in message.news)


def aside(message: Message, main: tuple[int, int], hint: float = 0.1) -> tuple[Guess, tuple[int, int]] | None:
    """An FAQ or another flow that is asked for in the clauses outside `main`, with where it stands."""
    text = message.text
    breaks = list(CLAUSE_END.finditer(text))
    if message.is_plain or not (breaks or "?" in text or message.moves(Move.ANSWER, Move.YES) < 0.98):
        return None
    after = next((found.end() for found in breaks if found.start() >= main[1]), main[1])
    before = max((found.end() for found in breaks if found.end() <= main[0]), default=0)
    start, end = max([(after, len(text)), (0, before)], key=lambda span: span[1] - span[0])
    if len(WORD.findall(text[start:end])) < 3:
        return None
    others = (guess for guess in message.routing.guesses if (guess.kind, guess.name) != ("flow", message.flow))
    # A second pass of the encoder is spent only where the whole message hints at another subject.
    if max((guess.probability for guess in others), default=0) < hint:
        return None
    encoded = message.encode(text[start:end])
    guess = next(iter(message.route(encoded).guesses), None)
    if guess is None or guess.probability < 0.7 or (guess.kind, guess.name) == ("flow", message.flow):
        return None
    asking = message.heads.acts.read(encoded, Situation.IDLE)(*ASKING)
    return (guess, (start, end)) if asking >= (0.2 if guess.kind == "faq" else 0.5) else None


def with_aside(result: NLUOutput, message: Message, guess: Guess, span: tuple[int, int]) -> NLUOutput:
    if guess.kind == "faq":
        result.faq = guess.name
    else:
        result.further_requests = [guess.name]
        result.slots = [*result.slots, *tagged_values(message, guess.name, span)]
    return result


def request_after_opener(message: Message) -> NLUOutput | None:
    """A request in the last clause, after words that would hide it: "hold on, ...", "forget that, ..."."""
    breaks = [found for found in CLAUSE_END.finditer(message.text) if len(message.text[found.end() :].split()) >= 3]
    if not breaks or message.moves(Move.ANSWER, Move.CORRECTION, Move.YES, Move.NO, Move.CONDITIONAL) >= 0.5:
        return None
    if not (side := aside(message, (0, breaks[-1].start()), hint=0.0)):
        return None
    guess, (start, end) = side
    opener = message.moves_of(message.text[:start])
    if opener(Move.CANCEL) >= 0.75:
        return with_aside(reading(MessageType.CANCELLATION, opener(Move.CANCEL)), message, guess, (start, end))
    if opener(Move.WAIT, Move.CHATTER, Move.UNSURE, Move.GREETING, Move.THANKS, Move.HELP) < 0.5:
        return None
    if guess.kind == "faq":
        return reading(MessageType.DIGRESSION, guess.probability, faq=guess.name)
    values = message.found_for(guess.name, (start, end)).values
    return reading(MessageType.INTERRUPTION, guess.probability, command=guess.name, slots=values)
