"""English. It is the default, and the language of the words in flow files, such as `min: today`."""

from soni.lang.en import dates, dictation, lists, money, numbers, people, samples, shifts, spelling, times, units, words
from soni.lang.en.descriptions import DESCRIPTIONS
from soni.lang.en.dialogue import DIALOGUE
from soni.lang.en.refusals import REFUSALS
from soni.lang.en.sentences import SENTENCES
from soni.lang.forms import COMMON_FORMS
from soni.lang.grammar import Grammar
from soni.lang.pack import CUES_OF_OTHER_LANGUAGES, Language

_TOPICS = (words, numbers, units, dates, times, people, shifts, lists, dictation)
_GRAMMARS = [topic.GRAMMAR for topic in (numbers, units, money, dates, times, people, shifts)]

LANGUAGE = ENGLISH = Language(
    code="en",
    locale="en_US",
    weights="en",
    date_order=None,
    dialogue=DIALOGUE,
    sentences=SENTENCES,
    refusals=REFUSALS,
    stop_words=words.STOP_WORDS,
    stem=words.stem,
    singular=words.singular,
    is_plural=lambda word: words.singular(word) != word,
    cues={
        **dict.fromkeys(CUES_OF_OTHER_LANGUAGES, frozenset()),
        **{name: cue for topic in _TOPICS for name, cue in topic.CUES.items()},
    },
    spelling=spelling.SPELLING,
    grammars=[Grammar(forms=COMMON_FORMS), *_GRAMMARS],
    descriptions=DESCRIPTIONS,
    dictation=dictation.DICTATION,
    samples=samples.SAMPLES,
    writing=samples.WRITING,
)
