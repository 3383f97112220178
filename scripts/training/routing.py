"""Trains the router's calibration on made-up catalogs, and pools the strays that ship with it."""

from collections import Counter
from dataclasses import dataclass
from functools import cache as remember
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits
from training.routing_episodes import Episodes

from soni.du.embedded.encoder import load_encoder
from soni.du.embedded.routing.calibration import Calibration, message_inputs, ranking_inputs
from soni.du.embedded.routing.index import Evidence, Index
from soni.du.embedded.routing.shipped import Shipped
from soni.du.embedded.routing.space import pool
from soni.du.embedded.routing.targets import targets_of

EPISODES = 700
HIDDEN = 16
# How often each kind of message is taken to arrive.
SHARES = {
    "request": 0.72, "shared": 0.05, "stray": 0.09, "answer": 0.06, "far": 0.04, "near": 0.01, "common": 0.02,
    "vague": 0.01,
}  # fmt: skip


@dataclass(frozen=True)
class Case:
    evidence: Evidence
    #: Which targets of the shortlist are right.
    right: np.ndarray
    kind: str


def train(data: Path, seed: int, cache: Path | None) -> None:
    """It encodes only a few thousand texts, so it has no use for `cache`."""
    torch.manual_seed(seed)
    episodes = Episodes(data / "sgd", seed)
    encode = remember(load_encoder().encode)
    strays = {text: pool(encode(text)) for texts in episodes.strays.values() for text in texts}
    cases = []
    for _ in range(EPISODES):
        catalog, shown, queries = episodes.draw()
        targets = targets_of(catalog)
        index = Index.fit(targets, {text: strays[text] for text in shown}, encode)
        for query in queries:
            evidence = index.examine(encode(query.text))
            right = np.array([targets[number].name in query.flows for number in evidence.shortlist])
            cases.append(Case(evidence, right, query.kind))
    Shipped(Calibration(fit_ranking(cases), *fit_network(cases)), strays).save()
    print(f"routing: learnt from {len(cases)} messages to {EPISODES} catalogs")


def fit_ranking(cases: list[Case], decay: float = 2e-5) -> np.ndarray:
    cases = [case for case in cases if case.kind == "request" and case.right.any() and len(case.right) > 1]
    rows = [ranking_inputs(case.evidence) for case in cases]
    inputs = torch.nn.utils.rnn.pad_sequence([torch.tensor(row) for row in rows], batch_first=True)
    goals = torch.nn.utils.rnn.pad_sequence(
        [torch.tensor(case.right / case.right.sum()) for case in cases], batch_first=True
    )
    padding = (inputs == 0).all(dim=2) * -1e4
    weights = torch.zeros(inputs.shape[2], requires_grad=True)

    def loss() -> torch.Tensor:
        surprise = -((inputs @ weights + padding).log_softmax(dim=1) * goals).sum(dim=1)
        return surprise.mean() + decay * weights.square().sum()

    minimise(loss, [weights])
    return weights.detach().numpy()


def fit_network(cases: list[Case], decay: float = 1e-4) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    raw = np.stack([message_inputs(case.evidence) for case in cases])
    mean, spread = raw.mean(axis=0), raw.std(axis=0)
    inputs = torch.tensor(np.pad((raw - mean) / spread, ((0, 0), (0, 1)), constant_values=1))
    goals = torch.tensor([[case.right.any(), case.right.sum() > 1] for case in cases], dtype=torch.float32)
    counts = Counter(case.kind for case in cases)
    shares = torch.tensor([SHARES[case.kind] / counts[case.kind] for case in cases])
    # Only a request can be underspecified.
    shares = torch.stack([shares, shares * goals[:, 0]], dim=1)
    hidden = (torch.randn(inputs.shape[1], HIDDEN) * 0.2).requires_grad_()
    output, linear = torch.zeros(HIDDEN, 2, requires_grad=True), torch.zeros(inputs.shape[1], 2, requires_grad=True)

    def loss() -> torch.Tensor:
        logits = (inputs @ hidden).tanh() @ output + inputs @ linear
        size = sum(weights.square().sum() for weights in (hidden, output, linear))
        return binary_cross_entropy_with_logits(logits, goals, shares, reduction="sum") + decay * size

    minimise(loss, [hidden, output, linear])
    # Folded into the weights, so that the product needs no scaling of its own.
    scaling = np.eye(len(mean) + 1, dtype=np.float32)
    scaling[:-1, :-1] /= spread
    scaling[-1, :-1] = -mean / spread
    return scaling @ hidden.detach().numpy(), output.detach().numpy(), scaling @ linear.detach().numpy()


def minimise(loss, weights: list[torch.Tensor]) -> None:
    optimiser = torch.optim.LBFGS(weights, max_iter=200, line_search_fn="strong_wolfe")

    def step() -> torch.Tensor:
        optimiser.zero_grad()
        value = loss()
        value.backward()
        return value

    optimiser.step(step)
