"""What each of a user's moves does to the conversation. A new move is a member of `Move`, and one handler here."""

from collections.abc import Awaitable, Callable, Mapping

from soni.dm.decision.interpretation import Interpretation, Move
from soni.dm.engine.parts import Engine
from soni.dm.engine.runner import advance
from soni.dm.moves import answers, asides, documents, faqs, questions, requests, resending, reversals, steering, values

#: A move that is not here is never executed: it is clarified, or escalated.
HANDLERS: Mapping[Move, Callable[[Engine, Interpretation], Awaitable[None]]] = {
    Move.START: requests.start,
    Move.VALUES: values.give,
    Move.CHANGE: values.change,
    Move.AGREE: answers.agree,
    Move.DISAGREE: answers.disagree,
    Move.REJECT: answers.reject,
    Move.CANCEL: steering.cancel,
    Move.RESTART: steering.restart,
    Move.CARRY_ON: steering.carry_on,
    Move.ASIDE: asides.answer,
    Move.ACKNOWLEDGE: asides.acknowledge,
    Move.FAQ: faqs.answer,
    Move.QUOTE: documents.quote,
    Move.PASS_UP: faqs.pass_up,
    Move.RESEND: resending.resend,
    Move.NOT_A_REQUEST: asides.start_nothing,
    Move.OPTIONS: questions.about_options,
    Move.QUESTION: questions.about_a_value,
    Move.RECALL: questions.recall,
    Move.RULE_OUT: reversals.rule_out,
    Move.BACK: reversals.go_back,
    Move.UNDO: reversals.undo,
}


async def make_move(engine: Engine, interpretation: Interpretation) -> None:
    """Deal with the move and all that came beside it, and take the open flows as far as they go."""
    move = interpretation.move
    if move is not Move.CARRY_ON:
        answers.close_clarification(engine.conversation, engine.reply, interpretation.picked)
    answers.drop_guesses(engine.conversation, move)
    faqs.withdraw_offer(engine.conversation, interpretation)
    if move is not Move.FAQ:  # one may be asked beside any other move
        await faqs.answer(engine, interpretation)
    if move is not Move.QUOTE:
        await documents.quote(engine, interpretation)
    answered = questions.about_the_pick(engine, interpretation)
    for words in (words for words in interpretation.leftover if words not in answered):
        engine.reply.say_aside(engine.dialogue.sentence("leftover", words=words))
    await HANDLERS[move](engine, interpretation)
    if move is Move.VALUES:  # other values may be denied beside them
        await reversals.rule_out(engine, interpretation)
    if move not in (Move.START, Move.CARRY_ON):
        await requests.take_further(engine, interpretation)
    await advance(engine)
    if narrower := values.narrower_question(engine.dialogue, interpretation):
        engine.conversation.clarification = narrower
