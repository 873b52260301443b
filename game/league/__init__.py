"""League play: campaigns, collections, careers, the shop and results."""
