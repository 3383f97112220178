"""One turn's way through the language models."""

import logging
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager

import dspy

from soni.du.first_reading import FirstReading
from soni.du.llm import combining
from soni.du.llm.briefing import Briefing, brief
from soni.du.llm.checking import BadOutput
from soni.du.llm.model import Model, Opinion, Overloaded
from soni.du.llm.privacy import masked
from soni.du.llm.settings import LMSettings
from soni.du.models import MessageType, NLUOutput
from soni.errors import ModelError

logger = logging.getLogger("soni")


def told(first: FirstReading, model: Model) -> tuple[str, Briefing] | None:
    """The message and the briefing as this model may see them, if it may."""
    briefing = brief(first.context, first.routing.guesses)
    return masked(first.message, briefing, first.reading) if model.hosted else (first.message, briefing)


class Consultation:
    """`result` is always a reading that can be used. Waiting is left to the caller, who may be async."""

    def __init__(self, first: FirstReading, settings: LMSettings) -> None:
        self.result = first.reading
        self._first, self._settings = first, settings
        self._deadline = time.monotonic() + settings.timeout
        self._settled = False

    @property
    def seconds_left(self) -> float:
        return max(self._deadline - time.monotonic(), 0)

    def calls(self, models: Sequence[Model], predictor: dspy.Module) -> Iterator[tuple[Model, Future[Opinion]]]:
        """Asks each model in turn, until one's opinion settles the matter."""
        for model in models:
            if self._settled:
                return
            if not (model.hosted or self._settings.mode == "always" or self._first.suits_a_small_model):
                continue
            if (question := told(self._first, model)) is None:
                logger.debug("The language model %s was not asked: the message may hold a sensitive value.", model.name)
                continue
            future = None
            with self.tolerating(model):
                future = model.ask(predictor, *question, self._deadline)
            if future:
                yield model, future

    @contextmanager
    def tolerating(self, model: Model) -> Iterator[None]:
        """No fault of a model fails a turn."""
        try:
            yield
        except Exception as error:
            logger.warning(
                "The language model %s gave no reading: %s. The %s reading stands.",
                model.name,
                cause_of(error, self._settings.timeout),
                self.result.tier,
            )

    def take(self, model: Model, opinion: Opinion) -> None:
        first, reading = self._first, opinion.reading
        result = self._reweighed(opinion) or combining.combined(self.result, reading, first.context)
        said_yes = combining.yeses(reading, first.context) | combining.yeses(result, first.context)
        if said_yes - combining.yeses(first.reading, first.context):
            raise BadOutput("it read a yes where the embedded reader did not")
        self.result = combining.with_evidence(result, reading, "hosted" if model.hosted else "local")
        self._settled = reading.confidence > self._settings.accept_above or (
            reading.confidence >= self._settings.escalate_below
            and combining.agree(first.reading, reading, first.context)
        )

    def _reweighed(self, opinion: Opinion) -> NLUOutput | None:
        """The embedded reading under the probabilities that a model's scores leave, where those decide it."""
        first = self._first
        if not (opinion.likelihoods and first.is_routed and first.routing.guesses):
            return None
        result = first.reread(combining.reweighed(first.routing, opinion.likelihoods))
        # In a flow, a request that the model doubts must not become an answer that nobody vouches for.
        return None if result.slots and result.message_type is not MessageType.INTERRUPTION else result


def cause_of(error: Exception, timeout: float) -> str:
    """A provider's own text may quote the user's message or a key, so it stays out of the log."""
    if isinstance(error, BadOutput | Overloaded | ModelError):
        return str(error).rstrip(".")
    causes: dict[type, str] = {
        TimeoutError: f"it timed out after {timeout:g} s",
        dspy.LMTimeoutError: "it timed out",
        dspy.LMRateLimitError: "its rate limit was reached",
        dspy.LMAuthError: "its API key is missing or was refused",
        dspy.LMNotConfiguredError: "its API key or address is not set",
        dspy.LMTransportError: "its server could not be reached",
        dspy.AdapterParseError: "it wrote nothing",
    }
    status = getattr(error, "status", None)
    other = type(error).__name__ + (f" (HTTP {status})" if status else "")
    return next((cause for kind, cause in causes.items() if isinstance(error, kind)), other)
