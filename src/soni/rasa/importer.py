"""Converts a whole Rasa project."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from soni.errors import FlowError, Mistake
from soni.flows.loader import ACTIONS_FILE, load_definition
from soni.rasa import built_ins
from soni.rasa.actions_file import DOMAIN_FILE, actions_source, domain_source
from soni.rasa.calm import collected_slots, convert_flows
from soni.rasa.classic import convert_stories
from soni.rasa.conversations import Conversations, fixtures_of
from soni.rasa.discovery import find_project
from soni.rasa.drafts import Draft, walk
from soni.rasa.examples import examples_for
from soni.rasa.faqs import convert_faqs, is_faq
from soni.rasa.languages import languages_of, translated
from soni.rasa.memory import lay_out_memory
from soni.rasa.names import python_name, unused_name
from soni.rasa.nlu import Nlu
from soni.rasa.nodes import entries, text
from soni.rasa.output import to_yaml
from soni.rasa.project import Project, read_project
from soni.rasa.steps import Steps
from soni.testing.cases import TESTS_FOLDER, load_tests
from soni.testing.files import write_assistant

NOTES_FILE = "import-notes.txt"
_SLOT_KEYS = ("type", "values", "initial_value", "mappings", "validation", "influence_conversation", "auto_fill")
_ONLY_FOR_POLICIES = ("min_value", "max_value", "shared_for_coexistence")
_MAPPINGS = ("from_entity", "from_text", "from_llm", "custom", "controlled")


@dataclass(frozen=True)
class Imported:
    root: Path
    counts: dict[str, int]
    #: What was not converted, or was changed on the way, by its place in the Rasa project.
    notes: list[Mistake]
    #: What Soni's own check finds in the new files.
    mistakes: tuple[Mistake, ...]


def import_rasa(source: str | os.PathLike[str], destination: str | os.PathLike[str]) -> Imported:
    """Raises `SoniError` if there is no project, or if a file is in the way. Nothing is written then."""
    project, folder = read_project(find_project(Path(source).expanduser())), Path(destination).expanduser()
    shared = Steps(project, Nlu(project), _fillable_slots(project))
    drafts = convert_flows(shared)
    built_ins.note_patterns(project, {draft.node.name for draft in drafts})
    drafts += convert_stories(shared, drafts)
    for draft in drafts:
        draft.examples = examples_for(draft, shared.nlu, next(iter(languages_of(project))))
    sentences = built_ins.convert_sentences(shared)
    faqs = convert_faqs(shared, drafts)
    drafts = [draft for draft in drafts if not is_faq(draft)]
    memory = lay_out_memory(shared, drafts, {slot for preset in fixtures_of(project).values() for slot in preset})
    _note_leftovers(shared, drafts)

    general = {"settings": built_ins.convert_settings(project), "responses": sentences, "memory": memory}
    documents: dict[str, dict[str, Any]] = {
        "assistant": {key: part for key, part in general.items() if part},
        "faq": {"faq": faqs} if faqs else {},
    }
    for draft in drafts:
        stem = Path(draft.node.file).stem if draft.node.name in project.flows else "flows"
        documents.setdefault(stem.lower(), {}).setdefault("flows", {})[draft.name] = draft.written()
    tests = _convert_tests(project, Conversations(shared, drafts, memory))
    texts = {
        f"{name}.yaml": to_yaml(document)
        for name, document in (translated(project, documents) | tests).items()
        if document
    }
    if shared.functions:
        texts |= {ACTIONS_FILE: actions_source(shared), DOMAIN_FILE: domain_source(project)}
    notes = sorted(set(project.notes))
    write_assistant(folder, texts | ({NOTES_FILE: "".join(f"{note}\n" for note in notes)} if notes else {}))
    counts = {"Flows": len(drafts), "FAQs": len(faqs), "Actions": len(shared.functions)}
    counts["Tests"] = sum(len(document["tests"]) for document in tests.values())
    return Imported(project.root, counts, notes, _check(folder, has_tests=bool(tests)))


def _fillable_slots(project: Project) -> dict[str, str]:
    in_forms = [python_name(slot) for form in project.forms for slot in project.required_slots(form)]
    by_entity = [slot for slot in project.slots if project.entities_of(slot)]
    return dict.fromkeys([*in_forms, *by_entity], "") | collected_slots(project)


def _convert_tests(project: Project, conversations: Conversations) -> dict[str, dict[str, Any]]:
    converted: dict[str, dict[str, Any]] = {}
    for document in project.tests:
        if tests := conversations.convert(document):
            file = Path(document.file)
            converted[unused_name("/".join([TESTS_FOLDER, *tests.get("tags", ()), file.stem]), converted)] = tests
    return converted


def _note_leftovers(shared: Steps, drafts: list[Draft]) -> None:
    project = shared.project
    shared.nlu.note_unused()
    for name in project.responses.keys() - shared.responses.used:
        project.responses[name].reject(f'no step says "{name}"', 'To keep it, make it an FAQ or a "say" step.')
    called = {function.action for function in shared.functions.values()}
    risky = {
        shared.functions[step["action"]].action for draft in drafts for step in walk(draft.steps) if "risk" in step
    }
    for name, node in project.actions.items():
        if name not in called and shared.is_custom(name):
            node.reject(f'no step runs "{name}"', "It is not in actions.py.")
        elif name in called - risky and not re.match("validate_|action_(ask|validate)_", name):
            node.reject(
                f'"{name}" is taken to be safe to repeat', 'If it changes anything, put "risk: high" beside its step.'
            )
    for slot, node in project.slots.items():
        entries(node, (*_SLOT_KEYS, *_ONLY_FOR_POLICIES))
        for mapping in project.mappings(slot):
            kind = text(mapping.get("type"))
            by_answer = kind == "from_intent" and shared.types.type_of(slot) in ("boolean", "enum")
            if "type" in mapping and (
                (kind not in _MAPPINGS and not by_answer) or mapping.keys() & {"action", "run_action_every_turn"}
            ):
                mapping["type"].reject(
                    f'this mapping of "{slot}" is not converted', 'Fill the slot with a "set" or "action" step.'
                )


def _check(folder: Path, *, has_tests: bool) -> tuple[Mistake, ...]:
    try:
        load_definition(folder)
        load_tests(*[folder / TESTS_FOLDER] * has_tests)
    except FlowError as error:
        return error.mistakes
    return ()
