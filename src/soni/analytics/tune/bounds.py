"""How many wrong starts a sample may show, if the rate is to stay under a limit."""

import math
from bisect import bisect_left
from functools import lru_cache

_MOST_MESSAGES = 10_000_000


@lru_cache(4096)
def most_wrong(messages: int, limit: float, risk: float) -> int:
    """The largest count that passes both exact tests, or -1 if even none would not.

    The binomial test bounds the rate in the long run. The rank test bounds it over the next `messages` messages,
    where chance has more play. Each is wrong with a probability of at most `risk`.
    """

    def fails(wrong: int) -> bool:
        return max(_binomial_tail(wrong, messages, limit), _rank_tail(wrong, messages, limit)) > risk

    return bisect_left(range(math.floor(limit * messages + 1e-9) + 1), True, key=fails) - 1


def messages_needed(limit: float, risk: float, rate: float = 0.0) -> int | None:
    """About how many messages prove the limit, if this share of them starts wrongly. `None` if no sample could."""

    def enough(messages: int) -> bool:
        return most_wrong(messages, limit, risk) >= rate * messages

    too_few, plenty = 0, 1
    while not enough(plenty):
        if rate >= limit or plenty > _MOST_MESSAGES:
            return None
        too_few, plenty = plenty, plenty * 2
    return bisect_left(range(plenty), True, lo=too_few + 1, key=enough)


def _binomial_tail(wrong: int, messages: int, rate: float) -> float:
    """The chance of so few wrong starts if the rate were at the limit."""
    return sum(
        math.exp(_log_choose(messages, k) + k * math.log(rate) + (messages - k) * math.log1p(-rate))
        for k in range(wrong + 1)
    )


def _rank_tail(wrong: int, messages: int, limit: float) -> float:
    """The chance that the next batch breaks the limit at a threshold that lets `wrong` of this one through.

    Rank the wrong readings of both batches by confidence. That takes all but `wrong` of the top few to be the next
    batch's, and each is as likely to be in one batch as in the other.
    """
    top = min(wrong + math.floor(limit * messages + 1e-9) + 1, 2 * messages)
    return sum(
        math.exp(_log_choose(messages, k) + _log_choose(messages, top - k) - _log_choose(2 * messages, top))
        for k in range(max(0, top - messages), wrong + 1)
    )


def _log_choose(n: int, k: int) -> float:
    return math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)
