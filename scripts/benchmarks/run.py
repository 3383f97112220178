"""What every row is given, and what it gives back."""

import math
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from unittest.mock import patch

import yaml

from benchmarks import intents


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    at_least: float = -math.inf
    at_most: float = math.inf

    @property
    def met(self) -> bool:
        return self.at_least <= self.value <= self.at_most

    def __str__(self) -> str:
        value = f"{self.value}" if isinstance(self.value, int) else f"{self.value:.3f}"
        limits = [f"{sign} {n:g}" for sign, n in ((">=", self.at_least), ("<=", self.at_most)) if math.isfinite(n)]
        return f"{self.name:52} {value:>9}  {' '.join(limits):9}{'' if self.met else ' MISSED'}".rstrip()


@dataclass
class Run:
    data: Path
    quick: bool
    encoders: list[str]
    #: How many failures of each kind a harness prints.
    show: int = 0
    #: For the diagram: each set's top guesses, as a confidence and whether it was right.
    guesses: dict[str, list[tuple[float, bool]]] = field(default_factory=dict)

    def messages(self, name: str, split: str) -> list[tuple[str, str | None]]:
        return intents.read(self.data / name / f"{split}.jsonl.gz")

    def flows(self, name: str, examples: int = 10) -> dict[str, dict]:
        return intents.few_shot_flows(self.messages(name, "train"), examples)


@contextmanager
def flow_file(flows: dict[str, dict]) -> Iterator[Path]:
    """In a folder of its own, which is also an empty cache. The encoder has to be loaded already."""
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, SONI_CACHE_DIR=folder):
        path = Path(folder, "flows.yaml")
        path.write_text(yaml.safe_dump({"flows": flows}), encoding="utf-8")
        yield path
