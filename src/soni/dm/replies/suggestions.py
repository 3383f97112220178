"""Turns a reading that was not acted on into options that the user can pick from."""

from soni.dm.decision.interpretation import Interpretation, Move, requested_flows
from soni.dm.decision.passages import quoting, quoting_policy
from soni.dm.replies.confirmations import line
from soni.dm.replies.prompts import capitalised
from soni.dm.state.conversation import Clarification, Suggestion
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.run import Run
from soni.du.models import Ambiguity, MessageType, NLUOutput
from soni.values.base import Refusal

_MOST_GUESSES = 3
_LABELS = {
    Move.AGREE: "option_yes",
    Move.DISAGREE: "option_no",
    Move.CANCEL: "option_cancel",
    Move.RESTART: "option_restart",
    Move.HUMAN: "option_human",
    Move.RESEND: "option_resend",
    Move.BACK: "option_back",
    Move.UNDO: "option_undo",
}


def own_guess(dialogue: Dialogue, interpretation: Interpretation) -> Suggestion | None:
    """The reading itself as an option, unless it leads nowhere."""
    move, meant, requests = interpretation.move, interpretation.meant, interpretation.requests
    if move is Move.START:
        return flow_guess(dialogue, meant.command or "", meant)
    if move is Move.FAQ:
        return _faq_guess(dialogue, meant)
    if move is Move.VALUES and interpretation.update.values:
        return _values_guess(dialogue, interpretation)
    if move is Move.CHANGE and dialogue.run:
        if slot := dialogue.slots_of(dialogue.run).get(meant.change or ""):
            return Suggestion(dialogue.sentence("option_change", slot=slot.label), slot.name, "slot", meant)
        return Suggestion(dialogue.sentence("option_change_any"), None, "reading", meant)
    if move in (Move.CANCEL, Move.RESTART) and dialogue.run is None:
        return flow_guess(dialogue, requests[0].run.place.flow, meant) if requests else None
    if move in _LABELS:
        return Suggestion(dialogue.sentence(_LABELS[move]), move.name.lower(), "reading", meant)
    return None


def best_guesses(dialogue: Dialogue, interpretation: Interpretation) -> list[Suggestion]:
    meant = interpretation.meant
    if interpretation.move is Move.QUOTE:
        return _headings(dialogue, meant)
    if interpretation.move is Move.START and len(interpretation.requests) > 1 and meant.ambiguity is Ambiguity.COMPLEX:
        return _orders(dialogue, meant)
    guesses = _rival_values(dialogue, interpretation) or list(filter(None, [own_guess(dialogue, interpretation)]))
    is_request = meant.message_type is MessageType.INTERRUPTION
    if is_request and meant.faq in dialogue.definition.faqs and meant.ambiguity is Ambiguity.AMBIGUOUS:
        question = NLUOutput(message_type=MessageType.DIGRESSION, faq=meant.faq, confidence=meant.confidence)
        meant = meant.model_copy(update={"faq": None})
        guesses = [
            *(flow_guess(dialogue, g.value, meant) for g in guesses),
            _faq_guess(dialogue, question),
        ]
    rivals = [meant.command] if meant.ambiguity is Ambiguity.AMBIGUOUS and not is_request else []
    # A rival flow takes those of the values that it has slots for, unless the reader found its own.
    own = [item for item in meant.slots if is_request and item.flow in (None, meant.command)]
    under_way = [place.flow for place in dialogue.run.path] if dialogue.run and not dialogue.run.acted else []
    for name in dict.fromkeys([*rivals, *meant.alternatives]):
        is_own = (is_request and name == meant.command) or name in under_way
        if name and dialogue.may_start(name) and not is_own and len(guesses) < _MOST_GUESSES:
            found = [item for item in meant.alternative_slots if item.flow == name]
            kept = [*found, *(item for item in own if all(item.name != each.name for each in found))]
            slots = [item.model_copy(update={"flow": None}) for item in kept]
            update = {"message_type": MessageType.INTERRUPTION, "command": name, "slots": slots, "alternatives": []}
            blank: dict[str, object] = {"faq": None, "act": None, "further_requests": [], "confirmation_value": None}
            blank["alternative_slots"] = []
            guesses.append(flow_guess(dialogue, name, meant.model_copy(update=update | blank)))
    headings = (
        _headings(dialogue, meant)[:1] if interpretation.move in (Move.START, Move.FAQ) and not meant.source else []
    )
    return [*guesses[: _MOST_GUESSES - 1], *headings] if headings else guesses


def what_to_change(dialogue: Dialogue, run: Run) -> Clarification:
    guesses = []
    for slot in dialogue.changeable_slots(run):
        reading = NLUOutput(message_type=MessageType.MODIFICATION, change=slot.name, confidence=1)
        guesses.append(Suggestion(capitalised(slot.label), slot.name, "slot", reading))
    return Clarification(dialogue.sentence("ask_change"), guesses)


def flow_guess(dialogue: Dialogue, name: str, reading: NLUOutput) -> Suggestion:
    return Suggestion(capitalised(dialogue.definition.flows[name].title), name, "flow", reading)


def _headings(dialogue: Dialogue, meant: NLUOutput) -> list[Suggestion]:
    least = quoting_policy(dialogue.policy).medium
    passages = [passage for passage in meant.passages or () if passage.confidence >= least][:_MOST_GUESSES]
    guesses = []
    for passage in passages:
        is_shared = sum(other.heading == passage.heading for other in passages) > 1
        label = f"{passage.heading} ({passage.document})" if is_shared else passage.heading or passage.text[:60]
        guesses.append(Suggestion(label, passage.document, "passage", quoting(passage)))
    return guesses


def _faq_guess(dialogue: Dialogue, reading: NLUOutput) -> Suggestion:
    return Suggestion(dialogue.definition.faqs[reading.faq or ""].title, reading.faq, "faq", reading)


def _orders(dialogue: Dialogue, meant: NLUOutput) -> list[Suggestion]:
    """Several requests: each option puts one of them first, and the others follow."""
    flows = [name for name in requested_flows(meant) if dialogue.definition.offers(name)]
    slots = [item.model_copy(update={"flow": item.flow or meant.command}) for item in meant.slots]
    guesses = []
    for name in filter(dialogue.may_start, flows):
        update = {"command": name, "further_requests": [other for other in flows if other != name], "slots": slots}
        guesses.append(flow_guess(dialogue, name, meant.model_copy(update=update)))
    return guesses


def _values_guess(dialogue: Dialogue, interpretation: Interpretation) -> Suggestion:
    assert dialogue.run
    slots, values = dialogue.slots_of(dialogue.run), interpretation.update.values
    lines = []
    for name, value in values.items():
        if value is None:
            lines.append(dialogue.sentence("option_decline", slot=slots[name].label))
        elif len(values) == 1 and name == dialogue.asking and not isinstance(value, bool):
            lines.append(dialogue.write(value, slots[name]))
        else:
            lines.append(line(dialogue, slots[name], value))
    label = dialogue.words.between_entries.join(lines)
    return Suggestion(label, next(iter(values.values())), "value", interpretation.meant)


def _rival_values(dialogue: Dialogue, interpretation: Interpretation) -> list[Suggestion]:
    """An ambiguous reading may give one slot several values."""
    meant, run = interpretation.meant, dialogue.run
    if run is None or interpretation.move is not Move.VALUES or len({item.name for item in meant.slots}) != 1:
        return []
    slot = dialogue.slots_of(run).get(meant.slots[0].name)
    if slot is None or slot.many or len(meant.slots) == 1:
        return []
    guesses = []
    for item in meant.slots:
        try:
            value = slot.parse(item.value, dialogue.values_of(run), dialogue.conventions)
        except Refusal:
            continue
        guesses.append(
            Suggestion(dialogue.write(value, slot), value, "value", meant.model_copy(update={"slots": [item]}))
        )
    return guesses
