"""Train the head that finds slot values. Needs torch, onnx and faker beside Soni. From the project's root:

    python -m scripts.training.slots DATA
    python -m scripts.training.slots DATA --leave-out Buses Hotels --out left-out/slots.onnx

DATA holds sgd/ and restaurants8k/. With --leave-out, the folder of --out also becomes a data folder whose train split
has only the services that were left out, and SONI_SLOT_HEAD makes Soni use that head.
"""

import argparse
import json
import shutil
from pathlib import Path

from soni.du.embedded.slots.reader import SHIPPED_HEAD

from . import EPOCHS, WRITTEN, train
from .corpora import is_left_out


def write_left_out_data(data: Path, left_out: list[str], folder: Path) -> None:
    (folder / "sgd").mkdir(parents=True, exist_ok=True)
    schemas = json.loads((data / "sgd/train-schema.json").read_text())
    kept = [schema for schema in schemas if is_left_out(schema["service_name"], left_out)]
    (folder / "sgd/train-schema.json").write_text(json.dumps(kept))
    shutil.copyfile(data / "sgd/train.jsonl.gz", folder / "sgd/train.jsonl.gz")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--out", type=Path, default=SHIPPED_HEAD)
    parser.add_argument("--leave-out", nargs="+", default=[], metavar="SERVICE", help="services, or whole domains")
    parser.add_argument("--written", type=int, default=WRITTEN, help="how many messages to make from the frames")
    parser.add_argument("--epochs", type=int, default=EPOCHS)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cache", type=Path, help="a folder in which to keep the encodings between runs")
    args = parser.parse_args()
    if args.leave_out:
        if args.out == SHIPPED_HEAD:
            parser.error("--leave-out needs --out, so that the shipped head is kept")
        write_left_out_data(args.data, args.leave_out, args.out.parent)
    train(
        args.data,
        args.seed,
        args.cache,
        out=args.out,
        left_out=args.leave_out,
        written=args.written,
        epochs=args.epochs,
    )


if __name__ == "__main__":
    main()
