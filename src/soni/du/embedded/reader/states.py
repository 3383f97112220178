"""Chooses how to read a message from where the conversation stands."""

import re

from soni.du.embedded.acts import Move
from soni.du.embedded.reader.answers import read_answer
from soni.du.embedded.reader.confirmations import read_confirmation
from soni.du.embedded.reader.message import Message
from soni.du.embedded.reader.options import pick_option
from soni.du.embedded.reader.readings import BUILT_IN, unclear, yes_or_no
from soni.du.embedded.reader.requests import read_idle
from soni.du.models import Act, NLUOutput

_OUTRIGHT = re.compile(r"\b(?:yes|yeah|yep|yup|confirm\w*|proceed|ahead|please|(?<!got )it)\b", re.IGNORECASE)


def read(message: Message) -> NLUOutput:
    result = _read_in_state(message)
    if result.confirmation_value and not _OUTRIGHT.search(message.text):
        result.act = Act.ACKNOWLEDGE
    return result


def _read_in_state(message: Message) -> NLUOutput:
    state = message.context.conversation_state
    if state == "confirming":
        return read_confirmation(message)
    if state == "clarifying":
        return _read_clarification(message)
    return _read_freely(message)


def _read_freely(message: Message) -> NLUOutput:
    return read_answer(message) if message.flow or message.asked else read_idle(message)


def _read_clarification(message: Message) -> NLUOutput:
    moves = message.moves
    if moves(Move.YES) >= 0.8:
        return yes_or_no(True, moves(Move.YES))
    about_flows = any(option.kind == "flow" for option in message.context.options)
    # "Cancel it" picks a flow that cancels something, if that is on offer.
    may_pick = moves.best not in BUILT_IN or moves(moves.best) < 0.7 or (about_flows and moves.best is Move.CANCEL)
    if may_pick and (result := pick_option(message)):
        return result
    if moves(Move.NO, Move.DECLINE) >= 0.6 and not (message.flow and message.news):
        return yes_or_no(False, moves(Move.NO, Move.DECLINE))
    if moves(Move.UNSURE, Move.CONDITIONAL, Move.YES) >= 0.6:
        return unclear(message)
    return _read_freely(message)
