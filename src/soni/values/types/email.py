"""`email`. The domain is put in lower case; the part before the @ is kept as typed."""

import re

from soni.values.ambiguity import only_one
from soni.values.base import Conventions, Mention, SlotType
from soni.values.choices.words import EVERYDAY

# The look-behind starts a match only at the start of a word, which keeps the search linear.
_WRITTEN = re.compile(r"(?<![\w.+%'’-])[\w.+%'’-]++ ?@(?: (?=[\w-]+\.\w))?[\w.@-]*+")
_SPOKEN = re.compile(
    r"(?<![\w.+-])[\w.+-]++(?: dot \w++){0,3} [(\[]?at[)\]]? [\w-]++(?:(?: [(\[]?dot[)\]]? |\.)[a-z][\w-]*+){1,4}",
    re.IGNORECASE,
)
_SPOKEN_MARK = re.compile(r" [(\[]?(at|dot)[)\]]? ", re.IGNORECASE)
_VALID = re.compile(r"[\w+%'-]+(?:\.[\w+%'-]+)*@(?:[^\W_](?:[\w-]*[^\W_])?\.)+(?:[^\W\d_]{2,}|xn--\w+)")
_LONGEST = 254


class EmailType(SlotType):
    name = "email"
    distinctive = True

    def find(self, text: str, conventions: Conventions) -> list[Mention]:
        mentions = []
        for match in _WRITTEN.finditer(text) if "@" in text else _SPOKEN.finditer(text):
            if "@" not in text and match[0].partition(" ")[0].lower() in EVERYDAY:
                continue
            words = match[0].lstrip(".'’")
            start, words = match.end() - len(words), words.rstrip(".-")
            # "Find it at example.com" and "dinner @7" are no addresses, unless one was asked for.
            bare = " dot " not in words.lower() if "@" not in words else " " in words and not _address(words)
            mentions.append(Mention(start, start + len(words), words, bare))
        return mentions

    def parse(self, raw: object, conventions: Conventions) -> str:
        mentions = self.find(raw, conventions) if isinstance(raw, str) else []
        return only_one((_address(mention.text) for mention in mentions), "not_an_email")

    def write(self, value: object, conventions: Conventions) -> str:
        return str(value)

    def samples(self, conventions: Conventions) -> list[str]:
        return ["maria@example.com", "tom.baker@example.org"]


def _address(words: str) -> str | None:
    written = _SPOKEN_MARK.sub(lambda mark: "@" if mark[1].lower() == "at" else ".", words)
    mailbox, _, domain = written.replace(" ", "").replace("’", "'").partition("@")
    address = f"{mailbox}@{domain.lower()}"
    return address if len(address) <= _LONGEST and _VALID.fullmatch(address) else None
