"""What local and hosted models have in common: one call through DSPy, in a thread, checked."""

from __future__ import annotations  # so that DSPy imports its clients only when a model is opened

import math
import statistics
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager
from contextvars import copy_context
from dataclasses import dataclass
from typing import Any

import dspy

from soni.du.llm.briefing import Briefing
from soni.du.llm.checking import checked
from soni.du.models import NLUOutput

#: A flow or an FAQ as its kind and name, or `None` for "none of these".
Target = tuple[str, str] | None

#: The confidence of a model that gives no probabilities. What counts is then whether it agrees.
_WITHOUT_PROBABILITIES = 0.75


class Overloaded(Exception):
    """The wait for the model would use up this turn's time."""


@dataclass(frozen=True)
class Opinion:
    """A model's reading alone, with its own calibrated confidence."""

    reading: NLUOutput
    #: From a model that scored the shortlist: each target's calibrated log likelihood.
    likelihoods: Mapping[Target, float] | None = None


class Model(ABC):
    #: Whether what it is told may leave the machine.
    hosted: bool

    def __init__(self, name: str, lm: dspy.BaseLM, adapter: dspy.Adapter, threads: int) -> None:
        self.name, self._lm, self._adapter = name, lm, adapter
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix="soni-lm")

    def scope(self) -> AbstractContextManager[None]:
        """Within this, predictors use this model, and DSPy keeps no copy of what users wrote."""
        scope: AbstractContextManager[None] = dspy.context(
            lm=self._lm, adapter=self._adapter, disable_history=True, trace=None
        )
        return scope

    def ask(self, predictor: dspy.Module, message: str, briefing: Briefing, deadline: float) -> Future[Opinion]:
        """`deadline` is by `time.monotonic`."""
        return self._pool.submit(copy_context().run, self._read, predictor, message, briefing, deadline)

    def close(self) -> None:
        self._pool.shutdown(wait=False)

    @abstractmethod
    def _ceiling(self, briefing: Briefing) -> float:
        """How often it is taken to be right here when its tokens leave no doubt."""

    @abstractmethod
    def _options(self, deadline: float) -> dict[str, Any]:
        """The options of a call that must end by then."""

    def _read(self, predictor: dspy.Module, message: str, briefing: Briefing, deadline: float) -> Opinion:
        if time.monotonic() >= deadline:
            raise TimeoutError
        with self.scope():
            fields = dict(predictor(user_message=message, context=briefing, config=self._options(deadline)))
        reading = checked(fields, message, briefing)
        rate(reading, fields.get("probabilities"), self._ceiling(briefing))
        return Opinion(reading, fields.get("likelihoods"))


def rate(reading: NLUOutput, probabilities: Sequence[float] | None, ceiling: float) -> None:
    """Fills in a reading's confidence from the probabilities of the tokens that carry it."""
    if not probabilities:
        reading.confidence = _WITHOUT_PROBABILITIES
        return
    reading.token_probabilities = [min(max(p, 1e-9), 1.0) for p in probabilities]
    reading.sequence_confidence = min(statistics.geometric_mean(reading.token_probabilities), 1.0)
    mean = statistics.fmean(reading.token_probabilities)
    reading.token_variance = statistics.fmean((p - mean) ** 2 for p in reading.token_probabilities)
    # The product, not the mean: the tokens that merely finish a word would hide doubt about the one that chose it.
    reading.confidence = ceiling * math.prod(reading.token_probabilities)
