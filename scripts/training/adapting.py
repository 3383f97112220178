"""Linear maps between encoders and between layers, fitted by ridge regression on the English text."""

from random import Random

import numpy as np
import torch

from soni.du.embedded.encoder import Encoder

from .written import written_in

_TEXTS, _RIDGE = 3000, 0.02


def _texts() -> list[str]:
    return Random(0).sample([sample.text for each in written_in("en") for sample in each.samples], _TEXTS)


def _ridge(inputs: np.ndarray, wanted: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    centred = inputs - inputs.mean(axis=0)
    gram = centred.T @ centred
    matrix = np.linalg.solve(gram + _RIDGE * gram.diagonal().mean() * np.eye(len(gram)), centred.T @ wanted)
    return matrix, wanted.mean(axis=0) - inputs.mean(axis=0) @ matrix


def shortcut(encoder: Encoder) -> np.ndarray:
    """From the middle layer to the last, as `Encoded.estimated` takes it."""
    texts = encoder.encode_many(_texts())
    middle, last = np.concatenate([text.middle for text in texts]), np.concatenate([text.tokens for text in texts])
    return np.vstack(_ridge(middle, last)).astype(np.float16)


def adapted(state: dict[str, torch.Tensor], encoder: Encoder, english: Encoder) -> dict[str, torch.Tensor]:
    """Lets a network that learnt on the English encoder start on another, where the two encoders' tokens overlap."""
    rows = []
    for text in _texts():
        own, other = encoder.encode(text), english.encode(text)
        for span, middle in zip(own.offsets, own.middle, strict=True):
            if len(within := other.tokens_in(*span)):
                rows.append((middle, other.middle[within].mean(axis=0)))
    matrix, bias = _ridge(*np.array(rows).transpose(1, 0, 2))
    state = state | {"adapter.weight": torch.tensor(matrix.T).float(), "adapter.bias": torch.tensor(bias).float()}
    # The enums' values come as the last layer's vectors, which the two encoders do not share.
    return state | {"choice.weight": torch.zeros_like(state["choice.weight"])} if "choice.weight" in state else state
