"""Writes the files that an author asks for."""

from collections.abc import Mapping
from pathlib import Path

from soni.errors import SoniError
from soni.flows.loader import flow_files


def write_file(file: Path, text: str) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        raise SoniError(f"Cannot write {file}: {error.strerror}.") from None


def write_assistant(folder: Path, texts: Mapping[str, str]) -> None:
    """No file is ever written over."""
    try:
        # Any other YAML file there would be merged into the assistant.
        present = [*(folder / name for name in texts), *(flow_files(folder) if folder.exists() else ())]
        if in_the_way := next((file for file in present if file.exists() or file.is_symlink()), None):
            raise SoniError(f"{in_the_way} is already there, so nothing was written. Name a new folder.")
        for name, text in texts.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("x", encoding="utf-8", errors="replace") as file:
                file.write(text)
    except OSError as error:
        raise SoniError(f"Cannot write in {folder}: {error.strerror}.") from None
