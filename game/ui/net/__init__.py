"""Playing between machines: the link, the wait for a guest, and what is added to the table."""
