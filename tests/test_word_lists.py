"""A language is a folder, so no list of English words stands anywhere else."""

import ast
import re
from pathlib import Path

import pytest

import soni
from soni.lang.en import ENGLISH

SOURCE = Path(soni.__file__).parent
EXEMPT = (
    "lang/",
    # Keywords of Rasa's files and of conditions, which are the same in every language.
    "rasa/",
    "flows/slots.py",
)
EVERYDAY = ENGLISH.stop_words | ENGLISH.cues["after_a_phrase"]


def listed_words(node):
    """The words of a literal collection, of a text that is split, or of a pattern's alternatives."""
    match node:
        case ast.Tuple(elts=items) | ast.List(elts=items) | ast.Set(elts=items):
            return [item.value for item in items if isinstance(item, ast.Constant)]
        case ast.Call(func=ast.Attribute(attr="split", value=ast.Constant(value=str(text)))):
            return re.split("[ |,]+", text)
        case ast.Constant(value=str(text)) if "|" in text:
            return re.findall(r"(?<![^|(:])[a-z' ]+(?![^|)])", text)
    return []


def word_lists(code):
    """The lines that have one. A constant named `..._KEYS` holds the keys of a YAML file."""
    statements = [
        statement
        for statement in ast.parse(code).body
        if not (isinstance(statement, ast.Assign) and ast.unparse(statement.targets[0]).endswith("_KEYS"))
    ]
    nodes = [node for statement in statements for node in ast.walk(statement)]
    # What is compared as a whole is one value, and no list.
    wholes = {
        node.comparators[0] for node in nodes if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Eq)
    }
    return [node.lineno for node in nodes if node not in wholes and len(EVERYDAY.intersection(listed_words(node))) >= 2]


@pytest.mark.parametrize("code", ['{"and", "or"}', '"the my our".split()', r'r"\b(?:today|tomorrow)\b"'])
def test_a_word_list_is_noticed(code):
    assert word_lists(code) == [1]


def test_word_lists_are_only_in_language_packs():
    files = {file.relative_to(SOURCE).as_posix(): file for file in SOURCE.rglob("*.py")}
    checked = {name: file.read_text(encoding="utf-8") for name, file in files.items() if not name.startswith(EXEMPT)}
    assert [f"{name}:{line}" for name, code in checked.items() for line in word_lists(code)] == []
