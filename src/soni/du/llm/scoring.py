"""Answers `UnderstandSignature` with a local model by scoring closed choices, instead of having it write."""

import math
import re
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

import dspy

from soni.du.llm import prompts
from soni.du.llm.briefing import Briefing, slots_of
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
WEIGHT = 0.35
NONE_BONUS = 4.0
#: A list of one or two lines teaches the model nothing of how people write, which makes any message unlikely.
_SHORT_LIST_BONUS = 50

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
            answer = self._read(message, briefing, demos)
        return [{**dict.fromkeys(signature.output_fields), **answer}]

    def _read(self, message: str, briefing: Briefing, demos: Demos) -> dict[str, Any]:
        """Asks how likely the message is as one more line in each list of examples.

        A small model does this far better than it picks a label, and each list is a prefix that can be kept.
        """
        tokens = self._runtime.tokens(f"- {message}\n")

        def likelihood(listing: str) -> float:
            self._runtime.start(self._runtime.tokens(listing))
            return self._runtime.likelihood(tokens)

        def learnt(name: str | None) -> list[str]:
            return [demo["user_message"] for demo in demos if demo.get("command") == name]

        targets: dict[Target, float] = {}
        for candidate in briefing.shortlist[:_CANDIDATES]:
            if not targets or candidate.probability > _HOPELESS:
                listing = prompts.examples(candidate, learnt(candidate.name))
                bonus = _SHORT_LIST_BONUS / listing.count("\n") ** 2
                targets[candidate.kind, candidate.name] = WEIGHT * (likelihood(listing) + bonus)
        listings: dict[prompts.Move, str] = {(MessageType.DIGRESSION, None): prompts.examples(None, learnt(None))}
        if briefing.current_flow != "none":
            listings |= prompts.replies(confirming=briefing.conversation_state == "confirming")
        moves = {move: WEIGHT * (likelihood(listing) + NONE_BONUS) for move, listing in listings.items()}
        best, probability = _best(targets | moves)
        answer: dict[str, Any] = {"probabilities": [probability], "likelihoods": {**targets, None: max(moves.values())}}
        if best in targets:
            return answer | {"message_type": MessageType.INTERRUPTION, "command": best[1]}
        answer["message_type"], answer["confirmation_value"] = best
        if best[0] in VALUE_TYPES and (slots := slots_of(None, briefing)):
            asked = briefing.current_prompted_slot
            name, value, probabilities = self._value(message, briefing, [asked] if asked else list(slots))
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
