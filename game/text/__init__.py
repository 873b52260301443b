"""The catalogue, and the words for events and problems."""
