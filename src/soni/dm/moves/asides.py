"""The user says something beside the open question. It is answered, and the question stays open."""

from soni.dm.decision.interpretation import Interpretation
from soni.dm.engine.parts import Engine
from soni.dm.replies import prompts
from soni.dm.state.conversation import Clarification, SlotQuestion
from soni.du.models import Act, MessageType

_ANSWERED_BY_NAME = (Act.GREETING, Act.THANKS, Act.GOODBYE, Act.WAIT, Act.IDENTITY)


async def acknowledge(engine: Engine, interpretation: Interpretation) -> None:
    """Nothing is said, so that the open question is put again alone."""


async def start_nothing(engine: Engine, interpretation: Interpretation) -> None:
    if interpretation.requests:
        return
    engine.reply.say_aside(engine.dialogue.sentence("not_a_request"))
    if engine.conversation.run is None:
        engine.conversation.clarification = None
        engine.reply.say(prompts.capabilities(engine.dialogue))


async def answer(engine: Engine, interpretation: Interpretation) -> None:
    meant, front = interpretation.meant, engine.conversation.front
    act = meant.act or (Act.WHY if meant.message_type is MessageType.CLARIFICATION else None)
    if act in _ANSWERED_BY_NAME:
        engine.reply.say_aside(engine.dialogue.sentence(act.value))
    elif act is Act.MORE and isinstance(front, SlotQuestion | Clarification):
        _turn_page(engine, front)
    elif act is Act.WHY and front:
        engine.reply.say_aside(prompts.why(engine.dialogue))
    elif act is Act.HELP and front:
        engine.reply.say_aside(engine.dialogue.sentence("help"))
    elif act in (Act.WHY, Act.HELP):
        engine.reply.say_aside(prompts.capabilities(engine.dialogue))
    elif act is Act.REPEAT and not front:
        engine.reply.say(*engine.conversation.talk.last_messages)
    if not front and (not engine.reply.messages or act in (Act.GREETING, Act.IDENTITY)):
        engine.respond("how_can_i_help")


def _turn_page(engine: Engine, front: SlotQuestion | Clarification) -> None:
    """After the last page of a narrowed list comes the whole list."""
    run, size = engine.conversation.run, engine.dialogue.definition.settings.page_size
    talk = run.lists.get(front.slot) if run and isinstance(front, SlotQuestion) else None
    front.page += 1
    if talk and talk.narrowed and front.page * size >= len(talk.narrowed):
        talk.narrowed, front.page = [], 0
