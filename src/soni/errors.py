"""Every error that Soni raises on purpose."""

from collections.abc import Iterable
from dataclasses import dataclass


class SoniError(Exception):
    """The base of Soni's errors."""


@dataclass(frozen=True, order=True)
class Mistake:
    """One thing wrong in a file that an author wrote."""

    file: str
    line: int
    cause: str
    remedy: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}. {self.remedy}"


class FlowError(SoniError):
    """The flow files have mistakes. `mistakes` holds them all, in file and line order."""

    def __init__(self, mistakes: Iterable[Mistake]) -> None:
        self.mistakes = tuple(sorted(set(mistakes)))
        super().__init__(self.mistakes)

    def __str__(self) -> str:
        return "\n".join(map(str, self.mistakes))


class MessageTooLong(SoniError):
    """The message is over the limit, and nothing was changed."""


class StoreError(SoniError):
    """The store failed. The same `message_id` can be sent again."""


class Busy(SoniError):
    """The conversation stayed locked. The same `message_id` can be sent again."""


class OutcomeUnknown(SoniError):
    """Raised by an action that cannot tell whether it took effect. It counts as a time-out."""


class ModelError(SoniError):
    """A model could not be downloaded or loaded."""


class MissingExtra(SoniError):
    """A feature needs an extra that is not installed."""

    def __init__(self, feature: str, extra: str) -> None:
        super().__init__(feature, extra)
        self.feature, self.extra = feature, extra

    def __str__(self) -> str:
        return f'{self.feature} needs the extra "{self.extra}". In a clone of Soni, run: pip install ".[{self.extra}]"'
