"""The decision table: a pure function of the reading, the count of failed attempts and the policy."""

from dataclasses import dataclass, replace

from soni.dm.decision.interpretation import NO_READING, Interpretation, Move
from soni.dm.state.turn import Decision, DecisionAction, Rule
from soni.du.models import Act, Ambiguity, MessageType

#: No profile lets a yes through below this.
LEAST_FOR_AN_ANSWER = 0.70
_EVIDENCE_QUALITY, _EVIDENCE_CONFIDENCE = 0.75, 0.60
_READ_BACK_QUALITY = 0.65
# Getting one of these wrong costs less than asking about it.
_HARMLESS = (Move.ASIDE, Move.ACKNOWLEDGE, Move.REJECT, Move.PASS_UP, Move.CARRY_ON)
#: These take no value and start nothing, so they need no more than the medium threshold.
_REMARKS = (Move.OPTIONS, Move.QUESTION, Move.RECALL, Move.RULE_OUT)
_ANSWERED = (Move.OPTIONS, Move.RECALL)
_LEAD_NOWHERE = (Move.NOTHING, Move.UNAVAILABLE)


@dataclass(frozen=True)
class Circumstances:
    failed_attempts: int
    question_open: bool
    has_fallback: bool
    reads_back: bool = False


def decide(interpretation: Interpretation, circumstances: Circumstances) -> Decision:
    if interpretation.meant is NO_READING:
        return _execute(Rule.CARRY_ON, interpretation.aside_because or "The backend started the flow")
    decision = _by_table(interpretation, circumstances)
    if interpretation.move is Move.REJECT and circumstances.reads_back:
        decision = replace(decision, failed_attempt=True)
    if not decision.failed_attempt:
        return decision
    progress = decision.rule is Rule.REFUSED_VALUE and interpretation.meets_bar and interpretation.makes_progress
    attempt, most = 1 if progress else circumstances.failed_attempts + 1, interpretation.policy.max_attempts
    if attempt > most or (attempt == most and decision.action is not DecisionAction.CONFIRM):
        reason = f"{decision.reason} That is failed attempt {attempt} of {most}."
        return replace(decision, action=DecisionAction.ESCALATE, reason=reason)
    return decision


def _by_table(interpretation: Interpretation, circumstances: Circumstances) -> Decision:
    heard, bar = interpretation.heard, interpretation.bar
    confidence = f"confidence {figure(heard.confidence)}"
    if heard.message_type is MessageType.CONFIRMATION:
        if heard.confirmation_value is None:
            return _clarify(Rule.UNCLEAR_ANSWER, f"The answer is neither yes nor no ({confidence})")
        if heard.confidence < (least := max(bar, LEAST_FOR_AN_ANSWER)):
            return _clarify(Rule.UNCLEAR_ANSWER, f"The answer's {confidence} is under {figure(least)}")
    if interpretation.move is Move.LOOSE_YES:
        return _clarify(Rule.UNCLEAR_ANSWER, f"The confirmation is strict, and this is no bare yes ({confidence})")
    if refused := interpretation.refused:
        names = ", ".join(dict.fromkeys(item.slot for item in refused))
        return _clarify(Rule.REFUSED_VALUE, f"The value for {names} was refused ({confidence}, bar {figure(bar)})")
    if interpretation.move is Move.OUT_OF_SCOPE:
        return _unplaced(
            interpretation, circumstances, Rule.OUT_OF_SCOPE, f"The request is out of scope ({confidence})"
        )
    # The confidence of a reading that is out of scope is that of a flow.
    is_likely = heard.confidence >= interpretation.policy.medium or heard.act is Act.OUT_OF_SCOPE
    is_idle = not circumstances.question_open and heard.ambiguity is not Ambiguity.AMBIGUOUS
    stops_nothing = interpretation.move in (Move.CANCEL, Move.RESTART) and is_idle and not interpretation.meets_bar
    asks_why = interpretation.move is Move.ASIDE and heard.act is Act.WHY and not interpretation.meets_bar
    is_remark = (interpretation.move in _REMARKS or stops_nothing or asks_why) and is_likely
    if interpretation.move is Move.NOT_A_REQUEST or (is_remark and not interpretation.requests):
        # Said again word for word, it shows that the answer was of no use.
        is_stuck = interpretation.is_repeated and circumstances.question_open and not interpretation.ruling.reopened
        reason = f"The message gives no value and asks for no flow ({confidence})."
        return Decision(DecisionAction.EXECUTE, reason, Rule.REMARK, is_stuck and interpretation.move not in _ANSWERED)
    if heard.ambiguity in (Ambiguity.AMBIGUOUS, Ambiguity.COMPLEX):
        return _clarify(Rule.AMBIGUOUS, f"The message is {heard.ambiguity} ({confidence})")
    if interpretation.meets_bar:
        return _confident(interpretation, f"{confidence.capitalize()} meets the bar of {figure(bar)}")
    under = f"{confidence.capitalize()} is under the bar of {figure(bar)}"
    return _by_evidence(interpretation, circumstances, under) or _doubtful(interpretation, circumstances, under)


def _confident(interpretation: Interpretation, reason: str) -> Decision:
    move = interpretation.move
    if move is Move.UNAVAILABLE:
        return _clarify(Rule.OUT_OF_SCOPE, f"{reason}, but the flow's `when` is not met")
    if move is Move.NOTHING:
        return _clarify(Rule.NO_PROGRESS, f"{reason}, but the message takes the conversation no further")
    if interpretation.heard.ambiguity is Ambiguity.UNCERTAIN and move not in _HARMLESS:
        return Decision(DecisionAction.CONFIRM, f"{reason}, but the message is vague.", Rule.CONFIDENT, True)
    if move is Move.CARRY_ON:
        return _execute(Rule.CARRY_ON, f"{reason}. {interpretation.aside_because}")
    return _act_on(interpretation, Rule.CONFIDENT, reason)


def _by_evidence(interpretation: Interpretation, circumstances: Circumstances, under: str) -> Decision | None:
    heard, policy = interpretation.heard, interpretation.policy
    if heard.quality is None or interpretation.move in _LEAD_NOWHERE:
        return None
    quality = f"quality {figure(heard.quality)}"
    if (
        heard.message_type is MessageType.SLOT_VALUE
        and heard.ambiguity is not Ambiguity.UNCERTAIN
        and heard.quality >= _EVIDENCE_QUALITY
        and heard.confidence >= _EVIDENCE_CONFIDENCE
        and (score := _score(interpretation, circumstances, heard.quality)) >= policy.high
    ):
        reason = f"{under}, but with {quality} the score of {figure(score)} meets {figure(policy.high)}"
        return _act_on(interpretation, Rule.GOOD_EVIDENCE, reason)
    attempt = circumstances.failed_attempts + 1
    fair = heard.quality >= _READ_BACK_QUALITY and heard.confidence >= policy.medium
    if fair and attempt >= policy.max_attempts - 1 and interpretation.move not in _HARMLESS:
        reason = f"{under}, but this is attempt {attempt} of {policy.max_attempts}, with {quality}."
        return Decision(DecisionAction.CONFIRM, reason, Rule.LAST_ATTEMPTS, True)
    return None


def _score(interpretation: Interpretation, circumstances: Circumstances, quality: float) -> float:
    heard, policy, weights = interpretation.heard, interpretation.policy, interpretation.policy.weights
    score = (
        weights.confidence * heard.confidence
        + weights.validation
        + weights.quality * quality
        + weights.complexity / max(1, len(heard.slots))
        + weights.history * (1 - circumstances.failed_attempts / policy.max_attempts)
    )
    return round(score, 9)


def _doubtful(interpretation: Interpretation, circumstances: Circumstances, under: str) -> Decision:
    confidence, policy = interpretation.heard.confidence, interpretation.policy
    if confidence >= policy.medium:
        return _clarify(Rule.BEST_GUESSES, f"{under}, and meets the medium threshold of {figure(policy.medium)}")
    if confidence >= policy.critical:
        reason = f"{under}, and under the medium threshold of {figure(policy.medium)}"
        return _unplaced(interpretation, replace(circumstances, has_fallback=False), Rule.REPHRASE, reason)
    reason = f"{under}, and under the critical threshold of {figure(policy.critical)}"
    if circumstances.question_open and interpretation.move is not Move.START:  # a poor answer is no request
        circumstances = replace(circumstances, has_fallback=False)
    return _unplaced(interpretation, circumstances, Rule.NOT_UNDERSTOOD, reason)


def _unplaced(interpretation: Interpretation, circumstances: Circumstances, rule: Rule, reason: str) -> Decision:
    policy = interpretation.policy
    if circumstances.has_fallback:
        reason = f"{reason}, so the fallback flow starts."
        return Decision(DecisionAction.EXECUTE, reason, Rule.FALLBACK, circumstances.question_open)
    if policy.low_confidence == "escalate" and interpretation.heard.confidence < policy.medium:
        return Decision(DecisionAction.ESCALATE, f"{reason}, and the policy escalates that.", rule)
    return _clarify(rule, reason)


def _act_on(interpretation: Interpretation, rule: Rule, reason: str) -> Decision:
    if interpretation.move is Move.HUMAN:
        return Decision(DecisionAction.ESCALATE, f"{reason}, and the user asks for a person.", rule)
    is_change = interpretation.move is Move.VALUES and interpretation.replaces and not interpretation.picked
    if is_change and interpretation.policy.confirm_changes:
        return Decision(DecisionAction.CONFIRM, f"{reason}, and the policy confirms changes.", Rule.CHANGED_VALUE, True)
    return _execute(rule, reason)


def _execute(rule: Rule, reason: str) -> Decision:
    return Decision(DecisionAction.EXECUTE, f"{reason}.", rule)


def _clarify(rule: Rule, reason: str) -> Decision:
    return Decision(DecisionAction.CLARIFY, f"{reason}.", rule, True)


def figure(number: float) -> str:
    """Two decimals, cut off and not rounded, so that 0.699 is never said to be under 0.70 as "0.70"."""
    return f"{int(round(number * 100, 6)) / 100:.2f}"
