"""`Consent`: what the user has been shown and has agreed to in one run. It keeps promise 1."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from soni.actions.base import Action


@dataclass
class Agreement:
    """A yes: the values that it was given to, and the risky steps that it has already covered."""

    at: datetime
    values: dict[str, Any]
    spent: list[str] = field(default_factory=list)


@dataclass
class Consent:
    agreement: Agreement | None = None
    #: When the open confirmation was first shown.
    shown_at: datetime | None = None

    @property
    def awaited(self) -> bool:
        return self.shown_at is not None

    def ask(self, now: datetime) -> None:
        self.shown_at = self.shown_at or now

    def give(self, now: datetime, values: dict[str, Any]) -> None:
        self.agreement, self.shown_at = Agreement(now, values), None

    def covers(self, action: Action, step: str, values: Mapping[str, object], not_before: float) -> bool:
        """Whether the last yes was to this action's present values, and has not been spent on this step."""
        agreement = self.agreement
        if agreement is None or step in agreement.spent or agreement.at.timestamp() < not_before:
            return False
        return all(values.get(name) == agreed for name, agreed in agreement.values.items() if action.takes(name))

    def spend(self, step: str) -> None:
        if self.agreement:
            self.agreement.spent.append(step)

    def lapse(self) -> None:
        """The yes reaches no further."""
        self.agreement = None

    def reset(self) -> None:
        """What was shown, or agreed to, no longer holds."""
        self.agreement = self.shown_at = None
