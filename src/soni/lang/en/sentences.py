"""What the dialogue manager says of its own accord."""

SENTENCES: dict[str, str] = {}
