"""`SoniDU`, the DSPy module that reads each message."""

import dspy

from soni.du.embedded.reader import read, shared_reader
from soni.du.exact import read_exactly
from soni.du.models import Catalog, DialogueContext, NLUOutput
from soni.du.signature import UnderstandSignature


class SoniDU(dspy.Module):  # type: ignore[misc]
    """Tries the cheapest reader first. It needs no language model, and any number of threads may share it."""

    def __init__(self, use_cot: bool = False) -> None:
        super().__init__()
        self.predictor = (dspy.ChainOfThought if use_cot else dspy.Predict)(UnderstandSignature)

    def prepare(self, catalog: Catalog) -> None:
        """Download and fit now what the first message would otherwise wait for."""
        shared_reader().prepare(catalog)

    def forward(self, user_message: str, context: DialogueContext | None = None) -> NLUOutput:
        return self._read(user_message, context or DialogueContext())

    async def aforward(self, user_message: str, context: DialogueContext | None = None) -> NLUOutput:
        return self._read(user_message, context or DialogueContext())

    def _read(self, text: str, context: DialogueContext) -> NLUOutput:
        return read_exactly(text, context) or read(shared_reader().hear(text, context))
