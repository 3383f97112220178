"""The network, its loss and its export."""

import io
import warnings
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional

from soni.du.embedded.slots.features import FLAGS, PAIRS, VIEWS
from soni.du.embedded.slots.head import MOST_COUNTED, OPERATIONS, Gist
from soni.du.embedded.slots.words import SHAPES

from .rows import BEGINS, CONTINUES

_ENCODER_WIDTH = 384
_WIDTH = 96
_SHARED = 32
CREDIT = (
    "Soni's slot head. Learnt from Schema-Guided Dialogue (Rastogi et al. 2020, CC BY-SA 4.0), Restaurants-8k "
    "(Coope et al. 2020, CC BY 4.0) and model-written text. Licence: CC BY-SA 4.0."
)


class Network(nn.Module):
    """Reads the message once for all slots, then once for each; the slots then see each other's claims on each word."""

    def __init__(self, vocabulary: int) -> None:
        super().__init__()
        self.word = nn.Linear(_ENCODER_WIDTH, _WIDTH)
        self.spelling = nn.Embedding(vocabulary + 1, _WIDTH)
        nn.init.normal_(self.spelling.weight, std=0.2)
        self.shape = nn.Linear(SHAPES, _WIDTH)
        self.context = nn.LSTM(_WIDTH, _WIDTH // 2, batch_first=True, bidirectional=True)
        self.meaning = nn.Linear(_ENCODER_WIDTH, 40)
        self.slot = nn.Sequential(nn.Linear(VIEWS * 40 + FLAGS, 128), nn.ReLU(), nn.Linear(128, 2 * _WIDTH))
        self.pair = nn.Linear(PAIRS, _WIDTH)
        self.norm = nn.LayerNorm(_WIDTH)
        self.first = nn.LSTM(_WIDTH, _WIDTH // 2, batch_first=True, bidirectional=True)
        self.claim = nn.Linear(_WIDTH, _SHARED)
        self.rivals = nn.Linear(2 * _SHARED + FLAGS, _WIDTH)
        self.second = nn.LSTM(_WIDTH, _WIDTH // 2, batch_first=True, bidirectional=True)
        self.tags = nn.Linear(_WIDTH, 2 + len(OPERATIONS))
        self.gist = nn.Sequential(nn.Linear(_WIDTH + FLAGS, 64), nn.ReLU(), nn.Linear(64, Gist.ONE + MOST_COUNTED))

    def forward(self, vectors, ids, shapes, slots, flags, pairs, owners=None) -> tuple[Tensor, Tensor, Tensor]:
        """Messages of one length, and all their slots. `owners` gives each slot's message where there are several."""
        scale = _ENCODER_WIDTH**0.5
        words = self.word(self._thin(vectors * scale, 0.2)) + self.spelling(ids) + self.shape(shapes)
        words = words + self.context(words)[0]
        meanings = self.meaning(self._thin(slots * scale, 0.35)).flatten(1)
        gain, shift = self.slot(torch.cat([meanings, 2 * flags], dim=1))[:, None].chunk(2, dim=2)
        words = words if owners is None else words.index_select(0, owners)
        states = self.norm(words * (1 + gain) + shift + self.pair(3 * pairs))
        states = states + self.first(states)[0]
        claims = self.claim(states).relu()
        strongest = _strongest(claims, owners, len(vectors))
        told = flags[:, None].expand(-1, claims.shape[1], -1)
        states = states + self.rivals(torch.cat([strongest, strongest - claims, told], dim=2))
        states = self.second(states)[0]
        scores = 3 * self.tags(states)
        return scores[..., :2], scores[..., 2:], self.gist(torch.cat([3 * states.max(dim=1)[0], flags], dim=1))

    def _thin(self, vectors: Tensor, rate: float) -> Tensor:
        """Dropout with one mask for each message or slot, since drawing a number for every entry is slow."""
        if not self.training:
            return vectors
        return vectors * ((torch.rand(len(vectors), 1, _ENCODER_WIDTH) > rate) / (1 - rate))


def _strongest(claims: Tensor, owners: Tensor | None, messages: int) -> Tensor:
    if owners is None:
        return claims.amax(dim=0, keepdim=True).expand_as(claims)
    seats = torch.arange(len(owners)) - torch.searchsorted(owners, owners)
    width = int(seats.max()) + 1
    table = claims.new_zeros(messages * width, *claims.shape[1:]).index_copy(0, owners * width + seats, claims)
    return table.unflatten(0, (messages, width)).max(dim=1)[0].index_select(0, owners)


def loss(
    outputs: tuple[Tensor, Tensor, Tensor], tags: Tensor, operations: Tensor, gists: Tensor, many: Tensor
) -> Tensor:
    """A slot with one value is scored as it is decoded: one softmax over every span, and no span at all."""
    scores, operation_scores, gist_scores = outputs
    begins, continues = scores.unbind(dim=2)
    running = continues.cumsum(dim=1)
    ending_here = running + (begins - running).logcumsumexp(dim=1)
    total = functional.softplus(ending_here.logsumexp(dim=1))
    right = (begins * (tags == BEGINS) + continues * (tags == CONTINUES)).sum(dim=1)
    by_word = functional.cross_entropy(functional.pad(scores, (1, 0)).transpose(1, 2), tags, reduction="none").sum(
        dim=1
    )
    return (
        torch.where(many, by_word, total - right + 0.1 * by_word).sum()
        + functional.cross_entropy(operation_scores.transpose(1, 2), operations, reduction="sum")
        + functional.cross_entropy(gist_scores, gists, reduction="sum")
    )


class _OneMessage(nn.Module):
    def __init__(self, network: Network, temperature: float) -> None:
        super().__init__()
        self.network, self.temperature = network, temperature

    def forward(self, vectors, ids, shapes, slots, flags, pairs):
        tags, operations, gists = self.network(vectors[None], ids[None], shapes[None], slots, flags, pairs)
        return tags / self.temperature, operations, (gists / self.temperature).softmax(dim=1)


def export(network: Network, vocabulary: list[str], temperature: float, path: Path) -> None:
    inputs = {
        "vectors": (torch.zeros(5, _ENCODER_WIDTH), {0: "words"}),
        "ids": (torch.zeros(5, dtype=torch.int64), {0: "words"}),
        "shapes": (torch.zeros(5, SHAPES), {0: "words"}),
        "slots": (torch.zeros(2, VIEWS, _ENCODER_WIDTH), {0: "slots"}),
        "flags": (torch.zeros(2, FLAGS), {0: "slots"}),
        "pairs": (torch.zeros(2, 5, PAIRS), {0: "slots", 1: "words"}),
    }
    graph = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            _OneMessage(network, temperature).eval(),
            tuple(example for example, _ in inputs.values()),
            graph,
            input_names=list(inputs),
            output_names=["tags", "operations", "gists"],
            dynamic_axes={name: axes for name, (_, axes) in inputs.items()},
            opset_version=17,
            dynamo=False,
        )
    model = onnx.load_from_string(graph.getvalue())
    for node in model.graph.node:
        node.doc_string = ""  # These would hold the paths of the machine that trained it.
    onnx.helper.set_model_props(model, {"vocabulary": " ".join(vocabulary), "credit": CREDIT})
    onnx.save(model, path)
