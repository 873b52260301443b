"""Scripts for developers. Run one as `python -m tools.<name>`."""
