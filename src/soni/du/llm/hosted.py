"""A model behind an API, asked for one JSON object."""

import json
import math
import os
import re
import time
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any

import dspy
import json_repair
from dspy.adapters import Prompt
from dspy.lm15 import Message

from soni.du.llm.briefing import Briefing
from soni.du.llm.checking import BadOutput
from soni.du.llm.model import Model
from soni.errors import ModelError

_DEMOS = 12
_DECISIVE_VALUE = re.compile(r'"(?:message_type|command|confirmation_value|value)"\s*:\s*"?([^",}\n]+)')
_MARKED_FIELD = re.compile(r"\[\[ ## (\w+) ## \]\](.*?)(?=\[\[ ## |\Z)", re.DOTALL)


class TextAdapter(dspy.Adapter):  # type: ignore[misc]
    """DSPy's own adapters expand markers in their inputs into files, and call again when they cannot parse."""

    def format(self, signature: Any, demos: Sequence[Mapping[str, Any]], inputs: Mapping[str, Any]) -> Prompt:
        # A model's own figure for its confidence is never used, so it is not asked for.
        outputs = [name for name in signature.output_fields if name != "confidence"]
        keys = "\n".join(f"- {name}: {signature.output_fields[name].json_schema_extra['desc']}" for name in outputs)
        system = (
            f"{signature.instructions}\n\nReply with one JSON object and nothing else. Its keys, in order:\n{keys}\n"
            'Write slots as [{"name": ..., "value": ...}]. For an FAQ, give its name as the command.'
        )
        briefing: Briefing = inputs["context"]
        messages = []
        for demo in [d for d in demos if d.get("command") in (None, *briefing.available_flows)][:_DEMOS]:
            answer = {name: demo[name] for name in outputs if name in demo}
            messages += [Message.user(_json(user_message=demo["user_message"])), Message.assistant(_json(**answer))]
        messages.append(Message.user(_json(context=briefing.facts(), user_message=inputs["user_message"])))
        return Prompt(messages=tuple(messages), system=system)

    def parse(self, signature: Any, completion: str) -> dict[str, Any]:
        fields: Any
        if marked := _MARKED_FIELD.findall(completion):
            # DSPy's usual layout, which its test doubles and models tuned with it write whatever they are asked for.
            fields = {name: json_repair.loads(text) if name == "slots" else text.strip() for name, text in marked}
        else:
            fields = json_repair.loads(completion[completion.find("{") :]) if "}" in completion else None
        if not isinstance(fields, dict):
            raise BadOutput("it wrote no whole JSON object")
        return {name: fields.get(name) for name in signature.output_fields}

    def __call__(self, *args: Any, **kwargs: Any) -> list[dict[str, Any]]:
        answers: list[dict[str, Any]] = super().__call__(*args, **kwargs)
        for answer in answers:
            answer["probabilities"] = decisive_probabilities(answer.pop("logprobs", ()))
        return answers


def decisive_probabilities(tokens: Sequence[Any]) -> list[float]:
    """Those of the tokens that spell the type, the flow, the yes or no and the values. The rest is syntax."""
    spans = [match.span(1) for match in _DECISIVE_VALUE.finditer("".join(token.token for token in tokens))]
    ends = accumulate(len(token.token) for token in tokens)
    return [
        math.exp(token.logprob)
        for token, end in zip(tokens, ends, strict=True)
        if any(end - len(token.token) < last and end > first for first, last in spans)
    ]


def _json(**fields: object) -> str:
    # The round trip drops a lone surrogate, which no server takes.
    return json.dumps(fields, ensure_ascii=False, default=str).encode(errors="replace").decode()


class HostedModel(Model):
    hosted = True

    def __init__(self, model: str | dspy.BaseLM) -> None:
        # Otherwise DSPy fetches a price list from the network on its first call.
        os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "true")
        try:
            lm = _named(model) if isinstance(model, str) else model.copy()
            lm.cache, lm.num_retries = False, 0
            self._asks_probabilities = "logprobs" in lm.supported_params and not lm.supports_reasoning
        except (ValueError, ImportError, dspy.DSPyError) as error:
            raise ModelError(
                f"DSPy cannot use the model {getattr(model, 'model', model)!r}: {error} "
                'Give a name such as "openai/gpt-4o-mini", or the path of a .gguf file.'
            ) from error
        self._owned = isinstance(model, str)
        super().__init__(lm.model, lm, TextAdapter(), threads=64)

    def close(self) -> None:
        super().close()
        if self._owned:
            self._lm.close()

    def _ceiling(self, briefing: Briefing) -> float:
        return 0.9

    def _options(self, deadline: float) -> dict[str, Any]:
        options: dict[str, Any] = {"logprobs": True} if self._asks_probabilities else {}
        if isinstance(self._lm.engine, str):
            # In whole seconds, since DSPy keeps a connection pool for each distinct time-out.
            options["timeout"] = math.ceil(deadline - time.monotonic())
        return options


def _named(name: str) -> dspy.LM:
    # Servers that copy OpenAI's API all have chat completions; few have the newer API that DSPy prefers.
    lm = dspy.LM(name, model_type="chat" if name.startswith("openai/") else "auto")
    return lm if lm.supports_reasoning else lm.copy(temperature=0, max_tokens=400)
