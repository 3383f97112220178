"""The few words and marks that the dialogue manager itself reads or joins with."""

from soni.lang.pack import DialogueWords

DIALOGUE = DialogueWords(
    articles=("the ",),
    between_options=", ",
    between_entries="; ",
)
