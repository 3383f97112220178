"""Reads a YAML file, as any editor saves it, into nodes."""

import json
import re
import warnings
from contextlib import suppress
from pathlib import Path

from ruamel.yaml import YAML
from ruamel.yaml import nodes as yaml_nodes
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError
from ruamel.yaml.tokens import ScalarToken

from soni.errors import Mistake
from soni.flows.node import Node

#: The most that a file's aliases may repeat, in characters. A key, value or list counts for 100 beside its text.
_MOST_REPEATED, _PER_NODE = 10_000_000, 100
# Where YAML needs plain spaces, and text pasted from a web page has no-break ones: in an indent, and after a key.
_SYNTAX_SPACES = re.compile(r"^[ \u00a0]*(?:-[ \u00a0]+)*|(?<=\w:)[ \u00a0]+", re.MULTILINE)
# "Order #{number}" and "Gate #5" are meant as text, and YAML would drop the rest of the line as a comment.
_CUT_BY_HASH = re.compile(r" +#[{\d]")
_AFTER_A_QUOTE = re.compile(r" *+(?:[\n#,\]}]|\Z)")


def read_yaml(path: Path, mistakes: list[Mistake]) -> list[Node] | None:
    """The file's documents, or `None` if it cannot be read. What is wrong is added to `mistakes`."""
    file, text = str(path), ""
    try:
        text = read_text(path)
        with warnings.catch_warnings(action="ignore"):
            documents = list(YAML(typ="safe", pure=True).compose_all(text))
        sizes: dict[yaml_nodes.Node, int] = {}
        if sum(_size(document, sizes) for document in documents) - sum(map(_own_size, sizes)) > _MOST_REPEATED:
            raise OverflowError
        builder = _Builder(file, text, mistakes)
        return [builder.build(document, path.name, document.start_mark.line + 1) for document in documents]
    except OSError as error:
        mistake = Mistake(file, 1, f"cannot read the file ({error.strerror})", "Check its path and permissions.")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        mistake = Mistake(file, line, "the file is neither UTF-8 nor UTF-16", "Save it as UTF-8.")
    except ReaderError as error:
        line = text[: error.position].count("\n") + 1
        mistake = Mistake(file, line, f"the control character U+{error.character:04X} is not allowed", "Delete it.")
    except MarkedYAMLError as error:
        mistake = _syntax_mistake(file, text, error)
    except (AssertionError, ValueError) as error:  # ruamel's, for an unknown %YAML version or character number
        mistake = Mistake(file, 1, f"this is not valid YAML: {error}", "Check its %YAML line and its escapes.")
    except (RecursionError, OverflowError):
        mistake = Mistake(file, 1, "the YAML nests or repeats itself without end", "Check its anchors and aliases.")
    mistakes.append(mistake)
    return None


def read_text(path: Path, errors: str = "strict") -> str:
    """The text of a YAML file, with plain line ends and indents."""
    data = path.read_bytes()
    text = data.decode(json.detect_encoding(data), errors)  # YAML has JSON's rule for telling its encoding
    text = plain_line_ends(text).lstrip("\ufeff").rstrip("\x1a")
    return _SYNTAX_SPACES.sub(lambda spaces: spaces[0].replace("\u00a0", " "), text)


def plain_line_ends(text: str) -> str:
    """A file that was converted for Windows twice has several CRs before each LF, which are one line end."""
    return re.sub(r"\r(?<!\r\r)\r*+\n", "\n", text).replace("\r", "\n")


def _size(node: yaml_nodes.Node, sizes: dict[yaml_nodes.Node, int]) -> int:
    """With its aliases written out. Each node is measured once, however often it is repeated."""
    if node not in sizes:
        inside = () if isinstance(node.value, str) else node.value
        parts = (part for item in inside for part in (item if isinstance(item, tuple) else [item]))
        sizes[node] = _own_size(node) + sum(_size(part, sizes) for part in parts)
    return sizes[node]


def _own_size(node: yaml_nodes.Node) -> int:
    return _PER_NODE + (len(node.value) if isinstance(node.value, str) else 0)


def _unclosed_quote(text: str) -> int | None:
    """The line of a quote that is only closed by the start of a later text, or by an apostrophe in one."""
    with suppress(MarkedYAMLError, ValueError):
        for token in YAML(typ="safe", pure=True).scan(text):
            quoted = isinstance(token, ScalarToken) and token.style in ("'", '"')
            start, end = token.start_mark, token.end_mark
            if quoted and start.line < end.line and not _AFTER_A_QUOTE.match(text, end.index):
                return int(start.line) + 1
    return None


def _syntax_mistake(file: str, text: str, error: MarkedYAMLError) -> Mistake:
    problem = error.problem or "it cannot be parsed"
    # An unclosed quote or bracket is only noticed further on.
    unclosed = error.context_mark and any(word in (error.context or "") for word in ("quoted", "flow ", "simple key"))
    mark = error.context_mark if unclosed else error.problem_mark
    line = mark.line + 1 if mark else 1
    if (opened := _unclosed_quote(text)) and error.problem_mark and opened <= error.problem_mark.line + 1:
        line, problem, remedy = opened, "the quote that opens on this line is not closed", "Close it."
    elif "\\t" in problem:
        remedy = "Use spaces, not tabs."
    elif text.lstrip().startswith("```"):
        remedy = "Take out the lines with ```, which belong to Markdown."
    elif "escape" in problem:
        remedy = "Put a text with backslashes in single quotes."
    elif re.search("[“”‘’]", "".join(text.split("\n")[line - 1 : line])):
        remedy = "Put the text in straight quotes; YAML does not know curly ones."
    else:
        remedy = 'Check the indentation, close quotes and brackets, and quote a text that has ": ", "{" or "[" in it.'
    return Mistake(file, line, f"this is not valid YAML: {problem}", remedy)


class _Builder:
    def __init__(self, file: str, text: str, mistakes: list[Mistake]) -> None:
        self._file, self._text, self._mistakes = file, text, mistakes

    def build(self, source: yaml_nodes.Node, name: str, line: int) -> Node:
        if isinstance(source, yaml_nodes.MappingNode):
            return Node(self._entries(source), self._file, line, name, self._mistakes)
        if isinstance(source, yaml_nodes.SequenceNode):
            items = [self.build(item, name, item.start_mark.line + 1) for item in source.value]
            return Node(items, self._file, line, name, self._mistakes)
        quoted = bool(getattr(source, "style", None)) or str(source.tag).endswith(":str")
        node = Node(source.value, self._file, line, name, self._mistakes, quoted)
        if str(source.tag).startswith("!"):
            node.reject(f'unknown tag "{source.tag}"', 'Put a text that starts with "!" in quotes.')
        is_bare_text = str(source.tag).endswith(":str") and not getattr(source, "style", None)
        if is_bare_text and _CUT_BY_HASH.match(self._text, source.end_mark.index):
            node.reject(
                f'"{source.value}" is cut off by a "#", which starts a comment', "Put the whole text in quotes."
            )
        return node

    def _entries(self, source: yaml_nodes.MappingNode) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        entries: dict[str, Node] = {}
        for key, value in source.value:
            is_text = isinstance(key, yaml_nodes.ScalarNode)
            node = self.build(value, key.value if is_text else "", key.start_mark.line + 1)
            if not is_text:
                node.reject("a key must be text", 'Put a text that starts with "{" or "[" in quotes.')
            elif str(key.tag).endswith(":merge"):
                for part in node.items():
                    merged = part.mapping() | merged
            elif key.value in entries:
                first = entries[key.value].line
                node.reject(f'duplicate key "{key.value}", first on line {first}', "Rename or remove one of them.")
            else:
                entries[key.value] = node
        return merged | entries
