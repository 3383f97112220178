"""The built-in sentences, and an author's replacements for them."""

from collections.abc import Mapping

from soni.flows.node import Node, suggest
from soni.flows.templates import Template
from soni.values.registry import VALUE_RESPONSES

DIALOGUE_RESPONSES: Mapping[str, str] = {
    # Questions
    "ask_slot": "What is the {slot}?",
    "confirm_values": "{flow}. {values}. Shall I go ahead?",
    "confirm_flow": "{flow}. Shall I go ahead?",
    "confirm_line": "{slot}: {value}",
    "confirm_unclear": "I need a clear yes or no before I go on.",
    "confirm_again": "Before I go on, please check this once more.",
    "ask_change": "What would you like to change?",
    "read_back": "Just to be sure, did you mean: {reading}?",
    "did_you_mean": "Did you mean: {options}?",
    "which_first": "Which shall we do first: {options}?",
    "or": "or",
    # Options
    "option_more": "More",
    "option_yes": "Yes, go ahead",
    "option_no": "No, don't",
    "option_cancel": "Cancel this",
    "option_restart": "Start over",
    "option_human": "Talk to a person",
    "option_change": "Change the {slot}",
    "option_change_any": "Change something",
    "option_decline": "Leave out the {slot}",
    "option_gone": "That option is no longer open.",
    # Not understood
    "not_understood": "Sorry, I didn't get that.",
    "rephrase": 'Sorry, I didn\'t get that. Could you put it another way, such as "{example}"?',
    "misread": "Sorry about that.",
    "out_of_scope": "Sorry, I can't help with that.",
    "unavailable": "I can't do that for you at the moment.",
    "capabilities": "Here is what I can help with: {flows}.",
    "and_more": "and more",
    # Values
    "value_required": "I need the {slot} to go on.",
    "value_refused": "I can't use that {slot}.",
    "value_not_checked": "Sorry, I couldn't check that {slot} just now.",
    "value_changed": "I've changed the {slot} to {value}.",
    "not_in_list": "That isn't among those you chose.",
    "too_late": "I can't change the {slot} now, because I've already acted on it.",
    "empty_list": "There is no {slot} to choose from: the list is empty.",
    # Asides
    "greeting": "Hello!",
    "thanks": "You're welcome.",
    "goodbye": "Goodbye!",
    "wait": "Take your time.",
    "identity": "I'm an automated assistant.",
    "why_slot": "I need the {slot} for this request: {flow}.",
    "why_confirm": "I only go ahead once you've agreed to the details.",
    "why_clarify": "I want to be sure that I understood you.",
    "help": "You can answer, change something you told me, cancel, or ask for a person.",
    "how_can_i_help": "What can I help you with?",
    # Beginnings and ends
    "done": "Done.",
    "anything_else": "",
    "resume": "Back to this: {flow}.",
    "next_request": "Next: {flow}.",
    "restarted": "Let's start over.",
    "cancelled": "OK, I won't go on with that.",
    "cancelled_after_action": "OK, I've stopped there. What was already done still stands.",
    "nothing_to_cancel": "There is nothing under way to cancel.",
    "expired": "It's been a while, so I've closed what we had started.",
    "flow_changed": "This service has changed since we started, so I can't carry on with it.",
    "failed": "Sorry, something went wrong, and I couldn't finish that.",
    "failed_after_action": "Sorry, something went wrong with the rest of that. What was already done still stands.",
    "outcome_unknown": "The outcome of that is unknown: it may or may not have gone through, so I won't try again.",
    "escalated": "This needs a person, so I'm handing it over.",
    "handoff_failed": "This needs a person, but I couldn't reach one. Please try again later.",
}


def read_responses(entries: Mapping[str, Node]) -> dict[str, Template]:
    responses = {name: Template.parse(text) for name, text in {**VALUE_RESPONSES, **DIALOGUE_RESPONSES}.items()}
    for name, node in entries.items():
        if name not in responses:
            node.reject(f'unknown response "{name}"', suggest(name, responses, "See the list in docs/responses.md."))
            continue
        offered = {part.name for part in responses[name].references} | ({"slot"} if name in VALUE_RESPONSES else set())
        responses[name] = Template.read(node)
        for reference in responses[name].references:
            if str(reference) not in offered:
                remedy = f"It can use: {', '.join(sorted(offered))}." if offered else "It takes no values."
                node.reject(f'nothing fills "{reference}" in the response "{name}"', remedy)
    return responses
