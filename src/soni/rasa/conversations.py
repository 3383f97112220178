"""Rasa's end-to-end tests and test stories, as files for `soni test`."""

import re
from pathlib import Path
from typing import Any

from soni.flows.node import Node
from soni.rasa.built_ins import SENTENCES, correction_question
from soni.rasa.calm import steps_of
from soni.rasa.drafts import Draft, walk
from soni.rasa.names import REPLY, REPLY_DATA, REQUESTED_SLOT, python_name
from soni.rasa.nlu import unmarked
from soni.rasa.nodes import entries, items, named, text, value
from soni.rasa.project import Project
from soni.rasa.slots import value_sent
from soni.rasa.steps import PLUMBING, Steps
from soni.testing.matchers import MATCHER_KEYS

Turn = dict[str, Any]


def fixtures_of(project: Project) -> dict[tuple[str, str], dict[str, object]]:
    """By file and name, and also under "" for the tests of other files."""
    found = {}
    for document in project.tests:
        for name, node in named(entries(document).get("fixtures")).items():
            values = {python_name(slot): item.data() for slot, item in named(node).items()}
            found[document.file, name] = found["", name] = values
    return found


class Conversations:
    def __init__(self, shared: Steps, drafts: list[Draft], memory: dict[str, object]) -> None:
        self._shared, self._project, self._memory = shared, shared.project, memory
        self._flows = {draft.name: draft for draft in drafts}
        self._fixtures = fixtures_of(shared.project)
        self._correction = correction_question(shared.project)
        # Soni's sentences for what the project's own `pattern_correction` says.
        steps = steps_of(shared.project.flows.get("pattern_correction"))
        own = {text(step.get("action")): ("misread",) for step in steps if "utter_not_" in text(step.get("action"))}
        self._sentences = {**SENTENCES, **own, f"utter_ask_{self._correction}": ("read_back", "did_you_mean")}

    def convert(self, document: Node) -> dict[str, Any] | None:
        written = entries(document, ("version", "test_cases", "stories", "fixtures", "metadata", "stub_custom_actions"))
        tests = [
            test
            for node in items(written.get("test_cases") or written.get("stories"))
            if (test := self._test(node, written))
        ]
        folder = Path(document.file).parent.name
        tags = {} if re.fullmatch("(e2e_)?tests?", folder) else {"tags": [folder]}
        return _present(tags | {"stubs": self._stubs(written, ""), "tests": tests}) if tests else None

    def _test(self, node: Node, document: dict[str, Node]) -> dict[str, Any] | None:
        written = entries(node, ("test_case", "story", "steps", "fixtures", "metadata"))
        name, turns = text(written.get("test_case") or written.get("story")), list[Turn]()
        for step in map(entries, items(written.get("steps"))):
            if "user" in step:
                turns.append(
                    {"user": unmarked(text(step["user"])) if "story" in written else self._words(step["user"])}
                )
            elif intent := step.get("intent"):
                if not (examples := self._shared.nlu.examples(text(intent))):
                    intent.reject("this turn has no words, so the test stops before it", 'Give it "user:".')
                    break
                intent.reject("this turn has no words", f'The test says "{examples[0]}".')
                turns.append({"user": examples[0]})
            self._step(step, turns)
        if not turns:
            node.reject("this test has no message, and is not converted", 'Give it "user:" steps.')
            return None
        metadata = value(named(document.get("metadata")).get(text(written.get("metadata"))))
        parts = {"name": name, "values": self._values(written.get("fixtures")), "metadata": metadata}
        return _present(parts | {"stubs": self._stubs(document, name) if name else None, "turns": turns})

    def _words(self, node: Node) -> str:
        """What a user would type for a button's payload."""
        if not (said := text(node)).startswith("/"):
            return said
        if sent := value_sent(said):
            spoken = {"true": "yes", "false": "no"}.get(sent.lower(), sent)
        else:
            spoken = next(iter(self._shared.nlu.examples(said[1:])), said)
        remedy = "Write it in words." if spoken == said else f'The test says "{spoken}" in its place.'
        node.reject(f'Soni does not read the payload "{said}"', remedy)
        return spoken

    def _started(self, name: str, turn: Turn) -> bool:
        """A flow that has started is waiting at one of its questions, or has ended."""
        if name == "pattern_clarification":
            turn["state"] = "clarifying"
        elif (draft := self._flows.get(python_name(name))) is None:
            return False
        elif not any(step.keys() & {"collect", "confirm", "call"} for step in walk(draft.steps)):
            turn.setdefault("ended", {}).setdefault(draft.name, {"not": None})
        else:
            flows = [draft.name, *(step["call"] for step in walk(draft.steps) if "call" in step)]
            turn.setdefault("flow", flows[0] if len(flows) == 1 else {"any_of": flows})
        return True

    def _step(self, step: dict[str, Node], turns: list[Turn]) -> None:
        for key, node in step.items():
            if key in ("user", "intent", "entities"):  # how Rasa read the message shows in the reply
                continue
            if not turns:
                node.reject("this comes before the first message, and is not checked", "It is left out.")
            elif key == "assertions":
                for assertion in items(node):
                    self._step(entries(assertion), turns)
            elif not self._expect(key, node, turns[-1]):
                node.reject(f'this "{key}" is not converted', "The test goes on without it.")

    def _expect(self, key: str, node: Node, turn: Turn) -> bool:
        flows = items(entries(node).get("flow_id") or entries(node).get("flow_ids"))
        name = text(node) or (text(flows[0]) if len(flows) == 1 else "")
        match key:
            case "utter" | "action" | "action_executed":
                return self._action(name, turn)
            case "active_loop" if name:
                turn["asking"] = {"not": None}
            case "active_loop":
                turn.pop("asking", None)
            case "bot":
                turn.setdefault("says", []).append({"equals": name})
            case "bot_uttered" | "bot_did_not_utter":
                return self._utterance(node, turn.setdefault("says" if key == "bot_uttered" else "never_says", []))
            case "slot_was_set" | "slot_was_not_set":
                self._slots(node, key == "slot_was_set", turn)
            case "pattern_clarification_contains":
                titles = [{"contains": text(item)} for item in items(node)]
                turn.setdefault("says", []).extend(titles)
            case "flow_started":
                return self._started(name, turn)
            case "flow_completed" | "flow_cancelled" if python_name(name) in self._flows:
                # To Rasa, a flow that ends on a no to its confirmation is completed.
                outcome = "cancelled" if key == "flow_cancelled" else {"not": None}
                turn.setdefault("ended", {})[python_name(name)] = outcome
            case _:
                return False
        return True

    def _action(self, name: str, turn: Turn) -> bool:
        if matcher := self._response(name):
            turn.setdefault("says", []).append(matcher)
        elif python_name(name) in self._shared.functions:
            turn.setdefault("called", []).append(python_name(name))
        else:
            return name in PLUMBING or name in self._project.forms
        return True

    def _utterance(self, node: Node, matchers: list[object]) -> bool:
        written = entries(node, ("utter_name", "text_matches"))
        found = [self._response(text(written["utter_name"]))] if "utter_name" in written else []
        found += [{"matches": text(written["text_matches"])}] if text(written.get("text_matches")) else []
        matchers += filter(None, found)
        return all(found)

    def _response(self, name: str) -> dict[str, Any] | None:
        """One of Rasa's own responses is matched by Soni's sentence for the same event."""
        found: list[dict[str, Any]] = [{"response": sentence} for sentence in self._sentences.get(name, ())]
        if name in self._shared.responses.used or not found:
            found += [{"template": wording.template} for wording in self._shared.responses.wordings(name)]
        return None if not found else found[0] if len(found) == 1 else {"any_of": found}

    def _slots(self, node: Node, was_set: bool, turn: Turn) -> None:
        for item in items(node):
            written = entries(item)
            # An assertion spells out "name" and "value". A step has "slot: value", and a slot may be called "name".
            if written.keys() == {"name", "value"} or (
                written.keys() == {"name"} and "name" not in self._project.slots
            ):
                pairs = {text(written["name"]): written.get("value")}
            else:
                pairs = dict(written) if written else {text(item): None}
            for name, expected in pairs.items():
                if name in (REQUESTED_SLOT, self._correction):
                    continue
                matcher = self._value(python_name(name), expected) if expected else {"not": None}
                turn.setdefault("slots", {})[python_name(name)] = (
                    matcher if was_set else {"not": matcher} if expected else None
                )

    def _value(self, slot: str, node: Node) -> object:
        expected = node.data()
        if self._shared.types.type_of(slot) == "boolean" and str(expected).lower() in ("true", "false", "yes", "no"):
            return str(expected).lower() in ("true", "yes")
        return {"equals": expected} if isinstance(expected, dict) and expected.keys() <= {*MATCHER_KEYS} else expected

    def _values(self, node: Node | None) -> dict[str, object]:
        values: dict[str, object] = {}
        for item in items(node):
            fixture = self._fixtures.get((item.file, text(item))) or self._fixtures.get(("", text(item)))
            if fixture is None or fixture.keys() - self._memory.keys():
                item.reject(
                    f'the fixture "{text(item)}" is not wholly converted', "A test can only preset what is in memory."
                )
            values |= {slot: preset for slot, preset in (fixture or {}).items() if slot in self._memory}
        return values

    def _stubs(self, document: dict[str, Node], test: str) -> dict[str, object]:
        stubs: dict[str, object] = {}
        for key, node in entries(document.get("stub_custom_actions")).items():
            owner, _, action = key.rpartition("::")
            if owner != test:
                continue
            if (function := self._shared.functions.get(python_name(action))) is None:
                node.reject(f'the stub for "{action}" is not converted', "No flow runs that action.")
                continue
            events = [entries(item) for item in items(entries(node).get("events"))]
            returns = {
                python_name(text(e.get("name"))): value(e.get("value"))
                for e in events
                if text(e.get("event")) == "slot"
            }
            said = "\n".join(text(entries(item).get("text")) for item in items(entries(node).get("responses")))
            spoken = {REPLY: said or None, REPLY_DATA: None} if function.behaviour.speaks else {}
            refusal = (said or False) if returns.get(function.slot or "", True) is None else None
            stubs[python_name(action)] = {"returns": refusal if function.method == "check" else returns | spoken}
        return stubs


def _present(parts: dict[str, Any]) -> dict[str, Any]:
    return {key: part for key, part in parts.items() if part}
