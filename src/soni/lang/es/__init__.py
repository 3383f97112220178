"""Spanish, of Spain and of the Americas. It is model-written."""

from soni.lang.es import lists, sentences, values, words
from soni.lang.shared import make_language

LANGUAGE = make_language("es", sentences, values, words, lists, locale="es_ES", stemmer="spanish")
