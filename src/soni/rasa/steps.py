"""What flows, forms, rules and stories have in common: saying, acting and asking."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from soni.flows.node import Node
from soni.rasa.action_code import ActionCode, Behaviour
from soni.rasa.drafts import Draft, Step
from soni.rasa.names import REPLY, REPLY_DATA, python_name, unused_name, words
from soni.rasa.nlu import Nlu
from soni.rasa.nodes import entries, items, text
from soni.rasa.predicates import convert_condition
from soni.rasa.project import Project
from soni.rasa.responses import Responses, Wording
from soni.rasa.slots import SlotTypes

#: They steer Rasa's own machinery, and leave nothing to convert.
PLUMBING = frozenset({"action_listen", "action_reset_routing", "action_extract_slots"})
_RASAS_OWN = frozenset(
    f"action_{name}"
    for name in "restart session_start default_fallback deactivate_loop deactivate_form revert_fallback_events "
    "default_ask_affirmation default_ask_rephrase two_stage_fallback unlikely_intent back send_text cancel_flow "
    "clarify_flows correct_flow_slot run_slot_rejections trigger_search trigger_chitchat clean_stack hangup "
    "repeat_bot_messages".split()
)
_GLOBAL_VALIDATOR = "action_validate_slot_mappings"


@dataclass(frozen=True)
class Function:
    """One function of the new actions.py."""

    action: str
    behaviour: Behaviour
    method: Literal["run", "validate", "check"] = "run"
    slot: str | None = None


class Steps:
    def __init__(self, project: Project, nlu: Nlu, descriptions: Mapping[str, str]) -> None:
        self.project, self.nlu = project, nlu
        self.types = SlotTypes(project, nlu, descriptions)
        self.responses = Responses(project, self.types.type_of)
        self.code = ActionCode(project)
        self.functions: dict[str, Function] = {}

    def condition(self, node: Node) -> str:
        return convert_condition(node, self.types.type_of)

    def is_custom(self, action: str) -> bool:
        if action in self.project.responses or action in self.project.forms:
            return False
        declared = action in self.code or action in self.project.actions
        return declared or not (action.startswith("utter_") or action in _RASAS_OWN | PLUMBING)

    def act(self, node: Node, action: str = "") -> list[Step]:
        action = action or text(node)
        if action in self.project.responses:
            return self.responses.say(action)
        if self.is_custom(action):
            return self._call(Function(action, self.code.behaviour(action)))
        if action.startswith("utter_"):
            node.reject(f'the response "{action}" is not in the domain', 'Add a "say" step here.')
        elif action not in PLUMBING:
            node.reject(f'Rasa\'s own action "{action}" is not converted', "The step is left out.")
        return []

    def declare(self, draft: Draft, slot: str) -> None:
        draft.slots.setdefault(slot, self.types.declaration(slot, draft.name))

    def question(self, slot: str, *names: str) -> tuple[list[Step], str | None]:
        """The steps that prepare the first of these responses or actions that there is, and its template."""
        held = f"{slot}_question"
        for name in names:
            if name in self.project.responses and (wordings := self.responses.wordings(name)):
                self._note_extras(slot, wordings)
                if len(wordings) == 1 and wordings[0].condition is None:
                    return [], wordings[0].template
                return self.responses.by_condition(name, lambda one: {"set": {held: one.template}}), f"{{{held}}}"
            if name in self.project.actions or name in self.code:
                asking = self._call(Function(name, self.code.behaviour(name)))[0]
                return [asking, {"set": {held: f"{{{REPLY}}}"}}], f"{{{held}}}"
        return [], None

    def question_names(self, slot: str, form: str = "") -> list[str]:
        name = self.project.slots[slot].name if slot in self.project.slots else slot
        return [
            f"{kind}_ask_{asked}" for asked in [f"{form}_{name}"] * bool(form) + [name] for kind in ("action", "utter")
        ]

    def collect(
        self, draft: Draft, slot: str, names: list[str], rejections: Node | None = None, form: str = ""
    ) -> list[Step]:
        """Ask for the slot with one of `names`, until its rejections and its validator let it pass."""
        self.declare(draft, slot)
        before, ask = self.question(slot, *names)
        if ask and draft.slots[slot].setdefault("ask", ask) != ask and slot in self.project.slots:
            self.project.slots[slot].reject(
                f'"{draft.name}" asks for "{slot}" in two ways', "The first is used for both."
            )
        if before and "action" in before[0]:
            # Rasa runs it only for an empty slot. The user may still ask to change a full one.
            plain = {"set": {f"{slot}_question": f"What shall I put for the {' '.join(words(slot))}?"}}
            before = [{"if": f"{slot} == null", "then": before, "else": [plain]}]
        again = [{"goto": unused_name(f"ask_{slot}", draft.ids)}]
        validation = entries(entries(self.project.slots.get(slot)).get("validation"))
        checks: list[Step] = []
        for rule in map(entries, [*items(validation.get("rejections")), *items(rejections)]):
            if "if" in rule:
                refusal = self.act(rule["utter"]) if "utter" in rule else []
                checks.append({"if": self.condition(rule["if"]), "then": [*refusal, {"set": {slot: None}}, *again]})
        if validating := self._validate(draft, slot, form):
            checks += [*validating, {"if": f"{slot} == null", "then": again}]
        steps = [*before, {"collect": slot}, *checks]
        if checks:
            draft.ids.add(again[0]["goto"])
            steps[0] = {"id": again[0]["goto"], **steps[0]}
        return steps

    def reads_of(self, function: Function) -> set[str] | None:
        """The values to send with it: those that its code reads, and those that its responses show."""
        behaviour = function.behaviour
        if behaviour.reads is None:
            return None
        reads = behaviour.reads & self.project.slots.keys() | ({function.slot} if function.slot else set())
        for entity in behaviour.entities:
            reads |= set(self.project.slots_for(entity) or [python_name(entity)])
        for name in behaviour.responses:
            written = str(self.project.responses[name].data())
            reads |= {
                slot
                for slot, node in self.project.slots.items()
                if f"{{{node.name}}}" in written or repr(node.name) in written
            }
        return reads

    def _validate(self, draft: Draft, slot: str, form: str) -> list[Step]:
        """A validator that only refuses becomes the slot's own. One that may change values is a step."""
        name = self.project.slots[slot].name if slot in self.project.slots else slot
        for action in (f"validate_{form or name}", _GLOBAL_VALIDATOR):
            if action in self.project.actions and (behaviour := self.code.validator(action, slot)):
                if not behaviour.only_checks:
                    return self._call(Function(action, behaviour, "validate", slot))
                draft.slots[slot]["validate"] = self._name(Function(action, behaviour, "check", slot))
                break
        return []

    def _call(self, function: Function) -> list[Step]:
        say: Step = {"say": f"{{{REPLY}}}"} | (
            {"data": {"rasa": f"{{{REPLY_DATA}}}"}} if function.behaviour.sends_data else {}
        )
        return [
            {"action": self._name(function)},
            *([{"if": REPLY, "then": [say]}] if function.behaviour.speaks else []),
        ]

    def _name(self, function: Function) -> str:
        self.responses.used |= function.behaviour.responses
        known = next((name for name, other in self.functions.items() if other == function), None)
        name = known or unused_name(
            python_name(f"validate_{function.slot}" if function.slot else function.action), self.functions
        )
        self.functions[name] = function
        return name

    def _note_extras(self, slot: str, wordings: list[Wording]) -> None:
        has_options = self.types.type_of(slot) in ("enum", "boolean", None)
        for wording in wordings:
            if extras := [key for key in wording.data if not (has_options and key in ("buttons", "quick_replies"))]:
                remedy = 'An enum, choice or boolean slot offers its own options. Other data goes beside a "say".'
                wording.node.reject(f'"{extras[0]}" beside a question is not converted', remedy)
