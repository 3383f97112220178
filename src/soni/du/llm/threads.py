"""How many threads a local model gets."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path


def thread_count(root: Path = Path("/")) -> int:
    if (written := os.environ.get("SONI_LM_THREADS", "")).isdecimal() and int(written):
        return int(written)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # Half, because llama.cpp's threads wait for each other: one that shares its core with the server stalls them all.
    return min(max(min([cores, *_quotas(root)]) // 2, 1), 8)


def _quotas(root: Path) -> Iterator[int]:
    """The cores' worth of time that this process's cgroups allow. A container still sees every core of its host."""
    groups = [Path()]
    with suppress(OSError):
        groups += [Path(line.partition(":/")[2]) for line in (root / "proc/self/cgroup").read_text().splitlines()]
    mount = root / "sys/fs/cgroup"
    for group in {above for own in groups for above in (own, *own.parents)}:
        version_1 = [mount / "cpu" / group / f"cpu.cfs_{part}_us" for part in ("quota", "period")]
        for files in ([mount / group / "cpu.max"], version_1):
            with suppress(OSError, ValueError):  # No limit is written "max" in version 2, and -1 in version 1.
                quota, period = map(int, " ".join(file.read_text() for file in files).split())
                if quota > 0:
                    yield quota // period
