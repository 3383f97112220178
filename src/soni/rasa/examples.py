"""A flow's examples: its intents' own, or else a few that are made from its name, description and slots."""

import re

from soni.rasa.drafts import Draft
from soni.rasa.names import sentence_case
from soni.rasa.nlu import Nlu

# A description is written for a language model, about the user. An example is in the user's own voice.
_ABOUT_THE_USER = re.compile(
    r"^(?:(?:this|the) flow (?:is for |is used to )?)?"
    r"(?:(?:let|allow|enable|help)'?s? (?:the |a )?(?:user|customer)s? "
    r"|(?:the )?(?:user|customer) (?:needs|wants|would like|asks)(?: for)? )?(?:to )?",
    re.IGNORECASE,
)
_THE_USERS = re.compile(r"\b(?:your|their|(?:the|a) (?:user|customer)['’]s)\b", re.IGNORECASE)
_VERBS = frozenset(
    "add apply ask block book buy cancel change check close create delete edit find get give list look make open "
    "order pay register remove renew replace report request reserve reset return schedule search see send set setup "
    "show sign start submit track transfer update upgrade verify view".split()
)
# A request often comes with values, and is no less a request for that.
_WITH_A_VALUE = {
    "money": "for [$25]",
    "integer": "for [3]",
    "person": "for [Priya]",
    "city": "in [Lisbon]",
    "date": "on [Monday]",
    "time": "at [10:30]",
}


def examples_for(draft: Draft, nlu: Nlu) -> list[str]:
    slots = {name: slot for name, slot in draft.slots.items() if name not in draft.asked_afresh}
    own = [*draft.examples, *(example for intent in draft.intents for example in nlu.examples(intent, slots))]
    if own or draft.purpose is None:
        return list(dict.fromkeys([*own, *filter(None, [_as_request(draft.purpose or "")])]))
    title, purpose = _as_request(draft.description), _as_request(draft.purpose)
    first_of_type = {slot["type"]: name for name, slot in reversed(slots.items())}
    values = [f"{phrase}({first_of_type[kind]})" for kind, phrase in _WITH_A_VALUE.items() if kind in first_of_type]
    made = [purpose, _as_wish(title), _as_wish(purpose), " ".join([title, *values])]
    return [example for example in dict.fromkeys(made) if example and example != draft.description]


def _as_request(description: str) -> str:
    said = _ABOUT_THE_USER.sub("", " ".join(description.split())).replace("](", "] (").rstrip(".")
    verb, space, rest = _THE_USERS.sub("my", said).partition(" ")
    return sentence_case((verb[:-1] if verb.endswith("s") and verb[:-1].lower() in _VERBS else verb) + space + rest)


def _as_wish(request: str) -> str:
    return f"I want to {request[0].lower()}{request[1:]}" if request.partition(" ")[0].lower() in _VERBS else ""
