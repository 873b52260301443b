"""The rules of the map game."""
