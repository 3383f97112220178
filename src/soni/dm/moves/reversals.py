"""The user takes something back: their last answer, a value, or a flow that has ended."""

from soni.dm.decision.follow_ups import undo_requests
from soni.dm.decision.interpretation import Interpretation, Move
from soni.dm.engine.parts import Engine
from soni.dm.replies import prompts
from soni.dm.replies.suggestions import flow_guess
from soni.dm.state.conversation import Clarification
from soni.dm.state.run import Run


async def go_back(engine: Engine, interpretation: Interpretation) -> None:
    dialogue, conversation, run = engine.dialogue, engine.conversation, engine.conversation.run
    if conversation.clarification:
        conversation.clarification = None
        return
    filled = dialogue.filled(run, dialogue.slots_of(run)) if run else {}
    if run and dialogue.asking in filled and dialogue.asking in run.revisit:  # they had asked to change it
        run.revisit.remove(dialogue.asking)
        conversation.close_question()
        return
    # A run that was stored without its order has its slots'.
    order = (run.order or [name for name in run.values if name not in run.defaulted]) if run else []
    if run and (last := next((name for name in reversed(order) if name in filled), None)):
        _reopen(engine, run, last)
    else:
        engine.reply.say_aside(dialogue.sentence("nothing_to_go_back_to"))


async def rule_out(engine: Engine, interpretation: Interpretation) -> None:
    run, ruling = engine.conversation.run, interpretation.ruling
    if interpretation.move is Move.RULE_OUT:
        engine.reply.say_aside(engine.dialogue.sentence("all_ruled_out" if ruling.leaves_nothing else "ruled_out"))
    if run is None:
        return
    for name in dict.fromkeys(ruling.reopened):
        _reopen(engine, run, name)
    for name, talk in ruling.lists.items():
        engine.conversation.show(name, talk)


async def undo(engine: Engine, interpretation: Interpretation) -> None:
    """No one flow undoes the last. Where one does, the message is a request for it."""
    dialogue, finished = engine.dialogue, engine.dialogue.finished
    assert finished
    if guesses := [flow_guess(dialogue, r.command or "", r) for r in undo_requests(dialogue, interpretation.meant)]:
        text = dialogue.sentence("did_you_mean", options=prompts.either(dialogue, guesses))
        engine.conversation.clarification = Clarification(text, guesses)
    elif finished.acted:
        engine.respond("already_done", flow=dialogue.definition.flows[finished.flow].title)
    else:
        engine.respond("nothing_to_cancel")


def _reopen(engine: Engine, run: Run, name: str) -> None:
    if name in run.locked:
        engine.reply.say_aside(engine.dialogue.sentence("too_late", slot=engine.dialogue.slots_of(run)[name].label))
        return
    if run.consent.awaited:
        engine.trust.settle(run.certainty, "refused")
    engine.slots.withdraw(run, name)
    engine.conversation.close_question()
    engine.conversation.made_progress()
