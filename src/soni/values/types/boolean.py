"""`boolean`. A learnt reader tells a yes from a no in a message, so only the plain words are parsed here."""

import re

from soni.lang.en import ENGLISH
from soni.values.base import Choice, Conventions, Refusal, SlotType
from soni.values.writing import write_value


class BooleanType(SlotType):
    name = "boolean"

    @property
    def choices(self) -> tuple[Choice, ...]:
        return Choice(ENGLISH.writing["yes_option"], True), Choice(ENGLISH.writing["no_option"], False)

    def parse(self, raw: object, conventions: Conventions) -> bool:
        if isinstance(raw, int) and raw in (0, 1):
            return bool(raw)
        words = re.findall(r"\w+", raw.lower()) if isinstance(raw, str) else []
        cues = conventions.language.cues
        answers = {
            word in cues["yes"] or (False if word in cues["no"] else None) for word in set(words) - cues["courtesy"]
        }
        if answers not in ({True}, {False}):
            raise Refusal("not_yes_or_no")
        return True in answers

    def write(self, value: object, conventions: Conventions) -> str:
        return write_value(value, conventions)

    def samples(self, conventions: Conventions) -> list[str]:
        return list(conventions.language.samples[self.name])
