"""What the network tells apart. The order of each list is the order of its outputs."""

from enum import IntEnum, auto


class _Output(IntEnum):
    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[int]) -> int:
        return count


class Move(_Output):
    """What a part of a message does. `scripts/training/text/README.md` defines each."""

    YES = auto()
    #: Of a whole message: its yes is no more than an acknowledgement.
    OK = auto()
    NO = auto()
    UNSURE = auto()
    UM = auto()
    REMARK = auto()
    GIVE = auto()
    FIX = auto()
    NOT = auto()
    CHANGE = auto()
    SKIP = auto()
    DO = auto()
    NODO = auto()
    ASK = auto()
    OPTIONS = auto()
    MORE = auto()
    RECALL = auto()
    BACK = auto()
    AGAIN = auto()
    UNDO = auto()
    RESUME = auto()
    RESEND = auto()
    CANCEL = auto()
    RESTART = auto()
    WAIT = auto()
    WHY = auto()
    REPEAT = auto()
    HELP = auto()
    HUMAN = auto()
    WHO = auto()
    HI = auto()
    THANKS = auto()
    BYE = auto()


class Stance(_Output):
    """How a value is meant. For a boolean slot, `DENIED` is false. For a list, it takes the item off."""

    GIVEN = auto()
    DENIED = auto()
    ASKED = auto()
    RELATIVE = auto()
    ADDED = auto()
