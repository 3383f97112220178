"""Checks on a yes that do not rest on the act head's reading of the whole message."""

from soni.du.embedded.acts import Move
from soni.du.embedded.reader.detours import CLAUSE_END
from soni.du.embedded.reader.message import WORD, Message

_TAKING_BACK = (Move.NO, Move.UNSURE, Move.CONDITIONAL, Move.CORRECTION, Move.MODIFICATION, Move.CHANGE, Move.CANCEL)


def trails_off(message: Message) -> bool:
    """Whether a word that can also mean "I heard you" ends in dots, as in "okay...". Some people dot every yes."""
    only_acknowledges = len(message.words) == 1 and not message.words[0].startswith("y")
    return only_acknowledges and message.text.rstrip().endswith(("..", "…"))


def is_taken_back(message: Message) -> bool:
    """Whether the last clause, heard alone, is surely no yes. A long agreement before it can drown it out."""
    last = max(
        (found.end() for found in CLAUSE_END.finditer(message.text) if found.end() < len(message.text)), default=0
    )
    clause = message.text[last:]
    if not last or not WORD.search(clause):
        return False
    moves = message.moves_of(clause)
    if moves(Move.CORRECTION, Move.MODIFICATION) >= 0.5:
        return False  # The slot reader knows whether a value is new.
    return moves(*_TAKING_BACK, Move.WAIT) >= 0.9
