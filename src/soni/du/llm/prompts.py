"""The texts that a local model continues."""

from collections.abc import Sequence

from soni.du.llm.briefing import Candidate
from soni.du.models import MessageType
from soni.lang.en import local_model

_EXAMPLES, _LEARNT, _CHARACTERS = 12, 12, 200

#: What a reply to an open question can be: a type and a confirmation value.
Move = tuple[MessageType, bool | None]


def line(text: str) -> str:
    """On one line, a message cannot pass for another part of the prompt."""
    return " ".join(text.split())


def examples(candidate: Candidate | None, learnt: Sequence[str]) -> str:
    """A list of messages that ask for a flow or an FAQ; with `None`, for anything else."""
    if candidate is None:
        return _listing("all sorts of things", [*local_model.ANYTHING, *learnt[:_LEARNT]])
    texts = [*candidate.examples[:_EXAMPLES], *learnt[:_LEARNT]]
    return _listing(candidate.description or "an answer to one question", texts or [candidate.description])


def replies(*, confirming: bool) -> dict[Move, str]:
    """A list of messages for each thing that a reply can be here."""
    impossible = MessageType.SLOT_VALUE if confirming else MessageType.CONFIRMATION
    return {
        (MessageType(kind), value): _listing(subject, texts.split("|"))
        for (kind, value), (subject, texts) in local_model.REPLIES.items()
        if kind != impossible
    }


def _listing(subject: str, texts: Sequence[str]) -> str:
    lines = "".join(f"- {line(text)[:_CHARACTERS]}\n" for text in texts)
    return f"Messages from users who want: {line(subject)[:_CHARACTERS]}\n{lines}"


def exchange(question: str, message: str) -> str:
    return f"Assistant: {line(question)}\nUser: {line(message)}\n"


VALUES = "The value that each user gives is copied out.\n\n" + "".join(
    f"{exchange(question, message)}Field: {name}\nValue: {value}\n\n"
    for question, message, name, value in local_model.VALUES
)
