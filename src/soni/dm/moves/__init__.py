"""What each of a user's moves does to the conversation."""
