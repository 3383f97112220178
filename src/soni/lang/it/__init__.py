"""Italian, of Italy and Switzerland. It is model-written."""

from soni.lang.it import lists, sentences, values, words
from soni.lang.shared import make_language

LANGUAGE = make_language("it", sentences, values, words, lists, locale="it_IT", stemmer="italian")
