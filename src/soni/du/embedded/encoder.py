"""The sentence encoder that every embedded head reads from."""

import os
import re
import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from soni.du.download import NotOnHub, cache_folder, file_digest, hub_file, make_once
from soni.du.embedded.tokenizer import Tokenizer
from soni.errors import ModelError

__all__ = ["Encoded", "Encoder", "Floats", "cache_folder", "load_encoder", "open_session", "unit"]

Floats = NDArray[np.float32]

DEFAULT_ENCODER = "Xenova/all-MiniLM-L6-v2"
_MODEL_SHA256 = "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1"
_TOKENIZER_SHA256 = "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"
_MODEL_NAMES = ("onnx/model_quantized.onnx", "model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*")
_OFFLINE_REMEDY = (
    f"To work offline, copy onnx/model_quantized.onnx and tokenizer.json from {DEFAULT_ENCODER} into a folder, "
    "and set SONI_ENCODER_DIR to it."
)
_EXPORT_REMEDY = "An encoder needs an ONNX export and a tokenizer.json; scripts/export_encoder.py makes them."
# Attention is quadratic, so a long message is read in windows of this many tokens.
_WINDOW = 94
#: The output that holds a middle layer's token vectors, which keep more of the wording than the last layer's.
MIDDLE_OUTPUT = "middle_hidden_state"
# The number goes up with any change to `halving.py` that changes what it gives.
_HALVES = "halves-1"


@dataclass(frozen=True, eq=False)
class Encoded:
    """One text as the encoder sees it. The per-token arrays leave out the opening and closing tokens."""

    text: str
    #: (tokens,)
    ids: NDArray[np.int64]
    #: (tokens, 2): `text[start:end]` is the token.
    offsets: NDArray[np.int64]
    #: (tokens, width), not normalised.
    tokens: Floats
    #: (width,), of length 1.
    vector: Floats
    #: (tokens, width), from a middle layer if the model gives one, else from the last.
    middle: Floats
    #: In a sketch, what the upper layers have yet to read.
    unfinished: tuple[Floats, ...] = ()

    def estimated(self, shortcut: Floats) -> "Encoded":
        """With the last layer guessed from the middle one, by a linear map whose last row is its bias."""
        tokens = self.middle @ shortcut[:-1] + shortcut[-1]
        return replace(self, tokens=tokens, vector=unit(tokens.sum(axis=0)))

    def tokens_in(self, start: int, end: int) -> NDArray[np.intp]:
        """The places of the tokens that overlap these characters."""
        return np.arange(self.offsets[:, 1].searchsorted(start, "right"), self.offsets[:, 0].searchsorted(end))


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / (np.sqrt(np.einsum("...i,...i", vectors, vectors))[..., None] + np.float32(1e-9))
    return scaled


def open_session(model: str | bytes) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


class Encoder:
    """An ONNX encoder with mean pooling. It runs on the calling thread, and any number of threads may share it."""

    def __init__(self, model: Path, tokenizer: Path, fingerprint: str | None = None) -> None:
        try:
            #: Names these weights, for caches of what they compute.
            self.fingerprint = fingerprint or file_digest(model)
            self.tokenizer = Tokenizer(tokenizer)
            sources = _halves(model) if self.fingerprint == _MODEL_SHA256 else [str(model)]
            self._session, self._upper, *_ = (*map(open_session, sources), None)
            self._inputs = [entry.name for entry in self._session.get_inputs()]
            first, *others = (entry.name for entry in self._session.get_outputs())
            self._outputs = [first, *(name for name in others if name == MIDDLE_OUTPUT)]
            self.width = len(self.encode("").vector)
        except Exception as error:  # onnxruntime's errors share no narrower base.
            raise ModelError(f"Could not load the encoder {model}: {error}. {_EXPORT_REMEDY}") from error

    def encode(self, text: str) -> Encoded:
        return self.finish(self.sketch(text))

    def encode_many(self, texts: Iterable[str]) -> list[Encoded]:
        """One at a time: the model picks its 8-bit scales for each input, so a batch would change every result."""
        return [self.encode(text) for text in texts]

    def sketch(self, text: str) -> Encoded:
        """For half the cost, the default encoder stops at its middle layer, which then stands for the last too."""
        ids, offsets = self.tokenizer.split(text)
        windows = [self.run(ids[start : start + _WINDOW]) for start in range(0, len(ids) or 1, _WINDOW)]
        last = [window[0] for window in windows]
        return Encoded(
            text,
            np.array(ids, dtype=np.int64),
            np.array(offsets, dtype=np.int64).reshape(-1, 2),
            self._unframed(last),
            _pooled(last),
            self._unframed(window[-1] for window in windows),
            tuple(last) if self._upper else (),
        )

    def finish(self, sketch: Encoded) -> Encoded:
        if not (sketch.unfinished and self._upper):
            return sketch
        last = [self._upper.run(None, {MIDDLE_OUTPUT: window})[0] for window in sketch.unfinished]
        return replace(sketch, tokens=self._unframed(last), vector=_pooled(last), unfinished=())

    def run(self, ids: list[int]) -> list[Floats]:
        """Each output is (1, tokens with their frame, width). The last one is the middle layer."""
        *opening, closing = self.tokenizer.frame
        row = np.array([[*opening, *ids, closing]], dtype=np.int64)
        feed = {"input_ids": row, "attention_mask": np.ones(row.shape, np.int64), "token_type_ids": row * 0}
        outputs: list[Floats] = self._session.run(self._outputs, {name: feed[name] for name in self._inputs})
        return outputs

    def _unframed(self, windows: Iterable[Floats]) -> Floats:
        return np.concatenate([window[0, len(self.tokenizer.frame) - 1 : -1] for window in windows])


def _pooled(windows: list[Floats]) -> Floats:
    return unit(np.concatenate(windows, axis=1)[0].sum(axis=0))


def _halves(model: Path) -> Sequence[str | bytes]:
    """From the cache, or else cut anew: with `SONI_ENCODER_DIR`, no folder has to be writable."""
    folder = cache_folder() / "models" / _HALVES
    files = [folder / "lower.onnx", folder / "upper.onnx"]

    def cut() -> tuple[bytes, bytes]:
        from soni.du.embedded.halving import halve  # A start with a full cache has no use for it.

        return halve(model, MIDDLE_OUTPUT)

    try:
        make_once(files, folder / "sha256.txt", lambda: [*map(Path.write_bytes, files, cut())])
    except ModelError:
        return cut()
    return [*map(str, files)]


_loaded: dict[Path | str, Encoder] = {}
_loading = threading.Lock()


def load_encoder(name: str | None = None, folder: Path | None = None) -> Encoder:
    """The process's one copy of an encoder.

    `name` is a folder (a relative one starts at `folder`) or a Hugging Face repository with an ONNX export.
    Without it, this is the default encoder, from `SONI_ENCODER_DIR` or else downloaded.
    """
    source = _source(name, folder)
    with _loading:
        if source not in _loaded:
            _loaded[source] = _from_folder(source) if isinstance(source, Path) else _from_hub(source)
        return _loaded[source]


def _source(name: str | None, folder: Path | None) -> Path | str:
    if not name or name == DEFAULT_ENCODER:
        local = os.environ.get("SONI_ENCODER_DIR")
        return Path(local).expanduser().resolve() if local else DEFAULT_ENCODER
    path = (folder or Path()) / Path(name).expanduser()
    return name if _HUB_NAME.fullmatch(name) and not path.exists() else path.resolve()


def _from_folder(folder: Path) -> Encoder:
    if not folder.is_dir():
        raise ModelError(f"There is no encoder folder {folder}. Check settings.encoder and SONI_ENCODER_DIR.")
    model = next((folder / name for name in _MODEL_NAMES if (folder / name).is_file()), None)
    if model is None or not (folder / "tokenizer.json").is_file():
        missing = "tokenizer.json" if model else "model_quantized.onnx or model.onnx"
        raise ModelError(f"The encoder folder {folder} has no {missing}. {_EXPORT_REMEDY}")
    return Encoder(model, folder / "tokenizer.json")


def _from_hub(repository: str) -> Encoder:
    if repository == DEFAULT_ENCODER:
        return Encoder(
            hub_file(repository, _MODEL_NAMES[0], sha256=_MODEL_SHA256, remedy=_OFFLINE_REMEDY),
            hub_file(repository, "tokenizer.json", sha256=_TOKENIZER_SHA256, remedy=_OFFLINE_REMEDY),
            _MODEL_SHA256,
        )
    remedy = f"settings.encoder is a folder or a Hugging Face repository. {_EXPORT_REMEDY}"
    tokenizer = hub_file(repository, "tokenizer.json", remedy=remedy)
    if not (tokenizer.parent / "onnx/model.onnx").is_file():
        try:
            return Encoder(hub_file(repository, "onnx/model_quantized.onnx"), tokenizer)
        except NotOnHub:
            pass  # Many repositories have only the full-precision export.
    return Encoder(hub_file(repository, "onnx/model.onnx", remedy=remedy), tokenizer)
