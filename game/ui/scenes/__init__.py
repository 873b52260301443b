"""The screens around the games: title, saves, settings, rulebook and maps."""
