"""Whether the probabilities of yeses and of values can be believed, on the STAR tasks that nothing learnt from."""

from collections import defaultdict
from collections.abc import Iterator

from training.chooser import Recorder, context_of, is_right
from training.corpora import SCORED_TASKS, star

from benchmarks.intents import calibration_error
from benchmarks.run import Figure, Run
from soni.du.embedded.bundle import shipped_bundle
from soni.du.embedded.reader import EmbeddedReader, read
from soni.du.embedded.reader.chooser import Chooser

TITLES = {"yes": "STAR, yeses", "value": "STAR, values"}


def readings(run: Run) -> Iterator[Figure]:
    """Of every proposal, also those that were too unlikely to be taken."""
    bundle, tasks, guesses = shipped_bundle(), star(run.data), defaultdict(list)
    recorder, chooser = Recorder(bundle.chooser), Chooser(bundle.chooser)
    reader = EmbeddedReader(bundle, recorder)
    for sample in (sample for task in SCORED_TASKS for sample in tasks[task]):
        recorder.proposals.clear()
        read(reader.hear(sample.text, context_of(sample)))
        for kind, claim, features in recorder.proposals:
            if kind in TITLES and (right := is_right(sample, kind, claim)) is not None:
                guesses[TITLES[kind]].append((chooser.probability(kind, claim, features), right))
    run.guesses |= guesses
    for title, found in guesses.items():
        yield Figure(f"{title}: ece of {len(found)}", calibration_error(found))
