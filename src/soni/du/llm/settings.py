"""Which language model an assistant asks, and when."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from soni.errors import ModelError


@dataclass(frozen=True)
class LMSettings:
    #: A `dspy.LM`, a DSPy model name or a `.gguf` path; or a list of two, the second behind the first.
    model: object
    mode: Literal["unsure", "always"] = "unsure"
    #: Seconds for all of one turn's calls, the wait for a busy model included.
    timeout: float = 10.0
    #: With two models: the first one's reading stands above this confidence,
    accept_above: float = 0.85
    #: and the second one is always asked below this one.
    escalate_below: float = 0.65
    #: The assistant's folder, where `soni optimize` saves its program.
    folder: Path | None = None

    def __post_init__(self) -> None:
        if len(self.models) not in (1, 2):
            raise ModelError(f"lm lists {len(self.models)} models. Give one, or a small one and a larger one.")
        if self.mode not in ("unsure", "always"):
            raise ModelError(f'lm_mode is {self.mode!r}. Write "unsure" or "always".')
        if not self.timeout > 0:
            raise ModelError(f"lm_timeout is {self.timeout}. Give a number of seconds above 0.")
        if not 0 <= self.escalate_below <= self.accept_above <= 1:
            raise ModelError(
                f"lm_escalate_below is {self.escalate_below} and lm_accept_above is {self.accept_above}. "
                "Both must be from 0 to 1, and the first must not be above the second."
            )

    @property
    def models(self) -> tuple[object, ...]:
        return tuple(self.model) if isinstance(self.model, list | tuple) else (self.model,)
