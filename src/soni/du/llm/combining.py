"""Weighs a model's reading against the one that stands."""

import math
from collections.abc import Mapping
from dataclasses import replace

from soni.du.embedded.routing import Routing
from soni.du.llm.briefing import slots_of
from soni.du.llm.checking import VALUE_TYPES
from soni.du.llm.model import Target
from soni.du.llm.values import meaning
from soni.du.models import Act, Ambiguity, DialogueContext, MessageType, NLUOutput, SlotValue

#: Under this, no rule of the decision executes a reading.
_DISPUTED = 0.59
#: From this on, a guess is worth offering.
_WORTH_OFFERING = 0.4
_HIGH_VARIANCE = 0.15
#: Added to every likelihood ratio, so that however sure the model is, it moves the odds by less than eight times.
_MODEL_MAY_ERR = 0.15
#: A request, an FAQ or a remark that only the model found is added from this confidence on.
_SURE_OF_MORE = 0.7
_FOUND_NOTHING = (Act.UNSURE, Act.OUT_OF_SCOPE)
#: These are answered in words, and change no value and no flow.
_CHANGE_NOTHING = (
    *(Act.GREETING, Act.THANKS, Act.GOODBYE, Act.WAIT, Act.MORE, Act.WHY, Act.REPEAT, Act.HELP, Act.IDENTITY),
    *(Act.NOT_A_REQUEST, Act.RULE_OUT, Act.QUESTION, Act.OPTIONS, Act.RECALL),
)


def reweighed(routing: Routing, likelihoods: Mapping[Target, float]) -> Routing:
    """Bayes' rule, with the router's probabilities as the prior. A guess that was not scored counts as the worst."""
    top = max(likelihoods.values())
    factors = {target: math.exp(value - top) + _MODEL_MAY_ERR for target, value in likelihoods.items()}
    worst = min((factor for target, factor in factors.items() if target), default=1)
    weights = [guess.probability * factors.get((guess.kind, guess.name), worst) for guess in routing.guesses]
    unlisted = max(1 - routing.none - sum(guess.probability for guess in routing.guesses), 0)
    total = sum(weights) + unlisted * worst + routing.none * factors[None]
    guesses = [replace(g, probability=weight / total) for g, weight in zip(routing.guesses, weights, strict=True)]
    guesses.sort(key=lambda guess: -guess.probability)
    if (guesses[0].kind, guesses[0].name) != (routing.guesses[0].kind, routing.guesses[0].name):
        ambiguity = Ambiguity.AMBIGUOUS if guesses[0].probability >= _WORTH_OFFERING else Ambiguity.UNCERTAIN
    else:
        ambiguity = _rating(guesses[0].probability, routing.ambiguity) or routing.ambiguity
    return replace(routing, guesses=tuple(guesses), none=routing.none * factors[None] / total, ambiguity=ambiguity)


def agree(standing: NLUOutput, model: NLUOutput, context: DialogueContext) -> bool:
    if model.act not in (None, Act.ACKNOWLEDGE) and (model.act, model.about) != (standing.act, standing.about):
        return False
    if model.option or model.change:
        return (model.option, model.change) == (standing.option, standing.change)
    if standing.message_type in VALUE_TYPES and model.message_type in VALUE_TYPES:
        return standing.option is None and _meanings(standing, context) == _meanings(model, context)
    if model.command or (model.faq and model.message_type is MessageType.DIGRESSION):
        return model.command == standing.command if model.command else model.faq == standing.faq
    same = (standing.message_type, standing.confirmation_value) == (model.message_type, model.confirmation_value)
    return same and standing.faq in (None, model.faq)


def combined(standing: NLUOutput, model: NLUOutput, context: DialogueContext) -> NLUOutput:
    """Agreement raises the confidence. Disagreement lowers it, or offers both readings."""
    if standing.ambiguity is Ambiguity.COMPLEX or standing.further_requests or standing.option:
        # A model that tells only a part of these is no evidence against them.
        return standing
    if agree(standing, model, context):
        result = _with_the_rest(_agreed(standing, model), model)
    else:
        result = _disputed(standing, model, context)
    if model.clarification and context.conversation_state != "confirming":
        result = result.model_copy(update={"clarification": model.clarification})
    return result


def yeses(reading: NLUOutput, context: DialogueContext) -> set[str]:
    """What a reading says yes to: the confirmation, as an empty name, and boolean slots."""
    started = reading.command if reading.message_type is MessageType.INTERRUPTION else None
    slots = ((value, slots_of(value.flow or started, context).get(value.name)) for value in reading.slots)
    names = {value.name for value, slot in slots if meaning(value.value, slot, context) is True}
    return names | {""} if reading.confirmation_value else names


def with_evidence(result: NLUOutput, model: NLUOutput, tier: str) -> NLUOutput:
    """Keeps the model's token probabilities on the result."""
    quality = result.quality
    if quality is not None and (model.token_variance or 0) > _HIGH_VARIANCE:
        quality *= 0.7
    evidence = model.model_dump(include={"token_probabilities", "sequence_confidence", "token_variance"})
    return result.model_copy(update={**evidence, "quality": quality, "tier": tier})


def _agreed(standing: NLUOutput, model: NLUOutput) -> NLUOutput:
    if standing.act is Act.OUT_OF_SCOPE and not model.command:
        # Here the confidence is the likeliest flow's, which both think wrong.
        return standing
    if standing.message_type is MessageType.CONFIRMATION and standing.confirmation_value is None:
        return standing
    if model.clarification or standing.act is Act.UNSURE:
        return standing
    if model.act is Act.ACKNOWLEDGE and standing.confirmation_value:
        standing = standing.model_copy(update={"act": model.act})  # or a nod would make an outright yes surer
    confidence = standing.confidence / (standing.confidence + (1 - standing.confidence) * (1 - model.confidence))
    changes: dict[str, object] = {"confidence": confidence, "ambiguity": _rating(confidence, standing.ambiguity)}
    if model.command and standing.message_type is MessageType.INTERRUPTION:
        changes["slots"] = [*standing.slots, *_further_values(standing, model)]
    elif model.command and standing.act is Act.OUT_OF_SCOPE and confidence >= _WORTH_OFFERING:
        changes |= {"message_type": MessageType.INTERRUPTION, "act": None, "slots": model.slots}
    elif model.command and standing.act not in (Act.OUT_OF_SCOPE, model.act or Act.OUT_OF_SCOPE):
        return standing
    return standing.model_copy(update=changes)


def _with_the_rest(result: NLUOutput, model: NLUOutput) -> NLUOutput:
    """Adds what the model found beside the move that both have read."""
    if model.confidence < _SURE_OF_MORE or result.act in _FOUND_NOTHING:
        return result
    rest = {
        "faq": result.faq or model.faq,
        "further_requests": model.further_requests,
        "slots": [*result.slots, *(value for value in model.slots if value.flow)],
        "mentions": result.mentions or model.mentions,
        "leftover": result.leftover or model.leftover,
    }
    return result.model_copy(update=rest)


def _disputed(standing: NLUOutput, model: NLUOutput, context: DialogueContext) -> NLUOutput:
    ours, theirs = standing.confidence, model.confidence
    # At most one of the two is right.
    total = ours * (1 - theirs) + theirs * (1 - ours) + (1 - ours) * (1 - theirs) or 1
    ours, theirs = ours * (1 - theirs) / total, theirs * (1 - ours) / total
    is_move = model.act not in (None, Act.ACKNOWLEDGE, *_FOUND_NOTHING) or model.option or model.change
    if is_move and theirs > ours:
        if model.act in _CHANGE_NOTHING and not model.further_requests:
            return model
        return model.model_copy(
            update={"confidence": theirs if standing.act in _FOUND_NOTHING else min(theirs, _DISPUTED)}
        )
    if (
        model.slots
        and model.message_type in VALUE_TYPES
        and (standing.message_type in VALUE_TYPES or standing.act is Act.UNSURE)
    ):
        found, given = _meanings(standing, context), _meanings(model, context)
        if given < found:
            return standing
        if found < given and standing.act is not Act.DECLINE:
            # Nothing is contradicted: the model found a value that was missed.
            slots = [*standing.slots, *_further_values(standing, model), *(v for v in model.slots if v.flow)]
            return model.model_copy(update={"slots": slots, "confidence": theirs}) if theirs > ours else standing
    named = [None if model.act else model.command, standing.command, *standing.alternatives]
    flows = [name for name in dict.fromkeys(named) if name]
    answers = model.message_type in (MessageType.CONFIRMATION, MessageType.CANCELLATION)
    says_something = model.command or model.faq or model.slots or answers
    if ours >= theirs or not says_something or model.command == context.current_flow:
        others = [name for name in flows if name not in (standing.command, context.current_flow)]
        return standing.model_copy(update={"confidence": ours, "alternatives": others})
    if model.command:
        rating = Ambiguity.AMBIGUOUS if len(flows) > 1 and theirs >= _WORTH_OFFERING else Ambiguity.UNCERTAIN
        confidence = theirs if rating is Ambiguity.AMBIGUOUS else min(theirs, _DISPUTED)
        return model.model_copy(update={"confidence": confidence, "alternatives": flows[1:], "ambiguity": rating})
    return model.model_copy(update={"confidence": min(theirs, _DISPUTED)})


def _rating(confidence: float, before: Ambiguity | None) -> Ambiguity | None:
    """Once both readers are sure, the doubt that the first one had is settled."""
    return Ambiguity.CLEAR if before and confidence >= 0.85 else before


def _meanings(reading: NLUOutput, context: DialogueContext) -> set[tuple[str, str, str]]:
    slots = slots_of(None, context)

    def meant(value: SlotValue) -> object:
        if value.stance == "relative":
            return str(value.value).casefold()
        return meaning(value.value, slots.get(value.name), context)

    own = (value for value in reading.slots if value.flow not in reading.further_requests)
    return {(value.name, value.operation, repr(meant(value))) for value in own}


def _further_values(standing: NLUOutput, model: NLUOutput) -> list[SlotValue]:
    names = {value.name for value in standing.slots}
    taken = [value.span for value in standing.slots if value.span]
    return [
        value
        for value in model.slots
        if value.name not in names
        and value.flow is None
        and not (value.span and any(start < value.span[1] and value.span[0] < end for start, end in taken))
    ]
