"""`soni eval`: how well an assistant reads labelled messages."""
