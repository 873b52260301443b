"""YAML, Tiled maps and saves, to and from plain objects."""
