"""A sample as the network's inputs and the outputs that are wanted of it, and batches of those."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice
from random import Random

import numpy as np

from soni.du.embedded.bundle import Bundle
from soni.du.embedded.encoder import Encoded, Encoder, Floats
from soni.du.embedded.network.features import Inputs, listed_values, make_inputs, mentions_in, parsed, shifts_in
from soni.du.embedded.network.labels import Move, Stance
from soni.du.embedded.network.network import load_shortcut
from soni.du.embedded.network.profiles import Profiles
from soni.du.embedded.network.scene import Scene, Setting, opening
from soni.du.models import FaqInfo, FlowInfo, SlotInfo

from .samples import Sample, Value

UNKNOWN = -100
_LONGEST, _MOST_UNPLACED, _CACHED_TEXTS = 80, 2, 50_000
_SETTINGS = {"confirm": Setting.CONFIRMING, "change": Setting.CHANGING, "done": Setting.DONE, "ask": Setting(0)}


@dataclass(frozen=True)
class Row:
    inputs: Inputs
    labels: dict[str, np.ndarray]


class Rows:
    def __init__(self, rng: Random, encoder: Encoder, shortcut: Floats | None) -> None:
        self._rng, self._encoder, self._shortcut = rng, copy(encoder), shortcut
        self._encoder.encode = lru_cache(_CACHED_TEXTS)(self._encoder.encode)
        self._profiles = Profiles(self._encoder, size=8192)

    def rows(self, sample: Sample) -> Iterator[Row]:
        """A request is often shown twice, against two flows, since the contrast teaches what asking for one means."""
        message, seen = self._encoder.encode(sample.text), set()
        for _ in range((0 < len(message.ids) <= _LONGEST) * (1 + bool(sample.targets))):
            scene, in_place = self._scene(sample, message)
            if scene.flow.name not in seen:
                seen.add(scene.flow.name)
                yield self._row(sample, message, scene, in_place)

    def _row(self, sample: Sample, message: Encoded, scene: Scene, in_place: bool) -> Row:
        name = scene.flow and scene.flow.name
        wanted = name in sample.targets if Setting.OPENING in scene.setting else None
        conventions = sample.conventions
        if scene.is_in_a_flow and self._shortcut is not None:
            message = message.estimated(self._shortcut)
        mentions = mentions_in(sample.text, scene.slots, conventions)
        inputs = make_inputs(
            message, scene, mentions, shifts_in(sample.text, scene, conventions), conventions, self._profiles
        )
        moves = [UNKNOWN if move in sample.unknown or not in_place else move in sample.moves for move in Move]
        if Move.YES not in sample.moves:
            moves[Move.OK] = UNKNOWN
        elif in_place and Move.OK in sample.moves:
            moves[Move.OK] = True
        named = [part.target for part in sample.parts if part.move in (Move.CHANGE, Move.RECALL)]
        knows_target = bool(sample.targets) or not sample.unknown & {Move.DO, Move.ASK}
        labels = {
            "moves": np.array(moves, np.float32),
            "wanted": np.array([UNKNOWN if wanted is None or not knows_target else wanted], np.float32),
            "named": np.array(
                ([*(n in named for n in scene.slots), True].index(True) + 1) % (len(scene.slots) + 1)
                if named and in_place
                else UNKNOWN
            ),
            **_part_labels(sample, message, in_place),
            **_value_labels(sample, message, scene, known=wanted is not False),
        }
        return Row(inputs, labels)

    def _scene(self, sample: Sample, message: Encoded) -> tuple[Scene, bool]:
        """The scene, and whether it is the one that the message was sent in, or a second look for another flow."""
        rng, situation, catalog = self._rng, sample.situation, sample.catalog
        targets: dict[str, FlowInfo | FaqInfo] = {**{faq.id: faq for faq in catalog.faqs}, **catalog.flows}
        if situation.flow:
            others = [name for name in sample.targets if name != situation.flow]
            asks = sample.moves & {Move.DO, Move.ASK, Move.OPTIONS, Move.REMARK}
            if (
                sample.parts[0].move is None
                or len(targets) < 2
                or rng.random() > (0.4 if others else 0.2 if Move.ASK in asks else 0.1 if asks else 0)
            ):
                setting = _SETTINGS[situation.state]
                if situation.state == "ask" and rng.random() < 0.03 and not sample.moves & {Move.YES, Move.NO}:
                    setting = Setting.MENU
                question = "" if situation.state == "done" else situation.question
                return Scene(setting, sample.flow, sample.flow.slots, situation.held, situation.asked, question), True
            del targets[situation.flow]
        named = [part.target for part in sample.parts if part.target in targets and part.move is not Move.CHANGE]
        rivals = [name for name in situation.menu or targets if name not in named]
        if named and (not rivals or rng.random() < 0.7):
            name = rng.choice(named)
        else:
            rivals = rng.sample(rivals, min(len(rivals), 40))
            name = max(rivals, key=lambda rival: self._nearness(targets[rival], message) + rng.gauss(0, 0.04))
        return opening(targets[name], menu=situation.state == "menu"), not situation.flow

    def _nearness(self, target: FlowInfo | FaqInfo, message: Encoded) -> float:
        flow = target.as_flow if isinstance(target, FaqInfo) else target
        return float((self._profiles.flow(flow.description, flow.examples).vectors @ message.vector).max())


def _part_labels(sample: Sample, message: Encoded, in_place: bool) -> dict[str, np.ndarray]:
    parts, starts = np.full(len(message.ids), UNKNOWN), np.full(len(message.ids), UNKNOWN, np.float32)
    for part, span in zip(sample.parts, sample.laid_out[1], strict=True):
        if part.move is not None and in_place and len(within := message.tokens_in(*span)):
            parts[within], starts[within], starts[within[0]] = part.move, 0, 1
    return {"parts": parts, "part_starts": starts}


def _value_labels(sample: Sample, message: Encoded, scene: Scene, *, known: bool) -> dict[str, np.ndarray]:
    """`slots` holds every slot that a word may belong to, since a public set may not say which."""
    size, names, listed = len(message.ids), [None, *scene.slots], [None, *listed_values(scene.slots)]
    slots = np.full((size, len(names)), not known or sample.loose)
    slots[:, 0] = True
    stances, choices, starts = np.full(size, UNKNOWN), np.full(size, UNKNOWN), np.full(size, UNKNOWN, np.float32)
    rivals = np.zeros((size, len(listed)), bool)
    unplaced = np.full((_MOST_UNPLACED, 3), UNKNOWN)
    values = [value for value in sample.values if known and scene.flow and value.flow == scene.flow.name]
    for value in values:
        slots[:, names.index(value.slot)] = False
    for value in values:
        slot, within = scene.slots[value.slot], message.tokens_in(value.start, value.end)
        slots[within] = [name == value.slot for name in names]
        stances[within], starts[within], starts[within[:1]] = value.stance, 0, 1
        if slot.type.name == "enum" and value.stance is not Stance.RELATIVE:
            meant = (slot.name, meant_label(slot, value, sample))
            choices[within] = listed.index(meant) if meant in listed else 0
            rivals[within] = [entry is None or entry[0] == slot.name for entry in listed]
    for row, (name, said) in zip(unplaced, sample.unplaced.items() if known else (), strict=False):
        choice = listed.index((name, said)) if (name, said) in listed else UNKNOWN
        row[:] = names.index(name), Stance.DENIED if said == "False" else Stance.GIVEN, choice
    for name in sample.unplaced if known else ():
        slots[slots[:, 0], names.index(name)] = True
    return {
        "slots": slots,
        "stances": stances,
        "value_starts": starts,
        "choices": choices,
        "rivals": rivals,
        "unplaced": unplaced,
    }


def meant_label(slot: SlotInfo, value: Value, sample: Sample) -> str | None:
    labels = [choice.label for choice in slot.type.choices]
    if value.meaning:
        start = value.meaning.strip().lower()
        return min((label for label in labels if label.lower().startswith(start)), key=len, default=None)
    meant = parsed(slot, sample.text[value.start : value.end], sample.conventions)
    return meant if meant in labels else None


def _padded(arrays: Sequence[np.ndarray], fill: float) -> np.ndarray:
    shape = [max(sizes) for sizes in zip(*(array.shape for array in arrays), strict=True)]
    batch = np.full((len(arrays), *shape), fill, arrays[0].dtype)
    for place, array in zip(batch, arrays, strict=True) if shape else ():
        place[tuple(map(slice, array.shape))] = array
    return batch if shape else np.array(arrays)


def batches(samples: Iterator[Sample], rng: Random, size: int, bundle: Bundle) -> Iterator[dict[str, np.ndarray]]:
    """Rows of about one length go together, which saves padding."""
    rows = chain.from_iterable(map(Rows(rng, bundle.encoder(), load_shortcut(bundle.folder)).rows, samples))
    while True:
        pool = sorted(islice(rows, 24 * size), key=lambda row: len(row.inputs.tokens))
        for start in rng.sample(range(0, len(pool), size), len(pool) // size):
            chosen = pool[start : start + size]
            batch = {name: _padded([vars(row.inputs)[name] for row in chosen], 0) for name in vars(chosen[0].inputs)}
            for name, first in chosen[0].labels.items():
                batch[f"true_{name}"] = _padded([row.labels[name] for row in chosen], first.dtype != bool and UNKNOWN)
            yield batch
