"""Hosting a game: the host keeps the truth, and everyone else has a seat."""
