"""What the assistant says that no step wrote."""

from itertools import islice

from soni.dm.decision.interpretation import Interpretation
from soni.dm.state.conversation import Clarification, Confirmation, Guess, SlotQuestion
from soni.dm.state.dialogue import Dialogue
from soni.du.models import Act

_MOST_LISTED = 8
_ANSWERED_BY_NAME = (Act.GREETING, Act.THANKS, Act.GOODBYE, Act.WAIT, Act.IDENTITY)


def ask_open_question(dialogue: Dialogue) -> None:
    if (front := dialogue.conversation.front) and not dialogue.conversation.paused:
        dialogue.say(front.text)


def answer_aside(dialogue: Dialogue, act: Act | None) -> None:
    front = dialogue.conversation.front
    if act in _ANSWERED_BY_NAME:
        dialogue.respond(act.value)
    elif act is Act.MORE and isinstance(front, SlotQuestion | Clarification):
        front.page += 1
    elif act is Act.WHY and front:
        dialogue.say(_why(dialogue))
    elif act is Act.HELP and front:
        dialogue.respond("help")
    elif act in (Act.WHY, Act.HELP):
        dialogue.say(capabilities(dialogue))
    elif act is Act.REPEAT and not front:
        for text in dialogue.conversation.last_messages:
            dialogue.say(text)
    if not front and (not dialogue.messages or act in (Act.GREETING, Act.IDENTITY)):
        dialogue.respond("how_can_i_help")


def _why(dialogue: Dialogue) -> str:
    question, run = dialogue.conversation.question, dialogue.run
    if dialogue.conversation.clarification or run is None:
        return dialogue.sentence("why_clarify")
    if isinstance(question, SlotQuestion):
        slot, flow = dialogue.slots_of(run)[question.slot], dialogue.definition.flows[run.path[0].flow]
        return slot.why or dialogue.sentence("why_slot", slot=slot.label, flow=flow.title)
    return dialogue.sentence("why_confirm")


def capabilities(dialogue: Dialogue) -> str:
    flows = [dialogue.definition.flows[name].title for name in islice(dialogue.available_flows, _MOST_LISTED + 1)]
    topics = flows or [question.rstrip("?") for question in islice(dialogue.definition.faqs, _MOST_LISTED + 1)]
    if not topics:
        return dialogue.sentence("how_can_i_help")
    listed = [*topics[:_MOST_LISTED], *([dialogue.sentence("and_more")] if topics[_MOST_LISTED:] else [])]
    return dialogue.sentence("capabilities", flows="; ".join(listed))


def ask_to_rephrase(dialogue: Dialogue, interpretation: Interpretation) -> str:
    front, run = dialogue.conversation.front, dialogue.run
    example = None
    if isinstance(front, Confirmation):
        return dialogue.sentence("confirm_unclear")
    if isinstance(front, SlotQuestion) and run:
        kind = dialogue.slots_of(run)[front.slot].type.bind(dialogue.values_of(run))
        example = next(iter(kind.samples(dialogue.conventions)), None)
    elif front is None:
        command = interpretation.meant.command
        name = command if dialogue.may_start(command) else next(iter(dialogue.available_flows), None)
        if flow := dialogue.definition.flows.get(name or ""):
            example = flow.examples[0].text if flow.examples else flow.title
    return dialogue.sentence("rephrase", example=example) if example else dialogue.sentence("not_understood")


def either(dialogue: Dialogue, guesses: list[Guess]) -> str:
    *others, last = (guess.label.rstrip("?") for guess in guesses[: dialogue.definition.settings.page_size])
    return f"{', '.join(others)} {dialogue.sentence('or')} {last}" if others else last


def with_confidence(text: str, interpretation: Interpretation) -> str:
    if not interpretation.policy.show_confidence:
        return text
    return f"{text} [Confidence: {interpretation.heard.confidence:.1%}]"
