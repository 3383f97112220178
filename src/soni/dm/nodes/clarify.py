"""Asks what was meant, or asks the open question again."""

from dataclasses import replace

from soni.dm.decision.interpretation import Interpretation, Move
from soni.dm.decision.said import Said
from soni.dm.nodes import TurnState
from soni.dm.replies import prompts
from soni.dm.replies.suggestions import best_guesses
from soni.dm.state.context import TurnContext
from soni.dm.state.conversation import Clarification, Confirmation, Suggestion
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.reply import Reply
from soni.dm.state.turn import DecisionAction, Rule


async def clarify(state: TurnState, context: TurnContext) -> TurnState:
    dialogue, interpretation = context.dialogue(state["conversation"]), state["interpretation"]
    rule, front = state["decision"].rule, dialogue.conversation.front
    refusals = [refused.sentence for refused in interpretation.refused if not refused.choices]
    worth_offering = rule in (Rule.AMBIGUOUS, Rule.BEST_GUESSES) or (
        rule is Rule.REFUSED_VALUE and interpretation.heard.confidence >= interpretation.policy.medium
    )
    if worth_offering and (guesses := best_guesses(dialogue, interpretation)):
        response = "which_first" if len(guesses) > 1 and guesses[0].reading.further_requests else "did_you_mean"
        built_in = dialogue.sentence(response, options=prompts.either(dialogue, guesses))
        leftover = [dialogue.sentence("leftover", words=words) for words in interpretation.leftover]
        # A flow that is picked from the menu refuses its values then.
        refusals = [] if interpretation.move is Move.START else refusals
        return offer(state, context, [*leftover, *refusals, interpretation.heard.clarification or built_in], guesses)
    if rule is Rule.REFUSED_VALUE and refusals:
        hint = [] if front else [prompts.ask_to_rephrase(dialogue, interpretation.meant.command)]
        return ask_again(state, context, [*refusals, *hint])
    if interpretation.move is Move.UNAVAILABLE and rule not in (Rule.REPHRASE, Rule.NOT_UNDERSTOOD):
        state = state | {"reply": replace(state["reply"], handled=False)}
        return ask_again(state, context, _with_a_way_on(dialogue, "unavailable"))
    if rule is Rule.OUT_OF_SCOPE and _is_turned_down(dialogue, interpretation):
        state = state | {"conversation": replace(state["conversation"], clarification=None)}
        excuse = _excuse(context.dialogue(state["conversation"]), interpretation, rule)
        return {"conversation": state["conversation"]} | ask_again(state, context, excuse)
    return ask_again(state, context, _excuse(dialogue, interpretation, rule))


def _is_turned_down(dialogue: Dialogue, interpretation: Interpretation) -> bool:
    """Whether a message that is out of scope opens with a no to Soni's guesses."""
    menu, said = dialogue.conversation.clarification, Said(interpretation.text, dialogue.conventions.language)
    return bool(menu and menu.about_turn is not None and not menu.orders_requests and said.opens_with_no)


def offer(state: TurnState, context: TurnContext, sentences: list[str], guesses: list[Suggestion]) -> TurnState:
    """Lay the last sentence over the open question, with the guesses as its options."""
    is_read_back = state["decision"].action is DecisionAction.CONFIRM
    clarification = Clarification(sentences[-1], guesses, about_turn=context.number, is_read_back=is_read_back)
    conversation = replace(state["conversation"], clarification=clarification)
    return {"conversation": conversation, "reply": _saying(state, context, sentences)}


def ask_again(state: TurnState, context: TurnContext, excuse: list[str]) -> TurnState:
    """Leave the conversation as it was."""
    front = state["conversation"].front
    return {"reply": _saying(state, context, [*excuse, front.text] if front else excuse)}


def _saying(state: TurnState, context: TurnContext, sentences: list[str]) -> Reply:
    *others, last = sentences
    if state["interpretation"].policy.show_confidence:
        percent = f"{state['interpretation'].heard.confidence:.1%}"
        last += " " + context.setup.definition.responses["shown_confidence"].fill(percent=percent)
    return state["reply"].followed_by(*others, last)


def _excuse(dialogue: Dialogue, interpretation: Interpretation, rule: Rule) -> list[str]:
    if interpretation.heard.language not in (None, *dialogue.definition.settings.languages):
        way_on = [] if dialogue.conversation.front else [prompts.capabilities(dialogue)]
        return [prompts.only_these_languages(dialogue), *way_on]
    if interpretation.move is Move.LOOSE_YES:
        return [dialogue.sentence("confirm_strict")]
    if rule is Rule.OUT_OF_SCOPE:
        return _with_a_way_on(dialogue, "out_of_scope" if interpretation.heard.passages is None else "cannot_tell")
    if interpretation.heard.clarification and rule is not Rule.UNCLEAR_ANSWER:
        return [interpretation.heard.clarification]
    if rule in (Rule.NOT_UNDERSTOOD, Rule.UNCLEAR_ANSWER) and not isinstance(dialogue.conversation.front, Confirmation):
        return _with_a_way_on(dialogue, "not_understood")
    return [prompts.ask_to_rephrase(dialogue, interpretation.meant.command)]


def _with_a_way_on(dialogue: Dialogue, response: str) -> list[str]:
    return [dialogue.sentence(response), *([] if dialogue.conversation.front else [prompts.capabilities(dialogue)])]
