"""`Sending`: what a `resend` step has sent in one run."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field

from soni.values.codec import dumps


@dataclass
class Sending:
    #: How many more times the step may run.
    left: int
    #: The slot that is asked for next. What it holds is no answer to a newer code.
    answer: str | None
    #: The names of the values that the action was given, and their digest.
    arguments: list[str] = field(default_factory=list)
    digest: str = ""
    #: The user has asked for it again.
    wanted: bool = False

    def note(self, arguments: list[str], values: Mapping[str, object]) -> None:
        self.arguments, self.left, self.wanted = arguments, self.left - 1, False
        self.digest = self._digest(values)

    def stands(self, values: Mapping[str, object]) -> bool:
        """Whether the last one went where these values say, and no other has been asked for."""
        return not self.wanted and self.digest == self._digest(values)

    def _digest(self, values: Mapping[str, object]) -> str:
        text = dumps([values.get(name) for name in self.arguments])
        return hashlib.sha256(text.encode(errors="replace")).hexdigest()
