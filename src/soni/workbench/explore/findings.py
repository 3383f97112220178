"""What the explorer reports."""

from dataclasses import dataclass, field
from enum import StrEnum

from soni.flows.node import Node

#: A turn that goes round in a loop says the same a hundred times.
_LONGEST_REPLY = 8


class Kind(StrEnum):
    UNREACHABLE = "unreachable"
    DEAD_END = "dead end"
    LOOP = "loop"
    UNSET = "used before it is set"
    COLLISION = "examples collide"
    #: The fault is Soni's, not the author's.
    CRASH = "fault in Soni"


@dataclass(frozen=True)
class Line:
    """One line of a conversation: the user's, the bot's, the backend's or a stubbed action's."""

    speaker: str
    text: str


Transcript = tuple[Line, ...]


def length(transcript: Transcript) -> tuple[int, int]:
    return sum(line.speaker == "user" for line in transcript), len(transcript)


@dataclass(frozen=True)
class Finding:
    kind: Kind
    node: Node
    cause: str
    remedy: str
    conversation: Transcript = ()

    def __str__(self) -> str:
        head = f"{self.node.file}:{self.node.line}: {self.kind}: {self.cause}. {self.remedy}"
        lines = [f"    {f'{line.speaker}:':8} {line.text}" for line in self.conversation]
        last_move = max((n for n, line in enumerate(self.conversation) if line.speaker == "user"), default=0)
        shown = lines[: last_move + _LONGEST_REPLY + 1]
        return "\n".join([head, *shown, *(["    ..."] if len(shown) < len(lines) else [])])


@dataclass
class Report:
    #: Where the explorer could not tell, and so says nothing.
    notes: list[str] = field(default_factory=list)
    turns: int = 0
    steps_reached: int = 0
    _found: dict[tuple[object, ...], Finding] = field(default_factory=dict)

    @property
    def findings(self) -> list[Finding]:
        return sorted(self._found.values(), key=lambda found: (found.node.file, found.node.line, found.cause))

    def add(self, finding: Finding, about: object = None) -> None:
        """Of the findings of one kind about one thing, by default their line, the shortest is kept."""
        key = (finding.kind, about or (finding.node.file, finding.node.line))
        if key not in self._found or length(finding.conversation) < length(self._found[key].conversation):
            self._found[key] = finding

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)
