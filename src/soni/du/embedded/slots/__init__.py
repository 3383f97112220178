"""Finding slot values in a message: types propose candidates, and a learnt head says which slot each belongs to."""

from soni.du.embedded.slots.guess import guess_slot
from soni.du.embedded.slots.reader import Found, SlotReader

__all__ = ["Found", "SlotReader", "guess_slot"]
