"""Train the heads that ship in `soni/du/embedded/weights`. It needs PyTorch, which Soni itself never does.

python scripts/train_heads.py DATA [--only acts] [--seed 0] [--cache FOLDER]

DATA holds `sgd/train.jsonl.gz`, `sgd/train-schema.json` and `restaurants8k/train.jsonl.gz`; docs/understanding.md says
where they come from.
"""

import argparse
from importlib import import_module
from pathlib import Path

HEADS = {"acts": "training.acts", "slots": "training.slots", "routing": "training.routing"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", choices=HEADS, action="append", help="train this head and leave the others")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cache", type=Path, help="a folder that keeps encodings between runs")
    args = parser.parse_args()
    if not (args.data / "sgd/train.jsonl.gz").is_file():
        parser.error(f"{args.data} has no sgd/train.jsonl.gz")
    try:
        import torch
    except ImportError:
        parser.error("training needs PyTorch: pip install torch")
    torch.set_num_threads(1)  # Sums in another order would give other weights.
    if args.cache:
        args.cache.mkdir(parents=True, exist_ok=True)
    for name in args.only or HEADS:
        import_module(HEADS[name]).train(args.data, args.seed, args.cache)


if __name__ == "__main__":
    main()
