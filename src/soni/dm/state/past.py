"""What the talk has left behind, which a later message may go on from."""

from dataclasses import dataclass, field
from typing import Any


@dataclass
class PastFlow:
    """A flow that has ended. It holds nothing sensitive."""

    flow: str
    #: The slots that the user filled, and the flow's other plain values, such as a reference that an action gave.
    answers: dict[str, Any]
    results: dict[str, Any] = field(default_factory=dict)
    acted: bool = False


@dataclass
class ListTalk:
    """What has been said about one slot's options. Items are kept by their labels."""

    #: Those that are left on show. Empty where the list has not been narrowed.
    narrowed: list[str] = field(default_factory=list)
    named: str | None = None
