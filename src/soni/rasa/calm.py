"""Rasa's flows (CALM) as Soni's."""

import re
from collections.abc import Iterator

from soni.flows.node import Node
from soni.rasa.drafts import Draft, Step, branches, guard_confirmed_actions, walk
from soni.rasa.names import python_name, sentence_case, unused_name, words
from soni.rasa.nodes import entries, items, text, value
from soni.rasa.project import Project
from soni.rasa.responses import escaped
from soni.rasa.steps import Steps

END = "end"
HANDOFF_PATTERN = "pattern_human_handoff"
_FLOW_KEYS = (
    "name",
    "description",
    "if",
    "nlu_trigger",
    "persisted_slots",
    "always_include_in_prompt",
    "translation",
    "steps",
)
_STEP_KEYS = ("id", "next", "description", "metadata", "action", "collect", "set_slots", "call", "link", "noop")
_COLLECT_KEYS = ("utter", "rejections", "ask_before_filling", "reset_after_flow_ends")


def is_pattern(name: str) -> bool:
    return name.startswith("pattern_")


def steps_of(flow: Node | None) -> Iterator[dict[str, Node]]:
    """Every step at any depth."""
    return _steps_in(entries(flow).get("steps"))


def _steps_in(node: Node | None) -> Iterator[dict[str, Node]]:
    for step in filter(None, map(entries, items(node))):
        if not step.keys() & {"if", "else"}:
            yield step
        for key in ("next", "then", "else"):
            yield from _steps_in(step.get(key))


def collected_slots(project: Project) -> dict[str, str]:
    """Each with its description."""
    found: dict[str, str] = {}
    for step in (step for flow in project.flows.values() for step in steps_of(flow)):
        if slot := text(step.get("collect")):
            found[python_name(slot)] = found.get(python_name(slot)) or " ".join(text(step.get("description")).split())
    return found


def convert_flows(shared: Steps) -> list[Draft]:
    flows = shared.project.flows
    targets = {text(step.get("link")) for name in flows if not is_pattern(name) for step in steps_of(flows[name])}
    drafts = {name: _Flow(shared, name).convert() for name in flows if not is_pattern(name) or name in targets}
    for draft in drafts.values():
        _offer_called_slots(draft, {draft.name: draft for draft in drafts.values()})
    return list(drafts.values())


def _offer_called_slots(draft: Draft, drafts: dict[str, Draft]) -> None:
    """In Rasa, a request may already fill the slots of the flows that will be called."""
    for called in (drafts[step["call"]] for step in walk(draft.steps) if step.get("call") in drafts):
        for name, slot in called.slots.items():
            if name not in called.asked_afresh and draft.when != "false":
                draft.slots.setdefault(name, {key: item for key, item in slot.items() if key != "ask"})


class _Flow:
    def __init__(self, shared: Steps, name: str) -> None:
        self._shared, self._project = shared, shared.project
        node = shared.project.flows[name]
        self._written = entries(node, _FLOW_KEYS)
        title = text(self._written.get("name")) or name
        self._draft = Draft(python_name(name), sentence_case(title if " " in title else " ".join(words(title))), node)
        for tag, item in entries(self._written.get("translation")).items():
            if called := text(entries(item).get("name")):
                shared.project.translations.setdefault(self._draft.description, {})[tag] = called
        self._ids = {text(step["id"]): text(step["id"]) for step in steps_of(node) if text(step.get("id"))}
        if END in self._ids:
            self._ids[END] = unused_name(END, self._ids)
        self._draft.ids |= set(self._ids.values())
        #: Rasa's ids that have given way to one of Soni's.
        self._renamed: dict[str, str] = {}

    def convert(self) -> Draft:
        draft, written = self._draft, self._written
        draft.keeps |= {python_name(text(item)) for item in items(written.get("persisted_slots"))}
        if is_pattern(draft.name) or "if" in written:
            draft.when = "false" if is_pattern(draft.name) else self._shared.condition(written["if"])
            draft.when = None if draft.when == "true" else draft.when
        for trigger in (entries(item).get("intent", item) for item in items(written.get("nlu_trigger"))):
            draft.intents.append(text(entries(trigger).get("name", trigger)))
        if draft.when != "false":
            draft.intents.append(draft.node.name)
            draft.purpose = text(written.get("description"))
        draft.steps = self._block(items(written.get("steps")), END) or [{"goto": END}]
        self._tidy_ids()
        return draft

    def _tidy_ids(self) -> None:
        """Most of Rasa's ids only join one step to the next."""
        jumps = [step for step in walk(self._draft.steps) if "goto" in step]
        for step in jumps:
            step["goto"] = self._renamed.get(step["goto"], step["goto"])
        targets = {step["goto"] for step in jumps}
        for step in walk(self._draft.steps):
            if step.get("id") not in targets:
                step.pop("id", None)
        guard_confirmed_actions(self._draft.steps)

    def _block(self, nodes: list[Node], falls_to: str | None) -> list[Step]:
        """`falls_to` is where Soni goes after the last of these, if that step has a name."""
        steps: list[Step] = []
        for position, node in enumerate(nodes, 1):
            written = entries(node, (*_STEP_KEYS, *_COLLECT_KEYS))
            is_last = position == len(nodes)
            following = falls_to if is_last else self._ids.get(text(entries(nodes[position]).get("id")))
            converted = self._confirmation(written, following)
            if converted is None:
                converted = self._step(node, written)
                if "next" in written:
                    converted += self._next(written["next"], following)
                elif is_last and "link" not in written and falls_to != END:
                    converted.append({"goto": END})
            if own := self._ids.get(text(written.get("id"))):
                first = converted[0] if converted else {"set": {}}
                self._renamed[own] = first.get("id", own)
                converted[:1] = [{"id": own, **first}]
            steps += converted
        return steps

    def _next(self, node: Node, falls_to: str | None) -> list[Step]:
        if isinstance(node.content, str):
            target = END if text(node) == "END" else self._ids.get(text(node))
            if target is None:
                node.reject(f'there is no step "{text(node)}"', "The flow ends here.")
            return [] if (target or END) == falls_to else [{"goto": target or END}]
        arms = [entries(item) for item in node.items()]
        if not any(arm.keys() & {"if", "else"} for arm in arms):
            return self._block(node.items(), falls_to)
        return branches(
            [
                (self._shared.condition(arm["if"]) if "if" in arm else None, self._next(then, falls_to))
                for arm in arms
                if (then := arm.get("then") or arm.get("else"))
            ]
        )

    def _step(self, node: Node, written: dict[str, Node]) -> list[Step]:
        if "collect" in written:
            return self._collect(written)
        if "action" in written:
            return self._shared.act(written["action"])
        if "set_slots" in written:
            values = {
                python_name(name): item.data()
                for group in items(written["set_slots"])
                for name, item in entries(group).items()
            }
            return [{"set": {name: escaped(item) if isinstance(item, str) else item for name, item in values.items()}}]
        for key in written.keys() & {"call", "link"}:
            return self._other_flow(key, written[key])
        if "noop" not in written:
            node.reject("this step is not converted", "It is left out.")
        return []

    def _other_flow(self, key: str, node: Node) -> list[Step]:
        if (name := text(node)) in self._project.flows and (key == "link" or not is_pattern(name)):
            return [{key: python_name(name)}]
        if name == HANDOFF_PATTERN:
            node.reject(
                "this link now hands over to a person, and pauses", 'Write an action named "handoff" to fetch one.'
            )
            return [
                *self._shared.responses.say("utter_human_handoff_not_available"),
                {"handoff": self._draft.description},
            ]
        node.reject(f'"{name}" is not one of the project\'s flows', "The step is left out.")
        return [{"goto": END}] if key == "link" else []

    def _asked(self, written: dict[str, Node]) -> tuple[str, list[str]]:
        slot = python_name(text(written["collect"]))
        if value(written.get("reset_after_flow_ends")) is False:
            self._draft.keeps.add(slot)
        return slot, [text(written.get("utter")), *self._shared.question_names(slot)]

    def _collect(self, written: dict[str, Node]) -> list[Step]:
        draft, (slot, names) = self._draft, self._asked(written)
        steps = self._shared.collect(draft, slot, names, written.get("rejections"))
        if asks_forever := text(written.get("id")) and text(written.get("id")) == text(written.get("next")):
            remedy = "It is asked as a yes-or-no question, until the user changes another slot. Say what a yes does."
            written["collect"].reject(f'the question for "{slot}" only leads back to itself', remedy)
            draft.slots[slot] = {"type": "boolean"} | {
                key: item for key, item in draft.slots[slot].items() if key == "ask"
            }
        if asks_forever or value(written.get("ask_before_filling")) is True:
            draft.asked_afresh.add(slot)
            return [{"set": {slot: None}}, *steps]
        if (initial := self._shared.types.initial_value(slot)) not in (None, []):
            draft.slots[slot]["default"] = initial
        return steps

    def _confirmation(self, written: dict[str, Node], falls_to: str | None) -> list[Step] | None:
        """A yes-or-no slot that is called a confirmation, and that the flow branches on at once, is a `confirm`."""
        arms = [entries(item) for item in items(written.get("next"))]
        if "confirm" not in text(written.get("collect")).lower() or len(arms) != 2 or "rejections" in written:
            return None
        if not ({"if", "then"} <= arms[0].keys() and "else" in arms[1]):
            return None
        slot, names = self._asked(written)
        first_is_yes = {slot: True, f"{slot} == true": True, f"not {slot}": False, f"{slot} == false": False}.get(
            self._shared.condition(arms[0]["if"])
        )
        if first_is_yes is None or self._shared.types.type_of(slot) != "boolean":
            return None
        yes, no = (arms[0]["then"], arms[1]["else"])[:: 1 if first_is_yes else -1]
        before, question = self._shared.question(slot, *names)
        self._draft.confirms.add(slot)
        is_read = self._is_read_elsewhere(slot)
        kept: dict[bool, list[Step]] = {answer: [{"set": {slot: answer}}] * is_read for answer in (True, False)}
        confirm = {"confirm": question or True, "else": [*kept[False], *self._next(no, END)] or [{"goto": END}]}
        return [*before, confirm, *kept[True], *self._next(yes, falls_to)]

    def _is_read_elsewhere(self, slot: str) -> bool:
        project, name = self._project, re.escape(self._project.slots[slot].name)
        conditions = re.findall(rf"slots\.{name}\b", str([flow.data() for flow in project.flows.values()]))
        others = str([node.data() for node in (*project.responses.values(), *project.tests)])
        by_actions = (self._shared.code.behaviour(action).reads for action in project.actions)
        in_texts = re.search(rf"['{{]{name}['}}]", others)
        return bool(
            len(conditions) > 1
            or in_texts
            or slot in self._draft.keeps
            or any(slot in (reads or ()) for reads in by_actions)
        )
