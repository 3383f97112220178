"""Finds the thresholds that ask least while wrong starts stay under a limit."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from soni.analytics.log.requests import StartRequest, names_target
from soni.analytics.tune.bounds import messages_needed, most_wrong
from soni.analytics.tune.strata import Strata
from soni.errors import SoniError
from soni.flows.models import Definition

#: Above this, the bar for a clear reading is 1, which no reader reaches.
HIGHEST = 0.94
#: `high` is also the bar for values and answers, of which a sample of requests says nothing.
LOWEST = 0.50
#: Any limit can be kept by asking about everything, which is the loop that tuning is there to end.
_LEAST_STARTED = 0.25
_LABEL_A_SAMPLE = "Check a sample with `soni export --sample N`, and tune on that file."


class NotEnoughEvidence(SoniError):
    """No threshold can be shown to keep the limit."""


@dataclass(frozen=True)
class Goal:
    #: The share of all requests that may start wrongly.
    limit: float = 0.02
    #: The probability that the guarantee holds.
    confidence: float = 0.95
    lowest: float = LOWEST

    def __post_init__(self) -> None:
        if not 0 < self.limit < 1:
            raise SoniError(
                "The limit on wrong starts must be above 0 and under 100%. No sample can prove none at all."
            )
        if not 0.5 <= self.confidence < 1:
            raise SoniError("The confidence must be at least 50% and under 100%.")
        if not 0 <= self.lowest <= HIGHEST:
            raise SoniError(f"The lowest threshold must be from 0 to {HIGHEST}.")


@dataclass(frozen=True)
class Thresholds:
    high: float
    #: The flows that have their own.
    flows: Mapping[str, float] = field(default_factory=dict)

    @classmethod
    def in_force(cls, definition: Definition) -> "Thresholds":
        return cls(definition.settings.policy.high, {name: flow.policy.high for name, flow in definition.flows.items()})

    def of(self, guess: str | None) -> float:
        return self.flows.get(guess or "", self.high)


@dataclass(frozen=True)
class Effect:
    """Shares of all requests."""

    started: float
    wrong_starts: float
    #: Read as a flow or an FAQ, and not started.
    asked: float


def tune(requests: Sequence[StartRequest], flows: Collection[str], goal: Goal, *, per_flow: bool = False) -> Thresholds:
    """With `per_flow`, each flow with enough data gets its own threshold even where one for all would ask less."""
    risk = 1 - goal.confidence
    # Choosing between two answers is two chances to be wrong, so they share the risk.
    own = _flows_with_enough(requests, flows, goal.limit, risk / 2)
    risk /= 2 if own else 1
    high = _lowest_safe(requests, goal, risk)
    if high is None:
        raise NotEnoughEvidence(_shortfall(requests, goal, risk))
    single = Thresholds(high)
    if not own:
        return single
    risk /= len(own) + 1
    rest = [request for request in requests if request.guess not in own]
    high = _lowest_safe(rest, goal, risk) if rest else high
    found = {name: _lowest_safe([r for r in requests if r.guess == name], goal, risk) for name in own}
    safe = {name: value for name, value in found.items() if value is not None}
    if high is None or len(safe) < len(own):
        if per_flow:
            failing = ", ".join(name for name in own if name not in safe) or "the flows with few messages"
            raise NotEnoughEvidence(f"No threshold keeps the limit within {failing}. Add examples, or drop --per-flow.")
        return single
    several = Thresholds(high, safe)
    return several if per_flow or effect(requests, several).asked <= effect(requests, single).asked else single


def effect(requests: Sequence[StartRequest], thresholds: Thresholds) -> Effect:
    starts = [request for request in requests if request.starts_at(thresholds.of(request.guess))]
    named = sum(names_target(request.reading) for request in requests)
    total = len(requests)
    return Effect(len(starts) / total, Strata(starts).count_wrong() / total, (named - len(starts)) / total)


def _lowest_safe(requests: Sequence[StartRequest], goal: Goal, risk: float) -> float | None:
    """Tests from the strictest down and stops at the first failure, so that the many tests cost no more than one."""
    safe = None
    for high, strata in _candidates(requests, goal):
        if not strata.keep_limit(len(requests), goal.limit, risk):
            break
        safe = high
    return safe


def _candidates(requests: Sequence[StartRequest], goal: Goal) -> Iterator[tuple[float, Strata]]:
    """Each threshold with what it starts, from the strictest that is of any use."""
    waiting = sorted((request for request in requests if request.may_start), key=lambda request: request.margin)
    strata, most_left, lowest = Strata(), len(waiting) * (1 - _LEAST_STARTED), round(goal.lowest * 100)
    for hundredths in range(round(HIGHEST * 100), lowest - 1, -1):
        while waiting and waiting[-1].starts_at(hundredths / 100):
            strata.add(waiting.pop())
        if len(waiting) <= most_left or hundredths == lowest:
            yield hundredths / 100, strata


def _flows_with_enough(
    requests: Sequence[StartRequest], flows: Collection[str], limit: float, risk: float
) -> list[str]:
    """The most flows that can be tested alone with room for a wrong start, while the rest can be too."""
    counts = Counter(request.guess for request in requests if request.guess in flows).most_common()
    for size in range(len(counts) if len(counts) > 1 else 0, 0, -1):
        rest = len(requests) - sum(count for _, count in counts[:size])
        if all(most_wrong(count, limit, risk / (size + 1)) > 0 for count in (counts[size - 1][1], rest) if count):
            return sorted(name for name, _ in counts[:size] if name)
    return []


def _shortfall(requests: Sequence[StartRequest], goal: Goal, risk: float) -> str:
    total, promise = len(requests), f"at most {percent(goal.limit)} wrong starts"
    least = messages_needed(goal.limit, risk) or 0
    if total < least:
        return (
            f"Too little data: promising {promise} with {percent(goal.confidence)} confidence takes at least "
            f"{least:,} messages, and there are {total:,}. With {least - total:,} more, none of them may start "
            f"wrongly; about {messages_needed(goal.limit, risk, goal.limit / 2):,} in all leave room to ask less."
        )
    high, strata = next(_candidates(requests, goal))
    unknown, known = sum(s.unknown for s in strata), sum(s.right + s.wrong for s in strata)
    if unknown:
        return (
            f"Too few good outcomes to promise {promise}: the log shows how {known:,} of the surest "
            f"{known + unknown:,} requests turned out, and {sum(s.wrong for s in strata):,} of those count as wrong. "
            "Only a confirmation shows that a flow which started was the right one, and it takes at least "
            f"{least:,} requests with an outcome. {_LABEL_A_SAMPLE}"
        )
    rate = strata.count_wrong() / total
    needed = messages_needed(goal.limit, risk, rate)
    remedy = f"At that rate it takes about {needed:,} messages." if needed else "More messages will not help."
    return (
        f"No useful threshold can promise {promise}: even with high at {high}, {rate:.1%} of the {total:,} messages "
        f"start wrongly. {remedy} Add examples for the confusions that `soni eval` shows, or raise --max-wrong."
    )


def percent(share: float) -> str:
    return f"{share * 100:.4g}%"
