"""Trains the dialogue-act head."""

import pickle
import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from training.acts_data import Sample, all_samples
from training.acts_phrases import lexicon

from soni.du.embedded.acts import WEIGHTS, Move, Situation, token_flags, topic_tokens
from soni.du.embedded.acts_spelling import spell_out_emoji
from soni.du.embedded.encoder import load_encoder

VOCABULARY, WORD_WIDTH, WIDTH, FEATURES, HIDDEN = 1500, 16, 80, 128, 112
NETWORKS, EPOCHS, BATCH = 3, 5, 128
#: Giving a yes to what is none costs this much more than other mistakes.
FALSE_YES_COST = 1.0
#: Dropout and averaging leave the networks too doubtful of plain answers. This was chosen on heldout.txt.
SHARPENING = 1.3

Batch = dict[str, Tensor]


def _matrix(rows: int, columns: int) -> nn.Parameter:
    return nn.Parameter(torch.randn(rows, columns) / (2 * rows) ** 0.5)


class Network(nn.Module):
    """The twin of `ActHead._logits`, whose weights have these names."""

    def __init__(self) -> None:
        super().__init__()
        self.project, self.flags = _matrix(384, WIDTH), _matrix(3, WIDTH)
        self.words, self.widen = _matrix(VOCABULARY + 1, WORD_WIDTH), _matrix(WORD_WIDTH, WIDTH)
        self.window, self.hidden = _matrix(WIDTH, 3 * FEATURES), _matrix(2 * FEATURES + WIDTH, HIDDEN)
        self.out = _matrix(HIDDEN, len(Move))
        self.situations = nn.Parameter(torch.zeros(len(Situation), WIDTH))
        self.window_bias = nn.Parameter(torch.zeros(1, FEATURES))
        self.hidden_bias = nn.Parameter(torch.zeros(len(Situation), HIDDEN))
        self.out_bias = nn.Parameter(torch.zeros(len(Situation), len(Move)))

    def forward(self, batch: Batch) -> Tensor:
        rows, vectors, situation = batch["rows"], batch["tokens"].float(), batch["situation"]
        if self.training:
            rows = rows * (torch.rand(rows.shape) > 0.25)
            vectors = vectors * self._drop(torch.ones(len(rows), 1, 384), 0.2)
        tokens = vectors @ self.project + self.words[rows] @ self.widen + batch["flags"] @ self.flags
        tokens = torch.tanh(tokens + self.situations[situation, None])
        before, here, after = (tokens @ self.window).chunk(3, dim=2)
        here = here + functional.pad(before[:, :-1], (0, 0, 1, 0)) + functional.pad(after[:, 1:], (0, 0, 0, 1))
        features = torch.relu(here + self.window_bias)
        pooled = torch.cat([features.max(1).values, features.mean(1), tokens.mean(1)], dim=1)
        hidden = torch.relu(self._drop(pooled, 0.15) @ self.hidden + self.hidden_bias[situation])
        return self._drop(hidden, 0.1) @ self.out + self.out_bias[situation]

    def _drop(self, values: Tensor, rate: float) -> Tensor:
        return functional.dropout(values, rate, self.training)


class Corpus:
    """Encoded samples, served in batches of one length so that nothing needs padding."""

    def __init__(self, samples: Sequence[Sample], cache: Path | None) -> None:
        encoder = load_encoder()
        stored = cache / "acts-encodings.pickle" if cache else None
        known = pickle.loads(stored.read_bytes()) if stored and stored.exists() else {}
        encodings = {}
        for text in {sample.text for sample in samples}:
            if text not in known:
                encoded = encoder.encode(spell_out_emoji(text))
                known[text] = encoded.ids.tolist(), encoded.tokens.astype(np.float16)
            encodings[text] = known[text]
        if stored:
            stored.write_bytes(pickle.dumps(encodings))
        self.samples = [sample for sample in samples if encodings[sample.text][0]]
        self.ids, self.tokens = zip(*(encodings[sample.text] for sample in self.samples), strict=True)
        counts = Counter(token for ids in self.ids for token in ids)
        self.vocabulary = [token for token, _ in counts.most_common(VOCABULARY)]
        rows = {token: row for row, token in enumerate(self.vocabulary, start=1)}
        self.rows = [np.array([rows.get(token, 0) for token in ids]) for ids in self.ids]
        topics = (topic_tokens(sample.topic, encoder) for sample in self.samples)
        self.flags = [token_flags(ids, topic) for ids, topic in zip(self.ids, topics, strict=True)]
        self.right = torch.tensor([[move in sample.moves for move in Move] for sample in self.samples])
        self.situations = torch.tensor([int(sample.situation) for sample in self.samples])

    def groups(self, rng: random.Random) -> list[list[int]]:
        by_length: dict[int, list[int]] = {}
        for n in rng.sample(range(len(self.ids)), len(self.ids)):
            by_length.setdefault(len(self.ids[n]), []).append(n)
        groups = [same[at : at + BATCH] for same in by_length.values() for at in range(0, len(same), BATCH)]
        return rng.sample(groups, len(groups))

    def batch(self, group: list[int]) -> Batch:
        columns = {"tokens": self.tokens, "rows": self.rows, "flags": self.flags}
        batch = {name: torch.from_numpy(np.stack([column[n] for n in group])) for name, column in columns.items()}
        return batch | {"situation": self.situations[group], "right": self.right[group]}


def _surprise(logits: Tensor, right: Tensor) -> Tensor:
    return logits.logsumexp(1) - logits.masked_fill(~right, -1e4).logsumexp(1)


def _fit(corpus: Corpus, seed: int) -> Network:
    torch.manual_seed(seed)
    rng, network = random.Random(seed), Network()
    groups = [group for _ in range(EPOCHS) for group in corpus.groups(rng)]
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 4e-3, total_steps=len(groups), pct_start=0.1)
    for group in groups:
        batch = corpus.batch(group)
        logits, right = network(batch), batch["right"]
        false_yes = -torch.log1p(-0.999 * logits.softmax(1)[:, Move.YES]) * ~right[:, Move.YES]
        loss = (_surprise(logits, right) + FALSE_YES_COST * false_yes).sum() / BATCH
        optimizer.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimizer.step()
        schedule.step()
    return network.eval()


def export(networks: list[Network], vocabulary: list[int], path: Path) -> None:
    weights = {
        name: np.stack([network.state_dict()[name].numpy() for network in networks])
        for name in networks[0].state_dict()
    }
    weights["out"] *= SHARPENING
    weights["out_bias"] *= SHARPENING
    halved = {name: array.astype(np.float16) for name, array in weights.items()}
    np.savez_compressed(path, lexicon=np.array(lexicon()), vocabulary=np.array(vocabulary, dtype=np.int32), **halved)


def train(data: Path, seed: int = 0, cache: Path | None = None) -> None:
    corpus = Corpus(all_samples(data, seed), cache)
    export([_fit(corpus, seed + n) for n in range(NETWORKS)], corpus.vocabulary, WEIGHTS)
