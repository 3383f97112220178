"""Finds the sensitive values that a turn touches, so that they can be masked."""

from collections.abc import Iterable, Mapping

from soni.dm.decision.interpretation import Interpretation, Move
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.masking import MASK, Secrets, mask_spans
from soni.du.models import NLUOutput, SlotValue

# Any other reply to a question about a secret may be that secret, mistyped.
_NO_ANSWERS = (Move.START, Move.CANCEL, Move.RESTART, Move.HUMAN, Move.FAQ, Move.ASIDE, Move.CHANGE)
_DIGITS_IN_A_MISTYPED_CODE = 3


def gather_secrets(dialogue: Dialogue, secrets: Secrets, facts: Mapping[str, object]) -> None:
    """Note every sensitive value that the conversation holds at this moment."""
    conversation = dialogue.conversation
    guesses = conversation.clarification.guesses if conversation.clarification else []
    for slot in dialogue.definition.sensitive_slots:
        secrets.add_words([conversation.memory.get(slot.name), facts.get(slot.name)])
        for run in conversation.stack:
            if dialogue.slots_of(run).get(slot.name) is slot:
                secrets.add_value(slot, dialogue.values_of(run).get(slot.name), dialogue.conventions)
                secrets.add_words(run.heard.get(slot.name))
        for guess in guesses:
            if guess.kind == "value" and any(item.name == slot.name for item in guess.reading.slots):
                secrets.add_words(guess.label)


def mask_message(
    dialogue: Dialogue,
    secrets: Secrets,
    text: str,
    reading: NLUOutput | None = None,
    interpretation: Interpretation | None = None,
) -> str:
    """Blot out the parts of the user's message that hold, or look as if they hold, a sensitive value."""
    sensitive = dialogue.definition.sensitive_slots
    names = {slot.name for slot in sensitive}
    given = [item for item in reading.slots if item.name in names] if reading else []
    secrets.add_words([item.value for item in given])
    spans = [
        (mention.start, mention.end)
        for slot in sensitive
        if slot.type.distinctive
        for mention in slot.type.find(text, dialogue.conventions)
        if not mention.bare or sum(map(str.isdigit, text[mention.start : mention.end])) >= _DIGITS_IN_A_MISTYPED_CODE
    ]
    asked = dialogue.run and dialogue.slots_of(dialogue.run).get(getattr(dialogue.conversation.question, "slot", ""))
    plainly_no_answer = interpretation and interpretation.move in _NO_ANSWERS and interpretation.meets_bar
    unread = asked and asked.sensitive and not plainly_no_answer and all(item.name != asked.name for item in given)
    if unread or not _all_located(given, text):
        return MASK
    return mask_spans(text, [*spans, *(item.span for item in given if item.span)])


def _all_located(values: Iterable[SlotValue], text: str) -> bool:
    return all(item.span or str(item.value).casefold() in text.casefold() for item in values)
