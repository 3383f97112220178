"""Built-in questions, and the sentences that go with them."""

from itertools import islice

from soni.dm.state.conversation import Confirmation, SlotQuestion, Suggestion
from soni.dm.state.dialogue import Dialogue
from soni.dm.state.run import Run
from soni.flows.slots import Slot
from soni.lang.telling import name_of

_MOST_LISTED = 8


def ask_for(dialogue: Dialogue, slot: Slot) -> str:
    about = slot.description.rstrip(".?") if slot.description[:1].islower() else slot.label
    article = next((article for article in dialogue.words.articles if about.startswith(article)), "")
    return dialogue.sentence("ask_slot", slot=about.removeprefix(article))


def why(dialogue: Dialogue) -> str:
    question, run = dialogue.conversation.question, dialogue.run
    if dialogue.conversation.clarification or run is None:
        return dialogue.sentence("why_clarify")
    if isinstance(question, SlotQuestion):
        slot, flow = dialogue.slots_of(run)[question.slot], dialogue.definition.flows[run.path[0].flow]
        return slot.why or dialogue.sentence("why_slot", slot=slot.label, flow=flow.title)
    return dialogue.sentence("why_confirm")


def capabilities(dialogue: Dialogue) -> str:
    flows = [dialogue.definition.flows[name].title for name in islice(dialogue.available_flows, _MOST_LISTED + 1)]
    topics = flows or [_bare(faq.title) for faq in islice(dialogue.definition.faqs.values(), _MOST_LISTED + 1)]
    if not topics:
        return dialogue.sentence("how_can_i_help")
    listed = [*topics[:_MOST_LISTED], *([dialogue.sentence("and_more")] if topics[_MOST_LISTED:] else [])]
    return dialogue.sentence("capabilities", flows=dialogue.words.between_entries.join(listed))


def ask_to_rephrase(dialogue: Dialogue, likeliest_flow: str | None) -> str:
    front, run = dialogue.conversation.front, dialogue.run
    example = None
    if isinstance(front, Confirmation):
        return dialogue.sentence("confirm_unclear")
    if isinstance(front, SlotQuestion) and run:
        slot = dialogue.slots_of(run)[front.slot]
        if slot.type.name == "boolean":
            return dialogue.sentence("confirm_unclear")
        if not slot.sensitive:  # or a user would take the sample for their own code
            example = next(iter(_samples(dialogue, run, slot)), None)
    elif front is None:
        name = likeliest_flow if dialogue.may_start(likeliest_flow) else next(iter(dialogue.available_flows), None)
        if flow := dialogue.definition.flows.get(name or ""):
            example = flow.examples[0].text if flow.examples else flow.title
    return dialogue.sentence("rephrase", example=example) if example else dialogue.sentence("not_understood")


def _samples(dialogue: Dialogue, run: Run, slot: Slot) -> list[str]:
    """Free text can be about anything, so only the author's own examples show what fits."""
    if slot.type.name not in ("text", "message"):
        return slot.type.bind(dialogue.values_of(run)).samples(dialogue.conventions)
    examples = dialogue.definition.flows[run.place.flow].examples
    return [each.text[start:end] for each in examples for start, end, name in each.spans if name == slot.name]


def either(dialogue: Dialogue, guesses: list[Suggestion]) -> str:
    *others, last = (_bare(guess.label) for guess in guesses[: dialogue.definition.settings.page_size])
    return f"{dialogue.words.between_options.join(others)} {dialogue.sentence('or')} {last}" if others else last


def _bare(question: str) -> str:
    return question.lstrip("¿").rstrip("? \u00a0\u202f")


def only_these_languages(dialogue: Dialogue) -> str:
    code, served = dialogue.conventions.language.code, dialogue.definition.settings.languages
    return dialogue.sentence("other_language", languages=dialogue.write([name_of(each, code) for each in served]))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
