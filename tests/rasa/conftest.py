from pathlib import Path

import pytest
from scripted import Talk

from soni.rasa.importer import import_rasa

PROJECTS = Path(__file__).parent / "projects"


@pytest.fixture
def projects():
    return PROJECTS


@pytest.fixture
def write_project(tmp_path):
    def write(files):
        for name, content in files.items():
            file = tmp_path / "src" / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / "src"

    return write


@pytest.fixture
async def imported_talk(tmp_path):
    """Imports a project and talks to it in scripted readings. Without `actions`, its new actions.py is used."""
    talks = []

    async def open_(source, actions=None):
        folder = tmp_path / f"assistant{len(talks)}"
        imported = import_rasa(PROJECTS / source, folder)
        assert imported.mistakes == ()
        talks.append(talk := Talk(folder, actions, {}))
        talk.path, talk.notes = folder, imported.notes
        await talk.load()
        return talk

    yield open_
    for talk in talks:
        await talk.bot.close()
