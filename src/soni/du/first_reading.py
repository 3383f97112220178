"""The embedded tier's reading, with what a language model needs to go on from it."""

from collections.abc import Callable
from dataclasses import dataclass

from soni.du.embedded.routing import Routing
from soni.du.models import Act, DialogueContext, MessageType, NLUOutput


@dataclass(frozen=True)
class FirstReading:
    message: str
    context: DialogueContext
    reading: NLUOutput
    #: Called only when needed, since many turns are read without the router.
    route: Callable[[], Routing]
    #: The embedded tier's reading of the same message, given other probabilities for the flows.
    reread: Callable[[Routing], NLUOutput]

    @property
    def routing(self) -> Routing:
        return self.route()

    @property
    def is_routed(self) -> bool:
        """Whether the reading rests on which flow or FAQ is asked for."""
        reading = self.reading
        if self.context.current_flow in ("none", ""):
            return True
        if reading.message_type is MessageType.DIGRESSION:
            return reading.faq is not None or reading.act is Act.OUT_OF_SCOPE
        return reading.message_type is MessageType.INTERRUPTION and reading.option is None

    @property
    def suits_a_small_model(self) -> bool:
        """It reads replies worse than the embedded tier, so it gets only those in which that found nothing."""
        return self.is_routed or self.reading.act is Act.UNSURE
