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

#: What a reply to an open question can be: a type and a confirmation value.
Move = tuple[MessageType, bool | None]

_REPLIES: dict[Move, tuple[str, str]] = {
    (MessageType.CONFIRMATION, True): (
        "to agree",
        "go for it, thanks|Yes, that is what I want.|looks fine to me|yeah|That's it exactly. How long will it take?|"
        "All correct.|ok please do|Great, that works.",
    ),
    (MessageType.CONFIRMATION, False): (
        "to say no",
        "no|That is not what I wanted.|nah|No, you have it all wrong.|please don't|that won't do",
    ),
    (MessageType.SLOT_VALUE, None): (
        "to answer a question",
        "the one in Oakdale I guess|We need about a dozen.|Mia van Dijk|I'd like it on the 9th, around noon.|blue|"
        "Look in Port Ellen please.|It should come from my main account.|tomorrow would be good",
    ),
    (MessageType.CORRECTION, None): (
        "to change a detail",
        "no, make it a large|Actually I need it on Tuesday at 5 pm.|Yes, but they are for Eva.|Sorry, I meant Leeds.|"
        "No. There will be six of us.|can we do the 14th instead",
    ),
    (MessageType.CLARIFICATION, None): (
        "an explanation",
        "why does that matter|What do you mean by that?|sorry, say that again|Which one are you asking about?|"
        "I don't follow|what can I choose from",
    ),
    (MessageType.CANCELLATION, None): (
        "to give up",
        "forget it|I don't want to do this any more.|stop|Cancel the whole thing please.|leave it, I'll do it myself",
    ),
    (MessageType.CONTINUATION, None): (
        "time to decide",
        "hm, I can't decide|One moment please.|no idea really|I suppose, provided it's free|I'd have to ask my wife",
    ),
}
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
    if candidate is None:
        return _listing("all sorts of things", [*_ANYTHING, *learnt[:_LEARNT]])
    texts = [*candidate.examples[:_EXAMPLES], *learnt[:_LEARNT]]
    return _listing(candidate.description or "an answer to one question", texts or [candidate.description])


def replies(*, confirming: bool) -> dict[Move, str]:
    """A list of messages for each thing that a reply can be here."""
    impossible = MessageType.SLOT_VALUE if confirming else MessageType.CONFIRMATION
    return {
        move: _listing(subject, texts.split("|"))
        for move, (subject, texts) in _REPLIES.items()
        if move[0] != impossible
    }


def _listing(subject: str, texts: Sequence[str]) -> str:
    lines = "".join(f"- {line(text)[:_CHARACTERS]}\n" for text in texts)
    return f"Messages from users who want: {line(subject)[:_CHARACTERS]}\n{lines}"


def exchange(question: str, message: str) -> str:
    return f"Assistant: {line(question)}\nUser: {line(message)}\n"


VALUES = "The value that each user gives is copied out.\n\n" + "".join(
    f"{exchange(question, message)}Field: {name}\nValue: {value}\n\n" for question, message, name, value in _VALUES
)
