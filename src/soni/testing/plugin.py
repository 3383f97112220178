"""Conversation tests as pytest items. `pytest_soni` imports this once it has found a test file."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from soni.errors import SoniError
from soni.testing.cases import TESTS_FOLDER, Case, assistant_of, load_tests
from soni.testing.report import failure_lines
from soni.testing.runner import Suite

_SUITES = pytest.StashKey[dict[Path, Suite]]()


class ConversationFile(pytest.File):
    def collect(self) -> Iterator["ConversationItem"]:
        if (assistant := assistant_of(self.path)) is None:
            return
        try:
            cases = load_tests(self.path)
        except SoniError as error:
            raise self.CollectError(str(error)) from None
        for case in cases:
            yield ConversationItem.from_parent(self, name=case.name, case=case, assistant=assistant)


class ConversationItem(pytest.Item):
    def __init__(self, *, case: Case, assistant: Path, **others: Any) -> None:
        super().__init__(**others)
        self._case, self._assistant = case, assistant
        self.extra_keyword_matches.update(case.tags)
        if case.skip is not None:
            self.add_marker(pytest.mark.skip(reason=case.skip))

    def runtest(self) -> None:
        try:
            result = self._suite().run(self._case)
        except SoniError as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        if result.failure:
            pytest.fail("\n".join([str(result.failure), *failure_lines(result)]), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._case.line - 1, self.name

    def _suite(self) -> Suite:
        suites = self.config.stash.setdefault(_SUITES, {})
        if self._assistant not in suites:
            # Another file's stub may be all that there is of an action.
            suite = suites[self._assistant] = Suite(self._assistant, load_tests(self._assistant / TESTS_FOLDER))
            self.config.add_cleanup(suite.close)
        return suites[self._assistant]
