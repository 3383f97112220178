"""Soni: a dialogue manager for chatbot backends."""
