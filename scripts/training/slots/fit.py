"""The training loop."""

import time
from collections import defaultdict
from random import Random

import numpy as np
import torch

from .network import Network, loss
from .rows import Row

_BATCH = 48


def fit(rows: list[Row], vocabulary: list[str], epochs: int, rng: Random) -> Network:
    torch.manual_seed(rng.randrange(2**32))
    network, ids = Network(len(vocabulary)), {word: index for index, word in enumerate(vocabulary, 1)}
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, betas=(0.9, 0.98), fused=True)
    rounds = [_batches(rows, rng) for _ in range(epochs)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser,
        4e-3,
        total_steps=sum(map(len, rounds)),
        pct_start=0.08,
        anneal_strategy="linear",
        cycle_momentum=False,
    )
    for epoch, batches in enumerate(rounds, 1):
        total, started = 0.0, time.process_time()
        for batch in batches:
            inputs, labels = _tensors(batch, ids)
            error = loss(network(*inputs), *labels)
            optimiser.zero_grad()
            (error / _BATCH).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0, foreach=True)
            optimiser.step()
            schedule.step()
            total += error.item()
        print(f"epoch {epoch}: loss {total / len(rows):.3f}, {time.process_time() - started:.0f} s", flush=True)
    return network.eval()


def _batches(rows: list[Row], rng: Random) -> list[list[Row]]:
    """Messages of one length go together, so that nothing is padded."""
    by_length = defaultdict(list)
    for row in rng.sample(rows, len(rows)):
        by_length[len(row.folded)].append(row)
    batches = [same[start : start + _BATCH] for same in by_length.values() for start in range(0, len(same), _BATCH)]
    return rng.sample(batches, len(batches))


def _tensors(batch: list[Row], ids: dict[str, int]) -> tuple[tuple, tuple]:
    def by_message(name: str) -> torch.Tensor:
        return torch.from_numpy(np.stack([getattr(row, name) for row in batch])).float()

    def by_slot(name: str) -> torch.Tensor:
        return torch.from_numpy(np.concatenate([getattr(row, name) for row in batch])[kept.numpy()])

    # Idle slots teach little and cost as much as any other.
    idle = torch.from_numpy(np.concatenate([row.idle for row in batch]))
    kept = ~idle | (torch.rand(idle.shape) < 0.35)
    kept[0] = True
    spelt = torch.tensor([[ids.get(word, 0) for word in row.folded] for row in batch])
    spelt *= torch.rand(spelt.shape) > 0.1
    owners = torch.repeat_interleave(torch.tensor([len(row.flags) for row in batch]))[kept]
    slots, flags, pairs = (by_slot(name).float() for name in ("slots", "flags", "pairs"))
    inputs = (by_message("vectors"), spelt, by_message("shapes"), slots, flags, pairs, owners)
    return inputs, tuple(by_slot(name) for name in ("tags", "operations", "gists", "many"))
