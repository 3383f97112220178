"""Opens the configured language models, and asks them about the turns that need it."""

import asyncio
import logging
import os
import time
from pathlib import Path
from typing import Self
from weakref import WeakKeyDictionary

import dspy

from soni.du.first_reading import FirstReading
from soni.du.llm.consultation import Consultation, cause_of
from soni.du.llm.library import MODELS, stored_path
from soni.du.llm.local import LocalModel
from soni.du.llm.model import Model
from soni.du.llm.settings import LMSettings
from soni.du.models import Act, Ambiguity, MessageType, NLUOutput
from soni.errors import ModelError

#: Stands for the model that DSPy has at the time of each turn.
FROM_CONTEXT = "dspy.context"
_DEFAULT_BAR = 0.75
#: Most wrong starts are just above the bar. A second look at those makes up for the ones that agreement adds.
_MARGIN_TO_START = 0.1

logger = logging.getLogger("soni")


class ModelTier:
    def __init__(self, settings: LMSettings) -> None:
        self.settings = settings
        self._named: list[Model | None] = []
        self._from_context: WeakKeyDictionary[dspy.BaseLM, Model] = WeakKeyDictionary()
        try:
            self._named.extend(None if model == FROM_CONTEXT else _open(model) for model in settings.models)
        except Exception:
            self.close()
            raise

    @property
    def names(self) -> list[str]:
        return [model.name if model else FROM_CONTEXT for model in self._named]

    @property
    def models(self) -> list[Model]:
        """Those that can be asked now."""
        return list(filter(None, (model or self._model_in_context() for model in self._named)))

    def _model_in_context(self) -> Model | None:
        try:
            if not isinstance(lm := dspy.settings.lm, dspy.BaseLM):
                raise ModelError("dspy.context and dspy.configure have set no dspy.LM.")
            if lm not in self._from_context:
                self._from_context[lm] = _open(lm)
        except ModelError as error:
            logger.warning("No language model was asked: %s", error)
            return None
        return self._from_context[lm]

    def __deepcopy__(self, memo: object) -> Self:
        # DSPy's optimisers copy a module, and the copies share its models.
        return self

    def wants(self, first: FirstReading) -> bool:
        reading = first.reading
        if self.settings.mode == "always":
            return True
        if reading.tier == "exact" or reading.option or reading.further_requests:
            return False
        if not first.message.strip():
            return False
        if reading.act is Act.OUT_OF_SCOPE:
            return first.routing.none < 0.9
        bar = _DEFAULT_BAR if first.context.bar is None else first.context.bar
        if reading.message_type is MessageType.INTERRUPTION:
            bar += _MARGIN_TO_START
        return reading.confidence < bar or reading.ambiguity in (Ambiguity.UNCERTAIN, Ambiguity.AMBIGUOUS)

    def read(self, first: FirstReading, predictor: dspy.Module) -> NLUOutput:
        if not self.wants(first):
            return first.reading
        consultation = Consultation(first, self.settings)
        for model, call in consultation.calls(self.models, predictor):
            with consultation.tolerating(model):
                consultation.take(model, call.result(consultation.seconds_left))
        return consultation.result

    async def aread(self, first: FirstReading, predictor: dspy.Module) -> NLUOutput:
        if not self.wants(first):
            return first.reading
        consultation = Consultation(first, self.settings)
        for model, call in consultation.calls(self.models, predictor):
            with consultation.tolerating(model):
                consultation.take(model, await asyncio.wait_for(asyncio.wrap_future(call), consultation.seconds_left))
        return consultation.result

    @property
    def can_reword(self) -> bool:
        """A local model only scores choices."""
        return any(model is None or model.hosted for model in self._named)

    async def reword(self, question: str, passage: str) -> str | None:
        """The last hosted model's answer from the passage, or `None` for any fault."""
        from soni.du.llm.hosted import HostedModel

        timeout = self.settings.timeout
        for model in [model for model in self.models if isinstance(model, HostedModel)][-1:]:
            try:
                call = model.reword(question, passage, time.monotonic() + timeout)
                return await asyncio.wait_for(asyncio.wrap_future(call), timeout)
            except Exception as error:
                cause = cause_of(error, timeout)
                logger.warning("The language model %s did not reword: %s. The passage is quoted.", model.name, cause)
        return None

    def close(self) -> None:
        for model in filter(None, [*self._named, *self._from_context.values()]):
            model.close()


def _open(model: object) -> Model:
    from soni.du.llm.hosted import HostedModel  # slow to import, and most assistants have no model

    if isinstance(model, dspy.BaseLM):
        return HostedModel(model)
    if not isinstance(model, str | os.PathLike):
        raise ModelError(f"lm has the type {type(model).__name__}. Give a dspy.LM, a DSPy model name or a .gguf path.")
    name = os.fsdecode(model).strip()
    if name.lower() in MODELS:
        if not stored_path(name).is_file():
            raise ModelError(f"The model {name} has not been downloaded. Run: soni model get {name}")
        return LocalModel(stored_path(name))
    path = Path(name).expanduser()
    if isinstance(model, os.PathLike) or path.suffix.lower() == ".gguf" or path.is_absolute() or path.is_file():
        return LocalModel(path)
    return HostedModel(name)
