"""The embedded tier: one reading, put together from the act head, the router and the slot reader."""

from soni.du.embedded.reader.heads import shared_reader
from soni.du.embedded.reader.message import Message
from soni.du.embedded.reader.states import read

__all__ = ["Message", "read", "shared_reader"]
