"""The texts that a local model continues. Their examples are model-written."""

from collections.abc import Sequence

from soni.du.llm.briefing import Candidate
from soni.du.models import MessageType

_EXAMPLES, _LEARNT, _CHARACTERS = 12, 12, 200

_ANYTHING = (
    "how tall do giraffes get",
    "I need to find somebody who can repair a fence",
    "tell me who directed that film about the shark",
    "can you show me my photos from last summer",
    "What's the best way to learn the violin?",
    "is it normal for my knee to click",
    "please put the bins out tonight",
    "why did the roman empire fall",
    "where can i buy cheap paint",
    "do you think it's worth it",
)

_REPLIES = (
    ("Which branch is nearest to you?", "the one in Oakdale I guess", "answer"),
    ("Two keys for flat 9. Shall I order them?", "go for it, thanks", "yes"),
    ("What size do you need?", "why does that matter", "question"),
    ("A medium blue jacket. Is that right?", "no, make it a large", "change"),
    ("Who is the parcel for?", "first, can you check my points balance", "request"),
    ("I will renew the permit for a year. OK?", "that is not what I wanted", "no"),
    ("When should the plumber come?", "forget it, I'll fix it myself", "cancel"),
    ("How many copies?", "We need about a dozen.", "answer"),
    ("The lesson is on Monday at 4. Shall I keep it?", "hm, I can't decide", "unsure"),
    ("Six roses for Ana. Shall I send them?", "Yes, but they are for Eva.", "change"),
    ("A wash and a trim for Rex. Correct?", "That's it exactly. How long will it take?", "yes"),
)
_VALUES = (
    ("Which branch is nearest to you?", "the one in Oakdale I guess", "branch", "Oakdale"),
    ("A medium blue jacket. Is that right?", "no, make it a large", "size", "large"),
    ("Who is the parcel for?", "It goes to Mia van Dijk, please.", "recipient", "Mia van Dijk"),
    ("The lesson is on Monday at 4. Shall I keep it?", "not Monday, I said next Tuesday", "day", "next Tuesday"),
)


def line(text: str) -> str:
    """On one line, a message cannot pass for another part of the prompt."""
    return " ".join(text.split())


def examples(candidate: Candidate | None, learnt: Sequence[str]) -> str:
    """A list of messages that ask for a flow or an FAQ; with `None`, for anything else."""
    texts = [*(candidate.examples if candidate else _ANYTHING)[:_EXAMPLES], *learnt[:_LEARNT]]
    subject = (candidate.description or "an answer to one question") if candidate else "all sorts of things"
    lines = "".join(f"- {line(text)[:_CHARACTERS]}\n" for text in texts or [subject])
    return f"Messages from users who want: {line(subject)[:_CHARACTERS]}\n{lines}"


def exchange(question: str, message: str) -> str:
    return f"Assistant: {line(question)}\nUser: {line(message)}\n"


def moves(*, confirming: bool) -> dict[str, tuple[MessageType, bool | None]]:
    """The labels that a reply can get here, each with its type and its confirmation value."""
    anywhere: dict[str, tuple[MessageType, bool | None]] = {
        "change": (MessageType.CORRECTION, None),
        "question": (MessageType.CLARIFICATION, None),
        "request": (MessageType.INTERRUPTION, None),
        "cancel": (MessageType.CANCELLATION, None),
        "unsure": (MessageType.CONTINUATION, None),
    }
    if confirming:
        return {"yes": (MessageType.CONFIRMATION, True), "no": (MessageType.CONFIRMATION, False), **anywhere}
    return {"answer": (MessageType.SLOT_VALUE, None), **anywhere}


REPLIES = "Each reply is labelled: answer, yes, no, change, question, request, cancel or unsure.\n\n" + "".join(
    f"{exchange(question, message)}Reply: {label}\n\n" for question, message, label in _REPLIES
)
VALUES = "The value that each user gives is copied out.\n\n" + "".join(
    f"{exchange(question, message)}Field: {name}\nValue: {value}\n\n" for question, message, name, value in _VALUES
)
