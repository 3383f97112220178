import io
import shutil
import textwrap
from pathlib import Path
from types import SimpleNamespace

import pytest

from soni.cli.main import main

EXAMPLES = Path(__file__).parents[2] / "flows"


@pytest.fixture
def soni(capsys, monkeypatch):
    """Runs the command in this process, which has the reader loaded already."""

    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        code = main([str(argument) for argument in arguments])
        return SimpleNamespace(code=code, **capsys.readouterr()._asdict())

    return run


@pytest.fixture
def starter(soni, tmp_path):
    assert soni("init", tmp_path / "new").code == 0
    return tmp_path / "new"


@pytest.fixture
def example(tmp_path):
    def copy(name):
        return shutil.copytree(EXAMPLES / name, tmp_path / name, ignore=shutil.ignore_patterns("*.db*"))

    return copy


@pytest.fixture
def write():
    def write(file, text):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(textwrap.dedent(text), encoding="utf-8")
        return file

    return write


@pytest.fixture
def edit():
    def edit(file, old, new):
        text = file.read_text(encoding="utf-8")
        assert old in text
        file.write_text(text.replace(old, new, 1), encoding="utf-8")

    return edit
