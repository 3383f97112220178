"""Makes one reading of a message: the network, the router and the parsers propose, and a learnt chooser decides."""

from soni.du.embedded.reader.choice import read
from soni.du.embedded.reader.reader import EmbeddedReader

__all__ = ["EmbeddedReader", "read"]
