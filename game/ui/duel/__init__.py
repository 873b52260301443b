"""The duel's screens."""
