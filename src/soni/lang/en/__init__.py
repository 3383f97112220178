"""English. It is the default, and the language of the words in flow files, such as `min: today`."""

from soni.lang.en.dialogue import DIALOGUE
from soni.lang.en.refusals import REFUSALS
from soni.lang.en.sentences import SENTENCES
from soni.lang.pack import Language

ENGLISH = Language(
    code="en",
    dialogue=DIALOGUE,
    sentences=SENTENCES,
    refusals=REFUSALS,
)
