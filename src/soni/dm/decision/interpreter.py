"""Works out what a reading amounts to. It parses and validates, and changes nothing."""

from collections.abc import Sequence

from soni.dm.decision.interpretation import NO_READING, Interpretation, Move, Request, requested_flows
from soni.dm.engine import consent
from soni.dm.engine.runner import new_run
from soni.dm.quick_replies import guess_behind, open_options
from soni.dm.slots.validation import Offer, Refused, weigh
from soni.dm.state.conversation import Clarification, Confirmation, Guess, Run, SlotQuestion
from soni.dm.state.dialogue import Dialogue
from soni.du.models import Act, MessageType, NLUOutput, OpenOption, SlotValue
from soni.errors import SoniError
from soni.values.base import Choice
from soni.values.choices.picking import pick

_MOVES_OF_ACTS = {
    Act.HUMAN: Move.HUMAN,
    Act.RESTART: Move.RESTART,
    Act.OUT_OF_SCOPE: Move.OUT_OF_SCOPE,
    Act.UNSURE: Move.NOTHING,
}


async def interpret_order(dialogue: Dialogue) -> Interpretation:
    """The backend starts a flow, or resumes the conversation."""
    incoming = dialogue.incoming
    if incoming.flow is None:
        return _set_aside(dialogue, NO_READING, "The backend resumed the conversation")
    run = new_run(dialogue, incoming.flow)
    given = [SlotValue(name=n, value=v) for n, v in incoming.values.items() if n not in dialogue.definition.memory]
    offer = await weigh(dialogue, run, given)
    if offer.refused:
        first = offer.refused[0]
        raise SoniError(f'The value for "{first.slot}" was refused: {dialogue.secrets.mask(first.sentence)}')
    return Interpretation(Move.START, dialogue.policy, NO_READING, NO_READING, requests=[Request(run, offer)])


async def interpret(dialogue: Dialogue, reading: NLUOutput, options: Sequence[OpenOption]) -> Interpretation:
    conversation, pressed = dialogue.conversation, dialogue.incoming.option
    if conversation.unfinished or (dialogue.run and conversation.question is None):
        return _set_aside(dialogue, reading, "The conversation had been cut off, and goes on from there")
    if (
        named := pressed if pressed is not None else _named_option(dialogue.incoming.text, reading, options)
    ) is not None:
        if (guess := guess_behind(dialogue, named)) is None:
            return _set_aside(dialogue, reading, "The option belongs to an earlier question", "option_gone")
        heard = NLUOutput(message_type=MessageType.SLOT_VALUE, confidence=1)
    else:
        heard, guess = reading, _guess_picked(dialogue, reading)
    meant = guess.reading if guess else reading
    if dialogue.early and MessageType.CONFIRMATION in (reading.message_type, meant.message_type) and pressed is None:
        return _set_aside(dialogue, reading, "The answer came before its question had been saved")
    read_in = conversation.clarification.about_turn if guess and conversation.clarification else None
    interpretation = Interpretation(Move.NOTHING, dialogue.policy, heard, meant, guess, read_in)
    await _weigh_values(dialogue, interpretation)
    interpretation.move = await _move(dialogue, interpretation)
    if interpretation.move is Move.START:
        interpretation.policy = dialogue.definition.flows[meant.command or ""].policy
    return interpretation


def _set_aside(dialogue: Dialogue, reading: NLUOutput, because: str, response: str | None = None) -> Interpretation:
    return Interpretation(Move.CARRY_ON, dialogue.policy, reading, NO_READING, aside_because=because, response=response)


def _named_option(text: str, reading: NLUOutput, options: Sequence[OpenOption]) -> str | None:
    """A label picks its option whatever the reader made of it. So does a position, if the reader knows no options."""
    said = text.strip().casefold()
    if len(named := [option for option in options if option.label.casefold() == said]) == 1:
        return named[0].id
    listed = [option for option in options if option.kind != "more"]
    if listed and reading.tier is None and reading.option is None and not reading.slots:
        places = pick(text, [Choice("", option.id) for option in listed])
        return listed[places[0]].id if len(places) == 1 else None
    return None


def _guess_picked(dialogue: Dialogue, reading: NLUOutput) -> Guess | None:
    if reading.option is not None:
        return guess_behind(dialogue, reading.option)
    if reading.message_type is not MessageType.CONFIRMATION or not reading.confirmation_value or reading.slots:
        return None
    front, options = dialogue.conversation.front, open_options(dialogue)
    if isinstance(front, Clarification) and front.guesses[0].reading.further_requests:
        return front.guesses[0]  # a yes to several requests takes them as they came
    if len(options) == 1 and (options[0].kind != "slot" or (isinstance(front, Clarification) and front.about_turn)):
        return guess_behind(dialogue, options[0].id)
    return None


async def _weigh_values(dialogue: Dialogue, interpretation: Interpretation) -> None:
    """Share the values out among the flows that are asked for and the active run."""
    meant, active = interpretation.meant, dialogue.run
    if meant.act is Act.OUT_OF_SCOPE:
        return
    starting = meant.command if meant.message_type is MessageType.INTERRUPTION else None
    # Values for the active flow are a change to it, even where they come as a further request after a yes.
    flows = [
        flow for flow in requested_flows(meant) if starting or not active or _open_run(dialogue, flow) is not active
    ]
    for flow in flows:
        # A later request's `when` is looked at in its turn, since an earlier one may sign the user in.
        if dialogue.may_start(flow) or (flow != starting and flow in dialogue.setup.catalog.flows):
            run = _open_run(dialogue, flow) or new_run(dialogue, flow, guarded=True)
            given = [item for item in meant.slots if (item.flow or starting) == flow]
            interpretation.requests.append(Request(run, await weigh(dialogue, run, given)))
    if active:
        owners = ((item, item.flow or starting) for item in meant.slots)
        given = [item for item, flow in owners if flow is None or (flow in active.versions and flow not in flows)]
        interpretation.offer = await weigh(dialogue, active, given)
        settled = (name for name in interpretation.offer.values if name not in active.revisit)
        interpretation.replaces = any(dialogue.values_of(active).get(name) is not None for name in settled)


def _open_run(dialogue: Dialogue, flow: str) -> Run | None:
    """Asking again for a flow that is open goes on with it, unless it has already done its deed."""
    runs = (run for run in reversed(dialogue.conversation.stack) if not run.acted)
    return next((run for run in runs if any(place.flow == flow for place in run.path)), None)


async def _move(dialogue: Dialogue, interpretation: Interpretation) -> Move:
    meant, offer = interpretation.meant, interpretation.offer
    if meant.act in _MOVES_OF_ACTS:
        return _MOVES_OF_ACTS[meant.act]
    if meant.message_type is MessageType.CANCELLATION:
        return Move.CANCEL
    if meant.message_type is MessageType.INTERRUPTION:
        return _request_move(dialogue, interpretation)
    if offer.brings_something or offer.refused:
        return Move.VALUES
    if meant.message_type is MessageType.CONFIRMATION:
        return await _answer_move(dialogue, interpretation)
    if meant.act is Act.DECLINE:
        return _decline(dialogue, interpretation)
    if meant.message_type in (MessageType.MODIFICATION, MessageType.CORRECTION) and (meant.change or not meant.slots):
        return _change_move(dialogue, interpretation)
    return _aside_move(dialogue, meant)


def _request_move(dialogue: Dialogue, interpretation: Interpretation) -> Move:
    command = interpretation.meant.command
    if not dialogue.may_start(command):
        interpretation.requests = []
        return Move.UNAVAILABLE if command in dialogue.setup.catalog.flows else Move.OUT_OF_SCOPE
    first, *further = interpretation.requests
    if first.run is dialogue.run and not further and not first.offer.brings_something and not first.offer.refused:
        return Move.NOTHING
    return Move.START


async def _answer_move(dialogue: Dialogue, interpretation: Interpretation) -> Move:
    """A yes or a no that picks no option and changes no value."""
    conversation, run, yes = dialogue.conversation, dialogue.run, interpretation.meant.confirmation_value
    if yes is None:
        return Move.NOTHING
    if (clarification := conversation.clarification) and not interpretation.picked:
        asks_what_to_change = clarification.about_turn is None and clarification.slot is None
        return Move.NOTHING if yes and not asks_what_to_change else Move.REJECT
    if run is None:
        return Move.ASIDE
    if isinstance(question := conversation.question, SlotQuestion):
        choices = dialogue.choices_of(run, question.slot) or ()
        if any(choice.value is yes for choice in choices):
            interpretation.offer = await weigh(dialogue, run, [SlotValue(name=question.slot, value=yes)])
            return Move.VALUES
        return Move.NOTHING if yes else _decline(dialogue, interpretation)
    assert isinstance(question, Confirmation)
    if question.outdated or (yes and consent.is_stale(dialogue, run)):
        interpretation.aside_because = "The confirmation is out of date, so it is made anew"
        return Move.CARRY_ON
    return Move.AGREE if yes else Move.DISAGREE


def _decline(dialogue: Dialogue, interpretation: Interpretation) -> Move:
    run, question = dialogue.run, dialogue.conversation.question
    if run is None or not isinstance(question, SlotQuestion):
        return Move.NOTHING
    slot, present = dialogue.slots_of(run)[question.slot], dialogue.values_of(run).get(question.slot)
    if slot.optional:
        interpretation.offer = Offer({slot.name: None})
    elif present is not None:  # they asked to change it, and thought better of that
        interpretation.offer = Offer({slot.name: present})
    else:
        sentence = " ".join(filter(None, [dialogue.sentence("value_required", slot=slot.label), slot.why]))
        interpretation.offer = Offer(refused=[Refused(slot.name, sentence)])
    return Move.VALUES


def _change_move(dialogue: Dialogue, interpretation: Interpretation) -> Move:
    run, name = dialogue.run, interpretation.meant.change
    if run is None:
        return Move.NOTHING
    slots = dialogue.slots_of(run)
    if name in slots and name in run.locked:
        interpretation.offer = Offer(refused=[Refused(name, dialogue.sentence("too_late", slot=slots[name].label))])
        return Move.VALUES
    if name in slots:
        has_choices = dialogue.choices_of(run, name) != ()
        already_asked = name == dialogue.asking and dialogue.conversation.clarification is None
        return Move.CHANGE if has_choices and not already_asked else Move.NOTHING
    return (
        Move.CHANGE
        if consent.changeable_slots(dialogue, run) and not dialogue.conversation.clarification
        else Move.NOTHING
    )


def _aside_move(dialogue: Dialogue, meant: NLUOutput) -> Move:
    if meant.faq in dialogue.definition.faqs:
        return Move.FAQ
    if meant.act or meant.message_type is MessageType.CLARIFICATION:
        return Move.ASIDE
    if meant.message_type is MessageType.DIGRESSION:
        return Move.OUT_OF_SCOPE
    is_acknowledgement = meant.message_type is MessageType.CONTINUATION and dialogue.conversation.front is None
    return Move.ASIDE if is_acknowledgement else Move.NOTHING
