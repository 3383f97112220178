"""From a reading to a move, and from that to a decision. Nothing here changes the conversation."""
