"""Expands the model-written phrase lists in `acts_text`, and types them as carelessly as people do."""

import random
import re
import string
from collections import Counter
from itertools import accumulate
from math import prod
from pathlib import Path

TEXT = Path(__file__).parent / "acts_text"
_CHOICE = re.compile(r"\{([^{}]*)\}")
_LIST = re.compile(r"<(\w+)>")
_JOINS = [", ", ", ", ", ", " ", " ", " ", ". ", ". ", "! ", " - ", "... "]
_KEY_ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"]
_SHORT = {
    "you": "u", "your": "ur", "you're": "ur", "are": "r", "please": "pls", "thanks": "thx", "to": "2", "for": "4",
    "what": "wat", "that": "tht", "because": "cuz", "okay": "ok", "ok": "okay", "tomorrow": "tmrw", "people": "ppl",
    "about": "abt", "though": "tho", "right": "rite", "good": "gud", "and": "n", "with": "w", "the": "teh",
    "something": "smth", "someone": "sum1", "really": "rly", "probably": "prolly", "before": "b4", "just": "jus",
}  # fmt: skip


def read_lists(*names: str) -> dict[str, list[str]]:
    lists: dict[str, list[str]] = {}
    for name in names:
        for block in (TEXT / name).read_text(encoding="utf-8").split("\n# ")[1:]:
            title, *lines = block.splitlines()
            lists[title] = [phrase.strip() for line in lines if line for phrase in line.split(" | ")]
    return lists


def lexicon() -> list[str]:
    """The words of the lists that agree, refuse and steer, commonest first."""
    lists = read_lists("agreement.txt", "verdicts.txt", "steering.txt")
    text = _LIST.sub(" ", " ".join(phrase for phrases in lists.values() for phrase in phrases))
    return [word for word, _ in Counter(re.findall(r"[a-z]{3,}", text.replace("'", ""))).most_common()]


def _weight(phrase: str) -> float:
    """A phrase with many variants is drawn more often, but far less than in proportion."""
    variants = prod(choice.count("/") + 1 for choice in _CHOICE.findall(phrase)) * 6 ** len(_LIST.findall(phrase))
    return float(min(variants, 200) ** 0.6)


class Phrases:
    def __init__(self, further: dict[str, list[str]]) -> None:
        self.lists = read_lists("agreement.txt", "verdicts.txt", "steering.txt", "tasks.txt") | further
        self._known = frozenset(lexicon())
        self._weights = {name: list(accumulate(map(_weight, phrases))) for name, phrases in self.lists.items()}

    def new_name(self, rng: random.Random) -> str:
        name = _made_up_name(rng)
        return name if len(name) > 2 and name not in self._known else self.new_name(rng)

    def expand(self, pattern: str, rng: random.Random) -> str:
        """One wording of a pattern, in which `~` joins two clauses."""

        def draw(match: re.Match[str]) -> str:
            [phrase] = rng.choices(self.lists[match[1]], cum_weights=self._weights[match[1]])
            return self.expand(phrase, rng)

        text = _CHOICE.sub(lambda match: rng.choice(match[1].split("/")), pattern)
        text = re.sub(" ?~ ?", lambda _: rng.choice(_JOINS), text)
        return " ".join(_LIST.sub(draw, text).split())


def roughen(text: str, rng: random.Random) -> str:
    """Add the noise of real typing. Capitals are left alone, since the encoder ignores them."""
    if rng.random() < 0.25:
        text = text.replace("'", "")
    if rng.random() < 0.08:
        text = " ".join(_SHORT.get(word, word) if rng.random() < 0.7 else word for word in text.lower().split())
    if rng.random() < 0.1:
        text = re.sub(r"[,.!](?=\s|$)", "", text) or text
    if rng.random() < 0.12:
        text = _typo(text, rng)
    return text


def _typo(text: str, rng: random.Random) -> str:
    words = list(re.finditer(r"[A-Za-z]{3,}", text))
    if not words:
        return text
    word = rng.choice(words)
    at = rng.randrange(word.start() + 1, word.end())
    letter = text[at].lower()
    row = next(row for row in _KEY_ROWS if letter in row)
    neighbour = row[abs(row.index(letter) - 1)] if rng.random() < 0.5 else row[min(row.index(letter) + 1, len(row) - 1)]
    slips = [letter * 2, letter * 3, letter + neighbour] + (["", "", neighbour] if len(word[0]) > 3 else [])
    if rng.random() < 0.3 and at > word.start() + 1:
        return text[: at - 1] + text[at] + text[at - 1] + text[at + 1 :]
    return text[:at] + rng.choice(slips) + text[at + 1 :]


def _made_up_name(rng: random.Random) -> str:
    """A name that can be pronounced, unlike gibberish, and that the encoder has to spell out."""
    onsets, vowels = [*"bcdfghjklmnnprstvwyyz", "br", "ch", "kh", "sh", "st", "th"], [*"aaaeeiioou", "ai", "ou", "ia"]
    endings = ["", "", "", "", *"nsrlmt", "ton", "burg", "ville", "sk", "pur", "ford", "ine", "ol"]
    syllables = "".join(rng.choice(onsets) + rng.choice(vowels) for _ in range(rng.choice([1, 2, 2, 2, 3, 3])))
    return rng.choice(["", "", "", "", "", *"aoie"]) + syllables + rng.choice(endings)


def gibberish(rng: random.Random) -> str:
    def word() -> str:
        keys = rng.choice([*_KEY_ROWS, "asdfghjkl;", string.ascii_lowercase, string.ascii_lowercase, "#$%&*@^;/=)"])
        if rng.random() < 0.3:
            start = rng.randrange(len(keys) - 3)
            return keys[start : start + rng.randint(4, 7)]
        if rng.random() < 0.2:
            return "".join(
                rng.choice(["bl", "fl", "z", "gr", "sn", "w"]) + rng.choice(["orp", "arg", "ib", "uzz"]) for _ in "ab"
            )
        return "".join(rng.choices(keys, k=rng.randint(3, 10)))

    return " ".join(word() for _ in range(rng.choice([1, 1, 2, 2, 3, 4])))
