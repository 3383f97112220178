"""The user gives values, or asks to change one."""

from soni.dm.decision.interpretation import NO_READING, Interpretation
from soni.dm.engine.parts import Engine
from soni.dm.quick_replies import value_suggestion
from soni.dm.replies import prompts
from soni.dm.replies.suggestions import what_to_change
from soni.dm.slots.first_message import keep_words
from soni.dm.slots.validation import RefusedValue, SlotUpdate
from soni.dm.state.conversation import Clarification
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.run import Run

_MOST_NAMED_IN_A_QUESTION = 4


async def give(engine: Engine, interpretation: Interpretation) -> None:
    run, update, named = engine.conversation.run, interpretation.update, interpretation.meant.change
    assert run
    if named and named in engine.dialogue.slots_of(run) and named not in (*update.values, *run.locked):
        run.ask_next(named)
    if update.brings_something and not interpretation.picked:
        keep_words(engine.dialogue, run, interpretation.text, interpretation.meant)
    await take(engine, run, update, interpretation)
    if update.brings_something or (run.revisit and run.revisit[0] != engine.dialogue.asking):
        engine.conversation.close_question()
    engine.conversation.clarification = None


async def change(engine: Engine, interpretation: Interpretation) -> None:
    run, named = engine.conversation.run, interpretation.meant.change
    assert run
    if run.consent.awaited:
        engine.trust.settle(run.certainty, "refused")
    if named and named in engine.dialogue.slots_of(run):
        run.ask_next(named)
        engine.conversation.close_question()
    else:
        engine.conversation.clarification = what_to_change(engine.dialogue, run)


async def take(engine: Engine, run: Run, update: SlotUpdate, interpretation: Interpretation) -> None:
    """Write the good values into the run, own up to changes, and answer those that were refused."""
    dialogue, confirming = engine.dialogue, run.consent.awaited
    slots, present = dialogue.slots_of(run), dialogue.values_of(run)
    replaced = [name for name in update.values if present.get(name) is not None]
    corrected = [name for name in replaced if name not in run.defaulted and update.values[name] != present[name]]
    if corrected or (confirming and update.brings_something):
        engine.trust.settle(run.certainty, "corrected")
    if interpretation.meant is not NO_READING and (update.brings_something or not run.begun):
        engine.trust.note(run.certainty, interpretation.meant, interpretation.read_in)
    if update.brings_something and dialogue.is_stale(run):
        engine.slots.refresh(run)
    # A confirmation shows the new value by itself, but a change that was asked about is always acknowledged.
    was_asked_about = interpretation.policy.confirm_changes and interpretation.picked is not None
    for name in replaced if was_asked_about else [] if confirming else corrected:
        if not slots[name].sensitive and (value := update.values[name]) is not None:
            engine.respond("value_changed", slot=slots[name].label, value=dialogue.write(value, slots[name]))
    await engine.slots.take(run, update)
    for refused in (*update.vague, *update.refused):
        if refused.is_vague and refused.given and not slots[refused.slot].sensitive:
            run.vague[refused.slot] = str(refused.given.value)
    for refused in update.refused:
        run.certainty.lose()
        if not refused.choices:
            (engine.reply.say_aside if confirming else engine.reply.say)(refused.sentence)
        # Its `collect` would pass over a default that the user has just said they do not want.
        left_at_default = refused.slot in run.defaulted and dialogue.collects(run, refused.slot)
        if refused.slot not in run.locked and (refused.choices or (left_at_default and not confirming)):
            run.ask_next(refused.slot)


def narrower_question(dialogue: Dialogue, interpretation: Interpretation) -> Clarification | None:
    """The question that has just been asked, narrowed to the values that the user may have meant."""
    for update in interpretation.updates:
        for refused in update.refused:
            if refused.choices and refused.given and refused.slot == dialogue.asking and _still_open(dialogue, refused):
                # Where the message's other items were taken, this one joins them.
                joins = refused.slot in update.values and refused.given.operation == "set"
                like = refused.given.model_copy(update={"flow": None} | ({"operation": "add"} if joins else {}))
                guesses = [value_suggestion(choice, like) for choice in refused.choices]
                named = dialogue.sentence("did_you_mean", options=prompts.either(dialogue, guesses))
                text = named if len(guesses) <= _MOST_NAMED_IN_A_QUESTION else refused.sentence
                return Clarification(text, guesses, slot=refused.slot)
    return None


def _still_open(dialogue: Dialogue, refused: RefusedValue) -> bool:
    """The same message may have changed the list that the rival values came from."""
    assert dialogue.run
    listed = dialogue.choices_of(dialogue.run, refused.slot)
    return listed is None or all(choice in listed for choice in refused.choices)
