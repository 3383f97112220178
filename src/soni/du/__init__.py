"""Understanding: from a message to an `NLUOutput`."""
