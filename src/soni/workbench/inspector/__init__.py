"""A page on loopback that shows a conversation from the inside."""
