"""Loads an assistant's files, and reports every mistake in them at once."""

import logging
import os
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from soni.actions.base import Toolset
from soni.actions.python import ActionSource, PythonToolset, import_actions
from soni.errors import FlowError, Mistake
from soni.flows.documents import check_languages, read_documents
from soni.flows.faqs import read_faqs
from soni.flows.flow_reader import read_flow
from soni.flows.models import Definition, Translation
from soni.flows.names import check_names, check_offers
from soni.flows.node import Node
from soni.flows.responses import read_responses
from soni.flows.settings import SETTING_KEYS, read_languages, read_settings
from soni.flows.slots import check_name
from soni.flows.source import read_yaml
from soni.flows.steps.base import Scope
from soni.flows.toolsets import all_actions, read_remote_toolsets
from soni.flows.translations import Translator

SECTIONS = ("settings", "responses", "memory", "faq", "documents", "actions", "mcp", "flows")
ACTIONS_FILE = "actions.py"
_MISPLACED = {
    **{key: f'Move "{key}:" to the top level of the file, with no indent.' for key in SECTIONS},
    **{key: f'Move "{key}:" under "settings:", and indent it.' for key in SETTING_KEYS},
}


def flow_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    # Names that start with a dot are editors' and operating systems' leavings.
    files = (file for file in path.iterdir() if not file.name.startswith(".") and file.is_file())
    return sorted(file for file in files if file.suffix.lower() in (".yaml", ".yml"))


def load_definition(
    path: str | os.PathLike[str],
    actions: ActionSource | None = None,
    now: datetime | None = None,
    *,
    with_actions: bool = True,
    stubs: Mapping[str, Callable[..., object]] | None = None,
) -> Definition:
    """Raises `FlowError`. `now` is the moment at which defaults such as "today" are checked.

    Without `with_actions`, none of the author's code is imported, and the names of actions are taken on trust.
    `stubs`, for tests, stand in for actions that are not defined. With either, no variable or MCP server is checked.
    """
    path = Path(path).expanduser()
    folder = path if path.is_dir() else path.parent
    mistakes: list[Mistake] = []
    files = [read_yaml(file, mistakes) for file in flow_files(path)]
    written = [document.mapping(SECTIONS, _MISPLACED) for file in files for document in file or ()]
    languages = read_languages(_merge(written, "settings", SETTING_KEYS).get("language"))
    translators = [Translator(code, languages) for code in languages]
    documents, *translated = ([*map(translator.translate, written)] for translator in translators)

    setting_nodes = _merge(documents, "settings", SETTING_KEYS)
    settings = read_settings(setting_nodes, languages[0])
    memory_nodes, flow_nodes = _merge(documents, "memory"), _merge(documents, "flows")
    for name, node in memory_nodes.items():
        check_name(name, node)
    if settings.fallback:
        setting_nodes["fallback"].one_of(flow_nodes, "flow")
    python = _python_toolset(actions, folder, mistakes) if with_actions else None
    outages: list[Mistake] = []
    sections = {"actions": _merge(documents, "actions"), "mcp": _merge(documents, "mcp"), "flows": flow_nodes}
    remote = read_remote_toolsets(sections, folder, outages, live=with_actions and stubs is None)
    known_actions = {**PythonToolset(stubs or {}).list(), **all_actions(python, remote)} if python else None
    memory = {name: node.data() for name, node in memory_nodes.items()}
    scope = Scope({}, flow_nodes, known_actions, settings.conventions(now or datetime.now(UTC)), memory)
    first = _read_translation(documents, languages[0], scope)
    library = read_documents(library_nodes := _join(documents, "documents"), folder)
    unsearched = check_languages(library_nodes[0], languages) if library_nodes else []
    definition = Definition(
        folder,
        settings,
        responses=first.responses,
        memory=memory,
        faqs=first.faqs,
        flows=first.flows,
        actions=known_actions or {},
        toolsets=(python, *(toolset for toolset, _ in remote)) if python else (),
        outages=tuple(outages),
        gaps=tuple(sorted({*unsearched, *(gap for translator in translators for gap in translator.gaps)})),
        documents=library,
    )
    if translated:
        others = [_read_translation(each, code, scope) for each, code in zip(translated, languages[1:], strict=True)]
        translations = _in_step([first, *others])
        definition = replace(definition, flows=translations[languages[0]].flows, translations=translations)
    for code in languages:
        check_names(definition.in_language(code))
    check_offers(definition)
    if not mistakes and not (definition.flows or definition.faqs or definition.documents):
        remedy = 'Give a .yaml file with a "flows" section, or a folder that has one.'
        mistakes.append(Mistake(str(path), 1, "there are no flows here", remedy))
    if mistakes:
        raise FlowError(mistakes)
    for outage in outages:
        logging.getLogger("soni").warning("%s", outage)
    return definition


def _read_translation(documents: list[dict[str, Node]], code: str, scope: Scope) -> Translation:
    settings = read_settings(_merge(documents, "settings", SETTING_KEYS), code)
    scope = replace(scope, conventions=settings.conventions(scope.conventions.now))
    return Translation(
        settings,
        read_responses(_merge(documents, "responses"), settings.language),
        read_faqs(_join(documents, "faq"), scope),
        {name: read_flow(name, node, scope, settings.policy) for name, node in _merge(documents, "flows").items()},
    )


def _in_step(translations: list[Translation]) -> dict[str, Translation]:
    """A flow has one version and an FAQ one id, so that a conversation can go on in another language.

    A version only grows when a language is added, and that is not taken for an edit.
    """
    first = translations[0]
    versions = {name: ":".join(each.flows[name].version for each in translations) for name in first.flows}
    return {
        each.settings.language.code: replace(
            each,
            faqs={key: replace(faq, id=key) for key, faq in zip(first.faqs, each.faqs.values(), strict=False)},
            flows={name: replace(flow, version=versions[name]) for name, flow in each.flows.items()},
        )
        for each in translations
    }


def _join(documents: list[dict[str, Node]], section: str) -> list[Node]:
    return [item for document in documents if section in document for item in document[section].items()]


def _merge(documents: list[dict[str, Node]], section: str, allowed: Collection[str] | None = None) -> dict[str, Node]:
    merged: dict[str, Node] = {}
    for document in documents:
        for key, node in document[section].mapping(allowed, _MISPLACED).items() if section in document else ():
            if (first := merged.setdefault(key, node)) is not node:
                cause = f'duplicate key "{key}" in "{section}", first at {first.file}:{first.line}'
                node.reject(cause, "Rename or remove one of them.")
    return merged


def _python_toolset(source: ActionSource | None, folder: Path, mistakes: list[Mistake]) -> Toolset | None:
    if source is None:
        source = import_actions(folder / ACTIONS_FILE, mistakes) if (folder / ACTIONS_FILE).is_file() else {}
    return None if source is None else PythonToolset(source)
