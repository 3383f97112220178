"""A store's log, read back as conversations and requests."""
