"""French, of France, Belgium, Switzerland and Canada. It is model-written."""

from soni.lang.fr import lists, sentences, values, words
from soni.lang.shared import make_language

LANGUAGE = make_language("fr", sentences, values, words, lists, locale="fr_FR", stemmer="french")
