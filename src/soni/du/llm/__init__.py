"""The third tier: a language model reads the turns that the embedded reader is unsure of."""
