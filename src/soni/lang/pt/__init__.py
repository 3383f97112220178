"""Portuguese, of Brazil and of Portugal. It is model-written."""

from soni.lang.pt import lists, sentences, values, words
from soni.lang.shared import make_language

LANGUAGE = make_language("pt", sentences, values, words, lists, locale="pt_BR", stemmer="portuguese")
