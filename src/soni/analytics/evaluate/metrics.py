"""Sums trials up: accuracy, confusions, calibration and what the assistant would do."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from soni.analytics.evaluate.calibration import Band, calibration_error, reliability
from soni.analytics.evaluate.trial import Result, Trial

_SAMPLES = 3


@dataclass(frozen=True)
class Confusion:
    #: `None` is out of scope.
    meant: str | None
    read: str | None
    count: int
    wrongly_started: int
    samples: list[str]


@dataclass(frozen=True)
class Rates:
    """Shares of the messages that ask for one flow or FAQ, or for any."""

    messages: int
    accuracy: float
    executed: float
    clarified: float
    wrongly_started: float
    turned_away: float
    #: Clarified, with the right one among the options.
    offered: float


@dataclass(frozen=True)
class Evaluation:
    messages: int
    in_scope: Rates | None
    out_of_scope: int
    out_of_scope_started: float | None
    #: Of all the messages. This is the share that `soni tune` limits.
    wrong_starts: float
    calibration_error: float | None
    reliability: list[Band]
    confusions: list[Confusion]
    flows: dict[str, Rates]


def evaluate(trials: Sequence[Trial]) -> Evaluation:
    by_label: defaultdict[str, list[Trial]] = defaultdict(list)
    for trial in trials:
        if trial.meant is not None:
            by_label[trial.meant].append(trial)
    in_scope = [trial for trial in trials if trial.meant is not None]
    outside = [trial.started for trial in trials if trial.meant is None]
    bands = reliability((trial.reading.confidence, bool(trial.right)) for trial in in_scope)
    return Evaluation(
        messages=len(trials),
        in_scope=_score(in_scope) if in_scope else None,
        out_of_scope=len(outside),
        out_of_scope_started=sum(outside) / len(outside) if outside else None,
        wrong_starts=sum(trial.result == "wrongly_started" for trial in trials) / len(trials),
        calibration_error=calibration_error(bands),
        reliability=bands,
        confusions=_confusions(trials),
        flows={label: _score(found) for label, found in sorted(by_label.items())},
    )


def _score(trials: Sequence[Trial]) -> Rates:
    results, total = Counter(trial.result for trial in trials), len(trials)
    return Rates(
        messages=total,
        accuracy=sum(bool(trial.right) for trial in trials) / total,
        offered=sum(trial.meant in trial.offered for trial in trials) / total,
        **{result: results[result] / total for result in get_args(Result)},
    )


def _confusions(trials: Sequence[Trial]) -> list[Confusion]:
    pairs: defaultdict[tuple[str | None, str | None], list[Trial]] = defaultdict(list)
    for trial in sorted(trials, key=lambda trial: -trial.reading.confidence):
        if not trial.right and (trial.meant is not None or trial.started):
            pairs[trial.meant, trial.guess].append(trial)
    confusions = [
        Confusion(meant, read, len(found), sum(t.started for t in found), [t.text for t in found[:_SAMPLES]])
        for (meant, read), found in pairs.items()
    ]
    return sorted(confusions, key=lambda confusion: (-confusion.count, -confusion.wrongly_started))
