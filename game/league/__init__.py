"""League play: collections, rewards, repairs and the ladder."""
