"""Fetches a model's files once, into a cache folder that processes share."""

import hashlib
import os
from collections.abc import Callable, Sequence
from pathlib import Path

import platformdirs

from soni.errors import ModelError


class NotOnHub(ModelError):
    """The hub answered that the repository has no such file. No outage raises this."""


def cache_folder() -> Path:
    """Where downloads and fitted routers are kept. It may not exist yet."""
    return Path(os.environ.get("SONI_CACHE_DIR") or platformdirs.user_cache_dir("soni")).expanduser()


def hub_file(repository: str, name: str, *, sha256: str | None = None, remedy: str = "") -> Path:
    """A file of a Hugging Face repository, as a local path. The hub is asked only if no whole copy is here.

    `remedy` ends the error of a failed download.
    """
    folder = cache_folder() / "models" / repository.replace("/", "--")
    target = folder / name

    def fetch() -> None:
        target.unlink(missing_ok=True)  # or the hub's client would take it for a good copy
        _fetch(repository, name, folder, remedy)
        if flaw := _flaw(target, sha256):
            target.unlink(missing_ok=True)
            raise ModelError(f"The download of {repository}/{name} {flaw}. Try again. {remedy}".strip())

    _once(target, lambda: not _flaw(target, sha256), fetch, remedy)
    return target


def make_once(files: Sequence[Path], digests: Path, make: Callable[[], object]) -> None:
    """`make` writes the files, unless each is there with a digest that the file `digests` lists."""

    def is_whole() -> bool:
        is_there = all(path.is_file() for path in (*files, digests))
        return is_there and all(file_digest(path).encode() in digests.read_bytes() for path in files)

    def make_and_list() -> None:
        make()
        digests.write_text("".join(f"{file_digest(path)}  {path.name}\n" for path in files), encoding="utf-8")

    _once(files[0], is_whole, make_and_list)


def _once(target: Path, is_whole: Callable[[], bool], make: Callable[[], None], remedy: str = "") -> None:
    try:
        if not is_whole():
            from filelock import FileLock  # A start with a full cache has no use for it.

            target.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{target}.lock"):
                if not is_whole():  # Another process may have made it while this one waited.
                    make()
    except OSError as error:
        raise ModelError(
            f"Could not save {target}: {error}. Set SONI_CACHE_DIR to a folder that can be written. {remedy}".strip()
        ) from error


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def is_gguf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"GGUF"


def _flaw(path: Path, sha256: str | None) -> str | None:
    if not path.is_file():
        return "is missing"
    if sha256 and file_digest(path) != sha256:
        return f"does not have the SHA-256 {sha256}"
    return "is not a GGUF model" if path.suffix.lower() == ".gguf" and not is_gguf(path) else None


def _fetch(repository: str, name: str, folder: Path, remedy: str) -> None:
    # Imported here, since a start with a full cache has no use for it.
    from huggingface_hub import errors, hf_hub_download

    try:
        hf_hub_download(
            repository, name, local_dir=folder, endpoint=os.environ.get("HF_ENDPOINT", "").rstrip("/") or None
        )
    except Exception as error:  # The client's errors, and those of its transports, share no narrower base.
        # It reports every outage as a file missing from its cache, with the real fault as the cause.
        is_outage = isinstance(error, errors.LocalEntryNotFoundError)
        fault = error.__cause__ or error if is_outage else error
        if isinstance(fault, errors.OfflineModeIsEnabled):
            cause = "HF_HUB_OFFLINE is set"
        elif isinstance(fault, errors.HfHubHTTPError):
            status = fault.response.status_code
            cause = f"HTTP {status}" + (
                ". A private or gated repository needs HF_TOKEN" if status in (401, 403) else ""
            )
        elif isinstance(fault, OSError) and fault.errno:
            raise
        else:
            cause = f"{str(fault).rstrip('.') or type(fault).__name__}. Check the network"
        kind = NotOnHub if isinstance(error, errors.EntryNotFoundError) and not is_outage else ModelError
        raise kind(f"Could not download {repository}/{name}: {cause}. {remedy}".strip()) from error
