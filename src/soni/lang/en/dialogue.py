"""The few words and marks that the dialogue manager itself reads or joins with."""

from soni.lang.pack import DialogueWords

DIALOGUE = DialogueWords(
    articles=("the ",),
    between_options=", ",
    between_entries="; ",
    yes="yes",
    secrets=("password", "passphrase", "pass phrase", "passcode", "pwd", "pin"),
    telling_a_secret=(
        r"\b(?:{})\b(?:['’]s\b|.{{0,40}}?(?:\b(?:is|was|be|to|it['’]?s)\b|[:=]))\s?(.+)",
        r"^(.+?)\s(?:is|was) (?:my|our|the) (?:\w{{1,20}} )?(?:{})\b",
    ),
)
