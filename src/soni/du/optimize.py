"""Runs a DSPy optimiser on labelled messages, and judges its program on a part that it never saw."""

import contextlib
import io
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import dspy
from tqdm import tqdm

from soni.du.first_reading import FirstReading
from soni.du.llm.consultation import told
from soni.du.llm.program import Demo, Program
from soni.du.llm.tier import ModelTier
from soni.du.models import Ambiguity, Catalog, DialogueContext, MessageType
from soni.du.modules import SoniDU
from soni.du.signature import UnderstandSignature
from soni.errors import ModelError, SoniError
from soni.lang.wording import wording

#: A message, and the flow or FAQ that it asks for; `None` if it is out of scope.
Labelled = tuple[str, str | None]
Optimizer = Literal["bootstrap", "search"]

_FEWEST = 10
_DEMOS = 1000
_CALL_SECONDS = 120


@dataclass(frozen=True)
class Score:
    """Counts over the held-back messages, read by the whole cascade."""

    right: int
    wrong_starts: int
    reached_model: int


@dataclass(frozen=True)
class Outcome:
    program: Program
    learnt_from: int
    held_back: int
    before: Score
    after: Score

    @property
    def is_better(self) -> bool:
        return self.after.right > self.before.right and self.after.wrong_starts <= self.before.wrong_starts


def optimize(
    du: SoniDU,
    catalog: Catalog,
    messages: Sequence[Labelled],
    *,
    optimizer: Optimizer = "bootstrap",
    hold_back: float = 0.4,
    bar: float = 0.75,
) -> Outcome:
    """Leaves `du` as it is. "Before" is with the program that it has loaded, if any."""
    if (tier := du.model_tier) is None or not tier.models:
        raise SoniError("There is no language model to optimise. Pass --lm, or set settings.lm.")
    training, held = _split(messages, catalog, hold_back)
    flows = {name: flow.description for name, flow in catalog.flows.items()}
    context = DialogueContext(available_flows=flows, conversation_state="idle", catalog=catalog, bar=bar)
    trial = [(du.first_reading(text, context), flow) for text, flow in held]
    # A time-out that hits one side alone would pass for a difference between the programs.
    with _patience(tier):
        before = _score(tier, du.predictor, trial, bar, "Before")
        lessons = [(du.first_reading(text, context), flow) for text, flow in training]
        program = _compile(tier, du.predictor, lessons, optimizer)
        candidate = du.predictor.reset_copy()
        program.teach(candidate)
        return Outcome(program, len(training), len(held), before, _score(tier, candidate, trial, bar, "After"))


def _split(messages: Sequence[Labelled], catalog: Catalog, share: float) -> tuple[list[Labelled], list[Labelled]]:
    if not 0 < share < 1:
        raise SoniError(f"The share to hold back is {share}. Give a number between 0 and 1.")
    # A message that stood on both sides, or among the examples, would flatter the program.
    known = {wording(example.text) for flow in catalog.flows.values() for example in flow.examples}
    known |= {wording(question) for faq in catalog.faqs for question in faq.questions}
    distinct = {wording(text): (text, flow) for text, flow in messages if wording(text) not in known}
    if len(distinct) < _FEWEST:
        raise SoniError(
            f"Only {len(distinct)} messages are distinct and not already examples. At least {_FEWEST} are needed."
        )
    shuffled = [distinct[wording] for wording in sorted(distinct)]
    random.Random(0).shuffle(shuffled)
    count = min(max(round(len(shuffled) * share), 1), len(shuffled) - 2)
    return shuffled[count:], shuffled[:count]


@contextlib.contextmanager
def _patience(tier: ModelTier) -> Iterator[None]:
    settings = tier.settings
    tier.settings = replace(settings, timeout=max(settings.timeout, _CALL_SECONDS))
    try:
        yield
    finally:
        tier.settings = settings


def _score(
    tier: ModelTier, predictor: dspy.Module, trial: Sequence[tuple[FirstReading, str | None]], bar: float, title: str
) -> Score:
    right = wrong_starts = asked = answered = 0
    for first, flow in tqdm(trial, desc=title, leave=False, disable=None):
        reading = tier.read(first, predictor)
        asked += tier.wants(first)
        answered += reading.tier != first.reading.tier
        guess = reading.command if reading.message_type is MessageType.INTERRUPTION else reading.faq
        starts = guess is not None and reading.confidence >= bar and reading.ambiguity in (None, Ambiguity.CLEAR)
        right += (guess or reading.command) == flow if flow else not starts
        wrong_starts += starts and guess != flow
    if asked and not answered:
        raise ModelError("The language model gave no reading for any message. The warnings above say why.")
    return Score(right, wrong_starts, answered)


def _compile(
    tier: ModelTier, predictor: dspy.Module, lessons: Sequence[tuple[FirstReading, str | None]], optimizer: Optimizer
) -> Program:
    # Demos go to every model, so they are written as the most guarded one may see them.
    guarded = max(tier.models, key=lambda model: model.hosted)
    examples = []
    # The optimiser starts from the top, where it finds the kind of message that reaches the model.
    for first, flow in sorted(lessons, key=lambda lesson: not tier.wants(lesson[0])):
        if question := told(first, guarded):
            kind = MessageType.INTERRUPTION if flow in first.context.available_flows else MessageType.DIGRESSION
            example = dspy.Example(user_message=question[0], context=question[1], message_type=kind.value, command=flow)
            examples.append(example.with_inputs("user_message", "context"))
    # The optimisers print their progress in their own terms.
    with tier.models[0].scope(), contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        if optimizer == "search":
            search = dspy.BootstrapFewShotWithRandomSearch(
                _is_right, max_labeled_demos=_DEMOS, num_candidate_programs=3, num_threads=1
            )
            checks, rest = examples[::4][:50], [e for i, e in enumerate(examples) if i % 4 or i >= 200]
            compiled = search.compile(predictor.reset_copy(), trainset=rest, valset=checks)
        else:
            bootstrap = dspy.BootstrapFewShot(_is_right, max_labeled_demos=_DEMOS)
            compiled = bootstrap.compile(predictor.reset_copy(), trainset=examples)
    labels = {example.user_message: example for example in examples}
    demos = [
        Demo(
            user_message=demo.user_message,
            reasoning=str(demo.get("reasoning") or "") or None,
            **labels[demo.user_message].labels(),
        )
        for demo in compiled.predictors()[0].demos
    ]
    instructions = compiled.predictors()[0].signature.instructions
    is_own = instructions != UnderstandSignature.instructions
    return Program(models=tier.names, demos=demos, instructions=instructions if is_own else None)


def _is_right(example: dspy.Example, prediction: dspy.Prediction, trace: object = None) -> bool:
    guess = next((c.name for c in example.context.shortlist if c.name == prediction.command), None)
    return bool(guess == example.command)
