"""Keeps count of how often a user's readings were right, and says when an added confirmation can be spared."""

from collections import Counter
from typing import Literal

from soni.dm.state.conversation import Reading, Run
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.log_entry import Verdict
from soni.du.models import Ambiguity, NLUOutput

_RIGHT_SHARE, _RIGHT_SHARE_IF_UNCERTAIN = 0.90, 0.95
_ASK_EVERY = 10
_MOST_OPEN_READINGS = 50


def note_reading(dialogue: Dialogue, run: Run, reading: NLUOutput, turn: int) -> None:
    if any(verdict.turn == turn and verdict.how == "other_picked" for verdict in dialogue.verdicts):
        _count(dialogue, reading.confidence, right=False)  # a later yes is to the user's pick, not to the reading
    else:
        run.readings = [*run.readings, Reading(turn, reading.confidence, reading.ambiguity)][-_MOST_OPEN_READINGS:]
    run.lowest_confidence = min(run.lowest_confidence, reading.confidence)
    if reading.ambiguity and reading.ambiguity not in run.ambiguities:
        run.ambiguities.append(reading.ambiguity)


def settle(dialogue: Dialogue, run: Run, how: Literal["confirmed", "corrected", "refused", "cancelled"]) -> None:
    """The user has shown whether the readings since the last confirmation were right."""
    for reading in run.readings:
        dialogue.verdicts.append(Verdict(reading.turn, how))
        _count(dialogue, reading.confidence, right=how == "confirmed")
    run.readings = []


def _count(dialogue: Dialogue, confidence: float, *, right: bool) -> None:
    if dialogue.definition.uses_trust:
        dialogue.trust_counts[f"read {tenth(confidence)}"] += 1
        dialogue.trust_counts[f"right {tenth(confidence)}"] += right


async def spares_confirmation(dialogue: Dialogue, run: Run) -> bool:
    trust = dialogue.policy.trust
    # Only a reading can be trusted. A flow that the backend started has none until the user speaks.
    if trust is None or not run.readings or run.lowest_confidence < trust.threshold:
        return False
    if {Ambiguity.AMBIGUOUS, Ambiguity.COMPLEX}.intersection(run.ambiguities):
        return False
    stored, band = Counter(await dialogue.load_trust()), tenth(run.lowest_confidence)
    counts = stored + dialogue.trust_counts  # a correction in this very turn counts too
    read, right = counts[f"read {band}"], counts[f"right {band}"]
    share = _RIGHT_SHARE_IF_UNCERTAIN if Ambiguity.UNCERTAIN in run.ambiguities else _RIGHT_SHARE
    if read < trust.min_history or right / read < share:
        return False
    dialogue.trust_counts["trusted"] += 1
    # A check stays due until it is made, so two of a user's conversations at once cannot step over the tenth.
    due = (counts["trusted"] + 1) // _ASK_EVERY > counts["checked"]
    dialogue.trust_counts["checked"] += due
    return not due


def tenth(confidence: float) -> int:
    return min(int(round(confidence * 10, 6)), 9)
