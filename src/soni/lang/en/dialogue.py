"""The few words and marks that the dialogue manager itself reads or joins with."""

from soni.lang.pack import DialogueWords, UndoingVerbs

DIALOGUE = DialogueWords(
    undoing=UndoingVerbs(
        prefix="un",
        opposites=(
            *(("add", "remove"), ("enable", "disable"), ("activate", "deactivate"), ("pause", "resume")),
            *(("suspend", "resume"), ("join", "leave"), ("start", "stop"), ("open", "close"), ("cancel", "reinstate")),
        ),
        cancel=tuple("cancel cancellation undo void revoke delete annul unbook unsubscribe calloff".split()),
        reverse=tuple("reverse refund recall remove stop drop".split()),
        keep=(
            *"change update modify edit amend move reschedule switch upgrade extend renew return".split(),
            *"freeze pause suspend block lock report".split(),
        ),
        look=tuple("check look track view show see list find".split()),
        alike={
            **dict.fromkeys(("reserve", "reservation"), "book"),
            **dict.fromkeys(("join", "member", "membership", "subscription"), "subscribe"),
        },
    ),
    definite=lambda label: f"the {label}",
    articles=("the ",),
    yes="yes",
    secrets=("password", "passphrase", "pass phrase", "passcode", "pwd", "pin"),
    telling_a_secret=(
        r"\b(?:{})\b(?:['’]s\b|.{{0,40}}?(?:\b(?:is|was|be|to|it['’]?s)\b|[:=]))\s?(.+)",
        r"^(.+?)\s(?:is|was) (?:my|our|the) (?:\w{{1,20}} )?(?:{})\b",
    ),
)
