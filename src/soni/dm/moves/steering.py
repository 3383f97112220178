"""The user stops or restarts the active flow, or the conversation goes on without their message."""

from soni.dm.decision.interpretation import Interpretation
from soni.dm.engine.parts import Engine
from soni.dm.state.conversation import Confirmation
from soni.dm.state.run import Run
from soni.dm.state.turn import Outcome


async def cancel(engine: Engine, interpretation: Interpretation) -> None:
    if run := engine.conversation.run:
        engine.respond("cancelled_after_action" if run.acted else "cancelled")
        _drop(engine, run)
    else:
        engine.respond("cancelled" if engine.conversation.clarification else "nothing_to_cancel")
        engine.conversation.close_question()


async def restart(engine: Engine, interpretation: Interpretation) -> None:
    run = engine.conversation.run
    if run and run.acted:  # starting it again would read as if what it did had been undone
        await cancel(engine, interpretation)
        return
    engine.respond("restarted")
    engine.conversation.close_question()
    if run is None:
        engine.respond("how_can_i_help")
        return
    again = engine.new_run(run.path[0].flow, guarded=run.guard is not None)
    _drop(engine, run)
    engine.conversation.push(again)


async def carry_on(engine: Engine, interpretation: Interpretation) -> None:
    run, question = engine.conversation.run, engine.conversation.question
    if interpretation.response:
        engine.respond(interpretation.response)
    if run and isinstance(question, Confirmation) and (question.outdated or engine.dialogue.is_stale(run)):
        engine.respond("confirm_again")
        engine.slots.refresh(run)
        engine.conversation.close_question()


def _drop(engine: Engine, run: Run) -> None:
    if run.consent.awaited:
        engine.trust.settle(run.certainty, "cancelled")
    engine.stack.end_run(run, Outcome.CANCELLED)
