"""Made-up strings for a regular expression, for tools that need a valid answer to a `pattern` slot."""

import re
import string
from random import Random
from re import _parser  # type: ignore[attr-defined]  # the only parser of `re`'s syntax
from typing import Any

_ALPHABET = string.digits + string.ascii_uppercase + string.ascii_lowercase + " -_./#@+"
_CATEGORIES = {"DIGIT": r"\d", "NOT_DIGIT": r"\D", "WORD": r"\w", "NOT_WORD": r"\W", "SPACE": r"\s", "NOT_SPACE": r"\S"}
_USUAL_LENGTH = 4


def sample_matches(source: str) -> list[str]:
    """A few strings that are likely to match. Look-arounds and back-references are ignored, so check them."""
    try:
        tree = _parser.parse(source)
    except re.error:
        return []
    return list(dict.fromkeys(_sample(tree, Random(seed)) for seed in range(3)))


def _sample(tree: Any, random: Random) -> str:
    return "".join(_sample_node(str(kind), argument, random) for kind, argument in tree)


def _sample_node(kind: str, argument: Any, random: Random) -> str:
    if kind.endswith("_REPEAT"):
        fewest, most, repeated = argument
        return "".join(_sample(repeated, random) for _ in range(max(fewest, min(most, _USUAL_LENGTH))))
    match kind:
        case "LITERAL":
            return chr(argument)
        case "SUBPATTERN":
            return _sample(argument[-1], random)
        case "BRANCH":
            return _sample(random.choice(argument[1]), random)
        case "ANY" | "NOT_LITERAL":
            return random.choice(string.ascii_uppercase)
        case "IN":
            negated = str(argument[0][0]) == "NEGATE"
            fitting = [letter for letter in _ALPHABET if any(_holds(part, letter) for part in argument) != negated]
            return random.choice([letter for letter in fitting if letter.isalnum()] or fitting or [""])
    return ""


def _holds(part: Any, letter: str) -> bool:
    kind, argument = part
    match str(kind):
        case "LITERAL":
            return bool(ord(letter) == argument)
        case "RANGE":
            return bool(argument[0] <= ord(letter) <= argument[1])
        case "CATEGORY":
            return bool(re.match(_CATEGORIES[str(argument).removeprefix("CATEGORY_")], letter))
    return False
