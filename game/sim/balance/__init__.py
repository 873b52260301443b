"""The search for the strongest legal squads."""
