"""Fits the chooser, by running the whole reader on writers, services and tasks that the network never saw."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

import numpy as np

from soni.du.embedded.bundle import Bundle
from soni.du.embedded.network.features import parsed
from soni.du.embedded.network.labels import Move, Stance
from soni.du.embedded.network.scene import Scene, Setting
from soni.du.embedded.reader import EmbeddedReader, read
from soni.du.embedded.reader.chooser import BIAS, Chooser, terms
from soni.du.models import DialogueContext, OpenOption, SlotValue

from .rows import meant_label
from .samples import Sample, Value

_STATES = {"idle": "idle", "done": "idle", "ask": "waiting_for_slot", "confirm": "confirming"}
_REQUESTS = ("request", "interruption")
_STANCES = {Stance.RELATIVE: "relative", Stance.DENIED: "denied", Stance.ASKED: "asked"}
# A reading's features include its values' probabilities, so those have to settle first.
_ROUNDS = 3
#: The pull towards trusting the first feature as it is, and doubting where an opposing one is high.
_PRIOR = 8.0
#: A feature can only count for a proposal, but for these, which can only count against it, and those, which are flags.
_OPPOSING = ("denied", "against", "changes", "requests", "others", "elsewhere", "guessed")
_FLAGS = ("asked", "opening", "faq", "answers", "by_place")
#: The text has far more near misses than real traffic, so a right proposal of these kinds counts for so many.
_SCARCITY = {"request": 1.4, "interruption": 2.5, "menu": 2.5, "act": 1.8, "values": 1.4}


@dataclass(frozen=True)
class Recorder(Chooser):
    """Keeps every proposal that it is asked about. Until it has weights, it believes the first feature."""

    proposals: list[tuple[str, object, Mapping[str, float]]] = field(default_factory=list)

    def probability(self, kind, claim, features):
        self.proposals.append((kind, claim, features))
        return super().probability(kind, claim, features) if kind in self.weights else next(iter(features.values()))


def context_of(sample: Sample) -> DialogueContext:
    situation, flows = sample.situation, sample.catalog.flows
    slots = sample.flow.slots if sample.flow and situation.state != "done" else {}
    if situation.state == "menu":
        options = [OpenOption(name, flows[name].description, name, "flow") for name in situation.menu]
    elif situation.state == "change":
        options = [OpenOption(name, name.replace("_", " "), name, "slot") for name in slots]
    else:
        choices = slots[situation.asked].type.choices if situation.asked else None
        options = [OpenOption(choice.label, choice.label, choice.value, "value") for choice in choices or ()]
    return DialogueContext.model_construct(
        available_flows={name: flow.description for name, flow in flows.items()},
        current_flow=situation.flow if sample.flow and situation.state != "done" else "none",
        current_slots=dict(situation.held) if slots else {},
        last_flow=situation.flow if situation.state == "done" else None,
        last_slots=dict(situation.held),
        current_prompted_slot=situation.asked,
        conversation_state=_STATES.get(situation.state, "clarifying"),
        question=situation.question,
        options=options,
        recent_turns=[("user", word) for word in _shared_subject(sample)],
        slot_info=dict(slots),
        catalog=sample.catalog,
        conventions=sample.conventions,
    )


def _shared_subject(sample: Sample) -> list[str]:
    """The word that may have led to the sample's menu."""
    descriptions = (sample.catalog.flows[name].description for name in sample.situation.menu)
    counts = Counter(word for text in descriptions for word in dict.fromkeys(_plain(text)) if len(word) > 3)
    return [word for word, count in counts.most_common(1) if count > 1]


def is_right(sample: Sample, kind: str, claim) -> bool | None:
    """`None` where the labels do not say."""
    if kind == "value":
        return _value_is_right(sample, *claim)
    if kind == "values":
        verdicts = {_value_is_right(sample, claim[0], value) for value in claim[1]}
        return False if False in verdicts else None if None in verdicts else True
    if kind in (*_REQUESTS, "menu"):
        # Other assistants' requests are in the mixture to test yeses, and far outnumber what real traffic has.
        return claim[1] in sample.targets if sample.targets or not sample.unknown else None
    if kind == "option":
        return _option_is_right(sample, claim)
    moves = set(claim) if kind == "act" else {claim}
    return True if moves & sample.moves else None if moves & sample.unknown else False


def _option_is_right(sample: Sample, option: OpenOption) -> bool | None:
    if option.kind != "value":
        return any(part.target == option.value and part.move is not Move.NODO for part in sample.parts)
    given = [value for value in sample.values if value.slot == sample.situation.asked and value.stance is Stance.GIVEN]
    if len(given) != 1:
        return None if sample.unplaced else False
    return option.label.lower().startswith(given[0].meaning.lower()) if given[0].meaning else None


def _value_is_right(sample: Sample, scene: Scene, value: SlotValue) -> bool | None:
    if Setting.OPENING in scene.setting and scene.flow.name not in sample.targets:
        return None
    golds = [gold for gold in sample.values if (gold.flow, gold.slot) == (scene.flow.name, value.name)]
    if value.name in sample.unplaced:
        return str(parsed(scene.slots[value.name], value.value, sample.conventions)) == sample.unplaced[value.name]
    if not golds and (sample.loose or (value.name == scene.asked and isinstance(value.value, bool))):
        return None
    return any(_same(sample, scene, value, gold) for gold in golds)


def _same(sample: Sample, scene: Scene, value: SlotValue, gold: Value) -> bool:
    slot, words = scene.slots[value.name], sample.text[gold.start : gold.end]
    if isinstance(value.value, bool):
        return gold.stance is (Stance.GIVEN if value.value else Stance.DENIED)
    if ("denied" if value.operation == "remove" else value.stance) != _STANCES.get(gold.stance, "given"):
        return False
    touches = value.span[0] < gold.end and gold.start < value.span[1]
    if value.stance != "given" or slot.type.name == "choice":
        return touches
    if slot.type.reading == "phrase":
        return _plain(value.value) == _plain(words)
    wanted = meant_label(slot, gold, sample) if slot.type.name == "enum" else parsed(slot, words, sample.conventions)
    found = parsed(slot, value.value, sample.conventions)
    if slot.type.name == "enum" and wanted is None and found is not None:
        return False
    # Words that do not parse are refused and asked for again, which is the right end for them.
    return touches if wanted is None or found is None else found == wanted


def _plain(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", text.lower()) if word not in ("the", "a", "an", "my")]


def _fit(rows: list[tuple[Mapping[str, float], bool]], scarcity: float) -> dict[str, list[float]]:
    """Logistic regression, by Newton's method."""
    names = list(rows[0][0])
    inputs = np.array([[1, *(term for name in names for term in terms(features[name]))] for features, _ in rows])
    right = np.array([is_so for _, is_so in rows], float)
    prior, pull = np.zeros(inputs.shape[1]), np.full(inputs.shape[1], _PRIOR)
    prior[1:3], pull[0] = 0.5, 0.1
    prior[[2 + 2 * place for place, name in enumerate(names) if name in ("denied", "against")]] = -0.5
    signs = np.array([0, *np.repeat([-1 if name in _OPPOSING else name not in _FLAGS for name in names], 2)])
    weights = np.zeros_like(prior)
    for step in range(1, 120):
        if step % 20 == 0:  # A weight of the wrong sign is pinned at nothing.
            pull[weights * signs < 0], prior[weights * signs < 0] = 1e9, 0
        chances = (1 + np.tanh(inputs @ weights / 2)) / 2
        curvature = inputs.T * (chances * (1 - chances)) @ inputs + np.diag(pull)
        weights -= 0.5 * np.linalg.solve(curvature, inputs.T @ (chances - right) + pull * (weights - prior))
    weights[0] += np.log(scarcity)
    rounded = weights.round(3).tolist()
    return {BIAS: rounded[:1]} | {name: rounded[1 + 2 * n : 3 + 2 * n] for n, name in enumerate(names)}


def train_chooser(samples: Iterable[Sample], folder: Path) -> dict[str, list[tuple[float, bool]]]:
    """Writes the weights. Returns, by kind, each proposal's probability under them and whether it was right."""
    recorder = Recorder({})
    reader = EmbeddedReader(replace(Bundle.load(folder), chooser={}), recorder)
    messages = [(sample, reader.hear(sample.text, context_of(sample))) for sample in samples]
    for _, message in messages:
        message.route = cache(message.route)
    for _ in range(_ROUNDS):
        rows = defaultdict(list)
        for sample, message in messages:
            recorder.proposals.clear()
            read(message)
            # Of two looks at one request, the second counts. An option that is pointed at is not read as a request.
            looks = {
                (kind, claim if kind in _REQUESTS else n): (kind, claim, f)
                for n, (kind, claim, f) in enumerate(recorder.proposals)
            }
            pointed = any(kind == "option" for kind, _, _ in recorder.proposals)
            for kind, claim, features in looks.values():
                if not (pointed and kind == "menu") and (verdict := is_right(sample, kind, claim)) is not None:
                    rows[kind].append((features, verdict))
        recorder.weights.update({kind: _fit(found, _SCARCITY.get(kind, 1)) for kind, found in sorted(rows.items())})
    lines = (f"  {json.dumps(kind)}: {json.dumps(weights)}" for kind, weights in recorder.weights.items())
    (folder / "chooser.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
    chooser = Chooser(recorder.weights)
    return {
        kind: [(chooser.probability(kind, None, each), right) for each, right in found] for kind, found in rows.items()
    }
