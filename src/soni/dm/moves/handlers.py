"""What each of a user's moves does to the conversation."""

from collections.abc import Awaitable, Callable, Mapping

from soni.dm.decision.interpretation import NO_READING, Interpretation, Move, Request
from soni.dm.engine import consent, endings, trust
from soni.dm.engine.runner import advance, new_run, push
from soni.dm.moves import values as taking
from soni.dm.replies import prompts as replies
from soni.dm.replies.suggestions import slot_guess
from soni.dm.slots import assignment as writing
from soni.dm.slots import first_message as opener
from soni.dm.slots.validation import weigh
from soni.dm.state.conversation import Clarification, Confirmation, Run
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.log_entry import Verdict
from soni.dm.state.turn import Outcome
from soni.du.models import Act, MessageType, SlotValue
from soni.flows.models import FALLBACK_TEXT


async def make(dialogue: Dialogue, interpretation: Interpretation) -> None:
    """Make the move, and take the open flows as far as they go."""
    conversation, picked = dialogue.conversation, interpretation.picked
    asked = conversation.clarification
    if asked and picked in asked.guesses and interpretation.move is not Move.CARRY_ON:
        conversation.clarification = None
        if asked.about_turn:
            meant = picked.value if picked.kind in ("flow", "faq") else None
            # Among several requests, a pick only says which comes first.
            as_read = picked is asked.guesses[0] or picked.reading.further_requests
            dialogue.verdicts.append(Verdict(asked.about_turn, "picked" if as_read else "other_picked", meant))
    if faq := dialogue.definition.faqs.get(interpretation.meant.faq or ""):
        dialogue.say(faq.answer)
    await _MOVES[interpretation.move](dialogue, interpretation)
    if interpretation.move not in (Move.START, Move.CARRY_ON) and interpretation.requests:
        await _take_further_requests(dialogue, interpretation)
    await advance(dialogue)
    taking.ask_about_ambiguous_value(dialogue, interpretation)


async def fall_back(dialogue: Dialogue) -> None:
    conversation = dialogue.conversation
    failed_attempts, interrupted = conversation.failed_attempts, dialogue.run
    run, text = new_run(dialogue, dialogue.definition.settings.fallback or ""), dialogue.incoming.text
    if FALLBACK_TEXT in dialogue.slots_of(run):
        await writing.take(dialogue, run, await weigh(dialogue, run, [SlotValue(name=FALLBACK_TEXT, value=text)]))
    else:
        run.values[FALLBACK_TEXT] = text
    push(dialogue, run)
    dialogue.made_progress()
    await advance(dialogue)
    if interrupted and dialogue.run is interrupted:  # its question is no nearer an answer
        conversation.failed_attempts = failed_attempts


async def _start(dialogue: Dialogue, interpretation: Interpretation) -> None:
    if interpretation.meant is NO_READING:  # the backend's new run takes the place of an open one
        flow = interpretation.requests[0].run.place.flow
        for run in [run for run in dialogue.conversation.stack if run.path[0].flow == flow]:
            endings.end_run(dialogue, run, Outcome.CANCELLED)
    if interpretation.offer.brings_something or interpretation.offer.refused:
        await _give_values(dialogue, interpretation)
    await _open(dialogue, interpretation, interpretation.requests)


async def _open(dialogue: Dialogue, interpretation: Interpretation, requests: list[Request]) -> None:
    if len(requests) == 1 and not requests[0].run.begun and not interpretation.picked:
        opener.keep(dialogue, requests[0].run, interpretation.meant)
    for request in requests:
        await taking.take_values(dialogue, request.run, request.offer, interpretation)
    if any(request.run is not dialogue.run for request in requests):
        dialogue.made_progress()
    for request in reversed(requests):
        push(dialogue, request.run)
    # It goes on without being announced, unless its `when` is to stop it.
    first = requests[0].run
    first.waiting = first.guard is not None and not dialogue.may_start(first.guard)


async def _take_further_requests(dialogue: Dialogue, interpretation: Interpretation) -> None:
    """A request beside an answer is taken up at once, but after a yes it waits for the flow that was agreed to."""
    agreed, stack = dialogue.run if interpretation.move is Move.AGREE else None, dialogue.conversation.stack
    requests = [request for request in interpretation.requests if request.run.path]
    if agreed is None:
        if requests:
            await _open(dialogue, interpretation, requests)
        return
    for request in requests:
        await taking.take_values(dialogue, request.run, request.offer, interpretation)
        request.run.waiting = True
    queued = [request.run for request in reversed(requests)]
    stack[:] = [*(run for run in stack[:-1] if all(run is not other for other in queued)), *queued, agreed]


async def _give_values(dialogue: Dialogue, interpretation: Interpretation) -> None:
    run, offer = dialogue.run, interpretation.offer
    assert run
    if interpretation.meant.change in dialogue.slots_of(run).keys() - offer.values.keys() - set(run.locked):
        taking.revisit(run, interpretation.meant.change or "")
    await taking.take_values(dialogue, run, offer, interpretation)
    if offer.brings_something or (run.revisit and run.revisit[0] != dialogue.asking):
        dialogue.close_question()
    dialogue.conversation.clarification = None


async def _change(dialogue: Dialogue, interpretation: Interpretation) -> None:
    run, name = dialogue.run, interpretation.meant.change
    assert run
    if run.shown_at:
        trust.settle(dialogue, run, "refused")
    if name is not None and name in dialogue.slots_of(run):
        taking.revisit(run, name)
        dialogue.close_question()
    else:
        _ask_what_to_change(dialogue, run)


def _ask_what_to_change(dialogue: Dialogue, run: Run) -> None:
    guesses = [slot_guess(slot) for slot in consent.changeable_slots(dialogue, run)]
    dialogue.conversation.clarification = Clarification(dialogue.sentence("ask_change"), guesses)


async def _agree(dialogue: Dialogue, interpretation: Interpretation) -> None:
    run, confirmation = dialogue.run, dialogue.conversation.question
    assert run and isinstance(confirmation, Confirmation)
    trust.settle(dialogue, run, "confirmed")
    consent.agree(dialogue, run, confirmation)
    dialogue.close_question()
    dialogue.made_progress()


async def _disagree(dialogue: Dialogue, interpretation: Interpretation) -> None:
    run, confirmation = dialogue.run, dialogue.conversation.question
    assert run and isinstance(confirmation, Confirmation)
    trust.settle(dialogue, run, "refused")
    dialogue.made_progress()
    if confirmation.on_no is not None:
        run.place.step, run.shown_at = confirmation.on_no, None
        dialogue.close_question()
    elif consent.changeable_slots(dialogue, run):
        _ask_what_to_change(dialogue, run)
    else:
        await _cancel(dialogue, interpretation)


async def _reject(dialogue: Dialogue, interpretation: Interpretation) -> None:
    asked, dialogue.conversation.clarification = dialogue.conversation.clarification, None
    if asked and asked.about_turn:
        dialogue.verdicts.append(Verdict(asked.about_turn, "refused"))
        dialogue.respond("misread")
    if dialogue.run is None:
        dialogue.say(replies.capabilities(dialogue))


async def _cancel(dialogue: Dialogue, interpretation: Interpretation) -> None:
    if run := dialogue.run:
        dialogue.respond("cancelled_after_action" if run.acted else "cancelled")
        _drop(dialogue, run)
    else:
        dialogue.respond("cancelled" if dialogue.conversation.clarification else "nothing_to_cancel")
        dialogue.close_question()


async def _restart(dialogue: Dialogue, interpretation: Interpretation) -> None:
    run = dialogue.run
    if run and run.acted:  # starting it again would read as if what it did had been undone
        await _cancel(dialogue, interpretation)
        return
    dialogue.respond("restarted")
    dialogue.close_question()
    if run is None:
        dialogue.respond("how_can_i_help")
        return
    again = new_run(dialogue, run.path[0].flow, guarded=run.guard is not None)
    _drop(dialogue, run)
    push(dialogue, again)


def _drop(dialogue: Dialogue, run: Run) -> None:
    if run.shown_at:
        trust.settle(dialogue, run, "cancelled")
    endings.end_run(dialogue, run, Outcome.CANCELLED)


async def _aside(dialogue: Dialogue, interpretation: Interpretation) -> None:
    meant = interpretation.meant
    if interpretation.move is Move.ASIDE:
        replies.answer_aside(
            dialogue, meant.act or (Act.WHY if meant.message_type is MessageType.CLARIFICATION else None)
        )


async def _carry_on(dialogue: Dialogue, interpretation: Interpretation) -> None:
    run, question = dialogue.run, dialogue.conversation.question
    if interpretation.response:
        dialogue.respond(interpretation.response)
    if run and isinstance(question, Confirmation) and (question.outdated or consent.is_stale(dialogue, run)):
        dialogue.respond("confirm_again")
        consent.refresh(dialogue, run)
        dialogue.close_question()


_MOVES: Mapping[Move, Callable[[Dialogue, Interpretation], Awaitable[None]]] = {
    Move.START: _start,
    Move.VALUES: _give_values,
    Move.CHANGE: _change,
    Move.AGREE: _agree,
    Move.DISAGREE: _disagree,
    Move.REJECT: _reject,
    Move.CANCEL: _cancel,
    Move.RESTART: _restart,
    Move.FAQ: _aside,
    Move.ASIDE: _aside,
    Move.CARRY_ON: _carry_on,
}
