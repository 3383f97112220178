"""Pack the public data that the benchmarks and the training read, from local clones of its repositories.

    python scripts/pack_data.py CLONES DATA

CLONES holds the clones, each under its repository's name. The sets of one that is not there are left out.
"""

import argparse
import gzip
import json
import sys
from pathlib import Path

from benchmarks.packing import sets, specs, star

REPOSITORIES = {
    "google-research-datasets/dstc8-schema-guided-dialogue": sets.sgd,
    "clinc/oos-eval": sets.clinc150,
    "PolyAI-LDN/task-specific-datasets": sets.polyai,
    "awslabs/multi-domain-goal-oriented-dialogues-dataset": sets.multidogo,
    "google-research-datasets/Taskmaster": sets.taskmaster4,
    "hellohaptik/HINT3": sets.hint3,
    "sonos/nlu-benchmark": sets.snips,
    "RasaHQ/STAR": star.pack,
    "microsoft/Recognizers-Text": specs.pack,
}


def pack(clones: Path, data: Path) -> None:
    for repository, read in REPOSITORIES.items():
        clone = clones / repository.partition("/")[2]
        if not clone.is_dir():
            print(f"Left out: git clone --depth 1 https://github.com/{repository} {clone}")
            continue
        for name, content in read(clone):
            if not content:
                raise ValueError(f"{clone} has nothing for {name}. Its layout may have changed.")
            (path := data / name).parent.mkdir(parents=True, exist_ok=True)
            if path.suffix == ".gz":
                path.write_bytes(gzip.compress("".join(f"{json.dumps(row)}\n" for row in content).encode(), mtime=0))
            else:
                path.write_text(json.dumps(content), encoding="utf-8")
            print(path)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("clones", type=Path)
    parser.add_argument("data", type=Path)
    try:
        pack(**vars(parser.parse_args()))
    except (OSError, ValueError) as error:
        sys.exit(str(error))
