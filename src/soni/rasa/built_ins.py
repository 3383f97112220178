"""What Rasa does with patterns and configuration, and Soni does by itself or with a setting."""

import re
from contextlib import suppress
from typing import Any
from zoneinfo import available_timezones

from soni.lang import load_language
from soni.lang.en.rasa import ANYTHING_ELSE, SMALL_TALK
from soni.rasa.calm import is_pattern, steps_of
from soni.rasa.languages import languages_of
from soni.rasa.names import words
from soni.rasa.nodes import entries, items, text, value
from soni.rasa.project import Project
from soni.rasa.steps import Steps
from soni.values.writing import check_locale

#: Rasa's default responses, with Soni's sentences for the same events. The first of each can be given Rasa's text.
SENTENCES = {
    "utter_can_do_something_else": ("anything_else",),
    "utter_flow_cancelled_rasa": ("cancelled", "cancelled_after_action"),
    "utter_flow_continue_interrupted": ("resume", "next_request"),
    "utter_corrected_previous_input": ("value_changed",),
    "utter_clarification_options_rasa": ("did_you_mean", "which_first"),
    "utter_ask_rephrase": ("rephrase", "not_understood"),
    "utter_cannot_handle": ("out_of_scope",),
    "utter_internal_error_rasa": ("failed", "failed_after_action"),
    "utter_human_handoff_not_available": ("escalated",),
    "utter_skip_question_answer": ("value_required",),
    "utter_categorical_slot_rejection": ("not_one_of",),
    "utter_boolean_slot_rejection": ("not_yes_or_no",),
    "utter_float_slot_rejection": ("not_a_number", "not_an_integer", "not_an_amount"),
}
_PATTERNS = {
    "pattern_correction": "takes corrections",
    "pattern_cancel_flow": "cancels flows",
    "pattern_clarification": "asks what was meant",
    "pattern_continue_interrupted": "resumes flows",
    "pattern_cannot_handle": "answers what it cannot handle",
    "pattern_human_handoff": "hands over",
    "pattern_repeat_bot_messages": "repeats itself",
}
_SERVICES = {
    "pipeline": "Soni's reader needs no configuration.",
    "policies": "Soni follows its flows.",
    "nlg": "Soni says each response as it is written.",
    "tracker_store": "Give Soni a store: SQLite or PostgreSQL.",
    "lock_store": "Soni's store holds the lock.",
    "event_broker": "Read the turns from Soni's store.",
    "vector_store": 'To search documents, write a flow and name it in "settings.fallback".',
    "model_groups": 'To use a language model, set "settings.lm".',
}


def convert_settings(project: Project) -> dict[str, Any]:
    settings = _from_languages(project) | _from_duckling(project)
    for key, node in project.config.items():
        if key in _SERVICES and not node.is_null:
            node.reject(f'"{key}" is not converted', _SERVICES[key])
    session = entries(project.config.get("session_config"))
    if isinstance(minutes := value(session.get("session_expiration_time")), int | float) and minutes != 60:
        settings["expire_after"] = f"{minutes:g} minutes" if minutes > 0 else "3650 days"
    if value(carry := session.get("carry_over_slots_to_new_session")) is True and carry and minutes:
        carry.reject(
            "slots are not carried over to a new session", 'Raise "settings.expire_after" to keep memory longer.'
        )
    if correction_question(project):
        settings["policy"] = {"confirm_changes": True}
    return settings


def _from_languages(project: Project) -> dict[str, Any]:
    languages, settings = languages_of(project), dict[str, Any]()
    if [*languages] != ["en"]:
        settings["language"] = [*languages] if len(languages) > 1 else next(iter(languages))
    for code, tag in languages.items():
        with suppress(ValueError):  # Rasa also has tags of its users' own, such as en-x-formal
            if "_" in (locale := check_locale(tag)):
                settings.setdefault("locale", {})[code] = locale
    return settings


def _from_duckling(project: Project) -> dict[str, Any]:
    """Where Duckling read the dates, they are read as it did: the American way, unless it had another locale."""
    parts = map(entries, items(project.config.get("pipeline")))
    duckling = next((part for part in parts if "Duckling" in text(part.get("name"))), None)
    sources = (file.read_bytes() for file in project.python_files if file.is_file())
    if duckling is None and not any(b"DucklingEntityExtractor" in source for source in sources):
        return {}
    locale, zone = (text((duckling or {}).get(key)) for key in ("locale", "timezone"))
    order = "mdy" if (locale or next(iter(languages_of(project)))) in ("en", "en_US", "en_PH") else "dmy"
    return {"date_order": order} | ({"timezone": zone} if zone in available_timezones() else {})


def correction_question(project: Project) -> str | None:
    """The slot with which the project's own `pattern_correction` asks before it changes a value."""
    steps = steps_of(project.flows.get("pattern_correction"))
    return next((text(step["collect"]) for step in steps if "collect" in step), None)


def convert_sentences(shared: Steps) -> dict[str, str]:
    """The `responses` section."""
    project, sentences = shared.project, dict[str, str]()

    def replace(sentence: str, response: str) -> None:
        if sentence not in sentences and "{" not in shared.responses.first_text(response):
            for wording in shared.responses.wordings(response)[-1:]:
                sentences[sentence] = wording.template

    for response, same in SENTENCES.items():
        if response in project.responses and (response != "utter_can_do_something_else" or _offers_more(project)):
            replace(same[0], response)
    for sentence, custom in SMALL_TALK.items():
        for response in project.responses:
            if re.fullmatch(custom, " ".join(words(response)[1:])):
                replace(sentence, response)
    if _offers_more(project):
        first = load_language(next(iter(languages_of(project))))
        sentences.setdefault(
            "anything_else", ANYTHING_ELSE if first.code == "en" else first.sentences["how_can_i_help"]
        )
    return sentences


def _offers_more(project: Project) -> bool:
    """Rasa's default `pattern_completed` does."""
    if (own := project.flows.get("pattern_completed")) is None:
        return bool(project.flows)
    return any(text(step.get("action")) == "utter_can_do_something_else" for step in steps_of(own))


def note_patterns(project: Project, converted: set[str]) -> None:
    for name, node in project.flows.items():
        if is_pattern(name) and name not in converted:
            does = f"Soni {_PATTERNS[name]} by itself" if name in _PATTERNS else "Soni has no patterns"
            node.reject(f'the steps of "{name}" are not converted', f'{does}. Its sentences are under "responses".')
