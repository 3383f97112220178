"""German, of Germany, Austria and Switzerland. It is model-written."""

from soni.lang.de import lists, sentences, values, words
from soni.lang.shared import make_language

LANGUAGE = make_language("de", sentences, values, words, lists, locale="de_DE", stemmer="german")
