"""The user asks an FAQ, whose answer may offer a flow."""

from soni.dm.decision.interpretation import Interpretation, Move
from soni.dm.decision.undoing import subjects_in, title_of
from soni.dm.engine.parts import Engine
from soni.dm.replies.prompts import capitalised
from soni.dm.state.conversation import Clarification, Confirmation, Conversation, Suggestion
from soni.dm.state.dialogue import Dialogue
from soni.du.models import Act, MessageType, NLUOutput
from soni.flows.templates import Template

_ABOUT_THE_OFFER = (Act.WHY, Act.REPEAT, Act.HELP, Act.WAIT)


async def answer(engine: Engine, interpretation: Interpretation) -> None:
    dialogue = engine.dialogue
    if (faq := dialogue.definition.faqs.get(interpretation.meant.faq or "")) is None:
        return
    memory, conventions = dialogue.memory, dialogue.conventions
    found = next((one for one in faq.answers if one.when is None or one.when.allows(memory, conventions)), None)
    is_alone = interpretation.move is Move.FAQ
    if found is None:
        engine.reply.handled = False
        engine.reply.say_aside(dialogue.sentence("no_answer"))
    elif offer := offer_flow(dialogue, interpretation, found.offer if is_alone else None, found.ask):
        engine.reply.say(_write(dialogue, found.text))  # no aside, since a "sure" is meant for the offer
        engine.conversation.clarification = offer
    else:
        engine.reply.say_aside(_write(dialogue, found.text))
        engine.reply.topics = _flows_about(dialogue, faq.title)


async def pass_up(engine: Engine, interpretation: Interpretation) -> None:
    engine.reply.say_aside(engine.dialogue.sentence("offer_declined"))


def withdraw_offer(conversation: Conversation, interpretation: Interpretation) -> None:
    """An offer is made once, so that a later yes cannot be taken for it."""
    stays = interpretation.move is Move.ASIDE and interpretation.meant.act in _ABOUT_THE_OFFER
    if conversation.clarification and conversation.clarification.is_offer and not stays:
        conversation.clarification = None


def offer_flow(
    dialogue: Dialogue, interpretation: Interpretation, flow: str | None, ask: Template | None = None
) -> Clarification | None:
    conversation = dialogue.conversation
    # Over a confirmation there would be two questions for one yes.
    if isinstance(conversation.question, Confirmation) or conversation.clarification:
        return None
    if flow is None or interpretation.requests:
        return None
    if not dialogue.may_start(flow) or any(flow in run.versions for run in conversation.stack):
        return None
    title, confidence = dialogue.definition.flows[flow].title, interpretation.meant.confidence
    request = NLUOutput(message_type=MessageType.INTERRUPTION, command=flow, confidence=confidence)
    text = _write(dialogue, ask) if ask else dialogue.sentence("offer", flow=title)
    return Clarification(text, [Suggestion(capitalised(title), flow, "flow", request)], is_offer=True)


def _flows_about(dialogue: Dialogue, question: str) -> list[str]:
    """Those whose titles share the most words with it."""
    language, flows = dialogue.conventions.language, dialogue.definition.flows
    subjects = subjects_in(question, language)
    shared = {name: len(subjects & title_of(flows[name], language)) for name in dialogue.available_flows}
    most = max(shared.values(), default=0)
    return [name for name, count in shared.items() if count == most > 0]


def _write(dialogue: Dialogue, template: Template) -> str:
    memory = dialogue.memory
    return template.render(lambda part: dialogue.write(part.read(memory)))
