"""The model-written messages that a local language model is shown as examples."""

#: What no flow covers.
ANYTHING = (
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

#: By message type and confirmation value: what such replies want, and some of them.
REPLIES: dict[tuple[str, bool | None], tuple[str, str]] = {
    ("confirmation", True): (
        "to agree",
        "go for it, thanks|Yes, that is what I want.|looks fine to me|yeah|That's it exactly. How long will it take?|"
        "All correct.|ok please do|Great, that works.",
    ),
    ("confirmation", False): (
        "to say no",
        "no|That is not what I wanted.|nah|No, you have it all wrong.|please don't|that won't do",
    ),
    ("slot_value", None): (
        "to answer a question",
        "the one in Oakdale I guess|We need about a dozen.|Mia van Dijk|I'd like it on the 9th, around noon.|blue|"
        "Look in Port Ellen please.|It should come from my main account.|tomorrow would be good",
    ),
    ("correction", None): (
        "to change a detail",
        "no, make it a large|Actually I need it on Tuesday at 5 pm.|Yes, but they are for Eva.|Sorry, I meant Leeds.|"
        "No. There will be six of us.|can we do the 14th instead",
    ),
    ("clarification", None): (
        "an explanation",
        "why does that matter|What do you mean by that?|sorry, say that again|Which one are you asking about?|"
        "I don't follow|what can I choose from",
    ),
    ("cancellation", None): (
        "to give up",
        "forget it|I don't want to do this any more.|stop|Cancel the whole thing please.|leave it, I'll do it myself",
    ),
    ("continuation", None): (
        "time to decide",
        "hm, I can't decide|One moment please.|no idea really|I suppose, provided it's free|I'd have to ask my wife",
    ),
}
#: A question, its answer, the slot, and the value to be copied out.
VALUES = (
    ("Which branch is nearest to you?", "the one in Oakdale I guess", "branch", "Oakdale"),
    ("A medium blue jacket. Is that right?", "no, make it a large", "size", "large"),
    ("Who is the parcel for?", "It goes to Mia van Dijk, please.", "recipient", "Mia van Dijk"),
    ("The lesson is on Monday at 4. Shall I keep it?", "not Monday, I said next Tuesday", "day", "next Tuesday"),
)
