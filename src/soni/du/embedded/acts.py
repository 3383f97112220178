"""The dialogue-act head: what a message does, whatever the assistant's subject."""

import re
from enum import IntEnum, auto
from functools import lru_cache
from pathlib import Path

import numpy as np

from soni.du.embedded.acts_spelling import Speller, spell_out_emoji
from soni.du.embedded.encoder import Encoded, Encoder, Floats

WEIGHTS = Path(__file__).parent / "weights" / "acts.npz"
# Any question has these, so repeating them echoes nothing.
GRAMMAR = frozenset(
    re.findall(
        r"\w+",
        "a an the i you your my me it its s is are be do does that this to of for on at in with and or what which "
        "shall should would will can have here please yes no ok right correct confirm go ahead like want need",
    )
)


class Move(IntEnum):
    """The head's classes, in the order of its outputs."""

    YES = 0
    YES_WITH_VALUE = auto()  # "yes, Friday": a yes only if the value is the present one
    YES_WITH_REQUEST = auto()
    NO = auto()
    UNSURE = auto()  # hedged or sarcastic
    CONDITIONAL = auto()  # a yes with a condition or a reservation
    QUESTION = auto()
    CORRECTION = auto()
    MODIFICATION = auto()
    CHANGE = auto()  # names what to change, without the new value
    ANSWER = auto()
    REQUEST = auto()
    CHATTER = auto()
    CANCEL = auto()
    RESTART = auto()
    GREETING = auto()
    THANKS = auto()
    GOODBYE = auto()
    WAIT = auto()
    MORE = auto()
    DECLINE = auto()
    WHY = auto()
    REPEAT = auto()
    HELP = auto()
    HUMAN = auto()
    IDENTITY = auto()


class Situation(IntEnum):
    IDLE = 0
    SLOT = auto()
    YES_OR_NO = auto()  # a boolean slot is asked for
    CONFIRMING = auto()
    OPTIONS = auto()
    OPTIONAL = auto()  # a slot that may be declined is asked for


class Moves:
    """A probability for each `Move`."""

    def __init__(self, probabilities: list[float]) -> None:
        self._probabilities = probabilities
        self.best = Move(probabilities.index(max(probabilities)))

    def __call__(self, *moves: Move) -> float:
        """The probability that the message is one of these."""
        return min(1.0, sum(self._probabilities[move] for move in moves))


def topic_tokens(topic: str, encoder: Encoder) -> frozenset[int]:
    """The tokens of a question that say what it is about."""
    ids, offsets = encoder.tokenizer.split(topic)
    words = (topic[start:end].lower() for start, end in offsets)
    return frozenset(token for token, word in zip(ids, words, strict=True) if word.isalnum() and word not in GRAMMAR)


def token_flags(ids: list[int], topic: frozenset[int]) -> Floats:
    """For each token: whether it echoes the open question ("yes, cancel it"), and whether it is first or last."""
    flags = np.zeros((len(ids), 3), dtype=np.float32)
    flags[:, 0] = [3 * (token in topic) for token in ids]
    flags[0, 1] = flags[-1, 2] = 1
    return flags


class ActHead:
    """A few small convolutional networks over the encoder's token vectors, run as one and averaged."""

    def __init__(self, encoder: Encoder) -> None:
        with np.load(WEIGHTS) as stored:
            weights = dict(stored)
        self._speller = Speller(weights.pop("lexicon").tolist())
        self._encoder = encoder
        self._rows = {token: row for row, token in enumerate(weights.pop("vocabulary").tolist(), start=1)}
        self._weights: dict[str, Floats] = {name: array.astype(np.float32) for name, array in weights.items()}
        self._topic_ids = lru_cache(maxsize=256)(lambda topic: topic_tokens(topic, encoder))

    def knows(self, word: str) -> bool:
        """Whether a word is one of those with which people agree, refuse and steer."""
        letters = word.replace("'", "").replace("’", "")
        return letters.isalpha() and (len(letters) < 3 or letters in self._speller.known)

    def read(self, encoded: Encoded, situation: Situation, topic: str = "") -> Moves:
        """`topic` is the open question, with what the active flow is for."""
        # Where a name may be the answer, a short odd word is likelier a name than a slip.
        shortest = 3 if situation in (Situation.CONFIRMING, Situation.YES_OR_NO) else 6
        if (spelt := spell_out_emoji(self._speller.mend(encoded, shortest))) != encoded.text:
            encoded = self._encoder.encode(spelt)
        if not len(encoded.ids):
            return Moves([float(move is Move.CHATTER) for move in Move])
        logits = self._logits(encoded, situation, self._topic_ids(topic))
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        return Moves((odds / odds.sum(axis=1, keepdims=True)).mean(axis=0).tolist())

    def _logits(self, encoded: Encoded, situation: Situation, topic: frozenset[int]) -> Floats:
        """One row for each network. The first axis of every weight is the network."""
        w, ids = self._weights, encoded.ids.tolist()
        words = w["words"][:, [self._rows.get(token, 0) for token in ids]]
        tokens = encoded.tokens @ w["project"] + words @ w["widen"] + token_flags(ids, topic) @ w["flags"]
        tokens = np.tanh(tokens + w["situations"][:, situation, None])
        before, here, after = np.split(tokens @ w["window"], 3, axis=2)
        here[:, 1:] += before[:, :-1]
        here[:, :-1] += after[:, 1:]
        features = np.maximum(here + w["window_bias"], 0)
        pooled = np.concatenate([features.max(axis=1), features.mean(axis=1), tokens.mean(axis=1)], axis=1)
        hidden = np.maximum(pooled[:, None] @ w["hidden"] + w["hidden_bias"][:, situation, None], 0)
        logits: Floats = (hidden @ w["out"])[:, 0] + w["out_bias"][:, situation]
        return logits
