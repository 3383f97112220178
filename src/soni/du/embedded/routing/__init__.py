"""Which flow or FAQ a message asks for, fitted at load from the author's descriptions and examples."""

from soni.du.embedded.routing.result import Guess, Routing
from soni.du.embedded.routing.router import Router

__all__ = ["Guess", "Router", "Routing"]
