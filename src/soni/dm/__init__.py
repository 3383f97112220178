"""The dialogue manager: from a reading to a decision, and from that to replies and actions."""
