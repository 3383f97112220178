"""Readings of an answer to "is that right?". Whatever is in doubt here is no yes."""

from soni.du.embedded.acts import Move
from soni.du.embedded.reader.detours import CLAUSE_END, aside, request_after_opener, turns_away, with_aside
from soni.du.embedded.reader.doubts import is_taken_back, trails_off
from soni.du.embedded.reader.message import WORD, Message
from soni.du.embedded.reader.readings import GIVING, built_in, giving, naming, unclear, yes_or_no
from soni.du.embedded.reader.requests import request
from soni.du.models import NLUOutput

_AGREEING = (Move.YES, Move.YES_WITH_VALUE, Move.YES_WITH_REQUEST)
_CHANGING = (Move.CORRECTION, Move.MODIFICATION, Move.CHANGE)
# A yes needs this much belief, since a false one runs an action.
_SURE_YES = 0.8


def read_confirmation(message: Message) -> NLUOutput:
    moves = message.moves
    if message.is_plain and not trails_off(message):
        return yes_or_no(moves.best is Move.YES, moves(moves.best))
    if moves(*_AGREEING) >= 0.5:
        # A value in a question after a yes ("does the suite have a view?") may be no change, but is too close to call.
        only_asks = moves(Move.YES) >= 0.9 and message.text.rstrip().endswith("?")
        return _agreement(message) or (None if only_asks else _change(message)) or unclear(message)
    if moves(Move.CONDITIONAL, Move.UNSURE) >= 0.6:
        return (_change(message) if moves(*_CHANGING) >= 0.15 else None) or unclear(message)
    if result := request_after_opener(message) or (request(message) if turns_away(message) else None):
        return result
    if result := built_in(message) or _change(message):
        return result
    refusing = moves(Move.NO, Move.DECLINE, *_CHANGING)
    return yes_or_no(False, refusing) if refusing >= 0.6 else unclear(message)


def _agreement(message: Message) -> NLUOutput | None:
    moves = message.moves
    if trails_off(message) or is_taken_back(message):
        return None
    first = WORD.search(message.text)
    if first and len(message.words) > 3 and (side := aside(message, first.span())):
        sure = moves(Move.YES, Move.YES_WITH_REQUEST)
        if 0.5 <= sure < _SURE_YES:
            sure = _yes_then_no_news(message)
        result = with_aside(yes_or_no(True, sure), message, *side)
        # The other flow's values are no change to this one's, but any that it leaves over may be.
        theirs = {index for value in result.slots if value.span for index in range(*value.span)}
        spelt = [value.span for value in message.news if value.span and value.confidence >= 0.7]
        if sure >= _SURE_YES and all(theirs.intersection(range(*span)) for span in spelt):
            return result
    if _may_change(message):
        return None
    sure = moves(Move.YES, Move.YES_WITH_VALUE) if _only_restates(message) else moves(Move.YES)
    if sure < _SURE_YES and moves(Move.YES, Move.YES_WITH_REQUEST) >= 0.65:
        sure = _yes_then_no_news(message)
    return yes_or_no(True, sure) if sure >= _SURE_YES else None


def _yes_then_no_news(message: Message) -> float:
    """How sure it is that a yes is followed only by a request for information."""
    parting = CLAUSE_END.search(message.text)
    if parting is None:
        return 0.0
    agrees = message.moves_of(message.text[: parting.start()])(Move.YES)
    asks = message.moves_of(message.text[parting.end() :])(Move.QUESTION, Move.YES)
    return min(agrees, asks)


def _may_change(message: Message) -> bool:
    """A value that is spelt out outweighs a sure yes. One that is only implied ("yes, is there parking?") does not."""
    if message.names_another_choice and not message.is_question:
        return True
    if message.moves(Move.YES) < 0.95:
        return bool(message.news)
    return any(value.span and value.confidence >= 0.7 for value in message.news)


def _only_restates(message: Message) -> bool:
    """Whether all that comes with the yes is already in the question or the slots."""
    spans = [value.span for value in message.found.values if value.span]
    rest = [word for word in WORD.finditer(message.text) if not any(a <= word.start() < b for a, b in spans)]
    shown = set(WORD.findall(f"{message.topic} {list(message.context.current_slots.values())}".casefold()))
    new = [word[0] for word in rest if word[0].casefold() not in shown]
    if not all(message.heads.acts.knows(word.casefold()) for word in new):
        return False
    if not spans:
        return len(message.words) > 1 and message.words[-1] in shown and len(new) <= 2
    return message.found.unexplained == 0


def _change(message: Message) -> NLUOutput | None:
    moves = message.moves
    if moves(Move.QUESTION) >= 0.7 or moves(Move.CHATTER) >= 0.7:
        return None
    values = message.news
    if moves(*GIVING, Move.REQUEST, Move.NO) < 0.3:
        values = [value for value in values if value.confidence >= (0.7 if value.span else 0.9)]
    if values:
        return giving(message, values, message.found.confidence)
    return naming(message)
