"""Groups messages by meaning."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from soni.du.embedded.encoder import load_encoder
from soni.lang.wording import wording

#: The cosine between two messages at which they are about the same thing.
_ALIKE = 0.45
_MOST_TEXTS = 3000


@dataclass(frozen=True)
class Group:
    #: Each wording with its count. The one nearest to all the others is first.
    texts: list[tuple[str, int]]

    @property
    def count(self) -> int:
        return sum(count for _, count in self.texts)


def group_by_meaning(messages: Counter[str]) -> list[Group]:
    """The largest group first. Over and over, the message with the most neighbours left takes them as its group."""
    spellings: dict[str, str] = {}
    merged: Counter[str] = Counter()
    for text, count in messages.most_common():
        merged[spellings.setdefault(wording(text) or text, text)] += count
    texts = merged.most_common(_MOST_TEXTS)
    if not texts:
        return []
    vectors = np.array([encoded.vector for encoded in load_encoder().encode_many(text for text, _ in texts)])
    cosines, counts = vectors @ vectors.T, np.array([count for _, count in texts], dtype=np.float32)
    pull = np.where(cosines >= _ALIKE, cosines, 0) * counts
    support, left, groups = pull.sum(axis=1), np.ones(len(texts), dtype=bool), []
    while left.any():
        centre = int(np.where(left, support, -1).argmax())
        members = np.flatnonzero(left & (pull[centre] > 0))
        groups.append(Group([texts[n] for n in members[np.argsort(-cosines[centre, members], kind="stable")]]))
        left[members] = False
        support -= pull[:, members].sum(axis=1)
    return sorted(groups, key=lambda group: -group.count)
