"""What the tables of all rule sets share: their places, the log, playing events, replay buttons."""
