"""Answers `UnderstandSignature` with a local model by scoring closed choices, instead of having it write."""

import math
import re
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

import dspy

from soni.du.llm import prompts
from soni.du.llm.briefing import Briefing, Candidate, slots_of
from soni.du.llm.checking import VALUE_TYPES
from soni.du.llm.model import Target
from soni.du.llm.runtime import CHOICES, Logits, Runtime
from soni.du.models import MessageType
from soni.values.base import Conventions

#: How many of the router's guesses are scored, and the probability under which one is not worth the time.
_CANDIDATES, _HOPELESS = 3, 0.01
_MESSAGE_CHARACTERS = 400
_VALUE_TOKENS = 24
# Raw likelihoods are far too sharp. `scripts/benchmark_lm.py calibrate` fits these two.
ROUTING_WEIGHT = 0.35
NONE_BONUS = 4.0

Demos = Sequence[Mapping[str, Any]]


class ScoringAdapter(dspy.Adapter):  # type: ignore[misc]
    def __init__(self, runtime: Runtime) -> None:
        super().__init__()
        self._runtime = runtime

    def __call__(
        self, lm: dspy.BaseLM, lm_kwargs: dict[str, Any], signature: Any, demos: Demos, inputs: Mapping[str, Any]
    ) -> list[dict[str, Any]]:
        briefing: Briefing = inputs["context"]
        message = prompts.line(inputs["user_message"][:_MESSAGE_CHARACTERS])
        with self._runtime.held(lm_kwargs.get("deadline", math.inf)):
            answer = {} if briefing.current_flow == "none" else self._reply(message, briefing)
            if answer.get("message_type") in (None, MessageType.INTERRUPTION):
                answer = self._route(message, briefing, demos, answer.get("probabilities", []))
        return [{**dict.fromkeys(signature.output_fields), **answer}]

    def _route(self, message: str, briefing: Briefing, demos: Demos, before: list[float]) -> dict[str, Any]:
        """Asks how likely the message is as one more of each flow's examples.

        A small model does this far better than it picks a label, and a flow's examples are a prefix that is kept.
        """
        scored: dict[Target, Candidate | None] = {
            (candidate.kind, candidate.name): candidate
            for rank, candidate in enumerate(briefing.shortlist[:_CANDIDATES])
            if rank < 2 or candidate.probability > _HOPELESS
        }
        scored[None] = None
        runtime, likelihoods = self._runtime, {}
        tokens = runtime.tokens(f"- {message}\n")
        for target, candidate in scored.items():
            learnt = [d["user_message"] for d in demos if d.get("command") == (candidate and candidate.name)]
            runtime.start(runtime.tokens(prompts.examples(candidate, learnt)))
            likelihoods[target] = ROUTING_WEIGHT * (runtime.likelihood(tokens) + (0 if candidate else NONE_BONUS))
        best, probability = _best(likelihoods)
        return {
            "message_type": MessageType.INTERRUPTION if best else MessageType.DIGRESSION,
            "command": best and best[1],
            "probabilities": [*before, probability],
            "likelihoods": likelihoods,
        }

    def _reply(self, message: str, briefing: Briefing) -> dict[str, Any]:
        runtime = self._runtime
        runtime.start(runtime.tokens(prompts.REPLIES))
        logits = runtime.feed(runtime.tokens(prompts.exchange(_question(briefing), message) + "Reply:"))
        moves = prompts.moves(confirming=briefing.conversation_state == "confirming")
        label, probability = self._choose(logits, list(moves))
        kind, truth = moves[label]
        answer: dict[str, Any] = {"message_type": kind, "confirmation_value": truth, "probabilities": [probability]}
        if kind in VALUE_TYPES and (slots := slots_of(None, briefing)):
            name = briefing.current_prompted_slot if kind is MessageType.SLOT_VALUE else None
            name, value, probabilities = self._value(message, briefing, [name] if name else list(slots))
            answer |= {"slots": {name: value}, "probabilities": [probability, *probabilities]}
        return answer

    def _value(self, message: str, briefing: Briefing, names: list[str]) -> tuple[str, str, list[float]]:
        runtime = self._runtime
        runtime.start(runtime.tokens(prompts.VALUES))
        logits = runtime.feed(runtime.tokens(prompts.exchange(_question(briefing), message) + "Field:"))
        spoken = {name.replace("_", " "): name for name in names}
        label, certainty = self._choose(logits, list(spoken))
        logits = runtime.feed(runtime.tokens(f" {label}\nValue:"))
        if candidates := _candidates(spoken[label], message, briefing):
            value, probability = self._choose(logits, candidates)
            return spoken[label], value, [certainty, probability]
        value, probabilities = self._copy(logits, message)
        return spoken[label], value, [certainty, *probabilities]

    def _choose(self, logits: Logits, labels: list[str]) -> tuple[str, float]:
        labels = labels[:CHOICES]
        if len(labels) == 1:
            return labels[0], 1.0
        scores = self._runtime.score(logits, [self._runtime.tokens(f" {prompts.line(label)}\n") for label in labels])
        return _best(dict(zip(labels, scores, strict=True)))

    def _copy(self, logits: Logits, message: str) -> tuple[str, list[float]]:
        """Generates a run of the message's own words, and nothing else."""
        runtime = self._runtime
        end = runtime.tokens("\n")[-1]
        runs = [runtime.tokens(" " + message[word.start() :]) for word in re.finditer(r"\w\S*", message)]
        text, probabilities = b"", []
        for position in range(_VALUE_TOKENS):
            allowed = {run[position] for run in runs if position < len(run)}
            if text and (not allowed or any(not runtime.piece(token)[:1].isalnum() for token in allowed)):
                allowed.add(end)
            if not allowed:
                break
            token, probability = _best({token: float(logits[token]) for token in allowed})
            probabilities.append(probability)
            if token == end:
                break
            text += runtime.piece(token)
            runs = [run for run in runs if run[position : position + 1] == [token]]
            logits = runtime.feed([token])
        return text.decode(errors="ignore").strip(" .,!?"), probabilities


def _question(briefing: Briefing) -> str:
    return (briefing.question or f"What is the {briefing.current_prompted_slot or 'answer'}?")[-_MESSAGE_CHARACTERS:]


def _candidates(name: str, message: str, briefing: Briefing) -> list[str]:
    if (slot := briefing.slot_info.get(name)) is None:
        return []
    mentions = slot.type.find(message, briefing.conventions or Conventions(datetime.now(UTC)))
    choices = slot.type.choices or ()
    labels = [mention.text for mention in mentions] or [choice.label for choice in choices if len(choices) <= CHOICES]
    return list(dict.fromkeys(labels))


def _best(scores: Mapping[Any, float]) -> tuple[Any, float]:
    """The key with the highest log score, and its share of them all."""
    best = max(scores, key=scores.__getitem__)
    return best, 1 / sum(math.exp(score - scores[best]) for score in scores.values())
