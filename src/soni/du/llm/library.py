"""The models that Soni can download by name."""

import shutil
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from filelock import FileLock

from soni.du.download import cache_folder, hub_file
from soni.errors import MissingExtra, ModelError

_TOKENIZER_SUMS = {
    "tokenizer.json": "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c",
    "tokenizer_config.json": "4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df",
}


@dataclass(frozen=True)
class Checkpoint:
    repository: str
    quantisation: str
    about: str
    config_sum: str
    weights_sum: str


MODELS = {
    "smollm2-135m": Checkpoint(
        "HuggingFaceTB/SmolLM2-135M-Instruct",
        "Q8_0",
        "0.3 GB to download, 0.15 GB on disk; the smallest",
        "8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a",
        "5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c",
    ),
    "smollm2-360m": Checkpoint(
        "HuggingFaceTB/SmolLM2-360M-Instruct",
        "Q4_0",
        "0.7 GB to download, 0.23 GB on disk; the one to start with",
        "224f72354f10d617a359cc82ad15a3c96e866b9b2ffadb81997eeea9e88e22ee",
        "e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e",
    ),
    "smollm2-1.7b": Checkpoint(
        "HuggingFaceTB/SmolLM2-1.7B-Instruct",
        "Q4_0",
        "3.4 GB to download, 1 GB on disk; about four times slower",
        "994f50b16abb4ae00880baefe03c10260b5bd608d2bf586f7056ca05a534feea",
        "f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8",
    ),
}


def require_llama() -> None:
    if not (find_spec("llama_cpp") and find_spec("gguf")):
        raise MissingExtra("A local language model", "llama")


def stored_path(name: str) -> Path:
    """Where the model of this name is kept. It may not have been downloaded."""
    return cache_folder() / "models" / f"{name.lower()}.gguf"


def get(name: str) -> Path:
    """The GGUF file of a name in `MODELS`, or of `owner/repository/file.gguf` on Hugging Face."""
    parts = name.split("/")
    if len(parts) > 2 and name.lower().endswith(".gguf") and not {"", ".", ".."} & set(parts):
        return hub_file("/".join(parts[:2]), "/".join(parts[2:]), remedy="Check the repository's and the file's names.")
    known = next((key for key, model in MODELS.items() if name.lower() in (key, model.repository.lower())), None)
    if known is None:
        raise ModelError(
            f"There is no model named {name!r}. Give one of {', '.join(MODELS)}, "
            "or a file on Hugging Face as owner/repository/file.gguf."
        )
    target = stored_path(known)
    if not target.is_file():
        require_llama()
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{target}.lock"):
                if not target.is_file():
                    _build(MODELS[known], target)
        except OSError as error:
            raise ModelError(f"Could not save {target}: {error}. Set SONI_CACHE_DIR to a folder with room.") from error
    return target


def _build(model: Checkpoint, target: Path) -> None:
    from soni.du.llm.convert import convert

    sums = {**_TOKENIZER_SUMS, "config.json": model.config_sum, "model.safetensors": model.weights_sum}
    (source,) = {hub_file(model.repository, file, sha256=sha256).parent for file, sha256 in sums.items()}
    convert(source, target, model.quantisation)
    shutil.rmtree(source)
