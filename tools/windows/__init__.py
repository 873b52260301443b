"""The Windows build."""
