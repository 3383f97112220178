"""Finds the sensitive values that a turn touches, so that they can be masked."""

import re
from collections.abc import Iterator, Mapping

from soni.dm.decision.interpretation import Interpretation, Move
from soni.dm.state.conversation import SlotQuestion
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.masking import MASK, Secrets, mask_spans
from soni.du.models import NLUOutput
from soni.flows.slots import Slot

# Any other reply to a question about a secret may be that secret, mistyped.
_NO_ANSWERS = (Move.START, Move.CANCEL, Move.RESTART, Move.HUMAN, Move.FAQ, Move.ASIDE, Move.CHANGE, Move.RESEND)
_DIGITS_IN_A_MISTYPED_CODE = 3
# A digit, a symbol, or a capital after a small letter.
_UNLIKE_A_WORD = re.compile(r"[\d_@#$%&*+=^~]|[a-z][A-Z]")


def gather_secrets(dialogue: Dialogue, secrets: Secrets, facts: Mapping[str, object]) -> None:
    """Note every sensitive value that the conversation holds at this moment."""
    conversation = dialogue.conversation
    guesses = conversation.clarification.guesses if conversation.clarification else []
    secrets.add_held(conversation.held_secrets)
    for slot in dialogue.definition.sensitive_slots:
        secrets.add_held([conversation.memory.get(slot.name), facts.get(slot.name)])
        for run in conversation.stack:
            if dialogue.slots_of(run).get(slot.name) is slot:
                secrets.add_value(slot, dialogue.values_of(run).get(slot.name), dialogue.conventions)
            secrets.add_words(run.heard.get(slot.name))
        for guess in guesses:
            if guess.kind == "value" and any(item.name == slot.name for item in guess.reading.slots):
                secrets.add_words(guess.label)


def secret_asked_for(dialogue: Dialogue) -> Slot | None:
    question, run = dialogue.conversation.question, dialogue.run
    slot = dialogue.slots_of(run).get(question.slot) if run and isinstance(question, SlotQuestion) else None
    return slot if slot and slot.sensitive else None


def mask_message(
    dialogue: Dialogue,
    secrets: Secrets,
    text: str,
    asked: Slot | None,
    reading: NLUOutput | None = None,
    interpretation: Interpretation | None = None,
) -> str:
    """Blot out the parts of the user's message that hold, or look as if they hold, a sensitive value."""
    slots = {slot.name: slot for slot in dialogue.definition.sensitive_slots}
    given = [item for item in (*reading.slots, *reading.mentions) if item.name in slots] if reading else []
    for item in given:
        secrets.add_attempt(slots[item.name], item.value)
    if asked:
        plainly_no_answer = interpretation and interpretation.move in _NO_ANSWERS and interpretation.meets_bar
        answered = any(item.name == asked.name for item in given)
        # Nothing tells where a secret of free text begins or ends.
        if asked.type.reading != "parsed" or not (answered or plainly_no_answer):
            return MASK
    if not all(item.span or str(item.value).casefold() in text.casefold() for item in given):
        return MASK
    spans = [item.span for item in given if item.span and str(item.value).casefold() not in _names(slots[item.name])]
    for slot in dialogue.definition.sensitive_slots:
        spans += _suspect_spans(dialogue, slot, text, expected=asked is not None and slot.name == asked.name)
    return mask_spans(text, spans)


def _suspect_spans(dialogue: Dialogue, slot: Slot, text: str, *, expected: bool) -> Iterator[tuple[int, int]]:
    """What the reader may have missed: a value with the slot's form, or one beside the slot's name."""
    names = "|".join(map(re.escape, (*_names(slot), *dialogue.words.secrets)))
    named = re.search(rf"\b(?:{names})\b", text, re.IGNORECASE) is not None
    if slot.type.reading != "parsed":
        if named:
            for pattern in dialogue.words.telling_a_secret:
                yield from (found.span(1) for found in re.finditer(pattern.format(names), text, re.I | re.S))
            yield from (word.span() for word in re.finditer(r"\S+", text) if _UNLIKE_A_WORD.search(word[0]))
    elif expected or named or slot.type.distinctive:
        for mention in slot.type.find(text, dialogue.conventions):
            mistyped = sum(map(str.isdigit, text[mention.start : mention.end])) >= _DIGITS_IN_A_MISTYPED_CODE
            if not mention.bare or ((expected or named) and (mistyped or not slot.type.distinctive)):
                yield mention.start, mention.end


def _names(slot: Slot) -> set[str]:
    return {slot.label.casefold(), slot.name.replace("_", " ").casefold(), *slot.label.casefold().split()[-1:]} - {""}
