"""`SoniDU`, the DSPy module that reads each message."""

import asyncio
from copy import copy
from functools import cache
from typing import TYPE_CHECKING

import dspy

from soni.du.embedded.bundle import Bundle, shipped_bundle
from soni.du.embedded.reader import EmbeddedReader, read
from soni.du.embedded.routing import Routing
from soni.du.exact import read_exactly
from soni.du.first_reading import FirstReading
from soni.du.foreign import without_guesses
from soni.du.llm.settings import LMSettings
from soni.du.models import Catalog, DialogueContext, NLUOutput
from soni.du.signature import UnderstandSignature
from soni.lang.en import ENGLISH
from soni.lang.pack import Language

if TYPE_CHECKING:
    from soni.du.llm.tier import ModelTier

#: A longer message is read on a thread, or it would hold up every other conversation of the event loop.
_SHORT = 200


class SoniDU(dspy.Module):  # type: ignore[misc]
    """Tries the cheapest reader first. It needs no language model, and any number of threads may share it.

    `lm` is an `LMSettings`, or just its model: a `dspy.LM`, a DSPy model name, a `.gguf` path, or a list of two.
    "dspy.context" stands for the model that `dspy.context` or `dspy.configure` has set when a message is read.
    With no `lm` and `teachable=False` it has no predictor, and starts without importing DSPy's clients. `bundle` holds
    the embedded tier's weights, in place of those that each language names.
    """

    def __init__(
        self, use_cot: bool = False, *, lm: object = None, teachable: bool = True, bundle: Bundle | None = None
    ) -> None:
        super().__init__()
        self._bundle = bundle
        self._embedded: dict[str, EmbeddedReader] = {}
        self.model_tier: ModelTier | None = None
        if teachable or lm is not None:
            self.predictor = (dspy.ChainOfThought if use_cot else dspy.Predict)(UnderstandSignature)
        if lm is not None:
            from soni.du.llm import program, tier  # They would delay every first reply.

            self.model_tier = tier.ModelTier(lm if isinstance(lm, LMSettings) else LMSettings(lm))
            if saved := program.saved_program(self.model_tier.settings.folder, self.model_tier.names):
                saved.teach(self.predictor)

    def embedded(self, language: Language = ENGLISH) -> EmbeddedReader:
        """The embedded tier for a language. Its weights are loaded on first use."""
        name = language.weights
        if name not in self._embedded:
            self._embedded.setdefault(name, EmbeddedReader(self._bundle or shipped_bundle(name)))
        return self._embedded[name]

    def prepare(self, catalog: Catalog) -> None:
        """Download and fit now what the first message would otherwise wait for."""
        self.embedded(catalog.language).router(catalog)

    def close(self) -> None:
        if self.model_tier:
            self.model_tier.close()

    def forward(self, user_message: str, context: DialogueContext | None = None) -> NLUOutput:
        first = self.first_reading(user_message, context or DialogueContext())
        return _checked(self.model_tier.read(first, self.predictor), first) if self.model_tier else first.reading

    async def aforward(self, user_message: str, context: DialogueContext | None = None) -> NLUOutput:
        def read_first() -> FirstReading:
            first = self.first_reading(user_message, context or DialogueContext())
            if self.model_tier and self.model_tier.wants(first):
                first.route()  # which a model's briefing would otherwise compute on the loop
            return first

        first = read_first() if len(user_message) <= _SHORT else await asyncio.to_thread(read_first)
        return _checked(await self.model_tier.aread(first, self.predictor), first) if self.model_tier else first.reading

    def first_reading(self, text: str, context: DialogueContext) -> FirstReading:
        """The exact or the embedded tier's reading, with what a language model needs to go on from it."""
        exact = read_exactly(text, context)
        language = context.conventions.language if context.conventions else ENGLISH
        heard = cache(lambda: self.embedded(language).hear(text, context))

        def reread(routing: Routing) -> NLUOutput:
            message = copy(heard())
            message.reweigh(routing)
            return exact or without_guesses(read(message), text, context)

        reading = exact or without_guesses(read(heard()), text, context)
        return FirstReading(text, context, reading, lambda: heard().routing, reread)


def _checked(reading: NLUOutput, first: FirstReading) -> NLUOutput:
    """A language model may well understand foreign words, but the conversation's grammar would still parse them."""
    return reading if reading is first.reading else without_guesses(reading, first.message, first.context)
