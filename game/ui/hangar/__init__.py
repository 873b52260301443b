"""The hangar: building a squad from cards."""
