"""Adds to an author's YAML by splicing text in, so that comments, quoting, line ends and encoding stay as they are."""

import json
import re
import shutil
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from soni.errors import SoniError
from soni.flows.source import read_yaml

#: A document's number in its file, and then keys and list positions.
Address = tuple[str | int, ...]
Splice = tuple[int, int, str]
# Comment lines, and the indent that follows them if they stand just above the end of the search.
_COMMENT_LINES = re.compile(r"(?:\r?\n[ \t]*+#[^\r\n]*+)++(\r?\n ++\Z)?")
_LINE_END = re.compile(r"\r*\n|\r|\Z")


@dataclass(frozen=True)
class Edit:
    #: Keys that are missing are made.
    address: Address
    #: Numbers to set in the mapping there, or texts to add to the list there.
    change: dict[str, float] | list[str]


def rewrite(edits: dict[Path, list[Edit]]) -> None:
    """Every file is written beside itself and read back first. If one is not as intended, none is changed."""
    drafts = {path.resolve(): path.resolve().with_name(f".{path.name}.draft") for path in edits}
    try:
        for path, wanted in edits.items():
            _draft(path, drafts[path.resolve()], wanted)
        for path, draft in drafts.items():
            shutil.copymode(path, draft)
            draft.replace(path)
    except OSError as error:
        raise SoniError(f"Cannot write {error.filename}: {error.strerror}.") from None
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def _documents(path: Path) -> list[Any]:
    return [document.data() for document in read_yaml(path, []) or ()]


def _draft(path: Path, draft: Path, edits: Sequence[Edit]) -> None:
    data, expected = path.read_bytes(), _documents(path)
    text = data.decode(encoding := json.detect_encoding(data))
    with warnings.catch_warnings(action="ignore"):
        # Only characters are swapped, so that the marks are positions in the text as it was saved.
        roots = list(YAML(typ="safe", pure=True).compose_all(re.sub("[\u00a0\x1a]", " ", text)))
    splicer, splices = _Splicer(text), []
    for edit in edits:
        _apply(expected, edit)
        splices += splicer.plan(roots[int(edit.address[0])], edit.address[1:], edit.change)
    for start, end, new in sorted(splices, reverse=True):
        text = text[:start] + new + text[end:]
    draft.write_bytes(text.encode(encoding))
    if _documents(draft) != expected:
        raise SoniError(
            f"{path} cannot be edited safely, most likely because an anchor or a merge key shares the part that "
            "would change. Nothing was written. Write that part out in full, or make the change by hand."
        )


def _apply(data: Any, edit: Edit) -> None:
    *parents, last = edit.address
    for key in parents:
        if isinstance(key, int):
            data = data[key] if isinstance(data, list) else data  # one item needs no list around it
        else:
            data[key] = data.get(key) or {}
            data = data[key]
    old = data.get(last)
    if isinstance(edit.change, dict):
        data[last] = (old or {}) | edit.change
    else:
        data[last] = [*(old if isinstance(old, list) else [] if old is None else [old]), *edit.change]


class _Splicer:
    def __init__(self, text: str) -> None:
        self._text = text
        self._newline = self._line_end(0)[0] or "\n"

    def plan(self, node: Node, address: Sequence[str | int], change: Any) -> list[Splice]:
        if not address and isinstance(change, list):
            return [self._extend(node, change)]
        if not address and isinstance(change, float):
            return [self._replace(node, change)]
        if address and isinstance(address[0], int):
            return self.plan(node.value[address[0]] if isinstance(node, SequenceNode) else node, address[1:], change)
        if not isinstance(node, MappingNode):
            return [self._replace(node, _nested(address, change))]
        wanted = {address[0]: (address[1:], change)} if address else {key: ((), item) for key, item in change.items()}
        present = {key.value: (key, item) for key, item in node.value}
        splices, missing = [], {}
        for name, (below, item) in wanted.items():
            if name not in present:
                missing[name] = _nested(below, item)
            elif present[name][1].value == "" and not node.flow_style:  # a key with nothing after it
                key = present[name][0]
                splices.append(self._after(key, _block(_nested(below, item), key.start_mark.column + 2)))
            else:
                splices += self.plan(present[name][1], below, item)
        return [*splices, self._add_entries(node, missing)] if missing else splices

    def _extend(self, node: Node, texts: list[str]) -> Splice:
        start, end = node.start_mark.index, node.end_mark.index
        if not isinstance(node, SequenceNode):
            if node.value in ("null", "~", "") and not getattr(node, "style", None):
                return self._replace(node, texts)
            return self._replace(node, [node.value, *texts])
        if not node.flow_style:
            dash = self._text.rfind("-", start, node.value[-1].start_mark.index)
            return self._after(node.value[-1], _block(texts, self._column(dash)))
        if not node.value:
            return end - 1, end - 1, ", ".join(map(_inline, texts))
        last = node.value[-1]
        own_line = last.start_mark.line > node.start_mark.line
        gap = self._newline + " " * last.start_mark.column if own_line else " "
        return last.end_mark.index, last.end_mark.index, "".join(f",{gap}{_inline(text)}" for text in texts)

    def _add_entries(self, node: MappingNode, entries: dict[Any, Any]) -> Splice:
        if node.flow_style:
            position = node.value[0][0].start_mark.index if node.value else node.end_mark.index - 1
            return position, position, _inline(entries)[1:-1] + (", " if node.value else "")
        first_key, first = node.value[0]
        lines = _block(entries, first_key.start_mark.column)
        if isinstance(first, ScalarNode) and first.value and first.start_mark.index > first_key.start_mark.index:
            return self._after(first, lines)  # under a flow's description
        position = first_key.start_mark.index
        # A comment above the first key stays with it, but one at the top of the file is about the file.
        comments = next((found for found in _COMMENT_LINES.finditer(self._text, 0, position) if found[1]), None)
        if first_key.start_mark.column and comments:
            return comments.start(), comments.start(), "".join(self._newline + line for line in lines)
        return position, position, self._newline.join([*lines, " " * first_key.start_mark.column]).lstrip(" ")

    def _after(self, node: Node, lines: list[str]) -> Splice:
        """New lines below a node's last line, and so below the comment on that line."""
        position = self._line_end(self._end(node)).start()
        return position, position, "".join(self._newline + line for line in lines)

    def _replace(self, node: Node, value: Any) -> Splice:
        return node.start_mark.index, self._end(node), _inline(value)

    def _end(self, node: Node) -> int:
        """A block scalar's mark takes in the blank lines after it."""
        start: int = node.start_mark.index
        return start + len(self._text[start : node.end_mark.index].rstrip())

    def _line_end(self, position: int) -> re.Match[str]:
        found = _LINE_END.search(self._text, position)
        assert found
        return found

    def _column(self, position: int) -> int:
        return position - 1 - max(self._text.rfind("\n", 0, position), self._text.rfind("\r", 0, position))


def _nested(keys: Sequence[str | int], value: Any) -> Any:
    return {keys[0]: _nested(keys[1:], value)} if keys else value


def _block(value: Any, column: int) -> list[str]:
    indent = " " * column
    if isinstance(value, list):
        return [f"{indent}- {_inline(item)}" for item in value]
    lines = []
    for key, item in value.items():
        if isinstance(item, dict | list):
            lines += [f"{indent}{_key(key)}:", *_block(item, column + 2)]
        else:
            lines.append(f"{indent}{_key(key)}: {_inline(item)}")
    return lines


def to_yaml(value: dict[str, Any]) -> str:
    return "\n".join(_block(value, 0))


def _key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z_][\w-]*", name) else _inline(name)


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_key(key)}: {_inline(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_inline, value)) + "]"
    # JSON's strings are YAML's double-quoted ones, but for the characters that YAML wants escaped.
    written = json.dumps(value, ensure_ascii=False)
    return "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in written)
