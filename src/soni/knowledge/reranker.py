"""`Reranker`: a cross-encoder that reads a question and a passage together. It knows English only."""

import json
import threading
from functools import cache
from pathlib import Path

import numpy as np

from soni.du.download import cache_folder, hub_file, make_once
from soni.du.embedded.encoder import open_session
from soni.du.embedded.tokenizer import Tokenizer

SOURCE = "cross-encoder/ms-marco-MiniLM-L6-v2"
_SHA256 = {
    "config.json": "380e02c93f431831be65d99a4e7e5f67c133985bf2e77d9d4eba46847190bacc",
    "tokenizer.json": "d241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66",
    "model.safetensors": "821d1aa69520101d6e0737f78a042ae25b19e5cb9160701909d10434f4aeb0ae",
}
# The number goes up with any change to the graph that `_build` writes.
_MODEL = "reranker-2.onnx"
_QUESTION_TOKENS, _PASSAGE_TOKENS = 64, 256
_loading = threading.Lock()


class Reranker:
    """It runs on the calling thread, and any number of threads may share it."""

    def __init__(self, model: Path, tokenizer: Path) -> None:
        self._session, self._tokenizer = open_session(str(model)), Tokenizer(tokenizer)

    def score(self, question: str, passage: str) -> float:
        """A logit, from about -11 to 11."""
        opening, closing = self._tokenizer.frame
        first = [opening, *self._tokenizer.split(question)[0][-_QUESTION_TOKENS:], closing]
        second = [*self._tokenizer.split(passage)[0][:_PASSAGE_TOKENS], closing]
        feed = {"input_ids": [first + second], "token_type_ids": [[0] * len(first) + [1] * len(second)]}
        return float(self._session.run(None, {name: np.array(row, np.int64) for name, row in feed.items()})[0].item())


def load_reranker() -> Reranker:
    """The process's one copy. The first use on a machine downloads the checkpoint and makes it 8-bit."""
    with _loading:
        return _loaded()


@cache
def _loaded() -> Reranker:
    tokenizer = _fetch("tokenizer.json")
    model = tokenizer.with_name(_MODEL)
    make_once([model], model.with_name(f"{_MODEL}.sha256"), lambda: _build(model))
    return Reranker(model, tokenizer)


def _fetch(name: str) -> Path:
    folder, models = SOURCE.replace("/", "--"), cache_folder() / "models"
    remedy = f"Documents need this reranker. To work offline, copy {folder} from another machine's cache into {models}."
    return hub_file(SOURCE, name, sha256=_SHA256[name], remedy=remedy)


def _build(model: Path) -> None:
    # Imported here, since a start with a full cache has no use for them.
    from safetensors.numpy import load_file

    from soni.du.embedded.bert import Bert, quantised

    config, checkpoint = json.loads(_fetch("config.json").read_bytes()), _fetch("model.safetensors")
    weights = {name.removeprefix("bert."): array for name, array in load_file(checkpoint).items()}
    bert = Bert(config, weights.__getitem__)
    states = bert.embed(*quantised(weights["embeddings.word_embeddings.weight"]), pairs=True)
    for number in range(layers := config["num_hidden_layers"]):
        states = bert.layer(states, number, first_only=number == layers - 1)
    model.write_bytes(bert.model({"logits": bert.classify(states)}).SerializeToString())
    checkpoint.unlink()
