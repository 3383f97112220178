"""Chooses a Soni type for each Rasa slot. Most of Rasa's are plain text, whatever they hold."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from soni.du.embedded.reader.slot_types import guess_slot
from soni.flows.node import Node
from soni.lang.en.rasa import ANSWERS, NO_INTENTS, PREFIX, SECRET, TYPES_BY_WORDING, YES_INTENTS
from soni.rasa.names import NUMERIC_TYPES, python_name, words
from soni.rasa.nlu import Nlu
from soni.rasa.nodes import entries, items, text, value
from soni.rasa.project import Project

# The entities of Duckling and spaCy. Duckling's "time" may be a day, an hour or both.
_ENTITY_TYPES = {"amount-of-money": "money", "phone-number": "phone", "email": "email", "duration": "duration"}
_ENTITY_TYPES |= {"number": "number", "PERSON": "person", "GPE": "city", "MONEY": "money"}
_SET_BY_BUTTON = re.compile(r'/SetSlots\([^=,]+=([^,]*)\)|/\w+\{+\s*"[^"]+"\s*:\s*+"?+([^"}]*+)"?\s*+\}+')


def value_sent(payload: str) -> str | None:
    """The value in a payload that sets one slot or entity."""
    found = _SET_BY_BUTTON.fullmatch(payload)
    return found and (found[1] or found[2] or "").strip()


class SlotTypes:
    def __init__(self, project: Project, nlu: Nlu, descriptions: Mapping[str, str]) -> None:
        """`descriptions` has every slot that a user may fill."""
        self._project, self._nlu, self._descriptions = project, nlu, descriptions
        self._typed = cache(self._choose)

    def type_of(self, slot: str) -> str | None:
        return self._typed(slot)["type"] if slot in self._project.slots else None

    def declared_type(self, slot: str) -> str:
        return text(entries(self._project.slots.get(slot)).get("type")) or "any"

    def initial_value(self, slot: str) -> object:
        return value(entries(self._project.slots.get(slot)).get("initial_value"))

    def declaration(self, slot: str, flow: str) -> dict[str, Any]:
        written = dict(self._typed(slot))
        spoken = " ".join(words(slot.removeprefix(f"{flow}_")))
        if slot.startswith(f"{flow}_"):
            written["label"] = spoken
        if description := self._descriptions.get(slot):
            written["description"] = description
        if re.search(SECRET, spoken) and written["type"] not in ("boolean", "enum"):
            written["sensitive"] = True
        return written

    def rasa_values(self, slot: str) -> dict[object, object]:
        """What Rasa would have put in the slot for each of Soni's values, where the two differ."""
        mapped = {text(m["value"]): value(m["value"]) for m in self._project.mappings(slot) if "value" in m}
        if self.type_of(slot) == "enum":
            return {written: rasas for written, rasas in mapped.items() if not isinstance(rasas, str | None)}
        if self.type_of(slot) != "boolean":
            return {}
        # A slot that is declared "bool" is filled with one, unless a mapping says otherwise.
        sent = {} if self.declared_type(slot) == "bool" else {item: item for item in self._buttons(slot)}
        answers: dict[object, object] = {
            ANSWERS[written.lower()]: rasas for written, rasas in (sent | mapped).items() if written.lower() in ANSWERS
        }
        answers |= {answer: value(node) for answer, node in self._answers(slot).items()}
        return {answer: rasas for answer, rasas in answers.items() if rasas is not answer}

    def _answers(self, slot: str) -> dict[bool, Node]:
        """The values that its mappings give to a yes and to a no."""
        return {
            text(intent) in YES_INTENTS: mapping["value"]
            for mapping in self._project.mappings(slot)
            for intent in items(mapping.get("intent"))
            if "value" in mapping and text(intent) in YES_INTENTS | NO_INTENTS
        }

    def _choose(self, slot: str) -> dict[str, Any]:
        declared, written = self.declared_type(slot), entries(self._project.slots.get(slot))
        mappings = self._project.mappings(slot)
        only_by_intent = all(text(m.get("type")) in ("from_intent", "from_llm") for m in mappings)
        is_closed = only_by_intent or self._has_yes_or_no_buttons(slot)
        by_intent = [text(m["value"]) for m in mappings if is_closed and text(m.get("value"))]
        listed = [text(item) for item in items(written.get("values")) if text(item) not in ("", "__other__")]
        if declared == "bool" or (not listed and {ANSWERS.get(word.lower()) for word in by_intent} == {True, False}):
            return {"type": "boolean"}
        if values := listed or by_intent * (len(set(by_intent)) > 1):
            return {"type": "enum", "values": self._with_synonyms(slot, values)}
        guessed = self._guess(slot) if slot in self._descriptions else {"type": "text"}
        if declared == "float":
            # Its min_value and max_value only scale a feature in Rasa, and refuse nothing.
            return guessed if guessed["type"] in NUMERIC_TYPES else {"type": "number"}
        return guessed | ({"many": True} if declared == "list" and slot in self._descriptions else {})

    def _guess(self, slot: str) -> dict[str, Any]:
        description, question = self._descriptions[slot].lower(), self._question(slot)
        entities = [entity for entity, _ in self._project.entities_of(slot)]
        if self._has_yes_or_no_buttons(slot):
            return {"type": "boolean"}
        if regex := next(filter(None, map(self._nlu.regex_of, entities)), None):
            return {"type": "pattern", "regex": regex}
        if prefix := re.search(PREFIX, description):
            return {"type": "pattern", "regex": rf"{prefix[1]}\w+"}
        asked = text(question.get("text")).lower()
        by_wording = (
            kind for kind, cue in TYPES_BY_WORDING.items() for said in (description, asked) if re.search(cue, said)
        )
        by_entity = (_ENTITY_TYPES[entity] for entity in entities if entity in _ENTITY_TYPES)
        by_name = "text" if "time" in entities else guess_slot(slot).type.name
        kind = next(by_wording, None) or next(by_entity, None) or by_name
        kinds = {text(mapping.get("type")) for mapping in self._project.mappings(slot)}
        is_whole = kind == "text" and "from_text" in kinds and not kinds & {"from_entity", "from_llm"}
        return {"type": "message" if is_whole else kind}

    def _has_yes_or_no_buttons(self, slot: str) -> bool:
        payloads = {payload.lower() for payload in self._buttons(slot)}
        return bool(payloads) and payloads <= ANSWERS.keys() and not self._project.entities_of(slot)

    def _question(self, slot: str) -> dict[str, Node]:
        names = {f"utter_ask_{python_name(owner)}_{slot}" for owner in self._project.forms} | {f"utter_ask_{slot}"}
        asks = (items(node) for name, node in self._project.responses.items() if python_name(name) in names)
        return next((entries(variations[0]) for variations in asks if variations), {})

    def _buttons(self, slot: str) -> dict[str, str]:
        """The title for each value that a button sends."""
        titles = {}
        for button in map(entries, items(self._question(slot).get("buttons"))):
            sent = value_sent(payload := text(button.get("payload")))
            titles[payload if sent is None else sent] = text(button.get("title"))
        return titles

    def _with_synonyms(self, slot: str, values: list[str]) -> list[str] | dict[str, list[str]]:
        titles = {sent.lower(): title for sent, title in self._buttons(slot).items()}
        synonyms: dict[str, list[str]] = {}
        answers = {
            text(node): ("yes", "/affirm") if yes else ("no", "/deny") for yes, node in self._answers(slot).items()
        }
        for name in values:
            word, payload = answers.get(name, ("", name.lower()))
            others = {other.lower(): other for other in (word, titles.get(payload, ""), *self._nlu.synonyms_of(name))}
            synonyms[name] = [other for other in others.values() if other and words(other) != words(name)]
        return synonyms if any(synonyms.values()) else list(synonyms)
