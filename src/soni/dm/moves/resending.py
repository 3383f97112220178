"""The user asks for a code or a link to be sent again."""

from soni.dm.decision.interpretation import Interpretation
from soni.dm.engine.parts import Engine
from soni.dm.state.checkpoints import use_of_step


async def resend(engine: Engine, interpretation: Interpretation) -> None:
    """The run goes back to the step, as after a change. So it cannot pass a risky action."""
    run = engine.conversation.run
    if run is None or (step := run.checkpoints.last_sending(run.path)) is None:
        engine.reply.say_aside(engine.dialogue.sentence("nothing_to_resend"))
    elif not (sending := run.checkpoints.sendings[step]).left:
        engine.reply.say_aside(engine.dialogue.sentence("resend_limit"))
    else:
        sending.wanted = True
        run.go_back([use_of_step(step)])
        engine.slots.forget_answer(run, sending)
        engine.conversation.close_question()
