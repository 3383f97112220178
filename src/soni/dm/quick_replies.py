"""The quick replies of the question in front of the user."""

from collections.abc import Sequence

from soni.dm.state.conversation import Clarification, Guess, SlotQuestion
from soni.dm.state.dialogue import Dialogue
from soni.du.models import Act, MessageType, NLUOutput, OpenOption, SlotValue
from soni.values.base import Choice

_MORE = "more"


def open_options(dialogue: Dialogue) -> list[OpenOption]:
    """The page on show. An id holds its question's, so that it can never answer another."""
    front, size = dialogue.conversation.front, dialogue.definition.settings.page_size
    if dialogue.conversation.paused or not isinstance(front, SlotQuestion | Clarification):
        return []
    entries = _entries(dialogue, front)
    pages = max(1, -(-len(entries) // size))
    first = front.page % pages * size
    options = [
        OpenOption(f"{front.id}-{n}", entry.label, entry.value, entry.kind if isinstance(entry, Guess) else "value")
        for n, entry in enumerate(entries[first : first + size], first)
    ]
    if pages > 1:
        options.append(OpenOption(f"{front.id}-{_MORE}", dialogue.sentence("option_more"), None, "more"))
    return options


def guess_behind(dialogue: Dialogue, option_id: str) -> Guess | None:
    """What an option stands for, if it belongs to the open question, on whichever page."""
    front = dialogue.conversation.front
    question, _, position = option_id.rpartition("-")
    if not isinstance(front, SlotQuestion | Clarification) or question != front.id:
        return None
    if position == _MORE:
        return Guess("", None, "reading", NLUOutput(message_type=MessageType.CONTINUATION, act=Act.MORE, confidence=1))
    entry = next((entry for n, entry in enumerate(_entries(dialogue, front)) if str(n) == position), None)
    return value_guess(entry, SlotValue(name=front.slot or "", value=None)) if isinstance(entry, Choice) else entry


def value_guess(choice: Choice, like: SlotValue) -> Guess:
    slots = [like.model_copy(update={"value": choice.value, "span": None})]
    reading = NLUOutput(message_type=MessageType.SLOT_VALUE, slots=slots, confidence=1)
    return Guess(choice.label, choice.value, "value", reading)


def _entries(dialogue: Dialogue, front: SlotQuestion | Clarification) -> Sequence[Guess | Choice]:
    if isinstance(front, Clarification):
        return front.guesses
    assert dialogue.run
    return dialogue.choices_of(dialogue.run, front.slot) or ()
