"""Walks every flow with every kind of user move, on the real dialogue manager and without the real actions."""
