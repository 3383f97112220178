"""Soni: a dialogue manager for chatbot backends."""

from soni.actions.base import ActionContext
from soni.assistant import Assistant, HistoryItem
from soni.dm.state.turn import Decision, EndedFlow, Option, State, Turn
from soni.errors import Busy, FlowError, MessageTooLong, MissingExtra, ModelError, OutcomeUnknown, SoniError, StoreError
from soni.sync import SyncAssistant

__all__ = [
    "ActionContext",
    "Assistant",
    "Busy",
    "Decision",
    "EndedFlow",
    "FlowError",
    "HistoryItem",
    "MessageTooLong",
    "MissingExtra",
    "ModelError",
    "Option",
    "OutcomeUnknown",
    "SoniError",
    "State",
    "StoreError",
    "SyncAssistant",
    "Turn",
]
