"""A reading that leads nowhere may have a plain meaning where the talk stands. None of these is a yes to an action."""

from soni.dm.decision.follow_ups import changes_the_subject
from soni.dm.decision.interpretation import Interpretation, Move
from soni.dm.decision.said import Said
from soni.dm.decision.switching import asked_slot, turns_down
from soni.dm.decision.undoing import subjects_in, title_of, verbs_of
from soni.dm.state.conversation import Suggestion
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.lists import OptionList
from soni.du.models import Act, Ambiguity, MessageType, NLUOutput, SlotValue

_MOST_TOPICS = 3


def yes_to_the_guess(dialogue: Dialogue, found: Interpretation) -> Suggestion | None:
    """The one guess on offer, if the message agrees and goes on to point at it, repeat it or ask an FAQ."""
    menu, meant, language = dialogue.conversation.clarification, found.meant, dialogue.conventions.language
    if menu is None or menu.about_turn is None or len(menu.guesses) != 1:
        return None
    [guess], said = menu.guesses, Said(found.text, language)
    if MessageType.CONFIRMATION in (meant.message_type, guess.reading.message_type):
        return None
    if said.denies or said.has_a("list_but") or said.steers("not_yet") or said.steers("later"):
        return None
    if not (meant.slots or meant.faq or found.meets_bar) and _gist(meant) == _gist(guess.reading):
        echoes = said.subjects and said.subjects <= subjects_in(guess.label, language)
        return guess if not said.asks and (said.opens_with_yes or echoes) else None
    only_points = said.points and not (said.subjects_of_a_pick or any(map(str.isdigit, found.text)))
    goes_on = found.move is Move.FAQ or (only_points and _is_lost(found))
    return guess if said.opens_with_a_bare_yes and goes_on and guess.kind != "reading" else None


def second_look(dialogue: Dialogue, found: Interpretation) -> NLUOutput | None:
    said = Said(found.text, dialogue.conventions.language)
    looks = (_about_a_pick, _puts_off, _closes_the_menu, _any_option, _leaves_out, _gives_up, _goes_ahead, _not_again)
    reading = next(filter(None, (look(dialogue, found, said) for look in looks)), None)
    # A guess is a failed attempt, and the last one would hand the user over unasked.
    is_last = dialogue.conversation.failed_attempts + 1 >= dialogue.policy.max_attempts
    return None if reading and reading.ambiguity and is_last else reading


def _about_a_pick(dialogue: Dialogue, found: Interpretation, said: Said) -> NLUOutput | None:
    """A question that names a field of an item that was picked."""
    is_unanswered = found.move in (Move.OUT_OF_SCOPE, Move.OPTIONS) or found.meant.act in (Act.WHY, Act.QUESTION)
    if (run := dialogue.run) is None or not is_unanswered or found.meant.mentions or found.requests or found.meant.faq:
        return None
    for name in (dialogue.asking, *reversed(run.order)):
        if (options := OptionList.of(dialogue, run, name)) and options.fields_asked(found.text):
            about = SlotValue(name=options.slot.name, value="", stance="asked")
            return None if options.is_asked else _sure(MessageType.CLARIFICATION, act=Act.OPTIONS, mentions=[about])
    return None


def _puts_off(dialogue: Dialogue, found: Interpretation, said: Said) -> NLUOutput | None:
    is_pressed = dialogue.conversation.front and (_is_lost(found) or found.meant.act is Act.THANKS)
    return _sure(MessageType.CONTINUATION, act=Act.WAIT) if is_pressed and said.steers("later") else None


def _closes_the_menu(dialogue: Dialogue, found: Interpretation, said: Said) -> NLUOutput | None:
    """To close it only brings the flow's own question back, so little evidence is needed."""
    menu, meant, flow = dialogue.conversation.clarification, found.meant, dialogue.flow
    if menu is None or said.asks or found.refused or meant.faq or meant.further_requests:
        return None
    language = dialogue.conventions.language
    closes = meant.confirmation_value is False and not found.meets_bar and said.opens_with_no
    if menu.asks_what_to_change and flow:
        labels = subjects_in(" ".join(guess.label for guess in menu.guesses), language)
        is_vague = meant.act in (Act.REPEAT, Act.THANKS, Act.NOT_A_REQUEST) or _is_lost(found)
        orders_it = said.subjects & verbs_of(flow, language)
        keeps = orders_it or said.steers("on") or ((said.denies or said.opens_with_yes) and not said.subjects & labels)
        restates = found.move is Move.NOTHING and (meant.slots or meant.command == flow.name)
        closes = bool(meant.act in (Act.RESUME, Act.DECLINE) or restates or (is_vague and keeps))
    return _sure(MessageType.CONFIRMATION, confirmation_value=False) if closes else None


def _any_option(dialogue: Dialogue, found: Interpretation, said: Said) -> NLUOutput | None:
    options = OptionList.of(dialogue, dialogue.run, dialogue.asking) if dialogue.run else None
    if not (options and _is_lost(found) and said.steers("any")) or said.asks or said.denies:
        return None
    if said.subjects_of_a_pick - subjects_in(options.slot.label, dialogue.conventions.language):
        return None
    first = options.choices[options.focus.page[0]]
    question = dialogue.sentence("option_suggested", option=first.label)
    item = SlotValue(name=options.slot.name, value=first.value)
    return _guess(found, MessageType.SLOT_VALUE, slots=[item], clarification=question)


def _leaves_out(dialogue: Dialogue, found: Interpretation, said: Said) -> NLUOutput | None:
    """A vague refusal at an optional slot is of the slot, sooner than of the flow."""
    if (slot := asked_slot(dialogue)) is None or not slot.optional or said.asks or found.requests or found.meant.slots:
        return None
    waves_off = found.move is Move.CANCEL and not (found.meets_bar or said.cancels or turns_down(dialogue, said))
    # In free text, a denial may well be the answer.
    lacks_it = slot.type.reading == "parsed" and said.denies and _is_lost(found) and not turns_down(dialogue, said)
    is_asked = dialogue.asking == slot.name
    return _guess(found, MessageType.SLOT_VALUE, act=Act.DECLINE) if is_asked and (waves_off or lacks_it) else None


def _gives_up(dialogue: Dialogue, found: Interpretation, said: Said) -> NLUOutput | None:
    flow, language = dialogue.flow, dialogue.conventions.language
    if flow is None or said.asks:
        return None
    is_unheeded = _is_lost(found) or (found.meant.act in (Act.THANKS, Act.NOT_A_REQUEST) and not found.requests)
    gives_up = is_unheeded and turns_down(dialogue, said)
    if found.move is Move.START and not (found.meets_bar or found.switches or said.denies) and said.cancels:
        # It names this flow's subject, and not that of the flow which it was taken to ask for.
        other = title_of(dialogue.definition.flows[found.meant.command or ""], language)
        gives_up = bool(said.subjects & title_of(flow, language) - other)
    return _guess(found, MessageType.CANCELLATION) if gives_up else None


def _goes_ahead(dialogue: Dialogue, found: Interpretation, said: Said) -> NLUOutput | None:
    """A "do it" with no question open is for a flow that the last reply was about."""
    conversation, language = dialogue.conversation, dialogue.conventions.language
    topics = [dialogue.definition.flows[name] for name in conversation.talk.topics if dialogue.may_start(name)]
    is_idle_talk = found.move is Move.ASIDE and found.meant.act in (None, Act.RESUME, Act.THANKS)
    is_weak = _is_lost(found) or is_idle_talk or (found.move is Move.START and not found.meets_bar)
    if conversation.front or not is_weak or said.denies or said.asks or found.meant.slots:
        return None
    topics = [flow for flow in topics if said.subjects <= title_of(flow, language)]
    ordered = [flow.name for flow in topics if said.subjects & verbs_of(flow, language)]
    if len(ordered) == 1 and said.points:
        return _sure(MessageType.INTERRUPTION, command=ordered[0])
    if not 0 < len(topics) <= _MOST_TOPICS or not (ordered or said.steers("on") or said.opens_with_a_bare_yes):
        return None
    first, *others = ordered or [flow.name for flow in topics]
    question = None if others else dialogue.sentence("offer", flow=dialogue.definition.flows[first].title)
    return _guess(found, MessageType.INTERRUPTION, command=first, alternatives=others, clarification=question)


def _not_again(dialogue: Dialogue, found: Interpretation, said: Said) -> NLUOutput | None:
    """With a new subject and no list that may hold it, the flow could only do the very same thing once more."""
    if found.move is not Move.START or not changes_the_subject(dialogue, found.meant, found.text):
        return None
    has_a_list = any(slot.type.needs for slot in dialogue.slots_of(found.requests[0].run).values())
    return None if has_a_list else _guess(found, MessageType.INTERRUPTION, command=found.meant.command, act=Act.AGAIN)


def _is_lost(found: Interpretation) -> bool:
    """Whether the reply would only be an excuse, and the question again."""
    is_unclear = found.meant.message_type is MessageType.CONFIRMATION and not found.meets_bar
    leads_nowhere = is_unclear or found.move in (Move.NOTHING, Move.OUT_OF_SCOPE, Move.VALUES)
    return leads_nowhere and not (found.update.brings_something or found.requests or found.meant.faq)


def _gist(reading: NLUOutput) -> tuple[object, ...]:
    return reading.message_type, reading.act, reading.command, reading.change, reading.option, bool(reading.slots)


def _sure(kind: MessageType, **fields: object) -> NLUOutput:
    return NLUOutput.model_validate({"message_type": kind, "confidence": 1, **fields})


def _guess(found: Interpretation, kind: MessageType, **fields: object) -> NLUOutput:
    """As an ambiguous reading, it is offered and not acted on."""
    return _sure(kind, confidence=found.heard.confidence, ambiguity=Ambiguity.AMBIGUOUS, **fields)
