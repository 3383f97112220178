"""The user answers a confirmation, or a question about what they meant."""

from soni.dm.decision.interpretation import Interpretation, Move
from soni.dm.engine.parts import Engine
from soni.dm.engine.runner import advance
from soni.dm.moves import steering
from soni.dm.replies import prompts
from soni.dm.replies.suggestions import what_to_change
from soni.dm.state.conversation import Confirmation, Conversation, Suggestion
from soni.dm.state.log_entry import Verdict
from soni.dm.state.reply import Reply
from soni.values.codec import stored_form


async def agree(engine: Engine, interpretation: Interpretation) -> None:
    run, confirmation = engine.conversation.run, engine.conversation.question
    assert run and isinstance(confirmation, Confirmation)
    engine.trust.settle(run.certainty, "confirmed")
    values = engine.dialogue.values_of(run)
    run.consent.give(engine.dialogue.conventions.now, stored_form({n: values.get(n) for n in confirmation.covers}))
    run.place.step = confirmation.on_yes
    engine.conversation.close_question()
    engine.conversation.made_progress()


async def disagree(engine: Engine, interpretation: Interpretation) -> None:
    run, confirmation = engine.conversation.run, engine.conversation.question
    assert run and isinstance(confirmation, Confirmation)
    engine.trust.settle(run.certainty, "refused")
    engine.conversation.made_progress()
    if confirmation.on_no is not None:
        run.place.step = confirmation.on_no
        run.consent.reset()
        engine.conversation.close_question()
        if interpretation.requests:  # Or its `else` would be said only after them.
            await advance(engine)
    elif engine.dialogue.changeable_slots(run) and not interpretation.requests:
        engine.conversation.clarification = what_to_change(engine.dialogue, run)
    else:
        await steering.cancel(engine, interpretation)


async def reject(engine: Engine, interpretation: Interpretation) -> None:
    asked, engine.conversation.clarification = engine.conversation.clarification, None
    if asked and asked.about_turn:
        engine.reply.verdicts.append(Verdict(asked.about_turn, "refused"))
        engine.respond("misread")
        engine.reply.topics = [guess.value for guess in asked.guesses if guess.kind == "flow"]
    if engine.conversation.run is None:
        engine.reply.say(prompts.capabilities(engine.dialogue))


def close_clarification(conversation: Conversation, reply: Reply, picked: Suggestion | None) -> None:
    """A pick answers it, and shows whether the reading that it asked about was right."""
    if (asked := conversation.clarification) and picked and picked in asked.guesses:
        conversation.clarification = None
        if asked.about_turn:
            meant = picked.value if picked.kind in ("flow", "faq") else None
            # Among several requests, a pick only says which comes first.
            as_read = picked is asked.guesses[0] or picked.reading.further_requests
            reply.verdicts.append(Verdict(asked.about_turn, "picked" if as_read else "other_picked", meant))


def drop_guesses(conversation: Conversation, move: Move) -> None:
    """A user who asks for something else has passed over "Did you mean". Requests that wait for their order stay."""
    menu = conversation.clarification
    if menu is None or menu.orders_requests or move not in (Move.FAQ, Move.QUOTE, Move.START):
        return
    if all(guess.kind in ("flow", "faq", "passage") for guess in menu.guesses):
        conversation.clarification = None
