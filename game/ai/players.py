"""The computer players, by name."""

from collections.abc import Callable

from game.ai.ace import Ace
from game.ai.random_player import RandomPlayer
from game.ai.rookie import Rookie
from game.ai.veteran import Veteran
from game.battle.views import View
from game.referee.decisions import Player
from game.referee.dice import derive
from game.referee.sides import Side

HUMAN = "human"
REMOTE = "remote"
"""A person at another screen. A record calls them human."""
PLAYERS: dict[str, Callable[[int], Player[View]]] = {
    "random": RandomPlayer,
    "rookie": Rookie,
    "veteran": Veteran,
    "ace": Ace,
}
DEFAULT_PLAYER = "veteran"
"""The opponent that is offered first, and that stands in for a person."""


def player_seed(game_seed: int, side: Side) -> int:
    """One from which the dice cannot be worked out."""
    return derive(game_seed, side)
