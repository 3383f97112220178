"""Writes the `actions.py` that passes each action on to the project's action server, and the domain that it sends."""

import json
from typing import Any

from soni.rasa.action_server import DEFAULT_URL
from soni.rasa.names import NUMERIC_TYPES
from soni.rasa.nodes import entries, text
from soni.rasa.project import Project
from soni.rasa.steps import Function, Steps

DOMAIN_FILE = "rasa_domain.json"
_LINE_LENGTH = 120
_HEAD = '''"""Each function runs one of the Rasa project's custom actions on its action server ("rasa run actions").

To move an action into Soni, replace its body, and return the slots that it sets as a dict.
"""

from pathlib import Path

from soni.rasa import ActionServer

'''


def actions_source(shared: Steps) -> str:
    types = shared.types
    as_text = [
        slot
        for slot in shared.project.slots
        if types.declared_type(slot) == "text" and types.type_of(slot) in NUMERIC_TYPES
    ]
    arguments = [json.dumps(_address(shared.project)), f'Path(__file__).with_name("{DOMAIN_FILE}")']
    mapped = {slot: values for slot in shared.project.slots if (values := types.rasa_values(slot))}
    arguments += [f"as_text={json.dumps(as_text)}"] * bool(as_text) + [f"mapped={mapped!r}"] * bool(mapped)
    server = _call("_server = ActionServer", arguments, "")
    functions = [_function(name, function, shared) for name, function in shared.functions.items()]
    return _HEAD + "\n\n\n".join([server, *functions]) + "\n"


def domain_source(project: Project) -> str:
    """In Rasa 3's shape, which is what `rasa-sdk` reads."""
    forms = {
        name: {key: item.data() for key, item in entries(node).items() if key == "ignored_intents"}
        | {"required_slots": list(project.required_slots(name))}
        for name, node in project.forms.items()
    }
    slots = {
        node.name: {key: item.data() for key, item in entries(node).items()}
        | {"mappings": [{key: item.data() for key, item in mapping.items()} for mapping in project.mappings(name)]}
        for name, node in project.slots.items()
    }
    domain: dict[str, Any] = {"intents": list(project.intents), "entities": list(project.entities), "slots": slots}
    responses = {
        name: [item.data() if entries(item) else {"text": text(item)} for item in node.items()]
        for name, node in project.responses.items()
    }
    domain |= {"forms": forms, "actions": list(project.actions), "responses": responses}
    return json.dumps(domain, indent=1) + "\n"


def _address(project: Project) -> str:
    endpoint = entries(project.config.get("action_endpoint"))
    url = text(endpoint.get("url"))
    usable = url.startswith(("http://", "https://")) and not set(url) & set("$@?")
    for key, node in endpoint.items():
        if key != "url" or not usable:
            remedy = "Run the actions over HTTP, and set RASA_ACTION_URL and RASA_ACTION_TOKEN as they need."
            node.reject(f'the action endpoint\'s "{key}" is not converted', remedy)
    return url if usable else DEFAULT_URL


def _function(name: str, function: Function, shared: Steps) -> str:
    """It takes only what the action reads, so that a change to anything else does not run it again."""
    reads = shared.reads_of(function)
    parameters = ["**slots"] if reads is None else [f"{slot}=None" for slot in sorted(reads)]
    passed = ["**slots"] if reads is None else [f"{slot}={slot}" for slot in sorted(reads)]
    named = [json.dumps(word) for word in (function.action, function.slot) if word]
    head = _call(f"async def {name}", ["ctx", *parameters], "", ":")
    return f"{head}\n{_call(f'return await _server.{function.method}', [*named, 'ctx', *passed], '    ')}"


def _call(opening: str, arguments: list[str], indent: str, closing: str = "") -> str:
    if len(line := f"{indent}{opening}({', '.join(arguments)}){closing}") <= _LINE_LENGTH:
        return line
    return "\n".join([f"{indent}{opening}(", *(f"{indent}    {item}," for item in arguments), f"{indent}){closing}"])
