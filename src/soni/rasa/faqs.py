"""FAQs, from rules with one answer, retrieval intents, and the responses that an intentless policy picks among."""

from typing import Any

from soni.rasa.built_ins import SENTENCES
from soni.rasa.drafts import Draft
from soni.rasa.names import sentence_case, words
from soni.rasa.nodes import entries, items, text
from soni.rasa.project import Project
from soni.rasa.responses import fixed_text
from soni.rasa.steps import Steps

_SHORTEST_TOPIC = 6


def is_faq(draft: Draft) -> bool:
    """A rule that always gives one answer needs no flow."""
    first, *others = draft.steps
    is_one_answer = not others and first.keys() == {"say"} and fixed_text(first["say"]) is not None
    return is_one_answer and not draft.slots and draft.purpose is None and draft.when is None


def convert_faqs(shared: Steps, drafts: list[Draft]) -> list[dict[str, Any]]:
    faqs = [
        {"questions": draft.examples or [draft.description], "answer": fixed_text(draft.steps[0]["say"])}
        for draft in drafts
        if is_faq(draft)
    ]
    spare, unasked = _spare_responses(shared), {}
    for name, node in shared.project.responses.items():
        topic, said = name.removeprefix("utter_"), shared.responses.first_text(name)
        if (name in spare or ("/" in name and topic in shared.nlu.intents)) and said and "{" not in said:
            answer = shared.responses.wordings(name)[-1].template
            if not (questions := shared.nlu.examples(topic)):
                node.reject(f'"{name}" has no examples, so its name is its FAQ\'s question', "Add real questions.")
                questions, unasked[name] = [f"{sentence_case(' '.join(words(topic)))}?"], answer
            faqs.append({"questions": questions, "answer": answer})
    _explain_slots(shared.project, drafts, unasked)
    return _distinct(faqs)


def _spare_responses(shared: Steps) -> set[str]:
    project = shared.project
    policies = (text(entries(item).get("name")) for item in items(project.config.get("policies")))
    if not any(name.endswith("IntentlessPolicy") for name in policies):
        return set()
    in_flows = str([flow.data() for flow in project.flows.values()])
    unused = project.responses.keys() - shared.responses.used - SENTENCES.keys()
    return {
        name for name in unused if not name.startswith(("utter_ask_", "utter_invalid_")) and repr(name) not in in_flows
    }


def _explain_slots(project: Project, drafts: list[Draft], answers: dict[str, str]) -> None:
    """That policy also answers questions about a question. The one response that is named for a slot is its `why`."""
    for name, slot in (pair for draft in drafts for pair in draft.slots.items() if "ask" in pair[1]):
        topics = {word for word in words(slot.get("label", name)) if len(word) >= _SHORTEST_TOPIC}
        if len(about := [response for response in answers if topics.intersection(words(response))]) == 1:
            slot["why"] = answers[about[0]]
            cause = f'"{about[0]}" is taken, by its name, to explain the slot "{name}"'
            project.responses[about[0]].reject(cause, 'If it does not, take out that slot\'s "why".')


def _distinct(faqs: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Those with one answer are one FAQ. Soni knows an FAQ by its first question, so no two may share that."""
    questions: dict[str, dict[str, None]] = {}
    for faq in faqs:
        questions.setdefault(faq["answer"], {}).update(dict.fromkeys(faq["questions"]))
    distinct: dict[str, dict[str, Any]] = {}
    for answer, asked in questions.items():
        first = next((question for question in asked if question not in distinct), answer)
        distinct[first] = {"questions": list(dict.fromkeys([first, *asked])), "answer": answer}
    return list(distinct.values())
