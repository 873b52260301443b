"""What a scenario adds to a battle: goals, and events that fire on conditions."""
