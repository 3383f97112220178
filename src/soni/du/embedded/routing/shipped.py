"""The router's part of a bundle: its weights in `routing.npz`, and its settings in `routing.json`."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from soni.du.embedded.arrays import flatten, rebuild
from soni.du.embedded.encoder import Encoder, Floats, unit
from soni.du.embedded.routing.calibration import Calibration
from soni.du.embedded.routing.settings import RoutingSettings
from soni.du.embedded.routing.space import pool

WEIGHTS_FILE, SETTINGS_FILE = "routing.npz", "routing.json"
# Another processor rounds a little differently.
_SAME_ENCODER = 0.98


@dataclass(frozen=True)
class Shipped:
    calibration: Calibration
    settings: RoutingSettings
    #: Messages that ask for nothing an assistant is likely to offer.
    stray_texts: list[str]


def save_weights(folder: Path, calibration: Calibration, strays: dict[str, Floats]) -> None:
    pooled = np.stack(list(strays.values())).astype(np.float16)
    weights = dict(flatten(calibration, "calibration"))
    np.savez_compressed(folder / WEIGHTS_FILE, texts=np.array(list(strays)), pooled=pooled, **weights)


@cache
def load_shipped(folder: Path) -> Shipped:
    with np.load(folder / WEIGHTS_FILE) as arrays:
        calibration = rebuild(Calibration, arrays, "calibration")
        texts = arrays["texts"].tolist()
    return Shipped(calibration, RoutingSettings.load(folder / SETTINGS_FILE), texts)


@cache
def load_strays(folder: Path, encoder: Encoder) -> dict[str, Floats]:
    """Each stray, pooled. Only a catalog that is not in the cache needs them."""
    texts = load_shipped(folder).stray_texts
    with np.load(folder / WEIGHTS_FILE) as arrays:
        shipped = arrays["pooled"].astype(np.float32)
    # The shipped vectors are of use only with the encoder that made them.
    first = pool(encoder.encode(texts[0]))
    if first.shape == shipped[0].shape and np.sum(unit(first) * unit(shipped[0]), axis=1).min() > _SAME_ENCODER:
        return dict(zip(texts, shipped, strict=True))
    return {text: pool(encoder.encode(text)) for text in texts}
