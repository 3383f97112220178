"""One language's weights, with every threshold that goes with them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

from soni.du.embedded.encoder import Encoder, load_encoder
from soni.du.embedded.multilingual import SOURCE, multilingual_folder

WEIGHTS = Path(__file__).with_name("weights")


@dataclass(frozen=True)
class Thresholds:
    """Probabilities, from the bundle's `thresholds.json`."""

    #: The confidence of what the contract settles, such as a message that is nothing but the value asked for.
    certain: float
    #: The least for the network's say on a word or a move to be followed up.
    hint: float
    #: The least for a value to be taken: for the slot that was asked for, and for another.
    answer: float
    value: float
    #: Likewise for a value in a request.
    opening_value: float
    #: The least for words to stand for an enum's value that they do not spell.
    paraphrase: float
    #: In that, the weights of the network's scores and of the encoder's nearness. Without the second, it is not used.
    choice_weight: float
    nearness_weight: float
    #: The confidence of a value that is only offered.
    guess: float
    #: The least for a reading to be given at all, and for it to be rated clear.
    reading: float
    clear: float
    #: From this on, a request is neither looked at again nor ambiguous.
    settled: float
    #: The least for a request beside another one or beside an answer, and for a part to be reported as left over.
    further: float
    leftover: float
    #: The least for a move to break in where any message would do as the answer.
    break_in: float
    #: The least for a yes to a confirmation, and for one with neither a word of assent nor the flow's own verb.
    consent: float
    unfamiliar_consent: float
    #: The least for a remark to take back the yes beside it.
    hedge: float
    #: The least for a yes to count as a mere acknowledgement.
    acknowledgement: float
    #: The most confidence that a message which was not understood is given.
    unclear: float
    #: The rest are not probabilities. From so many texts, in all or for each flow, the router has the main say.
    many_texts: int
    many_each: int
    #: How far a flow's marked examples can move a word's slot, and how many give half of that.
    lesson_weight: float
    lesson_examples: float
    #: How much nearer in meaning words must be to one item than to the rest, for it to be offered and to be taken.
    guess_lead: float
    sure_lead: float


@dataclass(frozen=True, eq=False)
class Bundle:
    folder: Path
    thresholds: Thresholds
    #: The chooser's weights, by kind of proposal and by feature.
    chooser: Mapping[str, Mapping[str, list[float]]]
    #: By language, the words and pairs of words that were mostly used to agree in the training text.
    assent: Mapping[str, frozenset[str]]
    #: Whether it was trained on the multilingual encoder, as `encoder.txt` says, and not on the English one.
    is_multilingual: bool = False

    @classmethod
    def load(cls, folder: Path) -> Self:
        thresholds, chooser = (json.loads((folder / f"{name}.json").read_bytes()) for name in ("thresholds", "chooser"))
        lines = map(str.split, (folder / "assent.txt").read_text(encoding="utf-8").splitlines())
        assent = {language: frozenset(words) for language, *words in lines}
        named = folder / "encoder.txt"
        is_multilingual = named.is_file() and named.read_text(encoding="utf-8").strip() == SOURCE
        return cls(folder, Thresholds(**thresholds), chooser, assent, is_multilingual)

    def encoder(self) -> Encoder:
        return load_encoder(str(multilingual_folder()) if self.is_multilingual else None)


@cache
def shipped_bundle(name: str = "en") -> Bundle:
    """`name` is a language pack's `weights`."""
    return Bundle.load(WEIGHTS / name)
