"""Fetches a model's files once, into a cache folder that processes share."""

import hashlib
import os
from pathlib import Path

import httpx
import platformdirs
from filelock import FileLock
from tqdm import tqdm

from soni.errors import ModelError

_TIMEOUT = httpx.Timeout(120, connect=15)


def cache_folder() -> Path:
    """Where downloads and fitted routers are kept. It may not exist yet."""
    return Path(os.environ.get("SONI_CACHE_DIR") or platformdirs.user_cache_dir("soni")).expanduser()


def hub_file(repository: str, name: str, *, sha256: str | None = None, remedy: str = "") -> Path:
    """A file of a Hugging Face repository, as a local path. `HF_ENDPOINT` names a mirror."""
    endpoint = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
    target = cache_folder() / "models" / repository.replace("/", "--") / name
    return download(f"{endpoint}/{repository}/resolve/main/{name}", target, sha256=sha256, remedy=remedy)


def download(url: str, target: Path, *, sha256: str | None = None, remedy: str = "") -> Path:
    """Makes `target` a whole copy of `url`, unless it is one already. `remedy` ends the error of a failed download."""
    try:
        if not _is_intact(target, sha256):
            target.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{target}.lock"):
                # Another process may have fetched it while this one waited.
                if not _is_intact(target, sha256):
                    _fetch(url, target, sha256, remedy)
    except httpx.HTTPStatusError as error:
        raise ModelError(f"Could not download {url}: HTTP {error.response.status_code}. {remedy}".strip()) from error
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        cause = str(error) or type(error).__name__
        raise ModelError(f"Could not download {url}: {cause}. Check the network. {remedy}".strip()) from error
    except OSError as error:
        raise ModelError(
            f"Could not save {target}: {error}. Set SONI_CACHE_DIR to a folder that can be written. {remedy}".strip()
        ) from error
    return target


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _is_intact(path: Path, sha256: str | None) -> bool:
    return path.is_file() and (sha256 is None or file_digest(path) == sha256)


def _fetch(url: str, target: Path, sha256: str | None, remedy: str) -> None:
    partial = target.with_name(f"{target.name}.partial")
    try:
        with httpx.stream("GET", url, follow_redirects=True, timeout=_TIMEOUT) as response:
            response.raise_for_status()
            size = int(response.headers.get("content-length", 0)) or None
            progress = tqdm(desc=f"Downloading {target.name}", total=size, unit="B", unit_scale=True, leave=False)
            with progress, partial.open("wb") as file:
                for chunk in response.iter_bytes():
                    file.write(chunk)
                    progress.update(len(chunk))
        if not _is_intact(partial, sha256):
            raise ModelError(f"The download of {url} does not have the SHA-256 {sha256}. Try again. {remedy}".strip())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
