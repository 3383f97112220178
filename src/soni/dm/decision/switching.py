"""Messages that turn down the flow under way, and ask for another in its place."""

from soni.dm.decision.interpretation import Interpretation
from soni.dm.decision.said import Said
from soni.dm.decision.undoing import subjects_in, title_of
from soni.dm.state.conversation import Confirmation, SlotQuestion
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.past import PastFlow
from soni.dm.state.run import Run
from soni.du.models import MessageType
from soni.flows.slots import Slot

#: Under one name, these still mean something else in each flow.
_OF_ONE_FLOW = ("money", "message", "boolean")


def words_of_request(dialogue: Dialogue, found: Interpretation) -> str:
    """A flow that is picked was asked for in the message before the menu."""
    earlier = (said for role, said in reversed(dialogue.conversation.talk.lines) if role == "user")
    return next(earlier, found.text) if found.picked else found.text


def asked_slot(dialogue: Dialogue) -> Slot | None:
    """That of the flow's question, even under a clarification."""
    question, run = dialogue.conversation.question, dialogue.run
    return dialogue.slots_of(run).get(question.slot) if run and isinstance(question, SlotQuestion) else None


def turns_down(dialogue: Dialogue, said: Said, wanted: frozenset[str] = frozenset()) -> bool:
    """Whether it says that the active flow's task, or any item of its list, is not wanted, now or later."""
    if (run := dialogue.run) is None or said.steers("not_yet"):
        return False
    language, slot = dialogue.conventions.language, asked_slot(dialogue)
    subjects = title_of(dialogue.definition.flows[run.path[0].flow], language)
    subjects |= subjects_in(slot.label, language) if slot and slot.type.needs and not slot.optional else set()
    return bool(said.unwanted(subjects) - wanted)


def turns_down_for_another(dialogue: Dialogue, found: Interpretation) -> bool:
    run, language, flow = dialogue.run, dialogue.conventions.language, found.meant.command
    if run is None or found.meant.message_type is not MessageType.INTERRUPTION or not dialogue.may_start(flow):
        return False
    if flow in run.versions or not run.versions.keys().isdisjoint(found.meant.further_requests):
        return False
    menu, slot = dialogue.conversation.clarification, asked_slot(dialogue)
    said = Said(found.text if menu and menu.is_offer else words_of_request(dialogue, found), language)
    # "I can't find the code, look it up instead" is a way to the answer.
    is_a_detour = said.steers("not_yet") or (slot is not None and said.subjects & subjects_in(slot.label, language))
    wanted = frozenset(title_of(dialogue.definition.flows[flow or ""], language))
    return (said.steers("instead") and not is_a_detour) or turns_down(dialogue, said, wanted)


def values_left(dialogue: Dialogue, found: Interpretation, run: Run) -> PastFlow | None:
    """The answers of a flow that is given up, where the next one has slots of the same name and type."""
    old, meant = dialogue.run, found.meant
    refuses = meant.confirmation_value is False and isinstance(dialogue.conversation.front, Confirmation)
    gives_up = found.switches or refuses or meant.message_type is MessageType.CANCELLATION
    if old is None or not gives_up or run.begun or found.requests or run.place.flow in old.versions:
        return None
    had, has, denied = dialogue.slots_of(old), dialogue.slots_of(run), {item.name for item in meant.mentions}
    answers = {
        name: old.values[name]
        for name in old.order
        if name in has and name in had and name not in denied and old.values.get(name) is not None
        if had[name].type.name == has[name].type.name not in _OF_ONE_FLOW
        if had[name].many == has[name].many and not had[name].sensitive
    }
    return PastFlow(old.place.flow, answers) if answers else None
