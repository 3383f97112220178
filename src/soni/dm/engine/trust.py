"""`TrustLedger`: counts how often a user's readings were right, and says when an added confirmation can be spared."""

from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from soni.dm.state.log_entry import Verdict
from soni.dm.state.reply import Reply
from soni.dm.state.run import Certainty
from soni.du.models import Ambiguity, NLUOutput
from soni.flows.policy import Trust

_RIGHT_SHARE, _RIGHT_SHARE_IF_UNCERTAIN = 0.90, 0.95
_ASK_EVERY = 10


@dataclass(frozen=True)
class TrustLedger:
    reply: Reply
    load: Callable[[], Awaitable[Mapping[str, int]]]
    #: Where no flow uses trust, nothing is counted.
    in_use: bool

    def note(self, certainty: Certainty, reading: NLUOutput, turn: int) -> None:
        overruled = any(verdict.turn == turn and verdict.how == "other_picked" for verdict in self.reply.verdicts)
        if overruled:  # a later yes is to the user's pick, not to the reading
            self._count(reading.confidence, right=False)
        certainty.note(reading, turn, pending=not overruled)

    def settle(self, certainty: Certainty, how: Literal["confirmed", "corrected", "refused", "cancelled"]) -> None:
        """The user has shown whether the readings since the last confirmation were right."""
        for reading in certainty.settle():
            self.reply.verdicts.append(Verdict(reading.turn, how))
            self._count(reading.confidence, right=how == "confirmed")

    async def spares_confirmation(self, certainty: Certainty, trust: Trust | None) -> bool:
        # Only a reading can be trusted. A flow that the backend started has none until the user speaks.
        if trust is None or not certainty.pending or certainty.lowest < trust.threshold:
            return False
        if {Ambiguity.AMBIGUOUS, Ambiguity.COMPLEX}.intersection(certainty.ambiguities):
            return False
        added, band = self.reply.trust_counts, tenth(certainty.lowest)
        counts = Counter(await self.load()) + added  # a correction in this very turn counts too
        read, right = counts[f"read {band}"], counts[f"right {band}"]
        share = _RIGHT_SHARE_IF_UNCERTAIN if Ambiguity.UNCERTAIN in certainty.ambiguities else _RIGHT_SHARE
        if read < trust.min_history or right / read < share:
            return False
        added["trusted"] += 1
        # A check stays due until it is made, so two of a user's conversations at once cannot step over the tenth.
        due = (counts["trusted"] + 1) // _ASK_EVERY > counts["checked"]
        added["checked"] += due
        if not due:
            certainty.settle()
        return not due

    def _count(self, confidence: float, *, right: bool) -> None:
        if self.in_use:
            self.reply.trust_counts.update({f"read {tenth(confidence)}": 1, f"right {tenth(confidence)}": int(right)})


def tenth(confidence: float) -> int:
    return min(int(round(confidence * 10, 6)), 9)
