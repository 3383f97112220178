"""A model behind an API, asked for one JSON object."""

import json
import math
import os
import re
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from itertools import accumulate
from typing import Any
from urllib.parse import urlsplit

import dspy
import json_repair
from dspy.adapters import Prompt
from dspy.lm15 import Message

from soni.du.llm.briefing import Briefing
from soni.du.llm.checking import BadOutput
from soni.du.llm.model import Model, Opinion, Overloaded
from soni.du.llm.rewording import SCHEMA, AnswerAdapter, grounded
from soni.du.llm.values import OPERATIONS, STANCES
from soni.du.llm.wishes import CutOff, Wishes
from soni.du.models import MessageType
from soni.du.signature import ACTS
from soni.errors import ModelError

_DEMOS = 12
#: Seconds without a call after a 429 that names no time. The pause doubles while they go on.
_FIRST_PAUSE, _LONGEST_PAUSE = 1.0, 60.0
#: What LiteLLM needs, beside itself, to sign in to these providers.
_SIGN_IN_PACKAGES = {"vertex_ai": " google-auth", "bedrock": " boto3"}
_DECISIVE_VALUE = re.compile(r'"(?:message_type|command|confirmation_value|value|act|faq|option)"\s*:\s*"?([^",}\n]+)')
_LISTS = ("slots", "mentions", "further_requests", "leftover")
_MARKED_FIELD = re.compile(r"\[\[ ## (\w+) ## \]\](.*?)(?=\[\[ ## |\Z)", re.DOTALL)


class TextAdapter(dspy.Adapter):  # type: ignore[misc]
    """DSPy's own adapters expand markers in their inputs into files, and call again when they cannot parse."""

    def __init__(self, wishes: Wishes) -> None:
        super().__init__()
        self._wishes = wishes

    def format(self, signature: Any, demos: Sequence[Mapping[str, Any]], inputs: Mapping[str, Any]) -> Prompt:
        outputs = _asked_for(signature)
        keys = "\n".join(f"- {name}: {signature.output_fields[name].json_schema_extra['desc']}" for name in outputs)
        system = (
            f"{signature.instructions}\n\nReply with one JSON object and nothing else. Its keys, in order:\n{keys}\n"
            'Write slots and mentions as [{"name": ..., "value": ..., "stance": ..., "operation": ..., "flow": ...}]. '
            'In slots the stance is "given", or "relative" for words that count from another value ("a day later"). '
            'The operation is "set", or for a list "add" or "remove". The flow is null, or the further request that '
            "the value is for. For an FAQ that is asked alone, give its name as the command."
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
        completion = completion[_answer_start(completion) :]
        if marked := _MARKED_FIELD.findall(completion):
            # DSPy's usual layout, which a model that was tuned with it writes whatever they are asked for.
            fields = {name: json_repair.loads(text) if name in _LISTS else text.strip() for name, text in marked}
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
        # DSPy renames the reasoning field, or drops it for a model that reasons by itself.
        schema = _schema(self._call_preprocess(lm, dict(lm_kwargs), signature, inputs), inputs["context"])
        call = super().__call__
        answers = self._wishes.call(lambda options: call(lm, lm_kwargs | options, signature, demos, inputs), schema)
        return [{**answer, "probabilities": decisive_probabilities(answer.get("logprobs", ()))} for answer in answers]

    def _call_postprocess(self, asked: Any, signature: Any, responses: Sequence[Any]) -> Any:
        for response in responses:
            # One that ran on after its answer would only run on further with more room.
            if response.finish_reason == "length" and not re.match(r"\s*\{[^}]*\}", response.text or ""):
                raise CutOff
        return super()._call_postprocess(asked, signature, responses)


def _answer_start(completion: str) -> int:
    """Some servers leave a model's thoughts in its text. The opening tag may have been part of the prompt."""
    thoughts, tag, _ = completion.partition("</think>")
    return len(thoughts + tag) if tag and not thoughts.lstrip().startswith("{") else 0


def _asked_for(signature: Any) -> list[str]:
    # A model's own figure for its confidence is never used.
    return [name for name in signature.output_fields if name != "confidence"]


def _schema(signature: Any, briefing: Briefing) -> dict[str, Any]:
    def record(properties: Mapping[str, object]) -> dict[str, Any]:
        return {"type": "object", "properties": properties, "required": [*properties], "additionalProperties": False}

    def or_null(schema: Mapping[str, object]) -> dict[str, Any]:
        return {"anyOf": [schema, {"type": "null"}]}

    text, names = {"type": "string"}, sorted({candidate.name for candidate in briefing.shortlist})
    stance, operation = ({**text, "enum": list(words)} for words in (STANCES, OPERATIONS))
    value = record({"name": text, "value": text, "stance": stance, "operation": operation, "flow": or_null(text)})
    known = {
        "message_type": {**text, "enum": [kind.value for kind in MessageType]},
        "command": or_null({**text, "enum": names} if names else text),
        **{key: {"type": "array", "items": value} for key in ("slots", "mentions")},
        **{key: {"type": "array", "items": text} for key in ("further_requests", "leftover")},
        "act": or_null({**text, "enum": [act.value for act in ACTS]}),
        "confirmation_value": or_null({"type": "boolean"}),
        **dict.fromkeys(("clarification", "about", "faq", "option"), or_null(text)),
    }
    fields = {name: known.get(name, text) for name in _asked_for(signature)}
    return {"type": "json_schema", "json_schema": {"name": "reading", "schema": record(fields), "strict": True}}


def decisive_probabilities(tokens: Sequence[Any]) -> list[float]:
    """Those of the tokens that spell the type, the act, the flow, the yes or no and the values. The rest is syntax."""
    text = "".join(token.token for token in tokens)
    spans = [match.span(1) for match in _DECISIVE_VALUE.finditer(text, _answer_start(text))]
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
            lm = _open(model)
            self._wishes = Wishes(lm)
        except (ValueError, ImportError, dspy.DSPyError) as error:
            name = model if isinstance(model, str) else model.model
            raise ModelError(
                f"DSPy cannot use the model {name!r}: {_why_not(name, error)}. "
                'Give a name such as "openai/gpt-4o-mini", or the path of a .gguf file.'
            ) from error
        self._owned = isinstance(model, str)
        self._paused_until, self._pause = 0.0, _FIRST_PAUSE
        super().__init__(lm.model, lm, TextAdapter(self._wishes), threads=64)

    def close(self) -> None:
        super().close()
        if self._owned:
            self._lm.close()

    def reword(self, question: str, passage: str, deadline: float) -> Future[str]:
        def ask(options: dict[str, Any]) -> Any:
            signature = dspy.Signature("question, passage -> answer")
            inputs = {"question": question, "passage": passage}
            return AnswerAdapter()(self._lm, self._options(deadline) | options, signature, [], inputs)

        def write() -> str:
            if self._paused_until > time.monotonic():
                raise Overloaded("its rate limit was reached")
            with self.scope():
                return grounded(self._wishes.call(ask, SCHEMA)[0]["answer"], passage)

        return self._pool.submit(write)

    def _ceiling(self, briefing: Briefing) -> float:
        return 0.9

    def _options(self, deadline: float) -> dict[str, Any]:
        # In whole seconds, since DSPy keeps a connection pool for each distinct time-out. A custom engine takes none.
        return {"timeout": math.ceil(deadline - time.monotonic())} if isinstance(self._lm.engine, str) else {}

    def _read(self, predictor: dspy.Module, message: str, briefing: Briefing, deadline: float) -> Opinion:
        while (wait := self._paused_until - time.monotonic()) > 0:
            if wait > (deadline - time.monotonic()) / 2:
                raise Overloaded(f"its rate limit was reached, and it is left alone for {math.ceil(wait)} s more")
            time.sleep(wait)
        try:
            opinion = super()._read(predictor, message, briefing, deadline)
        except dspy.LMRateLimitError as error:
            # Calls that were under way together count as one.
            if self._paused_until <= time.monotonic():
                self._paused_until = time.monotonic() + min(error.retry_after or self._pause, _LONGEST_PAUSE)
                self._pause = min(self._pause * 2, _LONGEST_PAUSE)
            raise
        self._pause = _FIRST_PAUSE
        return opinion


def _open(model: str | dspy.BaseLM) -> dspy.BaseLM:
    if isinstance(model, str):
        # Servers that copy OpenAI's API all have chat completions; few have the newer API that DSPy prefers.
        lm = dspy.LM(model, model_type="chat" if model.startswith("openai/") else "auto")
    else:
        lm = model.copy()
    lm.cache, lm.num_retries = False, 0
    if lm.model.startswith(("ollama/", "ollama_chat/")) and lm.engine in ("auto", "lm15"):
        # Ollama is usually given by its bare address and an empty key. DSPy needs its OpenAI-style API, and no key.
        given = [lm.kwargs.pop(name, None) for name in ("api_base", "base_url")]
        if address := next(filter(None, [*given, os.environ.get("OLLAMA_API_BASE")]), "").rstrip("/"):
            lm.kwargs["api_base"] = address if urlsplit(address).path else f"{address}/v1"
        if not lm.kwargs.get("api_key"):
            lm.kwargs.pop("api_key", None)
    return lm


def _why_not(name: str, error: Exception) -> str:
    if "litellm" not in str(error):
        return str(error).rstrip(".")
    if "/" not in name:
        return "it names no provider"
    packages = _SIGN_IN_PACKAGES.get(name.partition("/")[0], "")
    return f'this provider, or one of its options, needs LiteLLM (pip install "dspy[litellm]"{packages})'
