"""The embedded tier: a sentence encoder, a network and a router over it, and the reader that joins them."""
