"""`Reply`: what one turn has said and done so far."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from soni.dm.state.log_entry import Verdict
from soni.dm.state.turn import EndedFlow
from soni.du.models import Source


@dataclass(repr=False)
class Reply:
    #: Gets each message as it is made, so that a slow action does not hold back those before it.
    listener: Callable[[str], None]
    messages: list[str] = field(default_factory=list)
    data: dict[str, Any] = field(default_factory=dict)
    started: list[str] = field(default_factory=list)
    ended: list[EndedFlow] = field(default_factory=list)
    steps: list[tuple[str, int]] = field(default_factory=list)
    sources: list[Source] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)
    #: What the turn adds to the user's record of trust.
    trust_counts: Counter[str] = field(default_factory=Counter)
    handled: bool = True
    escalated: bool = False
    has_aside: bool = False
    topics: list[str] = field(default_factory=list)

    def say(self, *texts: str) -> None:
        for text in texts:
            self.messages.append(text)
            self.listener(text)

    def say_aside(self, text: str) -> None:
        """Say something that is beside the open question. An "ok" to it is no yes to that."""
        self.has_aside = True
        self.say(text)

    def followed_by(self, *texts: str) -> "Reply":
        longer = replace(self, messages=list(self.messages))
        longer.say(*texts)
        return longer
