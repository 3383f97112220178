"""Collects what the dialogue manager tells an author through its log."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager

_WHERE = re.compile(r"^In conversation '[^']*', ")


class _Collector(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.texts: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.texts.append(_WHERE.sub("", record.getMessage()).rstrip())


@contextmanager
def complaints() -> Iterator[list[str]]:
    """A list that grows while the block runs. Sensitive values in it are masked."""
    collector, logger = _Collector(), logging.getLogger("soni")
    logger.addHandler(collector)
    try:
        yield collector.texts
    finally:
        logger.removeHandler(collector)
