"""The computer players of the duel."""
