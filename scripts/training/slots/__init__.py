"""Trains the head that finds slot values."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

import torch

from soni.du.embedded.slots.reader import SHIPPED_HEAD

from .corpora import dialogue_samples, real_names, restaurant_samples
from .fit import fit
from .network import export
from .rows import CachedEncoder, carrier_words, make_rows
from .written import written_samples

WRITTEN = 60_000
EPOCHS = 4
_VOCABULARY = 700
# Chosen on services that were left out of training.
_TEMPERATURE = 1.0


def train(
    data: Path,
    seed: int = 0,
    cache: Path | None = None,
    *,
    out: Path = SHIPPED_HEAD,
    left_out: Sequence[str] = (),
    written: int = WRITTEN,
    epochs: int = EPOCHS,
) -> None:
    """`cache` is a folder in which to keep the encodings between runs."""
    torch.set_num_threads(1)
    samples = [
        *dialogue_samples(data, left_out, seed),
        *restaurant_samples(data, Random(seed)),
        *written_samples(Random(seed), written, real_names(data, left_out)),
    ]
    encoder = CachedEncoder(cache / "slot-encodings.pickle" if cache else None)
    rows = make_rows(samples, encoder)
    encoder.save()
    print(f"{len(rows)} of {len(samples)} messages have usable labels", flush=True)
    vocabulary = carrier_words(rows, _VOCABULARY)
    export(fit(rows, vocabulary, epochs, Random(seed)), vocabulary, _TEMPERATURE, out)
