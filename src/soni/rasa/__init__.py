"""Brings a Rasa project over, and keeps its custom actions working."""

from soni.rasa.action_server import ActionServer, ActionServerError

__all__ = ["ActionServer", "ActionServerError"]
