"""Writes the files that an author asks for."""

from pathlib import Path

from soni.errors import SoniError


def write_file(file: Path, text: str) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        raise SoniError(f"Cannot write {file}: {error.strerror}.") from None
