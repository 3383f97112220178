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
from soni.du.models import MessageType
from soni.errors import ModelError

_DEMOS = 12
_DECISIVE_VALUE = re.compile(r'"(?:message_type|command|confirmation_value|value)"\s*:\s*"?([^",}\n]+)')
_MARKED_FIELD = re.compile(r"\[\[ ## (\w+) ## \]\](.*?)(?=\[\[ ## |\Z)", re.DOTALL)


class TextAdapter(dspy.Adapter):  # type: ignore[misc]
    """DSPy's own adapters expand markers in their inputs into files, and call again when they cannot parse."""

    def __init__(self, wishes: list[str]) -> None:
        """`wishes` are "schema" and "logprobs". A provider that refuses is asked for one fewer, from then on."""
        super().__init__()
        self._wishes = wishes

    def format(self, signature: Any, demos: Sequence[Mapping[str, Any]], inputs: Mapping[str, Any]) -> Prompt:
        outputs = _asked_for(signature)
        keys = "\n".join(f"- {name}: {signature.output_fields[name].json_schema_extra['desc']}" for name in outputs)
        system = (
            f"{signature.instructions}\n\nReply with one JSON object and nothing else. Its keys, in order:\n{keys}\n"
            'Write slots as [{"name": ..., "value": ...}]. For an FAQ, give its name as the command.'
        )
        briefing: Briefing = inputs["context"]
        names = {None, *(candidate.name for candidate in briefing.shortlist)}
        messages = []
        for demo in [d for d in demos if d.get("command") in names][:_DEMOS]:
            answer = {name: demo[name] for name in outputs if name in demo}
            messages += [Message.user(_json(user_message=demo["user_message"])), Message.assistant(_json(**answer))]
        messages.append(Message.user(_json(context=briefing.facts(), user_message=inputs["user_message"])))
        return Prompt(messages=tuple(messages), system=system)

    def parse(self, signature: Any, completion: str) -> dict[str, Any]:
        fields: Any
        if marked := _MARKED_FIELD.findall(completion):
            # DSPy's usual layout, which a model that was tuned with it writes whatever they are asked for.
            fields = {name: json_repair.loads(text) if name == "slots" else text.strip() for name, text in marked}
        else:
            fields = json_repair.loads(completion[completion.find("{") :]) if "}" in completion else None
        if not isinstance(fields, dict):
            raise BadOutput("it wrote no whole JSON object")
        return {name: fields.get(name) for name in signature.output_fields}

    def format_field_with_value(self, fields: Mapping[Any, object]) -> str:
        """How `dspy.utils.DummyLM` writes its answers."""
        return _json(**{field.name: value for field, value in fields.items()})

    def __call__(
        self, lm: dspy.BaseLM, lm_kwargs: dict[str, Any], signature: Any, demos: Any, inputs: Mapping[str, Any]
    ) -> list[dict[str, Any]]:
        wishes = list(self._wishes)
        # DSPy renames the reasoning field, or drops it for a model that reasons by itself.
        asked = self._call_preprocess(lm, dict(lm_kwargs), signature, inputs)
        while True:
            options = {"logprobs": True} if "logprobs" in wishes else {}
            schema = {"response_format": _schema(asked, inputs["context"])} if "schema" in wishes else {}
            try:
                answers = super().__call__(lm, {**lm_kwargs, **options, **schema}, signature, demos, inputs)
                break
            except (dspy.LMInvalidRequestError, dspy.LMUnsupportedFeatureError):
                if not wishes:
                    raise
                wishes.pop()
        self._wishes = wishes
        return [{**answer, "probabilities": decisive_probabilities(answer.get("logprobs", ()))} for answer in answers]


def _asked_for(signature: Any) -> list[str]:
    # A model's own figure for its confidence is never used.
    return [name for name in signature.output_fields if name != "confidence"]


def _schema(signature: Any, briefing: Briefing) -> dict[str, Any]:
    def record(properties: Mapping[str, object]) -> dict[str, Any]:
        return {"type": "object", "properties": properties, "required": [*properties], "additionalProperties": False}

    def or_null(schema: Mapping[str, object]) -> dict[str, Any]:
        return {"anyOf": [schema, {"type": "null"}]}

    text, names = {"type": "string"}, sorted({candidate.name for candidate in briefing.shortlist})
    known = {
        "message_type": {**text, "enum": [kind.value for kind in MessageType]},
        "command": or_null({**text, "enum": names} if names else text),
        "slots": {"type": "array", "items": record({"name": text, "value": text}), "maxItems": 10},
        "confirmation_value": or_null({"type": "boolean"}),
        "clarification": or_null(text),
    }
    fields = {name: known.get(name, text) for name in _asked_for(signature)}
    return {"type": "json_schema", "json_schema": {"name": "reading", "schema": record(fields), "strict": True}}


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
            supported, reasons = lm.supported_params, lm.supports_reasoning
        except (ValueError, ImportError, dspy.DSPyError) as error:
            cause = "it is of no provider that DSPy knows without litellm" if "litellm" in str(error) else error
            raise ModelError(
                f"DSPy cannot use the model {getattr(model, 'model', model)!r}: {cause}. "
                'Give a name such as "openai/gpt-4o-mini", or the path of a .gguf file.'
            ) from error
        self._owned = isinstance(model, str)
        # DSPy vouches for no schema on a model that it does not know, but servers that give logprobs take one.
        wishes = ["schema"] if supported & {"response_format", "logprobs"} else []
        wishes += ["logprobs"] if "logprobs" in supported and not reasons else []
        super().__init__(lm.model, lm, TextAdapter(wishes), threads=64)

    def close(self) -> None:
        super().close()
        if self._owned:
            self._lm.close()

    def _ceiling(self, briefing: Briefing) -> float:
        return 0.9

    def _options(self, deadline: float) -> dict[str, Any]:
        # In whole seconds, since DSPy keeps a connection pool for each distinct time-out. A custom engine takes none.
        return {"timeout": math.ceil(deadline - time.monotonic())} if isinstance(self._lm.engine, str) else {}


def _named(name: str) -> dspy.LM:
    # Servers that copy OpenAI's API all have chat completions; few have the newer API that DSPy prefers.
    lm = dspy.LM(name, model_type="chat" if name.startswith("openai/") else "auto")
    return lm if lm.supports_reasoning else lm.copy(temperature=0, max_tokens=400)
