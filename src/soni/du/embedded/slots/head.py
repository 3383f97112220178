"""The learnt head: one small ONNX graph that scores every word for every slot."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

import numpy as np
import onnxruntime

from soni.du.embedded.encoder import Floats
from soni.du.embedded.slots.features import Situation, Target, pair_features, slot_flags, slot_vectors
from soni.du.embedded.slots.words import Words
from soni.errors import ModelError

OPERATIONS = ("set", "add", "remove")
MOST_COUNTED = 6


class Gist(IntEnum):
    """What a message says of a slot without words that are its value. `ONE + n` is a count of `n + 1`."""

    NOTHING = 0
    NAMED = 1
    TRUE = 2
    FALSE = 3
    ONE = 4


@dataclass(frozen=True)
class Scores:
    #: (slots, words, 2): the log odds that a word begins a value, and that it continues one.
    tags: Floats
    #: (slots, words, operations): logits.
    operations: Floats
    #: (slots, gists): probabilities.
    gists: Floats


class Head:
    def __init__(self, path: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 3
        try:
            self._session = onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
            words = self._session.get_modelmeta().custom_metadata_map["vocabulary"].split()
        except Exception as error:  # onnxruntime's errors share no narrower base.
            raise ModelError(f"Could not load the slot head {path}: {error}") from error
        #: The words that carry values in many domains, numbered from 1.
        self.vocabulary = {word: index for index, word in enumerate(words, 1)}

    def score(self, words: Words, targets: Sequence[Target], situation: Situation) -> Scores:
        feed = {
            "vectors": words.vectors,
            "ids": np.array([self.vocabulary.get(word, 0) for word in words.folded], dtype=np.int64),
            "shapes": words.shapes(),
            "slots": slot_vectors(targets),
            "flags": slot_flags(targets, situation),
            "pairs": pair_features(words, targets, situation),
        }
        return Scores(*self._session.run(None, feed))
