"""What a player is called."""

from game.text.catalogue import Catalogue, entries


def player_name(say: Catalogue, player: str) -> str:
    """A record may name a player that somebody wrote."""
    return say(key) if (key := f"player.{player}") in entries() else player
