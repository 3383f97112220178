"""Trains and exports the network: the encoder's upper three layers, trained on, over the lower three's output."""

import math
import time
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from onnx import TensorProto
from onnxruntime.quantization import QuantType, quantize_dynamic
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.data import DataLoader, IterableDataset

from soni.du.embedded.bundle import Bundle
from soni.du.embedded.encoder import load_encoder
from soni.du.embedded.network.features import FLAGS, LEAD, Flag, Pair
from soni.du.embedded.network.labels import Move, Stance
from soni.du.embedded.network.network import SHORTCUT_FILE

from .adapting import adapted, shortcut
from .rows import UNKNOWN, batches
from .samples import Sample

WIDTH, HEADS, SMALL = 384, 12, 96
_BASE, _LAYERS = "sentence-transformers/all-MiniLM-L6-v2", (3, 4, 5)
INPUTS = ("tokens", "flags", "slots", "pairs", "choices", "likeness")
OUTPUTS = (
    "moves",
    "wanted",
    "named",
    "parts",
    "part_starts",
    "slot_scores",
    "stances",
    "value_starts",
    "choice_scores",
)
_NEVER = -1e4
_BATCH, _RATE, _KEPT_BATCHES = 32, 3e-4, 600
#: Weights that are averaged with those of the stage before do better on new writers.
_KEPT_OF_START = 0.3
# It is about twice as quick where the processor has it, and far slower elsewhere.
_HAS_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()


class Packing:
    """Only some tokens pass through the layers. The others are attended to as they came, which saves a third."""

    def __init__(self, tokens: Tensor, passing: Tensor, *, is_batch: bool) -> None:
        self._tokens, self._is_batch, passing = tokens, is_batch, passing.flatten()
        self._taken = passing.nonzero()[:, 0]
        size = passing.shape[0]
        self._places = torch.where(passing, size + passing.long().cumsum(0) - 1, torch.arange(size))

    def pack(self, x: Tensor) -> Tensor:
        return self._in_a_row(x).index_select(1, self._taken)

    def unpack(self, x: Tensor) -> Tensor:
        row = torch.cat([self._in_a_row(self._tokens), x], 1).index_select(1, self._places)
        return row.view_as(self._tokens) if self._is_batch else row

    def _in_a_row(self, x: Tensor) -> Tensor:
        return x.reshape(1, -1, WIDTH) if self._is_batch else x


def _by_head(x: Tensor) -> Tensor:
    return x.reshape(x.shape[0], x.shape[1], -1, WIDTH // HEADS).transpose(1, 2)


class _Attention(torch.autograd.Function):
    """Of one unpadded row. It is exported as ONNX Runtime's own operator, which does the work of thirty."""

    @staticmethod
    def forward(context, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        return functional.scaled_dot_product_attention(*map(_by_head, (query, key, value))).transpose(1, 2).flatten(2)

    @staticmethod
    def symbolic(graph, query, key, value):
        return graph.op("com.microsoft::MultiHeadAttention", query, key, value, num_heads_i=HEADS).setType(query.type())


class Layer(nn.Module):
    def __init__(self, weights: dict[str, Tensor], number: int) -> None:
        super().__init__()
        self.query, self.memory = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, 2 * WIDTH)
        self.merge = nn.Linear(WIDTH, WIDTH)
        self.widen, self.narrow = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)
        self.first_norm, self.second_norm = nn.LayerNorm(WIDTH, 1e-12), nn.LayerNorm(WIDTH, 1e-12)
        sources = {
            "query": ["attention.self.query"],
            "memory": ["attention.self.key", "attention.self.value"],
            "merge": ["attention.output.dense"],
            "widen": ["intermediate.dense"],
            "narrow": ["output.dense"],
            "first_norm": ["attention.output.LayerNorm"],
            "second_norm": ["output.LayerNorm"],
        }
        self.load_state_dict(
            {
                f"{own}.{kind}": torch.cat([weights[f"encoder.layer.{number}.{name}.{kind}"] for name in names])
                for own, names in sources.items()
                for kind in ("weight", "bias")
            }
        )

    def forward(self, x: Tensor, packing: Packing, padding: Tensor | None) -> Tensor:
        query, (key, value) = self.query(x), self.memory(packing.unpack(x)).split(WIDTH, -1)
        if padding is None:
            attended = _Attention.apply(query, key, value)
        else:
            scores = _by_head(packing.unpack(query)) @ _by_head(key).transpose(-1, -2) * (WIDTH // HEADS) ** -0.5
            attended = packing.pack(((scores + padding).softmax(-1) @ _by_head(value)).transpose(1, 2).flatten(2))
        x = self.first_norm(x + self.merge(attended))
        return self.second_norm(x + self.narrow(functional.gelu(self.widen(x))))


class Network(nn.Module):
    def __init__(self, frame: np.ndarray, *, adapts: bool) -> None:
        """`frame` is what the lower layers make of the tokens that open and close a text.

        One that `adapts` runs on another encoder, whose states it first maps to those of the lower layers.
        """
        super().__init__()
        self.adapter = nn.Linear(WIDTH, WIDTH) if adapts else nn.Identity()
        weights = load_file(hf_hub_download(_BASE, "model.safetensors"))
        self.layers = nn.ModuleList(Layer(weights, number) for number in _LAYERS)
        self.lead = nn.Parameter(torch.tensor(frame))
        self.flags = nn.Linear(FLAGS, WIDTH, bias=False)
        nn.init.normal_(self.flags.weight, std=0.02)
        self.peaks = nn.Linear(WIDTH, 2 * SMALL)
        self.whole = nn.Linear(WIDTH + 2 * SMALL, len(Move) + 1)
        nn.init.constant_(self.whole.bias, -3)
        # Nearness to a flow's examples holds for any assistant, so the layers have only to correct it.
        self.nearness = nn.Parameter(torch.tensor([7.0, 3.0]))
        self.word = nn.Linear(WIDTH, len(Move) + len(Stance) + 3 + 3 * SMALL)
        self.slot = nn.Linear(WIDTH, 2 * SMALL + 1)
        self.pair, self.fit = nn.Linear(len(Pair), SMALL), nn.Linear(SMALL, 1)
        self.choice, self.likeness = nn.Linear(WIDTH, SMALL, bias=False), nn.Parameter(torch.tensor(1.0))

    def forward(self, tokens, flags, slots, pairs, choices, likeness) -> tuple[Tensor, ...]:
        x = torch.cat([tokens[:, :LEAD] + self.lead, self.adapter(tokens[:, LEAD:])], 1) + self.flags(flags)
        lead = torch.arange(x.shape[1]) < LEAD
        padding, outside = None, 0
        if self.training:
            x = x + 0.1 * torch.randn_like(x)
            padding = (~(lead | flags[..., : Flag.SLOT + 1].any(-1)) * _NEVER)[:, None, None]
            outside = (1 - flags[:, LEAD : LEAD + pairs.shape[1], Flag.WORD, None]) * _NEVER
        packing = Packing(x, lead | (flags[..., Flag.WORD] + flags[..., Flag.SLOT] > 0), is_batch=self.training)
        x = packing.pack(x)
        for layer in self.layers:
            x = layer(x, packing, padding)
        x = packing.unpack(x)
        words = x[:, LEAD : LEAD + pairs.shape[1]]
        peaks = (self.peaks(words) + outside).amax(1)
        moves, wanted = self.whole(torch.cat([x[:, 0], peaks], -1)).split([len(Move), 1], -1)
        wanted = wanted + (flags[:, 0, Flag.NEAREST_EXAMPLE : Flag.EXAMPLES] * self.nearness).sum(-1, True) - 2
        sizes = [len(Move), len(Stance), 1, 1, 1, SMALL, SMALL, SMALL]
        parts, stances, part_starts, value_starts, no_choice, query, mixed, meaning = self.word(words).split(sizes, -1)
        of_slots = x.gather(1, slots[..., None].expand(-1, -1, WIDTH)) if self.training else x.index_select(1, slots[0])
        key, mixing, named = self.slot(of_slots).split([SMALL, SMALL, 1], -1)
        fits = self.fit(functional.gelu(mixed[:, :, None] + mixing[:, None] + self.pair(pairs)))[..., 0]
        slot_scores = fits + query @ key.transpose(1, 2) * SMALL**-0.5
        choice_scores = meaning @ self.choice(choices).transpose(1, 2) + 12 * self.likeness * likeness
        choice_scores = torch.cat([no_choice + 4, choice_scores[..., 1:]], -1)
        return (
            moves,
            wanted,
            named[..., 0],
            parts,
            part_starts[..., 0],
            slot_scores,
            stances,
            value_starts[..., 0],
            choice_scores,
        )


def _either(scores: Tensor, labels: Tensor) -> Tensor:
    """Summed over the labels that are known. A little smoothing keeps a mislabelled line from ruling."""
    losses = functional.binary_cross_entropy_with_logits(scores, labels.clamp(0.0005, 0.995), reduction="none")
    return (losses * (labels != UNKNOWN)).sum()


def _one_of(scores: Tensor, labels: Tensor) -> Tensor:
    return functional.cross_entropy(scores.flatten(0, -2), labels.flatten(), reduction="sum")


def losses(outputs: tuple[Tensor, ...], batch: dict[str, Tensor]) -> dict[str, Tensor]:
    moves, wanted, named, parts, part_starts, slots, stances, value_starts, choices = outputs
    absent = (batch["slots"] == 0) * _NEVER
    absent[:, 0] = 0
    slots = (slots + absent[:, None]).log_softmax(-1)
    is_word = batch["true_slots"].any(-1)
    unplaced = 0
    for slot, stance, choice in batch["true_unplaced"].permute(1, 2, 0):
        rows = (slot != UNKNOWN).nonzero()[:, 0]
        likelihood = slots[rows, :, slot[rows]] + stances[rows].log_softmax(-1)[range(len(rows)), :, stance[rows]]
        listed = choices[rows].log_softmax(-1)[range(len(rows)), :, choice[rows].clamp(0)] * (choice[rows, None] > 0)
        unplaced = unplaced - (likelihood + listed + ~is_word[rows] * _NEVER).amax(-1).sum()
    return {
        "moves": _either(moves, batch["true_moves"]) + _either(moves[:, Move.YES], batch["true_moves"][:, Move.YES]),
        "wanted": 1.5 * _either(wanted, batch["true_wanted"]),
        "named": _one_of(named + absent, batch["true_named"]),
        "parts": 0.08 * _one_of(parts, batch["true_parts"]) + 0.15 * _either(part_starts, batch["true_part_starts"]),
        "slots": -0.5 * ((slots + ~batch["true_slots"] * _NEVER).logsumexp(-1) * is_word).sum() + 0.5 * unplaced,
        "stances": 0.5 * _one_of(stances, batch["true_stances"])
        + 0.3 * _either(value_starts, batch["true_value_starts"]),
        "choices": 0.3 * _one_of(choices + ~batch["true_rivals"] * _NEVER, batch["true_choices"]),
    }


def _echoed(stream: Iterator[dict[str, Tensor]], rng: Random) -> Iterator[dict[str, Tensor]]:
    """Each batch comes again some while later, which halves the cost of making them."""
    kept = []
    for batch in stream:
        yield batch
        kept.append({name: array.clone() for name, array in batch.items()})  # out of the shared memory
        if len(kept) > _KEPT_BATCHES:
            yield kept.pop(rng.randrange(len(kept)))


def _fit(network: Network, stream: Iterator[dict[str, Tensor]], steps: int, checkpoint: Path) -> None:
    heads = [value for name, value in network.named_parameters() if not name.startswith(("layers", "adapter"))]
    body = [*network.layers.parameters(), *network.adapter.parameters()]
    groups = [{"params": body, "lr": _RATE}, {"params": heads, "lr": 4 * _RATE}]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda n: min((n + 1) / 100, 1, 1.5 * (1 - n / steps)))
    network.train()
    totals, started = {}, time.monotonic()
    for step, batch in enumerate(islice(stream, steps), 1):
        with torch.autocast("cpu", torch.bfloat16, enabled=_HAS_BFLOAT16):
            outputs = network(*(batch[name] for name in INPUTS))
        parts = losses(tuple(output.float() for output in outputs), batch)
        (sum(parts.values()) / len(batch["tokens"])).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 5, foreach=True)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        for name, loss in parts.items():
            totals[name] = totals.get(name, 0) + loss.item() / len(batch["tokens"]) / 200
        if step % 200 == 0 or step == steps:
            torch.save(network.state_dict(), checkpoint)
            shown = " ".join(f"{name} {total:.3f}" for name, total in totals.items())
            print(f"step {step} of {steps}, {math.ceil(time.monotonic() - started)} s: {shown}", flush=True)
            totals = {}


def export(network: Network, batch: dict[str, Tensor], path: Path) -> None:
    """With the large matrices in 8 bits."""
    sizes = {"tokens": ["sequence"], "flags": ["sequence"], "slots": ["slots"], "pairs": ["words", "slots"],
             "choices": ["choices"], "likeness": ["words", "choices"]}  # fmt: skip
    axes = {name: dict(enumerate(names, 1)) for name, names in sizes.items()}
    axes |= {name: {1: f"{name}_1"} for name in OUTPUTS[2:]}
    axes |= {name: {1: "words", 2: f"{name}_2"} for name in ("slot_scores", "choice_scores")}
    with TemporaryDirectory() as folder:
        whole = Path(folder, "network.onnx")
        names = {"input_names": INPUTS, "output_names": OUTPUTS, "dynamic_axes": axes}
        torch.onnx.export(
            network.eval(), tuple(batch[name][:1] for name in INPUTS), whole, dynamo=False, opset_version=17, **names
        )
        matrices = ("query", "memory", "merge", "widen", "narrow")
        large = [f"/layers.{n}/{name}/MatMul" for n in range(len(_LAYERS)) for name in matrices]
        weights = {"per_channel": True, "reduce_range": True, "weight_type": QuantType.QInt8}
        unknown = {"DefaultTensorType": TensorProto.FLOAT}  # No shape is inferred past the fused attention.
        quantize_dynamic(whole, path, nodes_to_quantize=large, extra_options=unknown, **weights)


class _Batches(IterableDataset):
    def __init__(self, samples: Callable[[], Iterator[Sample]], seed: int, bundle: Bundle) -> None:
        self._samples, self._seed, self._bundle = samples, seed, bundle

    def __iter__(self) -> Iterator[dict[str, np.ndarray]]:
        return batches(self._samples(), Random(self._seed), _BATCH, self._bundle)


def train_network(
    samples: Callable[[], Iterator[Sample]], folder: Path, checkpoint: Path, steps: int, seed: int
) -> None:
    """It goes on from `checkpoint`, if that exists."""
    torch.set_num_threads(1)  # The other core encodes the messages.
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    english, bundle = load_encoder(), Bundle.load(folder)
    frame = english.run(english.tokenizer.split("Hello, is this the right place?")[0])[-1][0, [0, -1]]
    if bundle.is_multilingual:  # Its encoder is not cut in two.
        (folder / SHORTCUT_FILE).unlink(missing_ok=True)
    elif not (folder / SHORTCUT_FILE).exists():
        np.save(folder / SHORTCUT_FILE, shortcut(english))
    network = Network(frame, adapts=bundle.is_multilingual)
    state = torch.load(checkpoint) if checkpoint.exists() else {}
    if bundle.is_multilingual and "adapter.weight" not in state:
        state = adapted(state, bundle.encoder(), english)
    network.load_state_dict(network.state_dict() | state)
    loader = DataLoader(
        _Batches(samples, seed, bundle), None, num_workers=1, prefetch_factor=48, multiprocessing_context="spawn"
    )
    stream = _echoed(iter(loader), Random(seed))
    _fit(network, stream, steps, checkpoint)
    if not bundle.is_multilingual:
        ends = network.state_dict()
        network.load_state_dict({name: end.lerp(state.get(name, end), _KEPT_OF_START) for name, end in ends.items()})
    export(network, next(stream), folder / "network.onnx")
