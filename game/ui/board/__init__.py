"""The printed board, and what stands and lies on it."""
