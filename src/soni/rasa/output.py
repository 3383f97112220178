"""Writes YAML as a person would."""

import io
import re
from collections.abc import Mapping

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

_SHORT = 72
#: Their values go on one line where they are short.
_COMPACT = frozenset({"set", "values", "tags", "called", "ended", "returns", "policy"})
_SPACED = frozenset({"flows", "tests", "faq"})
_PLAIN = re.compile(r"[^\W\d_][^\n\t]*")


def to_yaml(document: Mapping[str, object]) -> str:
    yaml, stream = YAML(), io.StringIO()
    yaml.width = 4096
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.representer.add_representer(
        type(None), lambda dumper, _: dumper.represent_scalar("tag:yaml.org,2002:null", "null")
    )
    for key, section in document.items():
        stream.write("\n" * bool(stream.tell()))
        part = io.StringIO()
        yaml.dump({key: _styled(section, "" if key == "values" else key)}, part)
        written = part.getvalue()
        heading, _, body = written.partition("\n")
        stream.write(heading + "\n" + (re.sub(r"\n(?=  \S)", "\n\n", body) if key in _SPACED else body))
    return stream.getvalue()


def _styled(value: object, key: str) -> object:
    if isinstance(value, str):
        needs_quotes = (
            not _PLAIN.fullmatch(value)
            or re.search(r": | #|[\s:]$", value)
            or value.lower() in ("yes", "no", "on", "off")
        )
        return DoubleQuotedScalarString(value) if needs_quotes else value
    styled: CommentedMap | CommentedSeq
    if isinstance(value, dict):
        styled = CommentedMap({name: _styled(item, "set" if key == "values" else name) for name, item in value.items()})
    elif isinstance(value, list):
        styled = CommentedSeq(_styled(item, "") for item in value)
    else:
        return value
    is_flat = not any(isinstance(item, dict | list) for item in (value.values() if isinstance(value, dict) else value))
    if key in _COMPACT and is_flat and len(str(value)) <= _SHORT:
        styled.fa.set_flow_style()
    return styled
