"""Runs the network on a message in a scene."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from soni.du.embedded.bundle import Thresholds
from soni.du.embedded.encoder import Encoded, Encoder, Floats, open_session
from soni.du.embedded.network.features import make_inputs, mentions_in, shifts_in
from soni.du.embedded.network.labels import Move, Stance
from soni.du.embedded.network.lessons import Lesson, smoothed
from soni.du.embedded.network.profiles import Profiles
from soni.du.embedded.network.scene import Scene, Setting
from soni.du.embedded.probabilities import softmax
from soni.lazy import cached_property
from soni.values.base import Conventions, Mention

# Attention is quadratic, so a long message is read in windows of this many tokens.
_WINDOW = 94
_MOST_LESSONS = 32
SHORTCUT_FILE = "shortcut.npy"


@dataclass(frozen=True)
class Part:
    """A stretch of a message that makes one move."""

    move: Move
    start: int
    end: int
    probability: float


@dataclass(frozen=True)
class Marks:
    """What the network says of one message in one scene. All are probabilities, but for the choices' scores."""

    message: Encoded
    scene: Scene
    mentions: Mapping[str, Sequence[Mention]]
    shifts: Mapping[str, Sequence[Mention]]
    #: That the message makes each move, that it asks for the scene's flow, and which slot it names without a value.
    moves: Floats
    wanted: float
    named: Floats
    #: By token. A first column stands for no slot, or no choice.
    token_moves: Floats
    part_starts: Floats
    slots: Floats
    stances: Floats
    value_starts: Floats
    choice_scores: Floats

    def made(self, *moves: Move) -> float:
        """The probability of the likeliest of these moves."""
        return max(float(self.moves[move]) for move in moves)

    @cached_property
    def word_starts(self) -> NDArray[np.intp]:
        """The first token of each word."""
        text, starts = self.message.text, self.message.offsets[:, 0].tolist()
        return np.flatnonzero([not (at and text[at - 1].isalnum() and text[at].isalnum()) for at in starts])

    @cached_property
    def word_sizes(self) -> NDArray[np.intp]:
        return np.diff([*self.word_starts, len(self.message.ids)])

    def by_word(self, scores: Floats) -> Floats:
        """Each token gets its word's mean, so that no word is cut in two."""
        sizes = self.word_sizes
        means: Floats = (np.add.reduceat(scores, self.word_starts) / sizes[:, None]).astype(np.float32)
        return means.repeat(sizes, axis=0)

    def span(self, first: int, end: int) -> tuple[int, int]:
        return int(self.message.offsets[first, 0]), int(self.message.offsets[end - 1, 1])

    @cached_property
    def parts(self) -> list[Part]:
        cuts = [first for first in self.word_starts[1:].tolist() if self.part_starts[first] > 1 / 2]
        stretches = pairwise([0, *cuts, len(self.part_starts)])
        means = [(self.token_moves[first:end].mean(axis=0), self.span(first, end)) for first, end in stretches]
        return [Part(Move(int(mean.argmax())), *span, float(mean.max())) for mean, span in means]


class Network:
    """Any number of threads may share it."""

    def __init__(self, folder: Path, encoder: Encoder) -> None:
        self._session = open_session(str(folder / "network.onnx"))
        self.profiles = Profiles(encoder)
        self.shortcut = load_shortcut(folder)
        self._lesson = lru_cache(_MOST_LESSONS)(partial(Lesson.fit, encoder=encoder))

    def mark(self, message: Encoded, scene: Scene, conventions: Conventions, thresholds: Thresholds) -> Marks:
        """The message has at least one token. It may be a sketch, if there is a shortcut and the scene is in a flow."""
        if message.unfinished and self.shortcut is not None:
            message = message.estimated(self.shortcut)
        mentions = mentions_in(message.text, scene.slots, conventions)
        shifts, windows = shifts_in(message.text, scene, conventions), []
        for first in range(0, len(message.ids), _WINDOW):
            cut = {
                name: getattr(message, name)[first : first + _WINDOW] for name in ("ids", "offsets", "tokens", "middle")
            }
            inputs = make_inputs(replace(message, **cut), scene, mentions, shifts, conventions, self.profiles)
            windows.append(self._session.run(None, {name: array[None] for name, array in vars(inputs).items()}))
        outputs = [np.concatenate([row[0] for row in rows]) for rows in zip(*windows, strict=True)]
        moves, wanted, named = (output.reshape(len(windows), -1) for output in outputs[:3])
        token_moves, part_starts, slots, stances, value_starts, choices = outputs[3:]
        strongest = moves.max(axis=0)
        strongest[Move.YES] = moves[:, Move.YES].min()  # What comes later may take it back.
        marks = Marks(
            message,
            scene,
            mentions,
            shifts,
            _sigmoid(strongest),
            float(_sigmoid(wanted).max()),
            softmax(named[0]),
            softmax(token_moves),
            _sigmoid(part_starts),
            softmax(slots),
            softmax(stances),
            _sigmoid(value_starts),
            choices,
        )
        # The examples are requests, so they teach only how values are given in one.
        lesson = scene.flow and Setting.OPENING in scene.setting and self._lesson(scene.flow.examples)
        return _taught(marks, slots, lesson, thresholds) if lesson else marks


def load_shortcut(folder: Path) -> Floats | None:
    """The map by which the network was trained to do without the encoder's upper layers, if it was."""
    return np.load(path).astype(np.float32) if (path := folder / SHORTCUT_FILE).is_file() else None


def _taught(marks: Marks, scores: Floats, lesson: Lesson, thresholds: Thresholds) -> Marks:
    weight = thresholds.lesson_weight * lesson.examples / (lesson.examples + thresholds.lesson_examples)
    slots = marks.by_word(softmax(scores + np.float32(weight) * lesson.scores(marks.message, list(marks.scene.slots))))
    slots = smoothed(slots[marks.word_starts], lesson.examples).repeat(marks.word_sizes, axis=0)
    # The network's stance means nothing for a word that it took for no value.
    lifted = (marks.slots[:, :1] - slots[:, :1]).clip(0)
    stances = marks.stances * (1 - lifted) + lifted * np.eye(len(Stance), dtype=np.float32)[Stance.GIVEN]
    return replace(marks, slots=slots, stances=stances, value_starts=marks.value_starts * (1 - lifted[:, 0]))


#: Assistants that use one bundle share its weights.
load_network = lru_cache(4)(Network)


def _sigmoid(scores: Floats) -> Floats:
    probabilities: Floats = (1 + np.tanh(scores / 2)) / 2
    return probabilities
