"""Choosing among all slots' candidates at once: a slot takes one value, and words give one value."""

from collections.abc import Iterator, Sequence

from soni.du.embedded.slots.candidates import Candidate

# Every consistent set is weighed, so the weakest candidates beyond this many are not considered.
_MOST_RIVALS = 10


def choose(candidates: Sequence[Candidate]) -> tuple[list[tuple[Candidate, float]], float]:
    """The likeliest consistent set, each member with its probability, and the probability of exactly that set."""
    chosen, probability = [], 1.0
    for group in _rival_groups(candidates):
        sets = list(_consistent_sets(sorted(group, key=lambda candidate: -candidate.odds)[:_MOST_RIVALS]))
        total = sum(weight for _, weight in sets)
        best, best_weight = max(sets, key=lambda entry: entry[1])
        probability *= best_weight / total
        for candidate in best:
            share = sum(weight for members, weight in sets if candidate in members) / total
            chosen.append((candidate, share * candidate.fit))
            probability *= candidate.fit
    return chosen, probability


def _clash(one: Candidate, other: Candidate) -> bool:
    return one.slot == other.slot or one.overlaps(other)


def _rival_groups(candidates: Sequence[Candidate]) -> list[list[Candidate]]:
    groups: list[list[Candidate]] = []
    for candidate in candidates:
        rivals = [group for group in groups if any(_clash(candidate, member) for member in group)]
        groups = [group for group in groups if group not in rivals]
        groups.append([candidate, *(member for group in rivals for member in group)])
    return groups


def _consistent_sets(candidates: list[Candidate]) -> Iterator[tuple[tuple[Candidate, ...], float]]:
    yield (), 1.0
    for index, first in enumerate(candidates):
        for members, weight in _consistent_sets([c for c in candidates[index + 1 :] if not _clash(first, c)]):
            yield (first, *members), weight * first.odds
