"""Lets pytest collect the YAML conversation tests in an assistant's `tests` folder.

pytest loads this in every project that has Soni installed. It stands outside the `soni` package, which is slow to
import, and imports that only once it has found such a test.
"""

import re
from pathlib import Path

import pytest


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() not in (".yaml", ".yml") or "tests" not in file_path.parts:
        return None
    # Without its NULs, UTF-16 is near enough to ASCII for this.
    text = file_path.read_bytes().replace(b"\0", b"").decode("ascii", "ignore")
    if not (re.search(r"""(^|\r)["']?tests["']? *:""", text, re.MULTILINE) and re.search(r"""\bturns["']? *:""", text)):
        return None
    from soni.testing.plugin import ConversationFile

    return ConversationFile.from_parent(parent, path=file_path)
