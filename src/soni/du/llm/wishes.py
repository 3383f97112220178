"""What a hosted model is asked for beside the prompt, and what is learnt from its provider's refusals."""

import logging
import re
from collections import Counter
from collections.abc import Callable, Collection
from typing import Any, TypeVar

import dspy

from soni.du.llm.checking import BadOutput

logger = logging.getLogger("soni")
T = TypeVar("T")

#: A reading is short, but a model that reasons spends tokens before it writes one.
_TOKENS, _TOKENS_TO_REASON = 400, 4096
#: Each option that a call can do without, and how providers name it when they refuse it.
_NAMES = {
    "temperature": re.compile("temperature", re.IGNORECASE),
    "response_format": re.compile(r"schema|(response|output|text)[ _.]format|structured output", re.IGNORECASE),
    "logprobs": re.compile("logprobs", re.IGNORECASE),
}
#: A refusal that names no option may have any cause, so it must repeat this often before an option is given up.
_STRIKES = 3


class CutOff(BadOutput):
    def __init__(self) -> None:
        super().__init__("it reached its token limit")


class Wishes:
    """An option that the user set on the `dspy.LM` is never changed."""

    def __init__(self, lm: dspy.BaseLM) -> None:
        supported, reasons = lm.supported_params, lm.supports_reasoning
        own = {name for name, value in lm.kwargs.items() if value is not None}
        wanted = {
            "temperature": "temperature" in supported and not reasons,
            # DSPy vouches for no schema on a model that it does not know, but servers that give logprobs take one.
            "response_format": bool(supported & {"response_format", "logprobs"}),
            "logprobs": "logprobs" in supported and not reasons,
        }
        self._wanted = [name for name in _NAMES if wanted[name] and name not in own]
        self._strikes: Counter[str] = Counter()
        # OpenAI's Responses API, which Azure has too, keeps every request unless it is told not to.
        self._always = {"store": False} if "store" in supported - own else {}
        limits = ["max_completion_tokens", "max_tokens"]
        self._limit = None if own & set(limits) else next((name for name in limits if name in supported), None)
        self._tokens = _TOKENS_TO_REASON if reasons else _TOKENS

    def call(self, ask: Callable[[dict[str, Any]], T], schema: dict[str, Any]) -> T:
        """Calls `ask` with options, and again with others for as long as the fault may lie with them."""
        values = {"temperature": 0, "response_format": schema, "logprobs": True}
        asked = {name: values[name] for name in self._wanted if self._strikes[name] < _STRIKES}
        named: list[str] = []
        guessed = None
        while True:
            tokens = self._tokens
            try:
                answer = ask(self._always | asked | ({self._limit: tokens} if self._limit else {}))
                break
            except CutOff:
                if not self._limit or tokens == _TOKENS_TO_REASON:
                    raise
                self._tokens = _TOKENS_TO_REASON
            except (dspy.LMInvalidRequestError, dspy.LMUnsupportedFeatureError, dspy.LMAuthError) as error:
                if option := _named_in(error, asked):
                    named.append(option)
                elif option := _guessed_from(error, asked):
                    guessed = option
                else:
                    raise
                del asked[option]
        # Only now is it known that the call works without them.
        for option in asked:
            self._strikes[option] = 0
        for option in filter(None, [*named, guessed]):
            self._strikes[option] += _STRIKES if option in named else 1
            if self._strikes[option] >= _STRIKES:
                logger.warning("A language model's provider refuses %s, so it is no longer asked for.", option)
        return answer


def _named_in(error: Exception, asked: Collection[str]) -> str | None:
    """An error that quotes the whole request names them all, which says nothing."""
    named = [option for option in asked if _NAMES[option].search(str(error))]
    return named[0] if len(named) == 1 else None


def _guessed_from(error: Any, asked: Collection[str]) -> str | None:
    if error.status not in (None, 400, 422) or isinstance(error, dspy.ContextWindowExceededError | dspy.LMAuthError):
        return None
    return next((option for option in ("logprobs", "response_format") if option in asked), None)
