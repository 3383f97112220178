"""`boolean`. A learnt reader tells a yes from a no in a message, so only the plain words are parsed here."""

import re

from soni.values.base import Choice, Conventions, Refusal, SlotType
from soni.values.writing import write_value

_WORDS = {
    **dict.fromkeys(("yes", "y", "yeah", "yep", "yup", "sure", "ok", "okay", "true", "on", "1"), True),
    **dict.fromkeys(("no", "n", "nope", "nah", "false", "off", "0"), False),
}
_COURTESIES = frozenset(("please", "thanks", "thank", "you"))


class BooleanType(SlotType):
    name = "boolean"

    @property
    def choices(self) -> tuple[Choice, ...]:
        return Choice("Yes", True), Choice("No", False)

    def parse(self, raw: object, conventions: Conventions) -> bool:
        if isinstance(raw, int) and raw in (0, 1):
            return bool(raw)
        words = re.findall(r"\w+", raw.lower()) if isinstance(raw, str) else []
        answers = {_WORDS.get(word) for word in words if word not in _COURTESIES}
        if answers not in ({True}, {False}):
            raise Refusal("not_yes_or_no")
        return True in answers

    def write(self, value: object, conventions: Conventions) -> str:
        return write_value(value, conventions)

    def samples(self, conventions: Conventions) -> list[str]:
        return ["yes", "no"]
