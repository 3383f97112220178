"""The network that marks a message: its moves, their spans, and which words are values of which slots."""
