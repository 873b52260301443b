"""Seats on other machines, over a WebSocket. `docs/protocol.md` says what is sent."""
