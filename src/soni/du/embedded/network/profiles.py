"""The author's texts as vectors. They recur from turn to turn, so each is encoded once."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from soni.du.embedded.encoder import Encoded, Encoder, Floats, unit
from soni.du.models import Example, SlotInfo

_MOST_EXAMPLES, _MOST_EXAMPLE_TOKENS = 24, 192
_SENTENCE = re.compile(r"(?:[^.!?\n]|[.!?](?=\S))+[.!?]?")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|_")
_SHORTEST_QUESTION, _LONGEST_QUESTION = 12, 120


def spoken(name: str) -> str:
    """A programmer's name as words. It is never empty."""
    return _HUMP.sub(" ", name).strip() or "_"


@dataclass(frozen=True)
class FlowProfile:
    description: Encoded
    #: Of the description and the examples: each text's unit vector, each token's, and the tokens' ids.
    vectors: Floats
    tokens: NDArray[np.float16]
    ids: frozenset[int]
    #: By slot: the unit vectors of the tokens that the examples mark, and the ids of those just before them.
    values: Mapping[str, Floats]
    cues: Mapping[str, frozenset[int]]


@dataclass(frozen=True)
class SlotProfile:
    #: What stands for the slot in the network's input.
    token: Floats
    #: Its name, description and question: the unit vectors and ids of their tokens.
    tokens: Floats
    ids: frozenset[int]


class Profiles:
    def __init__(self, encoder: Encoder, size: int = 512) -> None:
        self.encoder = encoder
        self.text = lru_cache(2 * size)(encoder.encode)
        self.ids = lru_cache(size)(lambda text: frozenset(encoder.tokenizer.split(text)[0]))
        self.flow = lru_cache(size)(self._flow)
        self._slot = lru_cache(size)(self._profile_slot)

    def slot(self, slot: SlotInfo) -> SlotProfile:
        return self._slot(slot.name, slot.description, slot.ask)

    def question(self, text: str) -> Encoded:
        """The sentence that asks. The rest mostly shows values, and would cost a pass for each conversation."""
        sentences = [sentence.strip() for sentence in _SENTENCE.findall(text[-4 * _LONGEST_QUESTION :])] or [""]
        end = max((n for n, sentence in enumerate(sentences, 1) if sentence.endswith("?")), default=len(sentences))
        start = end - 1 if len(sentences[end - 1]) >= _SHORTEST_QUESTION else max(end - 2, 0)
        return self.text(" ".join(sentences[start:end])[-_LONGEST_QUESTION:])

    def _profile_slot(self, name: str, description: str, ask: str) -> SlotProfile:
        label = spoken(name)
        parts = [self.text(f"{label}: {description}" if description else label)]
        parts += [part] if ask and len((part := self.question(ask)).ids) else []
        return SlotProfile(
            np.mean([part.middle.mean(axis=0) for part in parts], axis=0),
            unit(np.concatenate([part.tokens for part in parts])),
            frozenset(token for part in parts for token in part.ids.tolist()),
        )

    def _flow(self, description: str, examples: tuple[Example, ...]) -> FlowProfile:
        chosen = examples[:: len(examples) // (_MOST_EXAMPLES + 1) + 1]
        about = self.text(spoken(description))
        texts = [about, *(self.encoder.encode(example.text) for example in chosen)]
        values, cues = defaultdict(list), defaultdict(set)
        for example, encoded in zip(chosen, texts[1:], strict=True):
            for start, end, name in example.spans:
                if len(within := encoded.tokens_in(start, end)):
                    values[name].append(encoded.tokens[within])
                    cues[name].update(encoded.ids[max(within[0] - 1, 0) : within[0]].tolist())
        places: dict[int, int] = {}
        for place, token in enumerate(token for text in texts for token in text.ids.tolist()):
            places.setdefault(token, place)
        firsts = [*places.values()][:_MOST_EXAMPLE_TOKENS]
        return FlowProfile(
            about,
            np.stack([text.vector for text in texts]),
            unit(np.concatenate([text.tokens for text in texts])[firsts]).astype(np.float16),
            frozenset(places),
            {name: unit(np.concatenate(found)) for name, found in values.items()},
            {name: frozenset(found) for name, found in cues.items()},
        )
