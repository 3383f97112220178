"""Language packs. A language is a folder of words and sentences, `lang/<code>/`, with one file for each topic."""
