"""Scenario files: finding, reading, checking and starting them."""
