"""Editing squads and keeping their files, apart from how the hangar is drawn."""
