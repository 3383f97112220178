"""Words that hold more than one value are asked about, never guessed at."""

from collections.abc import Callable, Iterable

from soni.values.base import Choice, Refusal

MOST_CHOICES = 6


def only_one(values: Iterable[str | None], unreadable: str, label: Callable[[str], str] = str) -> str:
    """The one value that was found, however often. `unreadable` names the refusal for none at all."""
    distinct = list(dict.fromkeys(filter(None, values)))
    if not distinct:
        raise Refusal(unreadable)
    if len(distinct) > 1:
        raise Refusal(
            "value_ambiguous", choices=tuple(Choice(label(value), value) for value in distinct[:MOST_CHOICES])
        )
    return distinct[0]
