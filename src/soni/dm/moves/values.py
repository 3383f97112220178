"""Takes a user's values into a run, and deals with those that were refused."""

from soni.dm.decision.interpretation import NO_READING, Interpretation
from soni.dm.engine import consent, trust
from soni.dm.quick_replies import value_guess
from soni.dm.replies import prompts as replies
from soni.dm.slots import assignment as writing
from soni.dm.slots.validation import Offer, Refused
from soni.dm.state.conversation import Clarification, Run
from soni.dm.state.dialogue import Dialogue

_MOST_NAMED_IN_A_QUESTION = 4


async def take_values(dialogue: Dialogue, run: Run, offer: Offer, interpretation: Interpretation) -> None:
    slots, present = dialogue.slots_of(run), dialogue.values_of(run)
    confirming = run.shown_at is not None
    own = {name for name in slots if present.get(name) is not None and name not in run.defaulted}
    corrected = [name for name, value in offer.values.items() if name in own and value != present[name]]
    if corrected or (confirming and offer.brings_something):
        trust.settle(dialogue, run, "corrected")
    if interpretation.meant is not NO_READING and (offer.brings_something or not run.begun):
        trust.note_reading(dialogue, run, interpretation.meant, interpretation.read_in or dialogue.number)
    if offer.brings_something and consent.is_stale(dialogue, run):
        consent.refresh(dialogue, run)
    # A confirmation shows the new value by itself, but a change that was asked about is always acknowledged.
    was_asked_about = interpretation.policy.confirm_changes and interpretation.picked is not None
    for name in [name for name in offer.values if present.get(name) is not None] if was_asked_about else corrected:
        if (was_asked_about or not confirming) and not slots[name].sensitive and offer.values[name] is not None:
            written = dialogue.write(offer.values[name], slots[name])
            dialogue.respond("value_changed", slot=slots[name].label, value=written)
    await writing.take(dialogue, run, offer)
    _answer_refusals(dialogue, run, offer, confirming)


def _answer_refusals(dialogue: Dialogue, run: Run, offer: Offer, confirming: bool) -> None:
    for refused in offer.refused:
        run.lowest_confidence = 0  # the run now differs from what was asked for, so trust must not spare its yes
        if not refused.choices:
            dialogue.say(refused.sentence)
        # Its `collect` would pass over a default that the user has just said they do not want.
        left_at_default = refused.slot in run.defaulted and writing.is_collected(dialogue, run, refused.slot)
        if refused.slot not in run.locked and (refused.choices or (left_at_default and not confirming)):
            revisit(run, refused.slot)


def revisit(run: Run, slot: str) -> None:
    """Ask for this slot next."""
    run.revisit = [slot, *(other for other in run.revisit if other != slot)]


def ask_about_ambiguous_value(dialogue: Dialogue, interpretation: Interpretation) -> None:
    """Narrow the question that has just been asked down to the values that the user may have meant."""
    for offer in interpretation.offers:
        for refused in offer.refused:
            if refused.choices and refused.given and refused.slot == dialogue.asking and _still_open(dialogue, refused):
                # Where the message's other items were taken, this one joins them.
                joins = refused.slot in offer.values and refused.given.operation == "set"
                like = refused.given.model_copy(update={"flow": None} | ({"operation": "add"} if joins else {}))
                guesses = [value_guess(choice, like) for choice in refused.choices]
                named = dialogue.sentence("did_you_mean", options=replies.either(dialogue, guesses))
                text = named if len(guesses) <= _MOST_NAMED_IN_A_QUESTION else refused.sentence
                dialogue.conversation.clarification = Clarification(text, guesses, slot=refused.slot)
                return


def _still_open(dialogue: Dialogue, refused: Refused) -> bool:
    """The same message may have changed the list that the rival values came from."""
    assert dialogue.run
    listed = dialogue.choices_of(dialogue.run, refused.slot)
    return listed is None or all(choice in listed for choice in refused.choices)
