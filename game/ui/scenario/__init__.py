"""Scenarios on the screen: their list, their briefing, their goals and their speakers."""
