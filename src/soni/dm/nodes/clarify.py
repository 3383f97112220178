"""Asks what was meant, or asks the open question again."""

from soni.dm.decision.interpretation import Interpretation, Move
from soni.dm.nodes import TurnState, Update
from soni.dm.replies import prompts as replies
from soni.dm.replies.suggestions import best_guesses
from soni.dm.state.conversation import Clarification, Confirmation, Guess
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.turn import Rule


async def clarify(state: TurnState) -> Update:
    dialogue, interpretation, rule = state["dialogue"], state["interpretation"], state["decision"].rule
    refusals = [refused.sentence for refused in interpretation.refused if not refused.choices]
    worth_offering = rule in (Rule.AMBIGUOUS, Rule.BEST_GUESSES) or (
        rule is Rule.REFUSED_VALUE and interpretation.heard.confidence >= interpretation.policy.medium
    )
    if worth_offering and (guesses := best_guesses(dialogue, interpretation)):
        for sentence in refusals:
            dialogue.say(sentence)
        response = "which_first" if len(guesses) > 1 and guesses[0].reading.further_requests else "did_you_mean"
        text = interpretation.heard.clarification or dialogue.sentence(
            response, options=replies.either(dialogue, guesses)
        )
        offer(dialogue, interpretation, text, guesses)
    elif rule is Rule.REFUSED_VALUE and refusals:
        ask_again(
            dialogue,
            interpretation,
            *refusals,
            *([] if dialogue.conversation.front else [replies.ask_to_rephrase(dialogue, interpretation)]),
        )
    else:
        ask_again(dialogue, interpretation, *_excuse(dialogue, interpretation, rule))
    return {}


def offer(dialogue: Dialogue, interpretation: Interpretation, text: str, guesses: list[Guess]) -> None:
    dialogue.conversation.clarification = Clarification(text, guesses, about_turn=dialogue.number)
    dialogue.say(replies.with_confidence(text, interpretation))


def ask_again(dialogue: Dialogue, interpretation: Interpretation, *excuse: str) -> None:
    """Leave the conversation as it was."""
    front = dialogue.conversation.front
    *sentences, last = [*excuse, *([front.text] if front else [])]
    for sentence in (*sentences, replies.with_confidence(last, interpretation)):
        dialogue.say(sentence)


def _excuse(dialogue: Dialogue, interpretation: Interpretation, rule: Rule) -> list[str]:
    front = dialogue.conversation.front
    if interpretation.move is Move.UNAVAILABLE and rule not in (Rule.REPHRASE, Rule.NOT_UNDERSTOOD):
        dialogue.handled = False
        first = dialogue.sentence("unavailable")
    elif rule is Rule.OUT_OF_SCOPE:
        first = dialogue.sentence("out_of_scope")
    elif interpretation.heard.clarification and rule is not Rule.UNCLEAR_ANSWER:
        return [interpretation.heard.clarification]
    elif isinstance(front, Confirmation):
        first = dialogue.sentence("confirm_unclear")
    elif rule in (Rule.NOT_UNDERSTOOD, Rule.UNCLEAR_ANSWER):
        first = dialogue.sentence("not_understood")
    else:
        return [replies.ask_to_rephrase(dialogue, interpretation)]
    return [first] if front else [first, replies.capabilities(dialogue)]
