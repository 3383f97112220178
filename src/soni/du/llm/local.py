"""A GGUF model in this process, shared by every conversation."""

import threading
import time
from concurrent.futures import Future
from pathlib import Path
from typing import Any

import dspy

from soni.du.download import is_gguf
from soni.du.llm.briefing import Briefing
from soni.du.llm.library import require_llama
from soni.du.llm.model import Model, Opinion, Overloaded
from soni.errors import ModelError


class LocalModel(Model):
    hosted = False

    def __init__(self, path: Path) -> None:
        _check_file(path)
        require_llama()
        from soni.du.llm.runtime import Runtime
        from soni.du.llm.scoring import ScoringAdapter

        self._runtime = Runtime(path)
        self._counter = threading.Lock()
        self._waiting = 0
        self._usual_seconds = 0.0
        # The adapter reads logits, which no request can carry, so the LM is a name without an engine.
        super().__init__(path.name, dspy.BaseLM(f"local/{path.name}", cache=False), ScoringAdapter(self._runtime), 1)

    def ask(self, predictor: dspy.Module, message: str, briefing: Briefing, deadline: float) -> Future[Opinion]:
        with self._counter:
            if self._waiting and (self._waiting + 1) * self._usual_seconds > deadline - time.monotonic():
                raise Overloaded(f"{self._waiting} turns are already waiting for it")
            future = super().ask(predictor, message, briefing, deadline)
            self._waiting += 1
        future.add_done_callback(self._leave)
        return future

    def close(self) -> None:
        super().close()
        self._runtime.close()

    def _leave(self, _: Future[Opinion]) -> None:
        with self._counter:
            self._waiting -= 1

    def _ceiling(self, briefing: Briefing) -> float:
        # Small models tell requests apart much better than they read a reply to a question.
        return 0.9 if briefing.current_flow == "none" else 0.5

    def _options(self, deadline: float) -> dict[str, Any]:
        return {"deadline": deadline}

    def _read(self, predictor: dspy.Module, message: str, briefing: Briefing, deadline: float) -> Opinion:
        start = time.monotonic()
        opinion = super()._read(predictor, message, briefing, deadline)
        self._usual_seconds += 0.3 * (time.monotonic() - start - self._usual_seconds)
        return opinion


def _check_file(path: Path) -> None:
    remedy = "`soni model get smollm2-360m` downloads one and prints its path."
    try:
        fits = is_gguf(path)
    except OSError as error:
        raise ModelError(f"Cannot read the language model {path}: {error.strerror}. {remedy}") from error
    if not fits:
        raise ModelError(f"{path} is not a GGUF model: it is damaged, or is a web page or a pointer to one. {remedy}")
