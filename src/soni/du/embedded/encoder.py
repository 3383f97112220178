"""The sentence encoder that every embedded head reads from."""

import os
import re
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from soni.du.download import NotOnHub, cache_folder, file_digest, hub_file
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
_DEFAULT_MIDDLE = "/encoder/layer.2/output/LayerNorm/Add_1_output_0"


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

    def __init__(self, model: Path, tokenizer: Path) -> None:
        try:
            #: Names these weights, for caches of what they compute.
            self.fingerprint = file_digest(model)
            self.is_default = self.fingerprint == _MODEL_SHA256
            self.tokenizer = Tokenizer(tokenizer)
            source = model.read_bytes() + _extra_output(_DEFAULT_MIDDLE) if self.is_default else str(model)
            self._session = open_session(source)
            self._inputs = [entry.name for entry in self._session.get_inputs()]
            last, *others = (entry.name for entry in self._session.get_outputs())
            self._outputs = [last, *(name for name in others if name in (MIDDLE_OUTPUT, _DEFAULT_MIDDLE))]
            _, _, self.width = self.run([]).shape
        except Exception as error:  # onnxruntime's errors share no narrower base.
            raise ModelError(f"Could not load the encoder {model}: {error}. {_EXPORT_REMEDY}") from error

    def encode(self, text: str) -> Encoded:
        ids, offsets = self.tokenizer.split(text)
        windows = [self.run(ids[start : start + _WINDOW]) for start in range(0, len(ids) or 1, _WINDOW)]
        total = np.concatenate([window[0] for window in windows]).sum(axis=0)
        opening = len(self.tokenizer.frame) - 1
        tokens, *middle = np.concatenate([window[:, opening:-1] for window in windows], axis=1)
        return Encoded(
            text,
            np.array(ids, dtype=np.int64),
            np.array(offsets, dtype=np.int64).reshape(-1, 2),
            tokens,
            total / np.linalg.norm(total),
            middle[0] if middle else tokens,
        )

    def encode_many(self, texts: Iterable[str]) -> list[Encoded]:
        """One at a time: the model picks its 8-bit scales for each input, so a batch would change every result."""
        return [self.encode(text) for text in texts]

    def run(self, ids: list[int]) -> Floats:
        """(outputs, tokens with their frame, width)"""
        *opening, closing = self.tokenizer.frame
        row = np.array([[*opening, *ids, closing]], dtype=np.int64)
        feed = {"input_ids": row, "attention_mask": np.ones_like(row), "token_type_ids": np.zeros_like(row)}
        return np.concatenate(self._session.run(self._outputs, {name: feed[name] for name in self._inputs}))


def _extra_output(name: str) -> bytes:
    """Bytes that make an inner value an output when appended to an ONNX file: protobuf merges what is concatenated."""
    message = name.encode()
    for field in (1, 12, 7):  # ValueInfoProto.name, GraphProto.output, ModelProto.graph
        message = bytes([field << 3 | 2, len(message)]) + message
    return message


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
        )
    remedy = f"settings.encoder is a folder or a Hugging Face repository. {_EXPORT_REMEDY}"
    tokenizer = hub_file(repository, "tokenizer.json", remedy=remedy)
    if not (tokenizer.parent / "onnx/model.onnx").is_file():
        try:
            return Encoder(hub_file(repository, "onnx/model_quantized.onnx"), tokenizer)
        except NotOnHub:
            pass  # Many repositories have only the full-precision export.
    return Encoder(hub_file(repository, "onnx/model.onnx", remedy=remedy), tokenizer)
