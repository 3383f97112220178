"""The encoder for languages other than English, which is fetched as a checkpoint and prepared once."""

import logging
from pathlib import Path

from soni.du.download import cache_folder, hub_file, make_once

logger = logging.getLogger("soni")

SOURCE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_SHA256 = {
    "config.json": "6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e",
    "tokenizer.json": "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
    "model.safetensors": "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
}
# The number goes up with any change to `preparing.py` that changes what it writes.
_FOLDER = "multilingual-1"
_FILES = ("model_quantized.onnx", "tokenizer.json")


def multilingual_folder() -> Path:
    """The prepared encoder. The hub is asked only if no whole copy is here."""
    folder = cache_folder() / "models" / _FOLDER
    make_once([folder / name for name in _FILES], folder / "sha256.txt", lambda: _make(folder))
    return folder


def _make(folder: Path) -> None:
    # Imported here, since a start with a full cache has no use for it.
    from soni.du.embedded.preparing import prepare

    logger.info("Fetching %s (480 MB) once, to prepare %s", SOURCE, folder)
    remedy = f"To work offline, copy the folder {_FOLDER} from another machine's cache into {folder.parent}."
    sources = [hub_file(SOURCE, name, sha256=digest, remedy=remedy) for name, digest in _SHA256.items()]
    prepare(sources[-1].parent, *(folder / name for name in _FILES))
    sources[-1].unlink()
