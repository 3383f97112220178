"""The router's part of the weights that ship in the package."""

from dataclasses import asdict, dataclass, fields
from functools import cache
from pathlib import Path

import numpy as np

from soni.du.embedded.encoder import Encoder, Floats
from soni.du.embedded.routing.calibration import Calibration
from soni.du.embedded.routing.space import pool

WEIGHTS = Path(__file__).parents[1] / "weights" / "routing.npz"


@dataclass(frozen=True)
class Shipped:
    calibration: Calibration
    #: Messages that ask for nothing an assistant is likely to offer, pooled by the default encoder.
    strays: dict[str, Floats]

    def save(self) -> None:
        pooled = np.stack(list(self.strays.values())).astype(np.float16)
        np.savez_compressed(WEIGHTS, texts=np.array(list(self.strays)), pooled=pooled, **asdict(self.calibration))


@cache
def load_shipped() -> Shipped:
    with np.load(WEIGHTS) as arrays:
        calibration = Calibration(*(arrays[field.name] for field in fields(Calibration)))
        strays = dict(zip(arrays["texts"].tolist(), arrays["pooled"].astype(np.float32), strict=True))
    return Shipped(calibration, strays)


@cache
def strays_for(encoder: Encoder) -> dict[str, Floats]:
    strays = load_shipped().strays
    return strays if encoder.is_default else {text: pool(encoder.encode(text)) for text in strays}
