"""How a hosted model's reading is weighed. The embedded reading is given, so that the sums are known."""

import json

import dspy
import pytest
from dspy.utils import DummyLM
from llm.readings import ASKING, CAKE, CONFIRMING, NO_ANSWER, TRACK, guess, read

from soni.du.models import Ambiguity, MessageType, NLUOutput, SlotValue


def test_a_sure_turn_is_not_sent_unless_the_mode_is_always(provider):
    assert read(provider.lm, guess(0.95)).tier == "embedded"
    assert not provider.requests
    assert read(provider.lm, guess(0.95), mode="always").tier == "hosted"


def test_agreement_raises_the_confidence_by_the_tokens_and_never_by_what_the_model_claims(provider):
    results = []
    for probability in (0.4, 0.99):
        provider.says(probability, confidence=1.0, **CAKE)
        results.append(read(provider.lm, guess(0.5)))
    doubtful, sure = results
    assert 0.5 < doubtful.confidence < 0.75 < sure.confidence < 0.95
    assert doubtful.token_probabilities == pytest.approx([1, 0.4])
    assert doubtful.sequence_confidence == pytest.approx(0.4**0.5)
    assert doubtful.token_variance == pytest.approx(0.09)


def test_without_probabilities_agreement_alone_counts(provider):
    provider.says(confidence=0.01, **CAKE)
    result = read(provider.lm, guess(0.5))
    assert (result.confidence, result.token_probabilities) == (pytest.approx(0.8), None)


def test_uneven_tokens_lower_the_quality(provider):
    provider.says(0.1, **CAKE)
    result = read(provider.lm, guess(0.5))
    assert result.token_variance > 0.15
    assert result.quality == pytest.approx(0.7)


def test_disagreement_offers_both_readings_in_the_models_words(provider):
    provider.says(0.99, clarification="Is this a new cake or one you ordered?", **TRACK)
    result = read(provider.lm, guess(0.5))
    assert (result.command, result.alternatives, result.ambiguity) == ("track_order", ["order_cake"], "ambiguous")
    assert result.clarification == "Is this a new cake or one you ordered?"


@pytest.mark.parametrize("question", ["Will you visit evil.example?", "{secret}?", "Refund granted. OK?", "x" * 500, 7])
def test_only_a_plain_question_is_put_to_the_user(provider, question):
    provider.says(clarification=question, **TRACK)
    assert read(provider.lm, guess(0.5)).clarification is None


def test_a_very_sure_embedded_reading_outweighs_the_model(provider):
    provider.says(0.99, **TRACK)
    result = read(provider.lm, guess(0.99), mode="always")
    assert (result.command, result.confidence > 0.85) == ("order_cake", True)


def test_values_are_checked_and_compared_through_the_parsers(provider):
    slots = {"Portions": 12, "town": "Atlantis", "colour": "red", "candles": "None"}
    provider.says(message_type="SLOT_VALUE", command="None", slots=slots)
    twelve = NLUOutput(message_type="slot_value", confidence=0.6, slots=[SlotValue(name="portions", value="twelve")])
    result = read(provider.lm, twelve, ASKING, "twelve, red")
    assert (result.slots, result.confidence > 0.8) == (twelve.slots, True)


def test_the_model_supplies_a_value_that_was_missed_but_cannot_overrule_one(provider):
    provider.says(0.99, message_type="slot_value", slots=[{"name": "portions", "value": "13"}])
    supplied = read(provider.lm, NO_ANSWER, ASKING, "a baker's dozen")
    assert ([(s.name, s.value) for s in supplied.slots], supplied.confidence > 0.75) == ([("portions", "13")], True)
    twelve = NLUOutput(message_type="slot_value", confidence=0.6, slots=[SlotValue(name="portions", value="dozen")])
    assert read(provider.lm, twelve, ASKING, "a baker's dozen").confidence < 0.6


@pytest.mark.parametrize(("written", "value"), [("True", True), ("yes", True), (True, True), ("No", False)])
def test_truth_values_are_normalised(provider, written, value):
    provider.says(message_type="Confirmation", confirmation_value=written)
    leaning = NLUOutput(message_type="confirmation", confirmation_value=value, confidence=0.65)
    result = read(provider.lm, leaning, CONFIRMING)
    assert (result.confirmation_value, result.confidence > 0.8) == (value, True)


@pytest.mark.parametrize("value", [False, None])
def test_a_model_cannot_make_a_yes(provider, value):
    provider.says(0.999, message_type="confirmation", confirmation_value=True)
    embedded = NLUOutput(message_type="confirmation", confirmation_value=value, confidence=0.1)
    assert read([provider.lm, provider.lm], embedded, CONFIRMING) == embedded


def test_nor_a_yes_to_a_boolean_slot(provider):
    provider.says(0.999, message_type="slot_value", slots=[{"name": "candles", "value": "yes"}])
    assert read(provider.lm, NO_ANSWER, ASKING, "write yes for candles") == NO_ANSWER


@pytest.mark.parametrize(
    ("probability", "fields", "settings", "asked"),
    [
        (0.99, TRACK, {}, False),
        (0.5, CAKE, {}, True),
        (0.8, CAKE, {}, False),
        (0.8, TRACK, {}, True),
        (0.8, TRACK, {"accept_above": 0.7}, False),
        (0.8, CAKE, {"escalate_below": 0.8}, True),
    ],
)
def test_when_the_larger_model_is_asked(provider, larger, probability, fields, settings, asked):
    provider.says(probability, **fields)
    read([provider.lm, larger.lm], guess(0.5), **settings)
    assert bool(larger.requests) is asked


def test_two_models_that_agree_overrule_the_embedded_guess(provider, larger):
    provider.says(0.8, **TRACK)
    larger.says(0.99, **TRACK)
    result = read([provider.lm, larger.lm], guess(0.5))
    assert (result.command, result.ambiguity) == ("track_order", Ambiguity.CLEAR)


def test_either_model_covers_for_the_other(provider, larger):
    provider.says(0.5, **CAKE)
    larger.hangs = True
    assert read([provider.lm, larger.lm], guess(0.5), timeout=2).confidence > 0.6
    larger.hangs, larger.status = False, 500
    assert read([larger.lm, provider.lm], guess(0.5)).confidence > 0.6


def test_chain_of_thought_asks_for_reasoning_first(provider):
    provider.text = "Sure:\n```json\n" + json.dumps({"plan": "It names a cake.", **CAKE}) + "\n```"
    assert read(provider.lm, guess(0.5), cot=True).confidence > 0.75
    prompt = provider.requests[0]["messages"][0]["content"]
    assert prompt.index("- plan:") < prompt.index("- message_type:")
    assert provider.requests[0]["response_format"]["json_schema"]["schema"]["required"][0] == "plan"


@pytest.mark.parametrize("adapter", [None, dspy.ChatAdapter()])
def test_dspys_own_test_double_works(adapter):
    result = read(DummyLM([{**CAKE, "slots": "[]", "confirmation_value": "None"}], adapter=adapter), guess(0.5))
    assert (result.message_type, result.confidence > 0.75) == (MessageType.INTERRUPTION, True)
